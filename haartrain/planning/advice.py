"""Choosing a `minNeighbors` that holds on new images, from a few measured ones."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from haartrain.evaluation.curves import NEIGHBORS, Evaluation

# New objects are less like the training ones than those held out are, and gather fewer windows;
# new scenes have false alarms that gather more. Advice is for the mean over these factors.
_OBJECT_SHIFTS = (1.0, 1.4, 2.0, 2.8)
_FALSE_SHIFTS = (1.0, 1.5)
_PLATEAU = 0.005  # Settings whose F1 is this near the best are as good.
_FEW_FALSE = 0.2  # Per frame.
_USUAL, _HIGHEST_UNMEASURED = 3, 30  # OpenCV's default; and the most to ask of unseen objects.
_Z = 1.96  # For 95% intervals.


class Curve(NamedTuple):
    """Totals for each of NEIGHBORS."""

    hits: np.ndarray
    false: np.ndarray
    objects: int
    frames: float  # The area that was scanned, in frames.

    @classmethod
    def pooled(cls, evaluations: Sequence[Evaluation], frame: tuple[int, int]) -> "Curve":
        return cls(
            np.sum([evaluation.hits for evaluation in evaluations], axis=0),
            np.sum([evaluation.false for evaluation in evaluations], axis=0),
            sum(evaluation.objects for evaluation in evaluations),
            sum(evaluation.pixels for evaluation in evaluations) / math.prod(frame),
        )


class WorkingPoint(NamedTuple):
    """What one `minNeighbors` gave, with 95% intervals."""

    purpose: str
    min_neighbors: int
    hits: int
    objects: int
    recall_range: tuple[float, float]
    false_per_frame: float
    false_range: tuple[float, float]

    @property
    def recall(self) -> float:
        return self.hits / max(self.objects, 1)

    @classmethod
    def of(cls, purpose: str, curve: Curve, min_neighbors: int) -> "WorkingPoint":
        hits, false = (int(c[NEIGHBORS.index(min_neighbors)]) for c in (curve.hits, curve.false))
        fewest, most = _poisson_interval(false)
        return cls(
            purpose,
            min_neighbors,
            hits,
            curve.objects,
            _wilson_interval(hits, curve.objects),
            false / curve.frames,
            (fewest / curve.frames, most / curve.frames),
        )


def balanced_setting(curve: Curve, objects_per_frame: float) -> int:
    """The low end of the plateau of the F1 that new images can be expected to give."""
    settings = np.array(NEIGHBORS)
    recall = np.mean(
        [np.interp(settings * k, settings, curve.hits, right=0) for k in _OBJECT_SHIFTS], 0
    )
    false = np.mean([np.interp(settings / k, settings, curve.false) for k in _FALSE_SHIFTS], 0)
    recall, false_per_object = recall / curve.objects, false / curve.frames / objects_per_frame
    f1 = 2 * recall / (1 + recall + false_per_object)
    return NEIGHBORS[int(np.argmax(f1 >= f1.max() - _PLATEAU))]


def quiet_setting(curve: Curve) -> int:
    """With no new objects to go by: the least usual setting that gives few false alarms."""
    usual = [n for n in NEIGHBORS if _USUAL <= n <= _HIGHEST_UNMEASURED]
    quiet = (n for n in usual if curve.false[NEIGHBORS.index(n)] <= _FEW_FALSE * curve.frames)
    return next(quiet, usual[-1])


def working_points(curve: Curve, advised: int) -> list[WorkingPoint]:
    """The advised setting first, then one for more objects and one for fewer false alarms."""
    stricter = next((n for n in NEIGHBORS if n > 2 * advised), NEIGHBORS[-1])
    looser = max(n for n in NEIGHBORS if n <= max(1, advised // 3))
    purposes = {looser: "to miss less", stricter: "for fewer false alarms"}
    others = [WorkingPoint.of(why, curve, n) for n, why in purposes.items() if n != advised]
    return [WorkingPoint.of("advised", curve, advised), *others]


def _wilson_interval(hits: int, trials: int) -> tuple[float, float]:
    if not trials:
        return 0.0, 1.0
    middle = (hits + _Z**2 / 2) / (trials + _Z**2)
    reach = _Z * math.sqrt(hits * (trials - hits) / trials + _Z**2 / 4) / (trials + _Z**2)
    return max(0.0, middle - reach), min(1.0, middle + reach)


def _poisson_interval(count: int) -> tuple[float, float]:
    """Wilson's interval again, as the number of trials grows without bound."""
    middle, reach = count + _Z**2 / 2, _Z * math.sqrt(count + _Z**2 / 4)
    return middle - reach, middle + reach
