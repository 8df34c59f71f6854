"""Finding objects in an image, with the results of OpenCV's `detectMultiScale`."""

import functools

import cv2
import numpy as np

from haartrain import threads
from haartrain.cascade import Cascade, Window
from haartrain.detection.grouping import Detections, group
from haartrain.detection.program import Program
from haartrain.detection.pyramid import batches, plan_strips, to_boxes
from haartrain.detection.scanner import Scanner
from haartrain.errors import HaartrainError


class Detector:
    """A cascade made ready to run. Any number of threads may share one."""

    def __init__(self, cascade: Cascade) -> None:
        self.cascade = cascade
        self._scanner = Scanner(cascade.window, cascade.feature_type, Program.of(cascade.stages))

    def detect(
        self,
        image: np.ndarray,
        scale_factor: float = 1.1,
        min_neighbors: int = 3,
        min_size: tuple[int, int] = (0, 0),
        max_size: tuple[int, int] = (0, 0),
    ) -> Detections:
        """Grouped boxes in a uint8 grey, BGR or BGRA image, clipped to it."""
        windows = self.windows(image, scale_factor, min_size, max_size)
        return group(windows, min_neighbors).clipped((image.shape[1], image.shape[0]))

    def windows(
        self,
        image: np.ndarray,
        scale_factor: float = 1.1,
        min_size: tuple[int, int] = (0, 0),
        max_size: tuple[int, int] = (0, 0),
    ) -> Detections:
        """Every accepted window, ungrouped and unclipped, by scale, then row, then column."""
        grey, window = to_grey(image), self.cascade.window
        size = grey.shape[1], grey.shape[0]

        def scan(strips: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
            hits, _ = self._scanner.scan(grey, strips, skip=True)
            points = np.stack([hits["x"], hits["y"]], axis=1)
            return to_boxes(strips["scale"][hits["strip"]], points, window), hits["sum"]

        work = _plan(size, window, scale_factor, min_size, max_size, threads.count())
        found = [(np.zeros((0, 4), np.int32), np.zeros(0)), *threads.map_all(scan, work)]
        boxes, scores = (np.concatenate(column) for column in zip(*found, strict=True))
        return Detections(boxes, np.ones(len(boxes), np.int32), scores)


def to_grey(image: np.ndarray) -> np.ndarray:
    """The grey image that OpenCV's detector would see, in the form that the kernels take."""
    if not isinstance(image, np.ndarray):
        raise HaartrainError(f"an image must be a NumPy array, not {type(image).__name__}")
    if image.dtype != np.uint8 or image.shape[2:] not in ((), (1,), (3,), (4,)) or image.ndim < 2:
        raise HaartrainError(
            f"an image must be uint8 grey, BGR or BGRA, not {image.dtype} of shape {image.shape}"
        )
    if image.ndim == 3:
        colour = image.shape[2] > 1 and image.size
        image = cv2.cvtColor(image, cv2.COLOR_BGR2GRAY) if colour else image[..., 0]
    return np.require(image, requirements=["C", "W", "E"])


@functools.lru_cache(maxsize=16)  # Video frames all have the same plan.
def _plan(
    size: tuple[int, int],
    window: Window,
    scale_factor: float,
    min_size: tuple[int, int],
    max_size: tuple[int, int],
    workers: int,
) -> list[np.ndarray]:
    strips = plan_strips(size, window, scale_factor, min_size, max_size)
    return batches(strips, 1 if workers == 1 else 4 * workers)
