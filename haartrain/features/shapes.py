"""The kinds of feature that training can choose from.

A candidate is a row `(shape, x, y, a, b, u, v)`: an index into its family's shapes, an origin, a
cell size and, for shapes whose rectangles lie apart, their displacement. Every coordinate of a
shape is linear in (a, b, u, v), which lets a kernel place any shape from a small table.
"""

import collections
import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from haartrain.cascade import (
    Feature,
    FeatureType,
    HaarFeature,
    LbpFeature,
    Rect,
    Window,
    corners,
)

# The groups of shapes in each mode. The first three modes are OpenCV's.
MODES = {
    "BASIC": ("BASIC",),
    "CORE": ("BASIC", "CORE"),
    "ALL": ("BASIC", "CORE", "ALL"),
    "FREE": ("BASIC", "CORE", "ALL", "FREE"),
}

SHAPE, X, Y, A, B, U, V = range(7)  # The fields of a candidate.
CANDIDATE_FIELDS = 7

_Rects = list[tuple[int, int, int, int, int]]


class Shape(NamedTuple):
    """`rects(a, b, u, v)` gives (x, y, width, height, weight) rows, relative to the origin."""

    name: str
    mode: str
    rects: Callable[[int, int, int, int], _Rects]
    tilted: bool = False


def _haar_shapes(band: int) -> list[Shape]:
    """OpenCV's shapes, in the order in which it enumerates them."""
    # fmt: off
    return [
        Shape("x2", "BASIC", lambda a, b, *_: [(0, 0, 2*a, b, -1), (a, 0, a, b, 2)]),
        Shape("y2", "BASIC", lambda a, b, *_: [(0, 0, a, 2*b, -1), (0, b, a, b, 2)]),
        Shape("x3", "BASIC", lambda a, b, *_: [(0, 0, 3*a, b, -1), (a, 0, a, b, band)]),
        Shape("y3", "BASIC", lambda a, b, *_: [(0, 0, a, 3*b, -1), (0, b, a, b, band)]),
        Shape("x4", "CORE", lambda a, b, *_: [(0, 0, 4*a, b, -1), (a, 0, 2*a, b, 2)]),
        Shape("y4", "CORE", lambda a, b, *_: [(0, 0, a, 4*b, -1), (0, b, a, 2*b, 2)]),
        Shape("x2_y2", "BASIC",
              lambda a, b, *_: [(0, 0, 2*a, 2*b, -1), (0, 0, a, b, 2), (a, b, a, b, 2)]),
        Shape("point", "CORE", lambda a, b, *_: [(0, 0, 3*a, 3*b, -1), (a, b, a, b, 9)]),
        Shape("x2", "ALL", lambda a, b, *_: [(0, 0, 2*a, b, -1), (0, 0, a, b, 2)], True),
        Shape("y2", "ALL", lambda a, b, *_: [(0, 0, a, 2*b, -1), (0, 0, a, b, 2)], True),
        Shape("x3", "ALL", lambda a, b, *_: [(0, 0, 3*a, b, -1), (a, a, a, b, 3)], True),
        Shape("y3", "ALL", lambda a, b, *_: [(0, 0, a, 3*b, -1), (-b, b, a, b, 3)], True),
        Shape("x4", "ALL", lambda a, b, *_: [(0, 0, 4*a, b, -1), (a, a, 2*a, b, 2)], True),
        Shape("y4", "ALL", lambda a, b, *_: [(0, 0, a, 4*b, -1), (-b, b, a, 2*b, 2)], True),
        Shape("pair", "FREE", lambda a, b, u, v: [(0, 0, a, b, -1), (u, v, a, b, 1)]),
        Shape("spot", "FREE", lambda a, b, u, v: [(0, 0, 2*a, 2*b, -1), (u, v, a, b, 4)]),
        Shape("line", "FREE",
              lambda a, b, u, v: [(0, 0, a, b, 2), (u, v, a, b, -1), (-u, -v, a, b, -1)]),
        Shape("vee", "FREE",
              lambda a, b, u, v: [(0, 0, a, b, 2), (u, v, a, b, -1), (-u, v, a, b, -1)]),
    ]
    # fmt: on


_LBP_GRID = Shape("lbp", "BASIC", lambda a, b, *_: [(0, 0, 3 * a, 3 * b, 1)])


class Templates(NamedTuple):
    """A family's shapes as arrays, for kernels. S shapes have up to K distinct corners."""

    counts: np.ndarray  # (S,) corners in use.
    steps: np.ndarray  # (S, K, 2, 4): a corner's (x, y) is the origin + steps @ (a, b, u, v).
    factors: np.ndarray  # (S, K): the value is Σ factor · integral[corner].
    tilted: np.ndarray  # (S,)
    displaced: np.ndarray  # (S,) whether u and v matter.


@dataclass(frozen=True)
class Family:
    """All the features of one type that fit a window.

    `band_weight` is the middle weight of upright three-band features: 3 makes them sum to zero,
    as in OpenCV 2.4, and 2 is OpenCV 3.4's.
    """

    window: Window
    feature_type: FeatureType = "HAAR"
    mode: str = "BASIC"
    band_weight: int = 3

    @functools.cached_property
    def shapes(self) -> list[Shape]:
        if self.feature_type == "LBP":
            return [_LBP_GRID]
        return [shape for shape in _haar_shapes(self.band_weight) if shape.mode in MODES[self.mode]]

    @property
    def tilted(self) -> bool:
        return any(shape.tilted for shape in self.shapes)

    @property
    def enumerable(self) -> bool:
        """Whether this is one of OpenCV's families, which are small enough to list."""
        return all(shape.mode != "FREE" for shape in self.shapes)

    def feature(self, candidate: Sequence[int] | np.ndarray) -> Feature:
        """The model's form of a candidate row."""
        index, x, y, a, b, u, v = map(int, candidate)
        if self.feature_type == "LBP":
            return LbpFeature(x, y, a, b)
        shape = self.shapes[index]
        rects = shape.rects(a, b, u, v)
        placed = (Rect(x + dx, y + dy, w, h, float(weight)) for dx, dy, w, h, weight in rects)
        return HaarFeature(tuple(placed), shape.tilted)

    def mirror(self, candidate: np.ndarray) -> np.ndarray:
        """The candidate whose values, up to sign, are this one's on mirrored samples."""
        index, x, y, a, b, u, v = map(int, candidate)
        shape = self.shapes[index]
        if shape.tilted:  # These come in pairs, x then y, which mirroring swaps.
            index += 1 if shape.name.startswith("x") else -1
            return np.array([index, self.window[0] - x, y, b, a, u, v], np.int32)
        first_width = shape.rects(a, b, u, v)[0][2]
        u = a - u if shape.name == "spot" else -u
        return np.array([index, self.window[0] - x - first_width, y, a, b, u, v], np.int32)

    @functools.cached_property
    def templates(self) -> Templates:
        merged = [_distinct_corners(shape) for shape in self.shapes]
        counts = np.array([len(factors) for _, factors in merged], np.int32)
        steps = np.zeros((len(merged), counts.max(), 2, 4), np.int32)
        factors = np.zeros((len(merged), counts.max()), np.int32)
        for index, count in enumerate(counts):
            steps[index, :count], factors[index, :count] = merged[index]
        tilted = np.array([shape.tilted for shape in self.shapes])
        return Templates(
            counts, steps, factors, tilted, np.asarray(steps[..., 2:].any(axis=(1, 2, 3)))
        )


def _distinct_corners(shape: Shape) -> tuple[np.ndarray, list[int]]:
    """A shape's corners as linear forms (K, 2, 4), with the factors of shared corners added."""

    def points(sizes: Sequence[int]) -> list[tuple[int, int]]:
        return [p for rect in shape.rects(*sizes) for p in corners(Rect(*rect), shape.tilted)]

    forms = np.stack([points(unit) for unit in np.eye(4, dtype=int).tolist()], axis=-1)
    signed = [sign * rect[4] for rect in shape.rects(1, 1, 1, 1) for sign in (1, -1, -1, 1)]
    factors: collections.Counter[tuple[int, ...]] = collections.Counter()
    for form, factor in zip(forms, signed, strict=True):
        factors[tuple(form.flat)] += factor
    return np.reshape(list(factors), (-1, 2, 4)), list(factors.values())
