"""cvBoostStartTraining: the state that boosting carries from round to round."""

import math
from dataclasses import dataclass

import numpy as np


@dataclass
class State:
    """Arrays of one float64 per sample."""

    labels: np.ndarray  # y
    priors: np.ndarray  # The starting weights.
    weights: np.ndarray  # w
    targets: np.ndarray  # z, what the next weak learner fits.
    odds_against: np.ndarray  # e^(−F), which only LogitBoost keeps.

    def reweight(self, weights: np.ndarray) -> None:
        self.weights = weights / weights.sum()


def start_training(
    positive: np.ndarray,
    first_target: float = 1.0,
    balanced: bool = False,
    weights: np.ndarray | None = None,
) -> State:
    """Start with F = 0 and z = `first_target` · y.

    Weights are equal unless given; `balanced` gives each class half of the total.
    """
    labels = np.where(positive, 1.0, -1.0)
    priors = np.ones(len(labels)) if weights is None else weights
    if balanced:
        priors = priors / np.where(positive, priors[positive].sum(), priors[~positive].sum())
    priors = priors / priors.sum()
    return State(labels, priors, priors, first_target * labels, np.ones(len(labels)))


def exponentials(leaves: np.ndarray) -> np.ndarray:
    """e^f for each leaf. NumPy's own exp rounds differently on processors with AVX-512."""
    return np.array([math.exp(leaf) for leaf in leaves.tolist()])


def logit(p: float) -> float:
    """ln(p / (1 − p)), kept finite by OpenCV's clamp."""
    p = min(max(p, 1e-5), 1 - 1e-5)
    return math.log(p / (1 - p))
