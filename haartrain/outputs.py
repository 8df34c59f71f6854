"""The one rule for what may be replaced, and writing so that no file is ever seen half-written.

A file that the user names as an output is replaced, unless it is also an input. A file whose name
haartrain chooses is replaced only if haartrain wrote it, and nobody has changed it since.
"""

import contextlib
import hashlib
import json
import os
import shutil
import threading
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple, Self

from haartrain.errors import FileError, reason_for
from haartrain.files import PathLike

LEDGER_NAME = ".haartrain-files"

_RETRY_SECONDS = (0.02, 0.05, 0.1, 0.3, 0.5, 1.0)


def write_file(path: PathLike, data: bytes) -> None:
    """Replace `path` with `data`, so that a crash or a full disk leaves the old file whole.

    A link is followed, a pipe or device is written to, and a file keeps its permissions.
    """
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            Path(path).write_bytes(data)
        else:
            _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise FileError(path, f"cannot be written ({reason_for(error)})") from error


def update_file(path: Path, data: bytes) -> None:
    """As `write_file`, but a file that holds this already is left alone."""
    if not (path.is_file() and path.read_bytes() == data):
        write_file(path, data)


def make_folder(path: PathLike) -> Path:
    """Create a folder, with its parents, if it is missing."""
    try:
        Path(path).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileError(path, f"cannot be used as a folder ({reason_for(error)})") from error
    return Path(path)


def protect_inputs(outputs: Iterable[PathLike], inputs: Iterable[PathLike]) -> None:
    """Refuse an output that is one of the inputs, under whatever name."""
    existing = {_identity(path): path for path in outputs if os.path.isfile(path)}
    for path in inputs if existing else ():
        if os.path.exists(path) and (output := existing.get(_identity(path))):
            raise FileError(output, "is also an input and would be lost; choose another output")


def claim(paths: Iterable[Path], is_ours: Callable[[Path], bool]) -> None:
    """Refuse if a file that haartrain did not write stands under any of these names."""
    in_the_way = [path for path in paths if _holds_data(path) and not is_ours(path)]
    if in_the_way:
        more = f" and {len(in_the_way) - 1} more like it" if in_the_way[1:] else ""
        raise FileError(
            in_the_way[0],
            "was not written by this command, or has been changed since, and would be replaced; "
            f"move this file{more} away, or choose another output",
        )


class _Written(NamedTuple):
    """One line of a ledger."""

    name: str  # Relative to the folder, with forward slashes.
    digest: str
    job: str


class OutputFolder:
    """A folder in which haartrain chooses the names. A hidden ledger lists what it wrote there.

    Every file belongs to a job, such as "the copies of this folder's images". When the `with`
    block ends well, what these jobs wrote on earlier runs but not on this one is removed.
    """

    def __init__(self, folder: PathLike, jobs: Iterable[str]) -> None:
        self.path = Path(folder)
        self._jobs = set(map(_job_key, jobs))
        self._earlier = _read_ledger(self.path / LEDGER_NAME)
        self._digests = {(entry.name, entry.digest) for entry in self._earlier}
        self._new: dict[str, _Written] = {}
        self._lock = threading.Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        if error is None and self._new:
            self._remove_stale_files()

    def claim(self, names: Iterable[PathLike], inputs: Iterable[PathLike] = ()) -> None:
        """Refuse, before anything is written, if these names or a clean-up would cost a file."""
        paths = [self.path / name for name in names]
        stale = [self.path / entry.name for entry in self._earlier if entry.job in self._jobs]
        protect_inputs([*paths, *stale], inputs)
        claim(paths, self.wrote)

    def wrote(self, path: Path) -> bool:
        """Whether the ledger lists this file, with the contents that it has now."""
        name = path.relative_to(self.path).as_posix()
        if not (self._digests and path.is_file()):
            return False
        with path.open("rb") as file:
            return (name, hashlib.file_digest(file, "sha256").hexdigest()) in self._digests

    def write(self, name: PathLike, data: bytes, job: str) -> None:
        """Write a file that has been claimed. Any thread may call this."""
        entry = _Written(Path(name).as_posix(), hashlib.sha256(data).hexdigest(), _job_key(job))
        # Listed first, so that a kill cannot leave a file of ours that looks like the user's.
        with self._lock, (make_folder(self.path) / LEDGER_NAME).open("ab") as ledger:
            ledger.write(_line(entry))
            self._new[entry.name] = entry
        write_file(self.path / name, data)

    def _remove_stale_files(self) -> None:
        kept = []
        for entry in self._earlier:
            if entry.name in self._new:
                continue
            if entry.job not in self._jobs:
                kept.append(entry)
            elif self.wrote(self.path / entry.name):
                (self.path / entry.name).unlink()
        entries = [*kept, *sorted(self._new.values())]
        write_file(self.path / LEDGER_NAME, b"".join(map(_line, entries)))


def _read_ledger(path: Path) -> list[_Written]:
    """A line that a kill cut short is passed over, and so is one that points out of the folder."""
    entries = []
    for line in path.read_bytes().splitlines() if path.is_file() else ():
        with contextlib.suppress(ValueError, TypeError, RecursionError):
            entry = _Written(*map(str, json.loads(line)))
            if not Path(entry.name).anchor and os.pardir not in Path(entry.name).parts:
                entries.append(entry)
    return entries


def _line(entry: _Written) -> bytes:
    return json.dumps(entry).encode() + b"\n"


def _job_key(job: str) -> str:
    """A job may hold the user's paths, which should not travel with the folder."""
    return hashlib.sha256(os.fsencode(job)).hexdigest()[:12]


def _holds_data(path: Path) -> bool:
    return path.is_dir() or (path.is_file() and path.stat().st_size > 0)


def _replace(target: Path, data: bytes) -> None:
    make_folder(target.parent)
    # Always the same name, so that a rerun sweeps up what a killed run left; and a short one,
    # because the target's may be as long as a name can be.
    partial = target.with_name(f".{_job_key(target.name)}.partial")
    try:
        with partial.open("wb") as stream:
            if target.exists():
                shutil.copymode(target, partial)
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        for seconds in _RETRY_SECONDS:  # Windows refuses while a scanner or viewer has it open.
            with contextlib.suppress(PermissionError):
                partial.replace(target)
                return
            time.sleep(seconds)
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def _identity(path: PathLike) -> tuple[int, int]:
    status = os.stat(path)
    return status.st_dev, status.st_ino
