"""cvBoostNextWeakClassifierRAB: Real AdaBoost."""

from haartrain.boosting import gentle
from haartrain.boosting.start import logit

TREE_CRITERION, TABLE_CRITERION = "gini", "z"
FITS_LABELS = True
FIRST_TARGET = 1.0
LOG_ODDS = 2.0


def leaf_value(positive: float, negative: float, smoothing: float) -> float:
    """f = ½ ln((W⁺ + δ) / (W⁻ + δ))."""
    return logit((positive + smoothing) / (positive + negative + 2 * smoothing)) / 2


next_weak_classifier = gentle.next_weak_classifier  # w ← w·e^(−y·f)
