"""Which detections found which boxes."""

from collections.abc import Callable

import numpy as np

from haartrain.boxes import overlaps

Rule = Callable[[np.ndarray, np.ndarray], np.ndarray]
"""The cost (n, m) of matching n detections to m boxes; infinite where they do not match."""


def near_centre(
    found: np.ndarray,
    boxes: np.ndarray,
    max_offset: float = 0.3,
    max_ratio: float = 1.5,
    size: Callable[[np.ndarray], np.ndarray] = lambda sides: np.sqrt(sides.prod(axis=1)),
) -> np.ndarray:
    """Centres within `max_offset` of the box's size, and sizes within a factor of `max_ratio`."""
    found, true_size = found.astype(np.float64), size(boxes[:, 2:])
    apart = (found[:, :2] + found[:, 2:] / 2)[:, None] - boxes[:, :2] - boxes[:, 2:] / 2
    offset, ratio = (
        np.linalg.norm(apart, axis=2) / true_size,
        size(found[:, 2:])[:, None] / true_size,
    )
    return np.where(
        (offset < max_offset) & (1 / max_ratio < ratio) & (ratio < max_ratio), offset, np.inf
    )


def half_overlap(found: np.ndarray, boxes: np.ndarray) -> np.ndarray:
    """Intersection over union of at least ½, as in Pascal VOC."""
    overlap = overlaps(found, boxes)
    return np.where(overlap >= 0.5, 1 - overlap, np.inf)


RULES: dict[str, Rule] = {"centre": near_centre, "iou": half_overlap}


def match(
    found: np.ndarray, boxes: np.ndarray, doubtful: np.ndarray, rule: Rule
) -> tuple[np.ndarray, np.ndarray]:
    """Which boxes were found, and which detections are false. A second one on a box is false."""
    cost = rule(found, boxes)
    false = np.isinf(cost[:, doubtful].min(axis=1, initial=np.inf))
    cost[:, doubtful] = np.inf
    hit = np.zeros(len(boxes), np.bool_)
    order = np.lexsort(found.T[::-1])  # So that the detector's order cannot matter.
    for row in order[np.isfinite(cost[order]).any(axis=1)]:
        best = np.argmin(cost[row])
        if np.isfinite(cost[row, best]):
            hit[best], false[row], cost[:, best] = True, False, np.inf
    return hit, false
