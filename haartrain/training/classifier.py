"""One strong classifier on two fixed sets of crops: a single stage, with no mining."""

import dataclasses

import numpy as np

from haartrain.cascade import Cascade, Stage
from haartrain.detection.crops import judge_crops
from haartrain.errors import HaartrainError
from haartrain.training.events import ignore
from haartrain.training.loop import usable
from haartrain.training.settings import Settings
from haartrain.training.stage import train_stage


def fit_classifier(
    first: np.ndarray, second: np.ndarray, trees: int, settings: Settings
) -> Cascade:
    """A stage that accepts crops like `first` and rejects those like `second`, at F = 0."""
    first = first[usable(first, settings, "crops of the first class")]
    second = second[usable(second, settings, "crops of the second class")]
    trained = train_stage(
        first, second, 0, dataclasses.replace(settings, stage_sizes=(trees,), margin=False), ignore
    )
    if trained is None:
        raise HaartrainError(
            "no feature separates the two sets of crops; they are too few or too alike"
        )
    return Cascade(settings.window, (Stage(trained[0].trees, 0.0),), settings.params)


def confidences(cascade: Cascade, crops: np.ndarray) -> np.ndarray:
    """How far each crop is above (accepted) or below its weakest stage's threshold.

    A crop too flat for OpenCV's Haar detector gets −∞.
    """
    margins = judge_crops(crops, cascade.feature_type, cascade.stages).margins
    flat = ~judge_crops(crops, cascade.feature_type, []).accepted
    return np.where(flat, -np.inf, margins.min(axis=0))
