"""Reading within limits, and writing so that no file is ever seen half-written."""

import os
from collections.abc import Iterable
from pathlib import Path

from haartrain import limits
from haartrain.errors import FileError

PathLike = str | os.PathLike[str]


def read_bytes(path: PathLike, limit: int) -> bytes:
    """The contents of a file of at most `limit` bytes."""
    try:
        if os.path.getsize(path) <= limit:
            return Path(path).read_bytes()
    except (OSError, ValueError) as error:
        raise FileError(path, f"cannot be read ({_reason(error)})") from error
    raise FileError(path, f"is larger than the limit of {limit >> 20} MB")


def read_text(path: PathLike, limit: int = limits.MAX_TEXT_BYTES) -> str:
    """A text file, in whatever encoding it was saved."""
    import charset_normalizer

    # Paths and numbers are not prose: judged as a language, even plain UTF-8 is misread.
    match = charset_normalizer.from_bytes(
        read_bytes(path, limit), steps=1, chunk_size=4, cp_isolation=["utf_8", "utf_16", "cp1252"]
    ).best()
    if match is None:
        raise FileError(path, "is not a text file")
    return str(match)


def write_atomically(path: PathLike, data: bytes) -> None:
    """Replace `path` with `data`, so that a crash or a full disk leaves the old file whole."""
    target = Path(path)
    make_folder(target.parent)
    # A fixed name, so that a rerun sweeps up what a killed run left.
    partial = target.with_name(f".{target.name}.partial")
    try:
        try:
            with partial.open("wb") as stream:
                stream.write(data)
                stream.flush()
                os.fsync(stream.fileno())
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise FileError(target, f"cannot be written ({_reason(error)})") from error


def make_folder(path: PathLike) -> Path:
    """Create a folder, with its parents, if it is missing."""
    try:
        Path(path).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileError(path, f"cannot be used as a folder ({_reason(error)})") from error
    return Path(path)


def refuse_overwriting(outputs: Iterable[PathLike], inputs: Iterable[PathLike]) -> None:
    """Raise if any output is one of the inputs, under whatever name."""
    existing = {_identity(path): path for path in outputs if os.path.exists(path)}
    for path in inputs if existing else ():
        if os.path.exists(path) and (output := existing.get(_identity(path))):
            raise FileError(output, "is also an input and would be lost; choose another output")


def _identity(path: PathLike) -> tuple[int, int]:
    status = os.stat(path)
    return status.st_dev, status.st_ino


def _reason(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
