"""Candidate features inside kernels: drawing them at random, and finding their corners."""

from typing import NamedTuple

import numpy as np

from haartrain.features.shapes import SHAPE, A, B, Templates, U, X, Y
from haartrain.jit import inline, int64


class Space(NamedTuple):
    """The features to choose from, and the sample table that they index."""

    templates: Templates
    width: int
    height: int
    stride: int
    left_half: bool  # Only features centred left of the middle.


@inline
def _extent(candidate: np.ndarray, space: Space, offsets: np.ndarray) -> tuple[int, int, int, int]:
    """The least and greatest x and y of the corners, whose table offsets go to `offsets`."""
    shape = candidate[SHAPE]
    plane = space.templates.tilted[shape] * (space.height + 1)
    left = top = 1 << 30
    right = bottom = -left
    for k in range(space.templates.counts[shape]):
        steps = space.templates.steps[shape, k]
        x, y = int64(candidate[X]), int64(candidate[Y])
        for size in range(4):
            x += steps[0, size] * candidate[A + size]
            y += steps[1, size] * candidate[A + size]
        offsets[k] = ((plane + y) * (space.width + 1) + x) * space.stride
        left, right, top, bottom = min(left, x), max(right, x), min(top, y), max(bottom, y)
    return left, right, top, bottom


@inline
def place(candidate: np.ndarray, space: Space, offsets: np.ndarray) -> bool:
    """Whether the candidate belongs to the space. If so, `offsets` holds its distinct corners."""
    left, right, top, bottom = _extent(candidate, space, offsets)
    inside = min(left, top) >= 0 and right <= space.width and bottom <= space.height
    sized = min(candidate[A], candidate[B]) > 0
    return inside and sized and not (space.left_half and left + right > space.width)


@inline
def draw(candidate: np.ndarray, space: Space, offsets: np.ndarray, state: np.uint64) -> np.uint64:
    """Fill in a random candidate, small ones most often. Returns the generator's next state.

    The result almost always fits; `place` has the last word.
    """
    state, shape = _below(state, len(space.templates.counts))
    candidate[SHAPE] = shape
    for _ in range(16):
        for axis, side in enumerate((space.width, space.height)):
            state, limit = _below(state, side)
            state, size = _below(state, limit + 1)
            state, shift = _below(state, side + 1)
            candidate[X + axis], candidate[A + axis] = 0, size + 1
            candidate[U + axis] = (shift - side // 2) * space.templates.displaced[shape]
        left, right, top, bottom = _extent(candidate, space, offsets)
        spare_x, spare_y = space.width - (right - left), space.height - (bottom - top)
        if min(spare_x, spare_y) >= 0:
            state, x = _below(state, (spare_x >> space.left_half) + 1)
            state, y = _below(state, spare_y + 1)
            candidate[X], candidate[Y] = x - left, y - top
            break
    return state


@inline
def _below(state: np.uint64, count: int) -> tuple[np.uint64, int]:
    """The next state of Knuth's 64-bit congruential generator, and a number in [0, count)."""
    state = state * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return state, int64(state >> np.uint64(33)) * count >> 31
