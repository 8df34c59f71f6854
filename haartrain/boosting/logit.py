"""cvBoostNextWeakClassifierLB: LogitBoost."""

import numpy as np

from haartrain.boosting.gentle import CRITERION, leaf_value
from haartrain.boosting.start import State

__all__ = ["CRITERION", "leaf_value", "next_weak_classifier"]  # Least squares, as for Gentle.

_MAX_TARGET = 10.0
_MIN_WEIGHT = 2.0**-23


def next_weak_classifier(state: State, outputs: np.ndarray) -> float:
    """With p = 1 / (1 + e^(−F)): w = p(1 − p), and z = 1/p or −1/(1 − p), Newton's step.

    Returns 1: the leaves stay as they are.
    """
    state.sums += outputs
    p = (1 + np.tanh(state.sums / 2)) / 2
    state.reweight(state.priors * np.maximum(p * (1 - p), _MIN_WEIGHT))
    state.targets = state.labels / np.maximum(np.where(state.labels > 0, p, 1 - p), 1 / _MAX_TARGET)
    return 1.0
