"""cvBoostNextWeakClassifierGAB: Gentle AdaBoost."""

import numpy as np

from haartrain.boosting.start import State, exponentials

TREE_CRITERION = TABLE_CRITERION = "square"
FITS_LABELS = True
FIRST_TARGET = 1.0
LOG_ODDS = 2.0


def leaf_value(positive: float, negative: float, smoothing: float) -> float:
    """f = (W⁺ − W⁻) / (W⁺ + W⁻), the weighted mean of the targets."""
    return (positive - negative) / (positive + negative + 2 * smoothing)


def next_weak_classifier(state: State, leaves: np.ndarray, leaf_of: np.ndarray) -> float:
    """w ← w·e^(−y·f). Returns 1: the leaves stay as they are."""
    growth = np.where(
        state.labels > 0, exponentials(-leaves)[leaf_of], exponentials(leaves)[leaf_of]
    )
    state.reweight(state.weights * growth)
    return 1.0
