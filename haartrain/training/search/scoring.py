"""Exact feature scores, from the values that the detector itself would compute."""

from typing import NamedTuple

import numpy as np

from haartrain.boosting.splits import Workspace, beats, best_codes, best_ordered
from haartrain.features.shapes import SHAPE, A, B, X, Y
from haartrain.features.values import MAX_CORNERS, haar_value, lbp_code
from haartrain.jit import inline, kernel
from haartrain.jit.simd import (
    LANES,
    WIDE_LANES,
    aligned_zeros,
    convert,
    fill_wide,
    load,
    load_wide,
    store,
    where,
)
from haartrain.training.search.placement import Space, place

_GAP = 2.0**-22  # OpenCV never cuts between values closer than this.


class Samples(NamedTuple):
    sums: np.ndarray
    norms: np.ndarray
    size: int
    lbp: bool


class Scratch(NamedTuple):
    """One thread's arrays. `best_candidate` leaves its last candidate's codes in them."""

    offsets: np.ndarray
    values: np.ndarray
    bins: np.ndarray
    lanes: np.ndarray
    work: Workspace

    @classmethod
    def allocate(cls, stride: int) -> "Scratch":
        return cls(
            np.zeros(MAX_CORNERS, np.uint32),
            aligned_zeros(stride, np.float32),
            aligned_zeros(stride, np.uint8),
            np.zeros(2 * LANES, np.float32),
            Workspace.allocate(stride),
        )


@kernel
def best_candidate(
    candidates: np.ndarray,
    space: Space,
    samples: Samples,
    masses: np.ndarray,
    criterion: int,
    bins: int,
    table: bool,
    pooling: float,
    floor: float,
    scratch: Scratch,
) -> tuple[int, float, float, float]:
    """The best row (−1 if none separates the samples), its score, and where it cuts.

    A Haar cut lies between the last two results; for LBP, the last is the size of the code set.
    Candidates that score below `floor` may be passed over.
    """
    best = (-1, -np.inf, 0.0, 0.0)
    for row in range(len(candidates)):
        if not place(candidates[row], space, scratch.offsets):
            continue
        if samples.lbp:
            fill_codes(candidates[row], space, samples, scratch)
            score, size = best_codes(scratch.bins, masses, criterion, pooling, scratch.work)
            below, above = 0.0, float(size)
        else:
            _fill_values(candidates[row], space, samples, bins, scratch)
            score, below, above = best_ordered(
                scratch.values, scratch.bins, bins, masses, criterion, table, _GAP,
                max(floor, best[1]), scratch.work,
            )  # fmt: skip
        if beats(score, best[1]):
            best = (row, score, below, above)
    return best


@inline
def fill_codes(candidate: np.ndarray, space: Space, samples: Samples, scratch: Scratch) -> None:
    """Put an LBP candidate's codes in `scratch.bins`."""
    for k in range(MAX_CORNERS):
        x, y = candidate[X] + k % 4 * candidate[A], candidate[Y] + k // 4 * candidate[B]
        scratch.offsets[k] = (y * (space.width + 1) + x) * space.stride
    for i in range(0, samples.size, LANES):
        store(scratch.bins, i, convert(lbp_code(samples.sums, i, scratch.offsets), np.uint8))


@inline
def _fill_values(
    candidate: np.ndarray, space: Space, samples: Samples, bins: int, scratch: Scratch
) -> None:
    """Put a placed Haar candidate's values in `scratch.values`, and equal bins in `scratch.bins`.

    Summed as integers, they equal the detector's unless a sum passes 2²⁴.
    """
    factors, corners = (
        space.templates.factors[candidate[SHAPE]],
        space.templates.counts[candidate[SHAPE]],
    )
    for i in range(0, samples.size, WIDE_LANES):  # Wide, to share the cost of the short inner loop.
        weighted = fill_wide(np.int32(0))
        for k in range(corners):
            weighted += load_wide(samples.sums, i + scratch.offsets[k]) * factors[k]
        store(scratch.values, i, convert(weighted, np.float32) * load_wide(samples.norms, i))
    for i in range(samples.size, samples.size + -samples.size % LANES):
        scratch.values[i] = scratch.values[0]
    lows = highs = load(scratch.values, 0)
    for i in range(LANES, samples.size, LANES):
        value = load(scratch.values, i)
        lows, highs = where(value < lows, value, lows), where(value > highs, value, highs)
    store(scratch.lanes, 0, lows)
    store(scratch.lanes, LANES, highs)
    low = high = scratch.values[0]
    for lane in scratch.lanes:
        low, high = min(low, lane), max(high, lane)
    scale = 0.99999 * bins / max(high - low, 1e-30)
    for i in range(0, samples.size, LANES):
        position = convert((load(scratch.values, i) - low) * scale, np.int32)
        store(scratch.bins, i, convert(position, np.uint8))


@kernel
def feature_values(
    samples: Samples, offsets: np.ndarray, weights: np.ndarray, values: np.ndarray
) -> None:
    """One Haar feature's values, to the bit as the detector computes them."""
    for i in range(0, samples.size, LANES):
        store(values, i, haar_value(samples.sums, i, offsets, weights, load(samples.norms, i)))
