"""cvBoostNextWeakClassifierRAB: Real AdaBoost."""

from haartrain.boosting.gentle import next_weak_classifier
from haartrain.boosting.start import logit

__all__ = ["CRITERION", "leaf_value", "next_weak_classifier"]  # w ← w·e^(−y·f), as for Gentle.

CRITERION = "gini"


def leaf_value(positive: float, negative: float, smoothing: float) -> float:
    """f = ½ ln((W⁺ + δ) / (W⁻ + δ))."""
    return logit((positive + smoothing) / (positive + negative + 2 * smoothing)) / 2
