"""opencv_performance's way of counting, in which several detections may share one box."""

from typing import NamedTuple

import numpy as np

from haartrain.detection.grouping import Detections
from haartrain.evaluation.matching import near_centre


class Tally(NamedTuple):
    hits: np.ndarray  # For each box, the most neighbours of a detection on it; 0 if missed.
    false: np.ndarray  # The neighbours of each detection that is on no box.


def tally(found: Detections, boxes: np.ndarray, max_offset: float, max_ratio: float) -> Tally:
    def size(sides: np.ndarray) -> np.ndarray:
        return np.sqrt(np.square(sides).mean(axis=1))

    matches = np.isfinite(near_centre(found.boxes, boxes, max_offset, max_ratio, size))
    hits = (matches * found.neighbors[:, None]).max(axis=0, initial=0)
    return Tally(hits, found.neighbors[~matches.any(axis=1)])
