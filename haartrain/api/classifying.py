"""`haartrain.train_classifier` and `haartrain.classify`."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from haartrain import threads as parallel
from haartrain.api import arguments
from haartrain.cascade import Cascade, Window
from haartrain.datasets.account import Account
from haartrain.errors import HaartrainError, refuse_if
from haartrain.images import shrink
from haartrain.planning import choices
from haartrain.planning.inputs import Inputs, gather_crops
from haartrain.samples.crops import Crop
from haartrain.training.classifier import confidences, fit_classifier
from haartrain.training.loop import with_contrast
from haartrain.training.settings import CLASSIFIER_OPTIONS, Settings


def train_classifier(
    first: Any, second: Any, *, trees: int = 100, threads: int | None = None, **options: Any
) -> Cascade:
    """One strong classifier that accepts crops like `first` and rejects crops like `second`.

    `options` are those of `train` that concern the window, the features and the booster.
    """
    settings = Settings().having(
        **{"balanced": True} | arguments.options(options, CLASSIFIER_OPTIONS)
    )
    trees, account = Settings.options()["max_trees"].kind.clean("trees", trees), Account()
    sources = {
        "first": arguments.inputs("first", first),
        "second": arguments.inputs("second", second),
    }
    with parallel.limit(threads):
        sets = {name: gather_crops(sources[name], settings.window, account) for name in sources}
        refuse_if(not all(sets.values()), "each of the two classes needs some crops")
        account.warn()
        window = (
            settings.window or choices.window(Inputs(crops=sets["first"] + sets["second"])).value
        )
        settings, classes = settings.having(window=window), []
        for name, crops in sets.items():
            samples = _resized(crops, window)
            kind = f"crops of the {name} class"
            classes.append(samples[with_contrast(samples, settings.features.type, kind)])
        classifier = fit_classifier(classes[0], classes[1], trees, settings)
    if classifier is None:
        raise HaartrainError(
            "no feature separates the two sets of crops; they are too few or too alike"
        )
    return classifier


def classify(classifier: Any, crops: Any) -> dict[str, float]:
    """Each crop's score, by name. From 0 up means accepted, and its size is the confidence."""
    cascade, account = arguments.cascade(classifier), Account()
    read = gather_crops(arguments.inputs("array", crops), cascade.window, account)
    refuse_if(not read, "there are no crops to classify")
    account.warn()
    scores = confidences(cascade, _resized(read, cascade.window))
    return dict(zip((crop.name for crop in read), scores.tolist(), strict=True))


def _resized(crops: Sequence[Crop], window: Window) -> np.ndarray:
    return np.stack([shrink(crop.pixels, window) for crop in crops])
