"""What a stage must reach. After each tree, a goal sets the threshold and says whether to go on."""

import math
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np

from haartrain.detection.program import STAGE_EPSILON
from haartrain.training.settings import Stages

_MARGIN_TREES = 3  # With a margin, each stage has at least this many more than the one before.


class Standing(NamedTuple):
    """A stage in the making: its size, and its sum on every sample."""

    trees: int
    splits: int
    positive_sums: np.ndarray
    negative_sums: np.ndarray


class Review(NamedTuple):
    threshold: np.float32
    finished: bool


class Goal(Protocol):
    def review(self, standing: Standing) -> Review: ...


@dataclass(frozen=True)
class RateGoal:
    """OpenCV's rule: keep `hit_rate` of the positives, and pass `false_alarm` of the negatives."""

    hit_rate: float
    false_alarm: float
    fewest_trees: int
    most_trees: int
    most_splits: float = math.inf
    margin: bool = False

    @classmethod
    def of_stage(cls, index: int, stages: Stages) -> "RateGoal":
        if index < len(stages.sizes):
            fewest = most = stages.sizes[index]
        else:
            fewest, most = _MARGIN_TREES * (index + 1) if stages.margin else 1, stages.max_trees
        return cls(
            hit_rate=stages.hit_rates[: index + 1][-1],
            false_alarm=stages.false_alarms[: index + 1][-1],
            fewest_trees=fewest,
            most_trees=most,
            most_splits=stages.max_splits or math.inf,
            margin=stages.margin,
        )

    def review(self, standing: Standing) -> Review:
        threshold = self._keeping_the_hit_rate(standing.positive_sums)
        if self.margin:
            threshold = self._loosened(threshold, standing.negative_sums)
        met = share_passing(standing.negative_sums, threshold) <= self.false_alarm
        full = standing.trees >= self.most_trees or standing.splits >= self.most_splits
        return Review(threshold, full or (met and standing.trees >= self.fewest_trees))

    def _keeping_the_hit_rate(self, sums: np.ndarray) -> np.float32:
        allowed = (np.float32(1) - np.float32(self.hit_rate)) * np.float32(len(sums))  # As OpenCV.
        misses = min(int(allowed), len(sums) - 1)
        return np.float32(np.partition(sums, misses)[misses])

    def _loosened(self, threshold: np.float32, sums: np.ndarray) -> np.float32:
        """Halfway down to the lowest threshold that meets the false alarm rate.

        A threshold that just admits the training positives turns away many new ones.
        """
        rank = len(sums) - 1 - int(self.false_alarm * len(sums))
        lowest = np.partition(sums, rank)[rank] + 10 * STAGE_EPSILON
        return min(threshold, np.float32((threshold + lowest) / 2))


def share_passing(sums: np.ndarray, threshold: np.float32) -> float:
    """The share of windows with these sums that the detector lets through."""
    return int(np.count_nonzero(sums >= float(threshold - STAGE_EPSILON))) / len(sums)
