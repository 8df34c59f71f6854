"""Questions about the positives that a small, quick classifier can answer.

`views` is (objects, views of each, h, w). An object is always judged by a classifier that has not
seen it.
"""

import numpy as np

from haartrain.boosting.settings import Boosting
from haartrain.errors import HaartrainError
from haartrain.training.classifier import confidences, fit_classifier
from haartrain.training.settings import Settings

FEWEST_OBJECTS = 12

_FOLDS, _TREES = 3, 40
_MOST_SAMPLES = 3000
_SHOWN_VIEWS = 8


def mirror_accuracy(views: np.ndarray, settings: Settings) -> float:
    """How often an object can be told from its mirror image: ½ is chance."""
    views = views[:_MOST_SAMPLES, :_SHOWN_VIEWS]
    right = []
    for fold in range(_FOLDS):
        seen, unseen = _fold(views, fold)
        scores = _scores(seen, seen[..., ::-1], [unseen, unseen[..., ::-1]], settings)
        right.append(((scores[0] >= 0).mean(axis=1) + (scores[1] < 0).mean(axis=1)) / 2)
    return float(np.concatenate(right).mean())


def background_likeness(views: np.ndarray, negatives: np.ndarray, settings: Settings) -> np.ndarray:
    """For each object, the share of background windows that score higher than it does."""
    views, likeness = views[:, :_SHOWN_VIEWS], np.zeros(len(views))
    taught, tested = negatives[::2], negatives[None, 1::2]
    for fold in range(_FOLDS):
        seen, unseen = _fold(views, fold)
        objects, background = _scores(seen, taught, [unseen, tested], settings)
        above = np.searchsorted(np.sort(-background[0]), -objects.max(axis=1))
        likeness[fold::_FOLDS] = above / background.size
    return likeness


def _fold(views: np.ndarray, fold: int) -> tuple[np.ndarray, np.ndarray]:
    """Samples to train on, spread over the objects, and the objects to judge."""
    seen = views[np.arange(len(views)) % _FOLDS != fold][:_MOST_SAMPLES]
    return seen.swapaxes(0, 1).reshape(-1, *views.shape[2:])[:_MOST_SAMPLES], views[fold::_FOLDS]


def _scores(
    first: np.ndarray, second: np.ndarray, groups: list[np.ndarray], settings: Settings
) -> list[np.ndarray]:
    quick = Settings(
        settings.window, settings.feature_type, boosting=Boosting(balanced=True), seed=settings.seed
    )
    try:
        model = fit_classifier(first, second, _TREES, quick)
    except HaartrainError:  # Nothing tells them apart, which is an answer too.
        return [np.zeros(group.shape[:2]) for group in groups]
    return [confidences(model, g.reshape(-1, *g.shape[2:])).reshape(g.shape[:2]) for g in groups]
