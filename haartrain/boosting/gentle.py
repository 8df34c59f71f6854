"""cvBoostNextWeakClassifierGAB: Gentle AdaBoost."""

import numpy as np

from haartrain.boosting.start import State

CRITERION = "square"


def leaf_value(positive: float, negative: float, smoothing: float) -> float:
    """f = (W⁺ − W⁻) / (W⁺ + W⁻), the weighted mean of the targets."""
    return (positive - negative) / (positive + negative + 2 * smoothing)


def next_weak_classifier(state: State, outputs: np.ndarray) -> float:
    """w ← w·e^(−y·f). Returns 1: the leaves stay as they are."""
    state.reweight(state.weights * np.exp(-state.labels * outputs))
    return 1.0
