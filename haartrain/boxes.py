"""The geometry of boxes, which are arrays (n, 4) of x, y, width and height."""

import numpy as np


def areas(boxes: np.ndarray) -> np.ndarray:
    return boxes[:, 2:].prod(axis=1, dtype=np.float64)


def centres(boxes: np.ndarray) -> np.ndarray:
    return boxes[:, :2] + boxes[:, 2:] / 2


def around(middles: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    """The boxes with these centres (n, 2) and sizes (n, 2)."""
    return np.hstack([middles - sizes / 2, sizes])


def shared_areas(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """The area (n, m) that each of n boxes has in common with each of m."""
    (x, y, width, height), (u, v, across, down) = first.T[..., None], second.T
    shared_x = np.maximum(np.minimum(x + width, u + across) - np.maximum(x, u), 0)
    shared_y = np.maximum(np.minimum(y + height, v + down) - np.maximum(y, v), 0)
    return shared_x * shared_y


def overlaps(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Intersection over union (n, m)."""
    shared = shared_areas(first, second)
    return shared / (areas(first)[:, None] + areas(second) - shared)


def visible_shares(boxes: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    """How much of each box lies in an image of this width and height."""
    return shared_areas(boxes, np.array([[0, 0, *size]]))[:, 0] / areas(boxes)
