"""Integral images of window-sized samples, stored a row per corner and a column per sample.

A feature's values over all samples are then a few contiguous rows added together.
"""

from typing import Any

import numpy as np

from haartrain import threads
from haartrain.errors import refuse_if
from haartrain.features.values import normaliser
from haartrain.jit import inline, kernel
from haartrain.jit.simd import LANES, WIDE_LANES, Vector, aligned_zeros, fill, gather32, load, store

_SAMPLES_PER_TASK = 64 * WIDE_LANES


class SampleTable:
    """`sums` is flat int32 (upright or tilted, y, x, sample); `norms` is each sample's ν."""

    def __init__(self, *groups: np.ndarray, tilted: bool) -> None:
        """Take the samples (n, h, w) of each group in turn."""
        self.height, self.width = groups[0].shape[1:]
        self.count = sum(map(len, groups))
        # An odd number of wide vectors keeps the rows out of each other's cache sets.
        self.stride = (-(-self.count // WIDE_LANES) | 1) * WIDE_LANES
        self.plane = (self.height + 1) * (self.width + 1) * self.stride
        size = self.plane * (1 + tilted)
        refuse_if(size >= 2**32, "too many samples for this window: use fewer, or a smaller window")
        self.sums = aligned_zeros(size, np.int32)
        self.norms = aligned_zeros(self.stride, np.float32)
        area = self.height * self.width
        padding = np.zeros((LANES + 1) * area, np.uint8)
        pixels = np.concatenate([*(group.ravel() for group in groups), padding])
        starts = np.arange(LANES, dtype=np.int32) * area
        shape = self.width, self.height, self.stride

        def integrate(first: int) -> None:
            span = first, min(first + _SAMPLES_PER_TASK, self.count)
            diagonals = np.zeros((2, (self.height + self.width + 2) * LANES), np.int32)
            _integrate(pixels, starts, *span, *shape, tilted, diagonals, self.sums, self.norms)

        threads.map_all(integrate, range(0, self.count, _SAMPLES_PER_TASK))

    def offset(self, x: Any, y: Any, tilted: Any) -> Any:
        """Where a corner's row starts, for numbers or for arrays of them."""
        return tilted * self.plane + (y * (self.width + 1) + x) * self.stride


@kernel
def _integrate(
    pixels: np.ndarray,
    starts: np.ndarray,
    begin: int,
    end: int,
    width: int,
    height: int,
    stride: int,
    tilted: bool,
    diagonals: np.ndarray,
    sums: np.ndarray,
    norms: np.ndarray,
) -> None:
    row = (width + 1) * stride
    rising, falling = diagonals[0], diagonals[1]
    for first in range(begin, end, LANES):
        inner = squares = fill(np.int32(0))
        for i in range(len(rising)):
            rising[i] = falling[i] = 0
        for y in range(1, height + 1):
            along = fill(np.int32(0))
            for x in range(width + 1):
                before, at = along, y * row + x * stride + first
                if x:
                    source = pixels[(first * height + y - 1) * width + x - 1 :]
                    pixel = gather32(source, starts, 0) & 255
                    along += pixel
                    store(sums, at, load(sums, at - row) + along)
                    if 1 < x < width and 1 < y < height:
                        inner, squares = inner + pixel, squares + pixel * pixel
                if tilted:
                    up, down = (x + y) * LANES, (x - y + height) * LANES
                    difference = accumulate(rising, up, along) - accumulate(falling, down, before)
                    store(sums, at + (height + 1) * row, difference)
        store(norms, first, normaliser(inner, squares, float((width - 2) * (height - 2))))


@inline
def accumulate(line: np.ndarray, at: int, value: Vector) -> Vector:
    """Add to part of a line, and return the new sums.

    Row sums accumulated straight down make the upright table. Accumulated along the two
    diagonals, their difference makes the tilted one.
    """
    value += load(line, at)
    store(line, at, value)
    return value
