"""An output folder: its lock, and the checkpoint from which a run continues to the same result.

The checkpoint is one NumPy .npz archive, read without pickle. It holds a JSON header, the cascade
as XML, and the pool of negatives.
"""

import contextlib
import dataclasses
import hashlib
import io
import json
import os
import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import filelock
import numpy as np

from haartrain import formats
from haartrain.errors import FileError
from haartrain.files import PathLike, make_folder, write_atomically
from haartrain.training.events import StageDone
from haartrain.training.loop import Progress
from haartrain.training.mining.backgrounds import Background
from haartrain.training.mining.miner import Pool
from haartrain.training.settings import Settings

FILE_NAME = "checkpoint.npz"
VERSION = 1

_POOL_ARRAYS = ("windows", "images", "keys", "spent")
_FILES_READ, _BYTES_READ = 10_000, 1 << 16

Identity = dict[str, Any]
"""What a run's result depends on, by name, as JSON values."""


class Checkpoint(NamedTuple):
    identity: Identity
    progress: Progress


@contextlib.contextmanager
def locked(path: PathLike) -> Iterator[Path]:
    """Create the folder and hold it against other runs. The system frees it if we are killed."""
    folder = make_folder(path)
    lock = filelock.FileLock(folder / ".haartrain.lock", timeout=0)
    try:
        lock.acquire()
    except filelock.Timeout:
        raise FileError(
            folder, "another run is writing here; wait, or choose another folder"
        ) from None
    except OSError as error:
        raise FileError(
            folder, f"is not writable ({error.strerror}); choose another folder"
        ) from error
    try:
        yield folder
    finally:
        lock.release()


def identify(
    command: str,
    settings: Settings,
    positives: np.ndarray,
    backgrounds: Sequence[Background],
    **more: Any,
) -> Identity:
    """The run's identity. It leaves out when to stop, so a finished run can be extended."""
    fields = dataclasses.asdict(settings)
    fields |= fields.pop("boosting")
    del fields["stages"], fields["false_alarm_goal"]
    checksum = hashlib.sha256(positives.data).hexdigest()[:12]
    data = {
        "positive samples": f"{len(positives)} with checksum {checksum}",
        "backgrounds": f"{len(backgrounds)} with checksum {_checksum(backgrounds)}",
    }
    return json.loads(
        json.dumps({"command": command, **fields, **more, **data}, default=np.generic.item)
    )


def _checksum(backgrounds: Sequence[Background]) -> str:
    """Covers names, and the sizes and middles of up to 10,000 files, but not where they are."""
    digest, every = hashlib.sha256(), len(backgrounds) // _FILES_READ + 1
    for number, (image, avoid, _) in enumerate(backgrounds):
        digest.update(b"" if avoid is None else avoid.tobytes())
        if not isinstance(image, str):
            digest.update(image.tobytes())
            continue
        digest.update(os.fsencode(os.path.basename(image)))
        if number % every == 0:
            with contextlib.suppress(OSError), open(image, "rb", buffering=0) as file:
                size = file.seek(0, os.SEEK_END)
                file.seek(max(0, size - _BYTES_READ) // 2)
                digest.update(b"%d" % size + file.read(_BYTES_READ))
    return digest.hexdigest()[:12]


def differences(saved: Identity, current: Identity) -> list[str]:
    changed = [name for name in current if saved.get(name, current[name]) != current[name]]
    return [f"{name}: {saved[name]} before, {current[name]} now" for name in changed]


def save(folder: Path, identity: Identity, progress: Progress, cascade_xml: bytes) -> None:
    pool = progress.pool
    header = {
        "version": VERSION,
        "identity": identity,
        "history": [dataclasses.asdict(done) for done in progress.history],
        "cursor": pool.cursor,
        "acceptance": pool.acceptance,
    }
    texts = {"header": json.dumps(header).encode(), "cascade": cascade_xml}
    arrays: dict[str, Any] = {name: np.frombuffer(text, np.uint8) for name, text in texts.items()}
    archive = io.BytesIO()
    np.savez(archive, **arrays, **{name: getattr(pool, name) for name in _POOL_ARRAYS})
    write_atomically(folder / FILE_NAME, archive.getvalue())


def load(folder: Path) -> Checkpoint | None:
    """The folder's checkpoint, or None if it has none."""
    path = folder / FILE_NAME
    if not path.exists():
        return None
    try:
        with path.open("rb") as file, np.load(file, allow_pickle=False) as archive:
            header = json.loads(archive["header"].tobytes())
            if header["version"] > VERSION:
                raise FileError(
                    path, "was written by a newer haartrain; upgrade to continue this run"
                )
            cascade = formats.loads(archive["cascade"].tobytes(), str(path))
            windows, images, keys, spent = (archive[name] for name in _POOL_ARRAYS)
        if windows.shape != (len(keys), *cascade.window[::-1]) or images.shape != keys.shape:
            raise ValueError("its arrays disagree")
        pool = Pool(windows, images, keys, spent, header["cursor"], header["acceptance"])
        history = tuple(StageDone(**done) for done in header["history"])
        return Checkpoint(dict(header["identity"]), Progress(cascade.stages, history, pool))
    except FileError:
        raise
    except (
        OSError,
        ValueError,
        LookupError,
        TypeError,
        EOFError,
        RuntimeError,
        zipfile.BadZipFile,
    ) as error:
        raise FileError(
            path, f"is damaged ({error}); move it away or use another folder"
        ) from error
