"""OpenCV's INTER_LINEAR_EXACT, one row at a time, so that no pyramid level is ever stored."""

from typing import NamedTuple

import numpy as np

from haartrain.jit import inline, int64, kernel
from haartrain.jit.simd import LANES, WIDE_LANES, convert, gather32, load, load_wide, store

# A window on a pyramid level.
PLACE = np.dtype([(name, np.int32) for name in ("level", "level_width", "level_height", "x", "y")])


class Resizer(NamedTuple):
    """The arrays in which one row is resized."""

    taps: np.ndarray  # For each output column, the first of its two source columns,
    shares: np.ndarray  # and the second's share of 256.
    blend: np.ndarray  # Two source rows, blended.
    pixels: np.ndarray  # A zero, and then the output row.

    @classmethod
    def allocate(cls, columns: int, source_columns: int) -> "Resizer":
        taps, shares, pixels = np.zeros((3, columns + 2 * LANES), np.int32)
        return cls(taps, shares, np.zeros(source_columns + 1, np.uint16), pixels)


@inline
def _tap(index: int, source: int, target: int) -> tuple[int, int]:
    """The first of the two source pixels for an output pixel, and the second's share of 256."""
    position = (1.0 / (target / source)) * (index + 0.5) - 0.5
    position = min(max(position, 0.0), source - 1.0)
    first = int(position)
    return first, int(np.rint(256.0 * (position - first)))


@inline
def plan_columns(first: int, count: int, source: int, target: int, row: Resizer) -> None:
    """Fill the taps and shares of `count` output columns, rounded up to whole vectors."""
    for i in range(count + LANES):
        row.taps[i], row.shares[i] = _tap(first + min(i, count - 1), source, target)


@inline
def resize_row(image: np.ndarray, y: int, height: int, count: int, row: Resizer) -> None:
    """Compute `count` planned columns of row `y` of an image resized to `height`.

    Nothing is rounded between the two passes, so the vertical one, which vectorises, goes first.
    """
    taps, shares, blend, pixels = row
    above, share = _tap(y, image.shape[0], height)
    upper, lower = image[above], image[min(above + 1, image.shape[0] - 1)]
    first, end = int64(taps[0]), min(taps[count - 1] + 2, image.shape[1])
    for x in range(first, end - WIDE_LANES + 1, WIDE_LANES):
        high, low = convert(load_wide(upper, x), np.uint16), convert(load_wide(lower, x), np.uint16)
        store(blend, x, high * (256 - share) + low * share)
    for x in range(end - (end - first) % WIDE_LANES, end):
        blend[x] = upper[x] * (256 - share) + lower[x] * share
    for x in range(0, count, LANES):
        pair = gather32(blend, taps, x)
        left, right = pair & 0xFFFF, pair >> 16
        store(pixels, x + 1, ((left << 8) + (right - left) * load(shares, x) + 0x8000) >> 16)


def cut_windows(image: np.ndarray, places: np.ndarray, window: tuple[int, int]) -> np.ndarray:
    """The pixels (n, h, w) of the windows at these PLACE records."""
    width, height = window
    out = np.empty(len(places) * height * width + LANES, np.uint8)
    _cut(image, places, width, height, Resizer.allocate(width, image.shape[1]), out)
    return out[:-LANES].reshape(-1, height, width)


@kernel
def _cut(
    image: np.ndarray, places: np.ndarray, width: int, height: int, row: Resizer, out: np.ndarray
) -> None:
    for i in range(len(places)):
        place = places[i]
        plan_columns(int64(place["x"]), width, image.shape[1], int64(place["level_width"]), row)
        for y in range(height):
            resize_row(image, place["y"] + y, int64(place["level_height"]), width, row)
            for x in range(0, width, LANES):
                pixels = convert(load(row.pixels, x + 1), np.uint8)
                store(out, (i * height + y) * width + x, pixels)
