"""OpenCV's `groupRectangles`, split so that one clustering serves every `min_neighbors`."""

from typing import NamedTuple

import numpy as np

from haartrain.jit import inline, kernel

_EPSILON = 0.2


class Detections(NamedTuple):
    """Boxes, how many windows each stands for, and the best last-stage sum among them."""

    boxes: np.ndarray  # (n, 4) int32: x, y, width, height
    neighbors: np.ndarray  # (n,) int32
    scores: np.ndarray  # (n,) float64

    def take(self, chosen: np.ndarray) -> "Detections":
        return Detections(*(column[chosen] for column in self))

    def clipped(self, size: tuple[int, int]) -> "Detections":
        """Cut to an image of `size` (width, height), without boxes that lie outside it."""
        boxes = self.boxes.copy()
        boxes[:, 2:] = np.minimum(boxes[:, :2] + boxes[:, 2:], size) - boxes[:, :2]
        return self._replace(boxes=boxes).take(boxes[:, 2:].min(axis=1) > 0)


def group(windows: Detections, min_neighbors: int) -> Detections:
    """Merge similar windows; `min_neighbors` of 0 or less leaves them as they are."""
    return prune(cluster(windows), min_neighbors) if min_neighbors > 0 else windows


def cluster(windows: Detections) -> Detections:
    """The mean box of each connected set of similar windows, in order of first member."""
    boxes = windows.boxes.astype(np.int64)
    # Sorted by size, then row, then column, a window's possible partners form short runs.
    order = np.lexsort(boxes.T)
    roots = np.arange(len(boxes))
    _link(boxes[order], order, roots)
    _, members, counts = np.unique(roots, return_inverse=True, return_counts=True)
    sums = np.stack([np.bincount(members, column) for column in boxes.T], axis=1)
    means = sums.astype(np.float32) * (np.float32(1) / counts.astype(np.float32))[:, None]
    scores = np.full(len(counts), -np.inf)
    np.maximum.at(scores, members, windows.scores)
    return Detections(np.rint(means).astype(np.int32), counts.astype(np.int32), scores)


def prune(clusters: Detections, min_neighbors: int) -> Detections:
    """Keep clusters of more than `min_neighbors` windows that lie inside no stronger one."""
    strong = clusters.take(clusters.neighbors > min_neighbors)
    order = np.argsort(strong.boxes[:, 0])
    swallowed = np.zeros(len(order), np.bool_)
    _swallow(strong.boxes[order].astype(np.int64), strong.neighbors[order], swallowed)
    return strong.take(np.sort(order[~swallowed]))


@kernel
def _link(boxes: np.ndarray, names: np.ndarray, roots: np.ndarray) -> None:
    """Union-find over sorted boxes. Afterwards `roots[name]` is the least name of its cluster."""
    for i in range(len(boxes)):
        x, y, width, height = boxes[i, 0], boxes[i, 1], boxes[i, 2], boxes[i, 3]
        reach = int(_EPSILON * (width + height) * 0.5) + 1
        j = i + 1
        while j < len(boxes) and boxes[j, 3] <= height + 2 * reach:
            u, v, w, h = boxes[j, 0], boxes[j, 1], boxes[j, 2], boxes[j, 3]
            if v > y + reach:
                j = _seek(boxes, j, h, w + 1, y - reach, x - reach)
            elif v < y - reach:
                j = _seek(boxes, j, h, w, y - reach, x - reach)
            elif u > x + reach:
                j = _seek(boxes, j, h, w, v + 1, x - reach)
            elif u < x - reach:
                j = _seek(boxes, j, h, w, v, x - reach)
            else:
                apart = max(abs(x - u), abs(y - v), abs(x + width - u - w), abs(y + height - v - h))
                if apart <= _EPSILON * (min(width, w) + min(height, h)) * 0.5:
                    a, b = _root(roots, names[i]), _root(roots, names[j])
                    roots[max(a, b)] = min(a, b)
                j += 1
    for name in range(len(roots)):
        roots[name] = roots[roots[name]]


@inline
def _seek(boxes: np.ndarray, low: int, height: int, width: int, y: int, x: int) -> int:
    """The first box after `low` that does not sort before (height, width, y, x)."""
    high, stride = len(boxes), 1
    while high - low > 1:
        probe = min(low + stride, (low + high) // 2)  # Gallop, since it is usually near.
        box = boxes[probe]
        if (box[3], box[2], box[1], box[0]) < (height, width, y, x):
            low, stride = probe, 2 * stride
        else:
            high = probe
    return high


@inline
def _root(roots: np.ndarray, name: int) -> int:
    while roots[name] != name:
        roots[name] = roots[roots[name]]
        name = roots[name]
    return name


@kernel
def _swallow(boxes: np.ndarray, counts: np.ndarray, swallowed: np.ndarray) -> None:
    """Mark each box that a stronger one, grown a little, contains. Boxes are sorted by x."""
    for outer in range(len(boxes)):
        x, y, width, height = boxes[outer, 0], boxes[outer, 1], boxes[outer, 2], boxes[outer, 3]
        dx, dy = np.rint(_EPSILON * width), np.rint(_EPSILON * height)
        i = outer
        while i > 0 and boxes[i - 1, 0] >= x - dx:
            i -= 1
        while i < len(boxes) and boxes[i, 0] <= x + width + dx:
            swallowed[i] |= (
                i != outer
                and boxes[i, 1] >= y - dy
                and boxes[i, 0] + boxes[i, 2] <= x + width + dx
                and boxes[i, 1] + boxes[i, 3] <= y + height + dy
                and (counts[outer] > max(3, counts[i]) or counts[i] < 3)
            )
            i += 1
