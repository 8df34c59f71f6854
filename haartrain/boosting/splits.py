"""The best cut, table or code set for one feature. These loops decide nothing else.

A cut is exact, yet few samples are ever sorted: a histogram bounds the score of any cut inside
each bin, and only the bins that could beat the best cut so far are opened.
"""

from typing import NamedTuple

import numpy as np

from haartrain.boosting.criteria import MISCLASS, cell_score, split_score
from haartrain.jit import inline, int64
from haartrain.jit.simd import load_pair, store

MAX_BINS = 256

_EPSILON = 2.0**-23
_SLACK = 1e-6  # Features tie when their scores round to the same float32.
_ROUNDING = 1e-13  # Cuts tie when their scores differ by no more than the sums' error.


class Workspace(NamedTuple):
    """One thread's scratch arrays."""

    histogram: np.ndarray  # (2 · MAX_BINS,): positive and negative mass, bin by bin.
    bounds: np.ndarray  # (MAX_BINS,)
    slots: np.ndarray  # (MAX_BINS + 1,)
    keys: np.ndarray  # Values being sorted, and
    order: np.ndarray  # the samples or codes that they belong to.
    chosen: np.ndarray

    @classmethod
    def allocate(cls, samples: int) -> "Workspace":
        size = max(samples, MAX_BINS) + 1
        reals = (np.zeros(2 * MAX_BINS), np.zeros(MAX_BINS))
        slots, order, chosen = (np.zeros(n, np.int64) for n in (MAX_BINS + 1, size, size))
        return cls(*reals, slots, np.zeros(size), order, chosen)


def bin_count(samples: int) -> int:
    """As many bins as keeps reading the histogram cheaper than filling it."""
    return min(max(samples // 32, 16), MAX_BINS)


@inline
def beats(score: float, best: float) -> bool:
    """Whether a later feature displaces an earlier one. OpenCV compares them as float32."""
    return bool(np.float32(score) > np.float32(best))


@inline
def fill_histogram(
    bins: np.ndarray, count: int, masses: np.ndarray, histogram: np.ndarray
) -> tuple[float, float]:
    """Sum the flat `masses` into `count` bins, and return both totals."""
    for b in range(2 * count):
        histogram[b] = 0.0
    for i in range(len(masses) // 2):
        at = 2 * int64(bins[i])
        store(histogram, at, load_pair(histogram, at) + load_pair(masses, 2 * i))
    positive = negative = 0.0
    for b in range(count):
        positive += histogram[2 * b]
        negative += histogram[2 * b + 1]
    return positive, negative


@inline
def best_ordered(
    values: np.ndarray,
    bins: np.ndarray,
    count: int,
    masses: np.ndarray,
    criterion: int,
    table: bool,
    gap: float,
    floor: float,
    work: Workspace,
) -> tuple[float, float, float]:
    """The best score, and the two values that its cut lies between.

    `bins` must rise with `values`; with `table` they are themselves the cells. Values within `gap`
    are never separated. The result is exact if it reaches `floor`, and otherwise may be −∞.
    """
    histogram = work.histogram
    positive, negative = fill_histogram(bins, count, masses, histogram)
    if table:
        score, used = 0.0, 0
        for b in range(count):
            score += cell_score(criterion, histogram[2 * b], histogram[2 * b + 1])
            used += histogram[2 * b] + histogram[2 * b + 1] > 0
        return score if used > 1 else -np.inf, 0.0, 0.0
    bar = max(floor, _bound_bins(count, criterion, positive, negative, work))
    while True:
        opened = _open_bins(values, bins, count, masses, bar - _SLACK * abs(bar), work)
        score, below, above = _scan(opened, bins, masses, criterion, positive, negative, gap, work)
        if bar <= floor or score >= bar - _SLACK * abs(bar):
            return score, below, above
        bar = max(floor, score)  # The edge that set the bar lay within `gap`: look again.


@inline
def _bound_bins(
    count: int, criterion: int, positive: float, negative: float, work: Workspace
) -> float:
    """Bound the cuts within and just after each bin, and return the best score of a bin's edge.

    Inside a bin the left masses stay in a rectangle, and a convex score peaks at a corner.
    """
    best, left_positive, left_negative = -np.inf, 0.0, 0.0
    before = -np.inf
    for b in range(count):
        p, n = work.histogram[2 * b], work.histogram[2 * b + 1]
        if p + n == 0:
            work.bounds[b] = np.nan
            continue
        best = max(best, before)
        after = split_score(criterion, left_positive + p, left_negative + n, positive, negative)
        work.bounds[b] = max(
            max(before, after),
            split_score(criterion, left_positive + p, left_negative, positive, negative),
            split_score(criterion, left_positive, left_negative + n, positive, negative),
        )
        before, left_positive, left_negative = after, left_positive + p, left_negative + n
    return best


@inline
def _open_bins(
    values: np.ndarray,
    bins: np.ndarray,
    count: int,
    masses: np.ndarray,
    bar: float,
    work: Workspace,
) -> int:
    """Sort the present samples of the bins whose bound reaches `bar`. Returns how many."""
    slots, wanted = work.slots, False
    for b in range(count):
        slots[b] = work.bounds[b] >= bar
        wanted |= slots[b] != 0
    if not wanted:
        return 0
    picked = 0
    for i in range(len(masses) // 2):
        work.chosen[picked] = i
        picked += slots[bins[i]]
    # A counting sort by bin leaves only short runs to sort by value.
    for b in range(count + 1):
        slots[b] = 0
    opened = 0
    for k in range(picked):
        i = work.chosen[k]
        work.chosen[opened] = i
        present = masses[2 * i] + masses[2 * i + 1] > 0
        slots[bins[i] + 1] += present
        opened += present
    for b in range(count):
        slots[b + 1] += slots[b]
    for k in range(opened):
        i = work.chosen[k]
        work.keys[slots[bins[i]]], work.order[slots[bins[i]]] = values[i], i
        slots[bins[i]] += 1
    start = 0
    for b in range(count):
        _sort(work.keys, work.order, start, slots[b])
        start = slots[b]
    return opened


@inline
def _scan(
    opened: int,
    bins: np.ndarray,
    masses: np.ndarray,
    criterion: int,
    positive: float,
    negative: float,
    gap: float,
    work: Workspace,
) -> tuple[float, float, float]:
    """Try the cuts between neighbouring opened samples; the lowest of equal ones wins."""
    best, below, above = -np.inf, 0.0, 0.0
    left_positive = left_negative = 0.0
    next_bin = 0
    for k in range(opened):
        i = work.order[k]
        adjacent = k > 0
        for b in range(next_bin, int64(bins[i])):  # Closed bins pass to the left whole.
            adjacent &= work.histogram[2 * b] + work.histogram[2 * b + 1] == 0
            left_positive += work.histogram[2 * b]
            left_negative += work.histogram[2 * b + 1]
        next_bin = int64(bins[i]) + 1
        if adjacent and work.keys[k - 1] + gap < work.keys[k]:
            score = split_score(criterion, left_positive, left_negative, positive, negative)
            if score - _ROUNDING * abs(score) > best:
                best, below, above = score, work.keys[k - 1], work.keys[k]
        left_positive += masses[2 * i]
        left_negative += masses[2 * i + 1]
    return best, below, above


@inline
def best_codes(
    codes: np.ndarray, masses: np.ndarray, criterion: int, pooling: float, work: Workspace
) -> tuple[float, int]:
    """The best score of a set of codes, and its size: the set is that prefix of `work.order`.

    For two classes the best set is a prefix of the codes ordered by their mean target. With
    `pooling`, each mean also counts that share of the eight codes that differ from it by one bit:
    a rare code's own mean is mostly noise.
    """
    histogram = work.histogram
    positive, negative = fill_histogram(codes, int64(MAX_BINS), masses, histogram)
    for code in range(MAX_BINS):
        p, n = histogram[2 * code], histogram[2 * code + 1]
        for bit in range(8 if pooling else 0):
            near = code ^ 1 << bit
            p, n = p + pooling * histogram[2 * near], n + pooling * histogram[2 * near + 1]
        work.keys[code], work.order[code] = (p - n) / (p + n) if p + n > _EPSILON else 0.0, code
    _sort(work.keys, work.order, int64(0), int64(MAX_BINS))
    best, size, left_positive, left_negative = -np.inf, 0, 0.0, 0.0
    least_right = 0.0 if criterion == MISCLASS else _EPSILON
    for k in range(MAX_BINS - 1):
        p, n = histogram[2 * work.order[k]], histogram[2 * work.order[k] + 1]
        left_positive, left_negative = left_positive + p, left_negative + n
        right = positive + negative - left_positive - left_negative
        if p + n > _EPSILON and right > least_right + _ROUNDING:
            score = split_score(criterion, left_positive, left_negative, positive, negative)
            if score > best:
                best, size = score, k + 1
    return best, size


@inline
def _sort(keys: np.ndarray, items: np.ndarray, start: int, end: int) -> None:
    """Shell sort of a range of `keys`, taking `items` along. It needs no memory."""
    stride = 1
    while stride < (end - start) // 9:
        stride = 3 * stride + 1
    while stride:
        for k in range(start + stride, end):
            key, item, j = keys[k], items[k], k
            while j - stride >= start and keys[np.uint64(j - stride)] > key:
                keys[np.uint64(j)] = keys[np.uint64(j - stride)]
                items[np.uint64(j)] = items[np.uint64(j - stride)]
                j -= stride
            keys[j], items[j] = key, item
        stride //= 3
