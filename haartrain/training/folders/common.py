"""What the layouts share: the lock, checksums of the data, and knowing one's own cascade."""

import contextlib
import hashlib
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

import filelock
import numpy as np

from haartrain.cascade import Stage
from haartrain.datasets.scene import Scene
from haartrain.errors import FileError, HaartrainError, reason_for
from haartrain.files import PathLike
from haartrain.formats import cascade_file
from haartrain.outputs import make_folder

_THRESHOLD_DIGITS = 1e-4  # opencv_haartraining's stage files keep six digits.


@contextlib.contextmanager
def locked(path: PathLike) -> Iterator[Path]:
    """Create the folder and hold it against other runs. The system frees it if we are killed."""
    folder = make_folder(path)
    lock = filelock.FileLock(folder / ".haartrain.lock", timeout=0)
    try:
        lock.acquire()
    except filelock.Timeout:
        cause = "another run is writing here; wait, or choose another folder"
        raise FileError(folder, cause) from None
    except OSError as error:
        cause = f"is not writable ({reason_for(error)}); choose another folder"
        raise FileError(folder, cause) from error
    try:
        yield folder
    finally:
        lock.release()


def checksum(count: int, parts: Iterable[bytes | np.ndarray]) -> str:
    """How an identity describes some data."""
    digest = hashlib.sha256()
    for part in parts:
        digest.update(part if isinstance(part, bytes) else part.tobytes())
    return f"{count} with checksum {digest.hexdigest()[:12]}"


def scenes_checksum(scenes: Sequence[Scene], fingerprints: Mapping[str, int]) -> str:
    """Covers the images' contents and their boxes, but not their names or where they are."""

    def parts() -> Iterator[bytes | np.ndarray]:
        for scene in scenes:
            is_file = isinstance(scene.image, str)
            yield b"%d" % fingerprints[scene.name] if is_file else scene.pixels()
            yield from (scene.boxes, scene.doubtful)

    return checksum(len(scenes), parts())


def is_made_of(path: Path, *runs: Sequence[Stage]) -> bool:
    """Whether a cascade file holds the first stages of one of these runs, or goes on from them."""
    try:
        stages = cascade_file.read(path).stages
    except HaartrainError:
        return False
    return any(run and all(map(_are_alike, stages, run)) for run in runs)


def _are_alike(first: Stage, second: Stage) -> bool:
    def features(stage: Stage) -> list[set]:
        return [{node.feature for node in tree.nodes} for tree in stage.trees]

    near = math.isclose(first.threshold, second.threshold, abs_tol=_THRESHOLD_DIGITS)
    return near and features(first) == features(second)
