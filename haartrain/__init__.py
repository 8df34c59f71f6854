"""Train Viola-Jones cascades for OpenCV, and run them."""

import importlib
import logging
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from haartrain.api.classifying import classify, train_classifier
    from haartrain.api.evaluating import evaluate
    from haartrain.api.files import load, save
    from haartrain.api.training import train
    from haartrain.boosting.estimator import BoostClassifier as BoostClassifier
    from haartrain.cascade import Cascade
    from haartrain.detection.classifier import CascadeClassifier
    from haartrain.errors import HaartrainError

__version__ = "0.1.0"

# Imported on first use, so that commands which need no kernel never pay for Numba.
_HOMES = {
    "BoostClassifier": "boosting.estimator",
    "Cascade": "cascade",
    "CascadeClassifier": "detection.classifier",
    "HaartrainError": "errors",
    "classify": "api.classifying",
    "evaluate": "api.evaluating",
    "load": "api.files",
    "save": "api.files",
    "train": "api.training",
    "train_classifier": "api.classifying",
}
# Not BoostClassifier: `import *` must work without scikit-learn.
__all__ = [
    "Cascade",
    "CascadeClassifier",
    "HaartrainError",
    "classify",
    "evaluate",
    "load",
    "save",
    "train",
    "train_classifier",
]

logging.getLogger(__name__).addHandler(logging.NullHandler())


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return sorted([*globals(), *_HOMES])
