"""OpenCV's INTER_LINEAR_EXACT, one row at a time, so that no pyramid level is ever stored."""

import numpy as np

from haartrain.jit import inline, int64, kernel
from haartrain.simd import LANES, WIDE_LANES, convert, gather32, load, load_wide, store


@inline
def _tap(index: int, source: int, target: int) -> tuple[int, int]:
    """The first of the two source pixels for an output pixel, and the second's share of 256."""
    position = (1.0 / (target / source)) * (index + 0.5) - 0.5
    position = min(max(position, 0.0), source - 1.0)
    first = int(position)
    return first, int(np.rint(256.0 * (position - first)))


@inline
def plan_columns(
    first: int, count: int, source: int, target: int, taps: np.ndarray, shares: np.ndarray
) -> None:
    """Fill `taps` and `shares` for `count` output columns, rounded up to whole vectors."""
    for i in range(count + LANES):
        taps[i], shares[i] = _tap(first + min(i, count - 1), source, target)


@inline
def resize_row(
    image: np.ndarray,
    y: int,
    height: int,
    count: int,
    taps: np.ndarray,
    shares: np.ndarray,
    blend: np.ndarray,
    pixels: np.ndarray,
) -> None:
    """Write `count` planned columns of row `y` of an image resized to `height` to `pixels[1:]`.

    Nothing is rounded between the two passes, so the vertical one, which vectorises, goes first.
    """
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
    """The pixels (n, h, w) of the windows at `places`: rows of (level width, height, x, y)."""
    width, height = window
    out = np.empty(len(places) * height * width + LANES, np.uint8)
    rows = np.empty((3, width + 2 * LANES), np.int32)
    blend = np.zeros(image.shape[1] + 1, np.uint16)
    _cut(image, np.ascontiguousarray(places, np.int32), width, height, rows, blend, out)
    return out[:-LANES].reshape(-1, height, width)


@kernel
def _cut(
    image: np.ndarray,
    places: np.ndarray,
    width: int,
    height: int,
    rows: np.ndarray,
    blend: np.ndarray,
    out: np.ndarray,
) -> None:
    taps, shares, pixels = rows[0], rows[1], rows[2]
    for i in range(len(places)):
        place = places[i]
        plan_columns(int64(place[2]), width, image.shape[1], int64(place[0]), taps, shares)
        for y in range(height):
            resize_row(image, place[3] + y, int64(place[1]), width, taps, shares, blend, pixels)
            for x in range(0, width, LANES):
                store(out, (i * height + y) * width + x, convert(load(pixels, x + 1), np.uint8))
