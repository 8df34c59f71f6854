"""Questions about the positives that a small, quick classifier can answer.

`samples` is (objects, samples of each, h, w). An object is always judged by a classifier that has
not seen it.
"""

import numpy as np

from haartrain.training.classifier import confidences, fit_classifier
from haartrain.training.settings import Settings

FEWEST_OBJECTS = 12

_FOLDS, _TREES = 3, 40
_MOST_SAMPLES = 3000
_SHOWN_SAMPLES = 8
_QUICK = Settings().having(mode="BASIC", balanced=True, trim_rate=1, min_samples=2)


def mirror_accuracy(samples: np.ndarray, settings: Settings) -> float:
    """How often an object can be told from its mirror image: ½ is chance."""
    samples = samples[:_MOST_SAMPLES, :_SHOWN_SAMPLES]
    right = []
    for fold in range(_FOLDS):
        seen, unseen = _fold(samples, fold)
        scores = _scores(seen, seen[..., ::-1], [unseen, unseen[..., ::-1]], settings)
        right.append(((scores[0] >= 0).mean(axis=1) + (scores[1] < 0).mean(axis=1)) / 2)
    return float(np.concatenate(right).mean())


def background_likeness(
    samples: np.ndarray, negatives: np.ndarray, settings: Settings
) -> np.ndarray:
    """For each object, the share of background windows that score higher than it does."""
    samples, likeness = samples[:, :_SHOWN_SAMPLES], np.zeros(len(samples))
    taught, tested = negatives[::2], negatives[None, 1::2]
    for fold in range(_FOLDS):
        seen, unseen = _fold(samples, fold)
        objects, background = _scores(seen, taught, [unseen, tested], settings)
        above = np.searchsorted(np.sort(-background[0]), -objects.max(axis=1))
        likeness[fold::_FOLDS] = above / background.size
    return likeness


def _fold(samples: np.ndarray, fold: int) -> tuple[np.ndarray, np.ndarray]:
    """Samples to train on, spread over the objects, and the objects to judge."""
    seen = samples[np.arange(len(samples)) % _FOLDS != fold][:_MOST_SAMPLES]
    return seen.swapaxes(0, 1).reshape(-1, *samples.shape[2:])[:_MOST_SAMPLES], samples[
        fold::_FOLDS
    ]


def _scores(
    first: np.ndarray, second: np.ndarray, groups: list[np.ndarray], settings: Settings
) -> list[np.ndarray]:
    quick = _QUICK.having(
        window=settings.window, features=settings.features.type, seed=settings.seed
    )
    model = fit_classifier(first, second, _TREES, quick)
    if model is None:  # Nothing tells them apart, which is an answer too.
        return [np.zeros(group.shape[:2]) for group in groups]
    return [confidences(model, g.reshape(-1, *g.shape[2:])).reshape(g.shape[:2]) for g in groups]
