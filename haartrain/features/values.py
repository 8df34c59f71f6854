"""Feature values in the arithmetic of OpenCV's detector, for `LANES` windows at once.

`table` is a flat int32 integral image in any layout that puts the windows side by side: window i
has its corner k at `table[origin + i + offsets[k]]`. Sums may wrap; differences stay exact.
"""

import numpy as np

from haartrain.cascade import Feature, HaarFeature, corners
from haartrain.jit import inline, int64
from haartrain.jit.simd import Vector, convert, load, sqrt, where

MAX_CORNERS = 16
LBP_CODES = 256


def corner_points(feature: Feature) -> list[tuple[int, int]]:
    """The (x, y) of a feature's corners, in the order that the functions below expect."""
    if isinstance(feature, HaarFeature):
        return [point for rect in feature.rects for point in corners(rect, feature.tilted)]
    x, y, width, height = feature
    return [(x + i * width, y + j * height) for j in range(4) for i in range(4)]


@inline
def rect_sum(table: np.ndarray, origin: int, offsets: np.ndarray, first: int) -> Vector:
    """The sum inside the four corners that start at `offsets[first]`."""
    return (
        load(table, origin + offsets[first])
        - load(table, origin + offsets[first + 1])
        - load(table, origin + offsets[first + 2])
        + load(table, origin + offsets[first + 3])
    )


@inline
def normaliser(sums: Vector, squares: Vector, area: float) -> Vector:
    """ν = 1/√(area·Σp² − (Σp)²), or 0 for a window too flat for OpenCV ever to accept."""
    total = convert(sums, np.float64)
    spread = area * convert(convert(squares, np.uint32), np.float64) - total * total
    norm = convert(1.0 / sqrt(spread), np.float32)
    # A spread of zero or less gives infinity or NaN, which fails this test too.
    return where(area * convert(norm, np.float64) < 0.1, norm, 0.0)


@inline
def haar_value(
    table: np.ndarray, origin: int, offsets: np.ndarray, weights: np.ndarray, norm: Vector
) -> Vector:
    """((c₀r₀ + c₁r₁) + c₂r₂)·ν, rounding every step to float32."""
    value = weights[0] * convert(rect_sum(table, origin, offsets, int64(0)), np.float32)
    value += weights[1] * convert(rect_sum(table, origin, offsets, int64(4)), np.float32)
    if weights[2] != 0:
        value += weights[2] * convert(rect_sum(table, origin, offsets, int64(8)), np.float32)
    return value * norm


@inline
def lbp_code(table: np.ndarray, origin: int, offsets: np.ndarray) -> Vector:
    """One bit per outer cell whose sum is at least the centre's, clockwise from the top left."""
    a0, a1, a2 = _column_sums(table, origin, offsets, int64(0))
    b0, b1, b2 = _column_sums(table, origin, offsets, int64(4))
    c0, c1, c2 = _column_sums(table, origin, offsets, int64(8))
    d0, d1, d2 = _column_sums(table, origin, offsets, int64(12))
    centre = c1 - b1
    top = _bit(b0 - a0, centre, 128) | _bit(b1 - a1, centre, 64) | _bit(b2 - a2, centre, 32)
    bottom = _bit(d2 - c2, centre, 8) | _bit(d1 - c1, centre, 4) | _bit(d0 - c0, centre, 2)
    return top | bottom | _bit(c2 - b2, centre, 16) | _bit(c0 - b0, centre, 1)


@inline
def _bit(cell: Vector, centre: Vector, bit: int) -> Vector:
    return where(cell >= centre, np.int32(bit), 0)


@inline
def _column_sums(
    table: np.ndarray, origin: int, offsets: np.ndarray, first: int
) -> tuple[Vector, Vector, Vector]:
    """The sums of the grid's three columns above one of its four lines."""
    p0, p1 = load(table, origin + offsets[first]), load(table, origin + offsets[first + 1])
    p2, p3 = load(table, origin + offsets[first + 2]), load(table, origin + offsets[first + 3])
    return p1 - p0, p2 - p1, p3 - p2
