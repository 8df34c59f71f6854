"""icvCreateCARTStageClassifier: boost one stage until it meets the goal that it is handed."""

import numpy as np

from haartrain.boosting.loop import boost
from haartrain.boosting.settings import Boosting
from haartrain.boosting.start import start_training
from haartrain.cascade import Stage, Tree
from haartrain.training.events import Listener, TreeAdded, ignore
from haartrain.training.goals import Goal, Standing, share_passing
from haartrain.training.search.source import FeatureSearch


def train_stage(
    search: FeatureSearch,
    boosting: Boosting,
    goal: Goal,
    index: int = 0,
    listener: Listener = ignore,
) -> tuple[Stage, TreeAdded] | None:
    """Stage `index` and its final rates, or None if not even one tree can be grown.

    Sums use the float32 leaves that will be saved, so the rates are exactly the detector's.
    """
    count = search.positives
    positive = np.arange(search.samples) < count
    state = start_training(positive, boosting.booster.FIRST_TARGET, boosting.balanced)
    sums, trees, splits, result = np.zeros(search.samples), [], 0, None
    for tree, leaf_of, kept in boost(search, state, boosting):
        leaves = np.array(tree.leaves, np.float32).astype(np.float64)
        trees.append(Tree(tree.nodes, tuple(leaves.tolist())))
        splits += len(tree.nodes)
        sums += leaves[leaf_of]
        threshold, finished = goal.review(Standing(len(trees), splits, sums[:count], sums[count:]))
        rates = TreeAdded(
            stage=index,
            trees=len(trees),
            hit_rate=share_passing(sums[:count], threshold),
            false_alarm=share_passing(sums[count:], threshold),
            threshold=float(threshold),
            kept=kept,
            error=int(np.count_nonzero((sums >= 0) != positive)) / len(sums),
            mirrored=search.mirrored,
        )
        listener(rates)
        result = Stage(tuple(trees), rates.threshold), rates
        if finished:
            break
        search.change_sides()
    return result
