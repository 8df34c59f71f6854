"""`CascadeClassifier`: the detector behind cv2's interface, for existing code."""

import contextlib
from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from haartrain import formats, threads
from haartrain.cascade import Cascade
from haartrain.detection.detector import Detector
from haartrain.detection.grouping import Detections
from haartrain.errors import HaartrainError
from haartrain.files import PathLike
from haartrain.formats import stock

_Image = np.ndarray | cv2.UMat | None
_Size = Sequence[int] | None
_Result = np.ndarray | tuple[()]


class DetectionError(HaartrainError, cv2.error):
    """Raised where cv2's class raises, so that `except cv2.error` goes on working."""


class CascadeClassifier:
    """Takes the place of `cv2.CascadeClassifier`, with the same arguments and results.

    It also loads a `Cascade` or a cascade's name, and it follows `cv2.setNumThreads`. Errors name
    their cause, and are both `HaartrainError`s and `cv2.error`s.
    """

    def __init__(self, filename: PathLike | Cascade | None = None) -> None:
        self._detector: Detector | None = None
        self._why_empty = "no cascade is loaded"
        if filename is not None:
            self.load(filename)

    def load(self, filename: PathLike | Cascade) -> bool:
        """False if there is no such cascade, as in cv2; a damaged file raises."""
        self._detector = None
        if not isinstance(filename, Cascade):
            try:
                path = stock.locate(filename)
            except HaartrainError as error:
                self._why_empty = f"no cascade is loaded: {error}"
                return False
            with _as_opencvs_errors():
                filename = formats.load(path)
        self._detector = Detector(filename)
        return True

    @property
    def cascade(self) -> Cascade:
        return self._loaded().cascade

    def empty(self) -> bool:
        return self._detector is None

    def getOriginalWindowSize(self) -> tuple[int, int]:
        return self.cascade.window

    def getFeatureType(self) -> int:
        return int(self.cascade.feature_type == "LBP")

    def isOldFormatCascade(self) -> bool:
        """False: like today's OpenCV, this converts old files when it loads them."""
        return False

    def detectMultiScale(
        self,
        image: _Image,
        scaleFactor: float = 1.1,
        minNeighbors: int = 3,
        flags: int = 0,
        minSize: _Size = None,
        maxSize: _Size = None,
    ) -> _Result:
        """Boxes as int32 (n, 4), or () if there are none. `flags` has no effect, as in OpenCV."""
        return _or_empty(self._detect(image, scaleFactor, minNeighbors, minSize, maxSize).boxes)

    def detectMultiScale2(
        self,
        image: _Image,
        scaleFactor: float = 1.1,
        minNeighbors: int = 3,
        flags: int = 0,
        minSize: _Size = None,
        maxSize: _Size = None,
    ) -> tuple[_Result, _Result]:
        """Boxes, and how many windows each stands for."""
        found = self._detect(image, scaleFactor, minNeighbors, minSize, maxSize)
        return _or_empty(found.boxes), _or_empty(found.neighbors)

    def detectMultiScale3(
        self,
        image: _Image,
        scaleFactor: float = 1.1,
        minNeighbors: int = 3,
        flags: int = 0,
        minSize: _Size = None,
        maxSize: _Size = None,
        outputRejectLevels: bool = False,
    ) -> tuple[_Result, _Result, _Result]:
        """Boxes, the number of stages, and the best last-stage sum of each box's windows.

        All three come back whatever `outputRejectLevels` says; without it, cv2 raises.
        """
        found = self._detect(image, scaleFactor, minNeighbors, minSize, maxSize)
        levels = np.full(len(found.boxes), len(self.cascade.stages), np.int32)
        return _or_empty(found.boxes), _or_empty(levels), _or_empty(found.scores)

    def _detect(
        self, image: _Image, factor: float, neighbors: int, least: _Size, most: _Size
    ) -> Detections:
        factor = 1.1 if factor is None else factor
        neighbors = 3 if neighbors is None else neighbors
        if isinstance(image, cv2.UMat):
            image = image.get()
        if image is None:  # As at the end of a video.
            image = np.zeros((0, 0), np.uint8)
        count = min(threads.count(), max(1, cv2.getNumThreads()))
        with _as_opencvs_errors(), threads.limit(count):
            return self._loaded().detect(image, factor, neighbors, _pair(least), _pair(most))

    def _loaded(self) -> Detector:
        if self._detector is None:
            raise DetectionError(self._why_empty)
        return self._detector


@contextlib.contextmanager
def _as_opencvs_errors() -> Iterator[None]:
    try:
        yield
    except HaartrainError as error:
        raise DetectionError(str(error)) from error


def _pair(size: _Size) -> tuple[int, int]:
    width, height = (0, 0) if size is None else size
    return int(width), int(height)


def _or_empty(array: np.ndarray) -> _Result:
    return array if len(array) else ()
