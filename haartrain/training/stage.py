"""icvCreateCARTStageClassifier: boost one stage until it rejects enough of its negatives."""

import math

import numpy as np

from haartrain.boosting.booster import boost
from haartrain.boosting.start import start_training
from haartrain.cascade import Stage, Tree
from haartrain.detection.program import STAGE_EPSILON
from haartrain.training.events import Listener, TreeAdded
from haartrain.training.search.source import FeatureSearch
from haartrain.training.settings import Settings


def train_stage(
    positives: np.ndarray, negatives: np.ndarray, index: int, settings: Settings, listener: Listener
) -> tuple[Stage, TreeAdded] | None:
    """Stage `index` and its final rates, or None if not even one tree can be grown.

    After each tree the threshold drops until the hit rate holds on the positives. Sums use the
    float32 leaves that will be saved, so the rates are exactly the detector's.
    """
    goal, boosting, count = settings.goal(index), settings.boosting, len(positives)
    source = FeatureSearch(
        positives, negatives, settings, np.random.default_rng([settings.seed, index])
    )
    positive = np.arange(count + len(negatives)) < count
    state = start_training(positive, boosting.algorithm, boosting.balanced)
    misses = min(int((np.float32(1) - np.float32(goal.hit_rate)) * np.float32(count)), count - 1)
    sums, trees, splits, result = np.zeros(len(positive)), [], 0, None
    for tree, leaf_of, kept in boost(source, state, boosting):
        leaves = np.array(tree.leaves, np.float32).astype(np.float64)
        trees.append(Tree(tree.nodes, tuple(leaves.tolist())))
        splits += len(tree.nodes)
        sums += leaves[leaf_of]
        threshold = np.float32(np.partition(sums[:count], misses)[misses])
        if settings.margin:
            threshold = _loosened(threshold, sums[count:], goal.false_alarm)
        passed = sums >= float(threshold - STAGE_EPSILON)
        rates = TreeAdded(
            stage=index,
            trees=len(trees),
            hit_rate=int(np.count_nonzero(passed[:count])) / count,
            false_alarm=int(np.count_nonzero(passed[count:])) / len(negatives),
            threshold=float(threshold),
            kept=kept,
            error=int(np.count_nonzero((sums >= 0) != positive)) / len(sums),
            mirrored=source.mirrored,
        )
        listener(rates)
        result = Stage(tuple(trees), rates.threshold), rates
        capped = len(trees) >= goal.most_trees or splits >= (settings.max_stage_splits or math.inf)
        if (rates.false_alarm <= goal.false_alarm and len(trees) >= goal.fewest_trees) or capped:
            break
        source.mirrored = settings.symmetric and not source.mirrored
    return result


def _loosened(threshold: np.float32, negative_sums: np.ndarray, false_alarm: float) -> np.float32:
    """Halfway down to the lowest threshold that meets the false alarm rate.

    A threshold that just admits the training positives turns away many new ones.
    """
    rank = len(negative_sums) - 1 - int(false_alarm * len(negative_sums))
    lowest = np.partition(negative_sums, rank)[rank] + 10 * STAGE_EPSILON
    return min(threshold, np.float32((threshold + lowest) / 2))
