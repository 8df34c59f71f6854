"""The table of boosters. Each is a module that owns all of its behaviour."""

from typing import Protocol

import numpy as np

from haartrain.boosting import discrete, gentle, logit, real
from haartrain.boosting.start import State


class Booster(Protocol):
    """What a booster's module defines."""

    TREE_CRITERION: str  # How splits are scored, unless the user says otherwise,
    TABLE_CRITERION: str  # and how look-up tables are.
    FITS_LABELS: bool  # False if its targets are real numbers, which only least squares can fit.
    FIRST_TARGET: float  # z / y in the first round.
    LOG_ODDS: float  # The log-odds that F = 1 stands for.

    def leaf_value(self, positive: float, negative: float, smoothing: float) -> float:
        """The output of a leaf that holds these weights of each class."""

    def next_weak_classifier(self, state: State, leaves: np.ndarray, leaf_of: np.ndarray) -> float:
        """Update `state` for a new tree, and return the factor by which its leaves count."""


BOOSTERS: dict[str, Booster] = {"DAB": discrete, "RAB": real, "LB": logit, "GAB": gentle}
