"""OpenCV's numbering of a family's features, which its stage files use.

The order is x, y, a, b, shape. A large window has tens of millions of features, so they are
counted in closed form and listed only one origin at a time.
"""

import functools

import numpy as np

from haartrain.cascade import Feature, LbpFeature
from haartrain.errors import HaartrainError
from haartrain.features.shapes import CANDIDATE_FIELDS, SHAPE, A, B, Family, X, Y


def count_features(family: Family) -> int:
    """How many features the family has."""
    return int(_starts(family)[-1])


def candidates_at(family: Family, x: int, y: int) -> np.ndarray:
    """The candidate rows (n, 7) with this origin, in order."""
    tallest = _tallest(family, x, np.array([y]))[0]
    heights = np.arange(1, family.window[1] + 1)
    a, b, shape = np.nonzero(heights[:, None] <= tallest[:, None, :])
    rows = np.zeros((len(a), CANDIDATE_FIELDS), np.int32)
    rows[:, SHAPE], rows[:, X], rows[:, Y] = shape, x, y
    rows[:, A], rows[:, B] = a + 1, b + 1
    return rows


def feature_at(family: Family, index: int) -> Feature:
    """The feature with this number."""
    starts = _starts(family)
    if not 0 <= index < starts[-1]:
        raise HaartrainError(f"feature {index} does not exist: the window has {starts[-1]}")
    origin = int(np.searchsorted(starts, index, side="right")) - 1
    x, y = divmod(origin, family.window[1])
    return family.feature(candidates_at(family, x, y)[index - starts[origin]])


def candidate_of(family: Family, feature: Feature) -> tuple[int, ...] | None:
    """The candidate row that gives this feature, or None if the family has no such shape."""
    x, y, width, height = (feature if isinstance(feature, LbpFeature) else feature.rects[0])[:4]
    for index, shape in enumerate(family.shapes):
        across, down = (
            (1, 1) if isinstance(feature, LbpFeature) else shape.rects(1, 1, 0, 0)[0][2:4]
        )
        candidate = (index, int(x), int(y), int(width) // across, int(height) // down, 0, 0)
        if min(candidate[A], candidate[B]) > 0 and family.feature(candidate) == feature:
            return candidate
    return None


def index_of(family: Family, feature: Feature) -> int | None:
    """The feature's number, or None if it is not in the family."""
    candidate = candidate_of(family, feature)
    if candidate is None:
        return None
    x, y = candidate[X], candidate[Y]
    found = np.flatnonzero((candidates_at(family, x, y) == candidate).all(axis=1))
    return int(_starts(family)[x * family.window[1] + y] + found[0]) if len(found) else None


@functools.lru_cache(maxsize=8)
def _starts(family: Family) -> np.ndarray:
    """The number of the first feature at each origin, then the total."""
    rows = np.arange(family.window[1])
    counts = [_tallest(family, x, rows).sum(axis=(1, 2)) for x in range(family.window[0])]
    return np.concatenate([[0], np.cumsum(counts)])


def _tallest(family: Family, x: int, rows: np.ndarray) -> np.ndarray:
    """The largest b that fits, or 0, for each y in `rows`, each a and each shape."""
    width, height = family.window
    across, down, tilted = _extents(family)
    span = np.arange(1, width - x + 1, dtype=np.int32)[:, None] * across
    below = (height - rows).astype(np.int32)[:, None, None]
    room = np.where(tilted, np.clip(below - span, 0, x), below)
    return np.where(x + span <= width, room // down, 0)


@functools.lru_cache(maxsize=8)
def _extents(family: Family) -> np.ndarray:
    """Each shape's cells across, cells down, and whether it is tilted."""
    return np.array([(*s.rects(1, 1, 0, 0)[0][2:4], s.tilted) for s in family.shapes], np.int32).T
