"""Train Viola-Jones cascades for OpenCV, and run them."""

import importlib
import logging
from typing import Any

__version__ = "0.1.0"

# Imported on first use, so that commands which need no kernel never pay for Numba.
_HOMES = {
    "BoostClassifier": "boosting.estimator",
    "Cascade": "cascade",
    "CascadeClassifier": "detection.classifier",
    "HaartrainError": "errors",
    "classify": "api",
    "evaluate": "api",
    "load": "formats",
    "save": "formats",
    "train": "api",
    "train_classifier": "api",
}
__all__ = list(_HOMES)

logging.getLogger(__name__).addHandler(logging.NullHandler())


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return sorted([*globals(), *_HOMES])
