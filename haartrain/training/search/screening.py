"""Cheap, approximate feature scores, used only to draw up a shortlist.

Haar features are screened on a 16-bit copy of the normalised integral images. The entries wrap
around, but a feature's value fits, so modular sums give it correctly at twice the lanes and half
the memory. Eight trial cuts stand in for a sort: each is a compare and a masked add.
"""

import math
from typing import NamedTuple

import numpy as np

from haartrain import threads
from haartrain.boosting.criteria import split_score
from haartrain.features.integral import SampleTable
from haartrain.jit import inline, int64, kernel
from haartrain.jit.simd import (
    LANES,
    WIDE_LANES,
    Vector,
    aligned_zeros,
    convert,
    fill_wide,
    load,
    load_wide,
    store,
    total,
    where,
)

_LANE_BUDGET = 60_000  # What one uint16 lane may sum to, with room for rounding up.


class Coarse(NamedTuple):
    """The 16-bit table, whose columns are the positives and then the negatives."""

    table: np.ndarray
    weights: np.ndarray  # (2, stride) uint16: the positives' weights, and the negatives'.
    positives: int
    size: int


def coarse_table(samples: SampleTable, largest_value: float) -> np.ndarray:
    """The normalised integral images as int16, scaled so that `largest_value` just fits."""
    table = aligned_zeros(len(samples.sums), np.int16)
    scales, row = samples.norms * np.float32(2**15 / largest_value), samples.offset(0, 1, False)
    pairs = zip(samples.sums.reshape(-1, row), table.reshape(-1, row), strict=True)
    threads.map_all(lambda pair: _narrow(pair[0], scales, pair[1]), list(pairs))
    return table


@kernel
def _narrow(sums: np.ndarray, scales: np.ndarray, table: np.ndarray) -> None:
    for row in range(0, len(sums), len(scales)):
        for i in range(0, len(scales), LANES):
            value = convert(load(sums, row + i), np.float32) * load(scales, i) + 0.5
            store(table, row + i, convert(convert(value, np.int32), np.int16))


@kernel
def quantise_weights(masses: np.ndarray, positives: int, weights: np.ndarray) -> None:
    """Fill `weights` (2, stride) with each sample's net mass, as finely as the lanes allow."""
    count, heaviest = len(masses) // 2, 0.0
    for lane in range(WIDE_LANES):
        lane_sum = 0.0
        for i in range(lane, count, WIDE_LANES):
            lane_sum += abs(masses[2 * i] - masses[2 * i + 1])
        heaviest = max(heaviest, lane_sum)
    scale = _LANE_BUDGET / (heaviest + 1e-300)
    for i in range(count):
        dither = (i * 157 & 255) / 256  # So that light samples still count, on average.
        side = int64(i >= positives)
        weights[side, i] = abs(masses[2 * i] - masses[2 * i + 1]) * scale + dither


@inline
def class_weights(coarse: Coarse) -> tuple[float, float]:
    """The totals of the quantised weights."""
    positive = negative = 0
    for i in range(coarse.size):
        positive += coarse.weights[0, i]
        negative += coarse.weights[1, i]
    return float(positive), float(negative)


@inline
def screen_haar(
    coarse: Coarse,
    offsets: np.ndarray,
    factors: np.ndarray,
    corners: int,
    criterion: int,
    totals: tuple[float, float],
    values: np.ndarray,
) -> float:
    """The best score among four cuts across the feature's range and four more near the best."""
    for i in range(0, coarse.size, WIDE_LANES):
        value = fill_wide(np.int16(0))
        for k in range(corners):
            value += load_wide(coarse.table, i + offsets[k]) * factors[k]
        store(values, i, value)
    # The first samples are positives and the last are negatives; a few of each give the range.
    head = convert(load_wide(values, 0), np.float32)
    tail = convert(load_wide(values, max(0, coarse.size - WIDE_LANES)), np.float32)
    centre = total(head + tail) / (2 * WIDE_LANES)
    variance = total(head * head + tail * tail) / (2 * WIDE_LANES) - centre * centre
    step = 0.75 * math.sqrt(max(variance, 1.0))
    best = -np.inf
    for _ in range(2):
        cuts = (centre - 1.5 * step, centre - 0.5 * step, centre + 0.5 * step, centre + 1.5 * step)
        positive = _weight_below(values, coarse.weights[0], int64(0), coarse.positives, cuts)
        negative = _weight_below(values, coarse.weights[1], coarse.positives, coarse.size, cuts)
        for k in range(4):
            score = split_score(criterion, positive[k], negative[k], totals[0], totals[1])
            if score > best:
                best, centre = score, cuts[k]
        step *= 0.4
    return best


@inline
def _weight_below(
    values: np.ndarray, weights: np.ndarray, first: int, end: int, cuts: tuple[float, ...]
) -> tuple[float, float, float, float]:
    t0, t1, t2, t3 = _int16(cuts[0]), _int16(cuts[1]), _int16(cuts[2]), _int16(cuts[3])
    a = b = c = d = fill_wide(np.uint16(0))
    for i in range(first - first % WIDE_LANES, end, WIDE_LANES):
        value, weight = load_wide(values, i), load_wide(weights, i)
        a, b = where(value < t0, a + weight, a), where(value < t1, b + weight, b)
        c, d = where(value < t2, c + weight, c), where(value < t3, d + weight, d)
    return _sum(a), _sum(b), _sum(c), _sum(d)


@inline
def _int16(value: float) -> np.int16:
    return np.int16(min(max(value, -32768.0), 32767.0))


@inline
def _sum(lanes: Vector) -> float:
    return float(total(convert(lanes, np.int32)))


@inline
def screen_codes(histogram: np.ndarray, criterion: int, positive: float, negative: float) -> float:
    """The score of sending left the LBP codes that are more negative than the whole."""
    left_positive = left_negative = 0.0
    for code in range(len(histogram) // 2):
        p, n = histogram[2 * code], histogram[2 * code + 1]
        left = p * negative < n * positive
        left_positive += p * left
        left_negative += n * left
    return split_score(criterion, left_positive, left_negative, positive, negative)
