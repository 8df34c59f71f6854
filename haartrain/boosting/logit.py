"""cvBoostNextWeakClassifierLB: LogitBoost."""

import numpy as np

from haartrain.boosting import gentle
from haartrain.boosting.start import State, exponentials

TREE_CRITERION = TABLE_CRITERION = "square"
FITS_LABELS = False
FIRST_TARGET = 2.0  # 1/p, where p starts at ½.
LOG_ODDS = 1.0

_MAX_TARGET = 10.0
_MIN_WEIGHT = 2.0**-23

leaf_value = gentle.leaf_value  # The weighted mean of the targets.


def next_weak_classifier(state: State, leaves: np.ndarray, leaf_of: np.ndarray) -> float:
    """With p = 1 / (1 + e^(−F)): w = p(1 − p), and z = 1/p or −1/(1 − p), Newton's step.

    Returns 1: the leaves stay as they are.
    """
    with np.errstate(over="ignore"):
        state.odds_against *= exponentials(-leaves)[leaf_of]
    p = 1 / (1 + state.odds_against)
    state.reweight(state.priors * np.maximum(p * (1 - p), _MIN_WEIGHT))
    state.targets = state.labels / np.maximum(np.where(state.labels > 0, p, 1 - p), 1 / _MAX_TARGET)
    return 1.0
