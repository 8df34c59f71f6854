"""One strong classifier on two fixed sets of crops: a single stage, with no mining."""

import numpy as np

from haartrain.cascade import Cascade, Stage
from haartrain.detection.crops import has_contrast, judge_crops
from haartrain.training.goals import RateGoal
from haartrain.training.search.source import FeatureSearch
from haartrain.training.settings import Settings
from haartrain.training.stage import train_stage


def fit_classifier(
    first: np.ndarray, second: np.ndarray, trees: int, settings: Settings
) -> Cascade | None:
    """A stage that accepts crops like `first` and rejects those like `second`, at F = 0.

    Flat crops are passed over. None if no feature tells the others apart.
    """
    first, second = (
        crops[has_contrast(crops, settings.features.type)] for crops in (first, second)
    )
    if not (len(first) and len(second)):
        return None
    search = FeatureSearch(
        first, second, settings.features, np.random.default_rng([settings.seed, 0])
    )
    goal = RateGoal(hit_rate=1, false_alarm=0, fewest_trees=trees, most_trees=trees)
    trained = train_stage(search, settings.boosting, goal)
    return trained and Cascade(settings.window, (Stage(trained[0].trees, 0.0),), settings.params)


def confidences(cascade: Cascade, crops: np.ndarray) -> np.ndarray:
    """How far each crop is above (accepted) or below its weakest stage's threshold.

    A crop too flat for OpenCV's Haar detector gets −∞.
    """
    margins = judge_crops(crops, cascade.feature_type, cascade.stages).margins
    return np.where(has_contrast(crops, cascade.feature_type), margins.min(axis=0), -np.inf)
