"""Finding the row length of flattened images (n, area).

A pixel resembles the one below it, so the difference between pixels that are `lag` apart dips
where `lag` is the width.
"""

import math

import numpy as np

from haartrain import limits

_PIXELS_EXAMINED = 200_000
_FEWEST = 8  # Distinct samples, and rows in each: fewer can line up by chance.
_CLEAR_DIP = 0.93


def widths(area: int) -> list[int]:
    """The widths of all windows with this area."""
    sides = range(limits.MIN_WINDOW_SIDE, limits.MAX_WINDOW_SIDE + 1)
    return [width for width in sides if area % width == 0 and area // width in sides]


def likely_width(flat: np.ndarray) -> int | None:
    """The best guess, or None if nothing tells. A square is assumed until it is disproved."""
    side, differences = math.isqrt(flat.shape[1]), _differences(_examined(flat))
    square = side if side * side == flat.shape[1] else None
    if square and _dips(differences, square):
        return better_width(flat, square) or square
    return _deepest(differences) or square


def better_width(flat: np.ndarray, width: int) -> int | None:
    """Another width, if the evidence for it is strong enough to overrule the user."""
    pixels = _examined(flat)
    differences = _differences(pixels)
    other = _deepest(differences)
    distinct = len({sample.tobytes() for sample in pixels})
    if other is None or min(distinct, flat.shape[1] // other) < _FEWEST:
        return None
    closer = differences[other] < 0.7 * differences[width]
    clear = closer and _is_picture(differences, other) and not _has_seam(pixels, width, other)
    return other if clear else None


def _examined(flat: np.ndarray) -> np.ndarray:
    wanted = max(2 * _FEWEST, _PIXELS_EXAMINED // flat.shape[1])
    return flat[:: max(1, len(flat) // wanted)].astype(np.float64)


def _differences(pixels: np.ndarray) -> np.ndarray:
    """The mean squared difference at every lag, plus one so that rounding is no evidence."""
    area = pixels.shape[1]
    power = np.square(np.abs(np.fft.rfft(pixels, 2 * area))).mean(axis=0)
    squares = np.square(pixels).mean(axis=0)
    overlap = (squares.cumsum() + squares[::-1].cumsum())[::-1]
    return (overlap - 2 * np.fft.irfft(power)[:area]) / np.arange(area, 0, -1) + 1


def _dips(differences: np.ndarray, lag: int) -> bool:
    """Whether pixels match better straight down than diagonally."""
    return 2 * differences[lag] < _CLEAR_DIP * (differences[lag - 1] + differences[lag + 1])


def _deepest(differences: np.ndarray) -> int | None:
    dips = [width for width in widths(len(differences)) if _dips(differences, width)]
    return min(dips, key=lambda width: differences[width], default=None)


def _is_picture(differences: np.ndarray, width: int) -> bool:
    """False for stripes and grids, which line up at many widths."""
    smooth = differences[1] < 0.8 * differences[2]
    further = differences[width * 3 // 2 + 1 : len(differences) * 3 // 4]
    repeats = 0.75 * further.min() < differences[width]
    alternates = differences[: 2 * width].max() > 1.85 * differences.mean()
    return smooth and not repeats and not alternates


def _has_seam(pixels: np.ndarray, width: int, other: int) -> bool:
    """Whether brightness jumps at row ends that only `width` explains."""
    steps = np.square(np.diff(pixels)).mean(axis=0)
    position = np.arange(1, pixels.shape[1])
    inside = position % other != 0
    ends = inside & (position % width == 0)
    return bool(ends.any() and steps[ends].mean() > 1.5 * steps[inside].mean())
