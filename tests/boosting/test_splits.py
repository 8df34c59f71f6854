import numpy as np
import oracles
import pytest
from hypothesis import given
from hypothesis import strategies as st

from haartrain.boosting.arrays import ArraySource
from haartrain.boosting.settings import CRITERIA


def masses_of(labels, weights):
    return np.column_stack(
        [np.multiply(weights, np.equal(labels, side)) for side in (1, -1)]
    ).astype(float)


@given(
    st.integers(0, 2**32),
    st.integers(2, 400),
    st.sampled_from(CRITERIA),
    st.sampled_from([2, 7, 10**6]),
)
def test_the_pruned_search_finds_the_best_cut(seed, count, criterion, distinct):
    random = np.random.default_rng(seed)
    labels = random.choice([1, -1], count)
    matrix = (random.integers(0, distinct, (count, 3)) + labels[:, None] * (distinct // 5)) ** 3.0
    masses = masses_of(labels, random.exponential(size=count) ** 2 * (random.random(count) < 0.8))
    found = ArraySource(matrix, 0).best_partition(masses, CRITERIA.index(criterion), 0)
    scores = [
        s for column in matrix.T if (s := oracles.best_cut(column, masses, criterion)) is not None
    ]
    if not scores:
        assert found is None
        return
    sides = masses[found.cells == 0].sum(axis=0), masses[found.cells == 1].sum(axis=0)
    assert oracles.split_score(criterion, *sides) == pytest.approx(max(scores), rel=1e-6, abs=1e-6)
    assert found.score == pytest.approx(max(scores), rel=1e-6, abs=1e-6)


@pytest.mark.parametrize(
    ("labels", "weights", "error"),
    [
        ([1, -1, 1, 1], [0.15, 0.35, 0.25, 0.25], 0.15),
        ([1, 1, -1, 1], [0.15, 0.25, 0.35, 0.25], 0.25),
        ([-1, 1, 1, 1], [0.35, 0.15, 0.25, 0.25], 0),
    ],
)
def test_least_error_of_a_stump_on_four_samples(labels, weights, error):
    found = ArraySource(np.arange(4.0)[:, None], 0).best_partition(masses_of(labels, weights), 0, 0)
    assert 1 - found.score == pytest.approx(error)


def test_the_feature_with_no_error_is_chosen_and_cut_midway():
    matrix = np.array([[0, 0, 1], [1, 2, 0], [2, 1, 2], [3, 3, 3]], float)
    masses = masses_of([1, -1, 1, 1], [0.15, 0.35, 0.25, 0.25])
    found = ArraySource(matrix, 0).best_partition(masses, 0, 0)
    assert found.feature == 2
    assert found.cuts == (0.5,)


def test_ties_go_to_the_first_feature_and_the_lowest_cut():
    matrix = np.arange(4.0)[:, None].repeat(3, axis=1)
    found = ArraySource(matrix, 0).best_partition(masses_of([-1, 1, -1, 1], [0.25] * 4), 0, 0)
    assert found.feature == 0
    assert found.cuts == (0.5,)
