"""icvCreateCARTStageClassifier: boost one stage until it rejects enough of its negatives."""

import math

import numpy as np

from haartrain.boosting.booster import boost
from haartrain.boosting.start import start_training
from haartrain.cascade import Stage, Tree
from haartrain.detection.program import STAGE_EPSILON
from haartrain.training.events import Listener, TreeAdded
from haartrain.training.search import FeatureSearch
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
        if settings.min_trees and goal.false_alarm > 0:
            loosest = np.quantile(sums[count:], 1 - goal.false_alarm, method="higher") + 1e-4
            import os; k = float(os.environ.get("SL", 0.5))
            threshold = min(threshold, np.float32((1-k)*threshold + k*loosest))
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
        capped = len(trees) >= goal.trees or splits >= (settings.max_stage_splits or math.inf)
        if (rates.false_alarm <= goal.false_alarm and len(trees) >= settings.min_trees*(1+index)) or capped:
            break
        source.mirrored = settings.symmetric and not source.mirrored
    return result
