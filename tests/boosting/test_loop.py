import itertools

import numpy as np
import pytest

from haartrain.boosting.arrays import ArraySource
from haartrain.boosting.loop import boost
from haartrain.boosting.settings import Boosting
from haartrain.boosting.start import start_training
from haartrain.errors import HaartrainError

MATRIX = np.random.default_rng(0).normal(size=(300, 5))
POSITIVE = np.square(MATRIX).sum(axis=1) > 5
Y = np.where(POSITIVE, 1, -1)


def rounds(algorithm, count=20, **settings):
    """Each round's weights and targets before it, its leaves, its outputs and the state after."""
    boosting = Boosting(algorithm, trim_rate=1, min_samples=2, **settings)
    state = start_training(POSITIVE, boosting.booster.FIRST_TARGET)
    weights, targets = state.weights, state.targets
    for tree, leaf_of, _ in itertools.islice(boost(ArraySource(MATRIX, 0), state, boosting), count):
        yield weights, targets, leaf_of, np.array(tree.leaves)[leaf_of], state
        weights, targets = state.weights, state.targets


def test_after_a_discrete_update_the_new_learner_is_at_chance():
    errors = [state.weights[outputs * Y < 0].sum() for *_, outputs, state in rounds("DAB")]
    assert errors == pytest.approx([0.5] * 20)


@pytest.mark.parametrize(("algorithm", "scale"), [("DAB", 0.5), ("RAB", 1)])
def test_training_error_is_at_most_the_product_of_the_normalisers(algorithm, scale):
    bound, sums = 1.0, 0.0
    for weights, _, _, outputs, state in rounds(algorithm, 60):
        updated = weights * np.exp(-Y * scale * outputs)
        assert state.weights == pytest.approx(updated / updated.sum())
        bound, sums = bound * updated.sum(), sums + outputs
        assert np.mean(sums * Y <= 0) <= bound
    assert bound < 0.6


@pytest.mark.parametrize("algorithm", ["GAB", "LB"])
def test_least_squares_leaves_are_weighted_means(algorithm):
    for weights, targets, leaf_of, outputs, _ in rounds(algorithm, max_depth=2):
        means = np.bincount(leaf_of, weights * targets) / np.bincount(leaf_of, weights)
        assert outputs == pytest.approx(means[leaf_of])


def test_logitboost_takes_newton_steps():
    sums = 0.0
    for *_, outputs, state in rounds("LB"):
        sums = sums + outputs
        p = 1 / (1 + np.exp(-sums))
        assert state.weights == pytest.approx(p * (1 - p) / (p * (1 - p)).sum())
        assert state.targets == pytest.approx(np.clip((POSITIVE - p) / (p * (1 - p)), -10, 10))


def test_real_leaves_are_smoothed_log_ratios():
    for weights, _, leaf_of, outputs, _ in rounds("RAB", smoothing=0.01, criterion="z"):
        plus, minus = (
            np.bincount(leaf_of, weights * side) + 0.01 for side in (POSITIVE, ~POSITIVE)
        )
        assert outputs == pytest.approx(0.5 * np.log(plus / minus)[leaf_of])


def test_balanced_weights_give_each_class_half():
    assert start_training(POSITIVE, balanced=True).weights[POSITIVE].sum() == pytest.approx(0.5)


@pytest.mark.parametrize(
    "settings",
    [
        {"algorithm": "XYZ"},
        {"cells": 1},
        {"cells": 4, "max_depth": 2},
        {"algorithm": "LB", "criterion": "z"},
        {"max_depth": 1.5},
    ],
)
def test_impossible_settings_are_refused(settings):
    with pytest.raises(HaartrainError):
        Boosting(**settings)
