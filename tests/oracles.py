"""Naive versions of the kernels, written straight from their definitions."""

import math

import numpy as np

from haartrain.cascade import LbpFeature


def rect_sums(crops, rect, tilted):
    x, y, width, height, _ = rect
    rows, columns = np.indices(crops.shape[1:])
    if tilted:
        p, q = columns - x + 1, rows - y
        inside = (p + q >= 0) & (p + q < 2 * width) & (q - p >= 0) & (q - p < 2 * height)
    else:
        inside = (x <= columns) & (columns < x + width) & (y <= rows) & (rows < y + height)
    return crops[:, inside].sum(axis=1, dtype=np.int64)


def feature_values(crops, feature):
    """Haar values in float64, or LBP codes."""
    if isinstance(feature, LbpFeature):
        x, y, width, height = feature

        def cell(i, j):
            return rect_sums(crops, (x + i * width, y + j * height, width, height, 1), False)

        ring = [(0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (2, 0), (1, 0), (0, 0)]
        return sum((cell(*place) >= cell(1, 1)) << bit for bit, place in enumerate(ring))
    inner = crops[:, 1:-1, 1:-1]
    total = sum(rect.weight * rect_sums(crops, rect, feature.tilted) for rect in feature.rects)
    return total / (inner[0].size * inner.std(axis=(1, 2)))


def split_score(criterion, left, right):
    """`left` and `right` are (positive, negative) masses."""
    if criterion == "misclass":
        return max(left[0] + right[1], left[1] + right[0])
    sides = {
        "gini": lambda p, n: (p * p + n * n) / (p + n),
        "square": lambda p, n: (p - n) ** 2 / (p + n),
        "z": lambda p, n: -2 * math.sqrt(p * n),
        "entropy": lambda p, n: sum(m * math.log(m / (p + n)) for m in (p, n) if m),
    }
    return sides[criterion](*left) + sides[criterion](*right)


def best_cut(values, masses, criterion):
    """The best score of any cut between distinct values of samples that have mass."""
    cuts = np.unique(values[masses.sum(axis=1) > 0])[1:]
    scores = (
        split_score(criterion, masses[values < c].sum(axis=0), masses[values >= c].sum(axis=0))
        for c in cuts
    )
    return max(scores, default=None)
