"""cvBoostNextWeakClassifierDAB: Discrete AdaBoost."""

import math

import numpy as np

from haartrain.boosting.start import State, logit

TREE_CRITERION = TABLE_CRITERION = "misclass"
FITS_LABELS = True
FIRST_TARGET = 1.0
LOG_ODDS = 1.0


def leaf_value(positive: float, negative: float, smoothing: float) -> float:
    """The heavier class, as ±1."""
    return 1.0 if positive > negative else -1.0


def next_weak_classifier(state: State, leaves: np.ndarray, leaf_of: np.ndarray) -> float:
    """α = ln((1 − e) / e) for weighted error e, and wrong samples gain weight by e^α.

    Returns α, the factor for the leaves. It is twice the textbook's, with the same weights.
    """
    wrong = leaves[leaf_of] != state.labels
    alpha = -logit(float((state.weights * wrong).sum()))
    state.reweight(state.weights * (1 + math.expm1(alpha) * wrong))
    return alpha
