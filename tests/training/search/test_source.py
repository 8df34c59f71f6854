import numpy as np
import oracles
import pytest
from synthetic import faces, textures

from haartrain.boosting.cart import Problem
from haartrain.boosting.settings import CRITERIA
from haartrain.features.enumeration import count_features, feature_at
from haartrain.training.search.source import FeatureSearch
from haartrain.training.settings import Features


def best(settings, positives, negatives, criterion="square", seed=0):
    random = np.random.default_rng(seed)
    labels = np.repeat([1.0, -1.0], [len(positives), len(negatives)])
    masses = Problem.of(random.dirichlet(np.ones(len(labels))), labels).masses
    search = FeatureSearch(positives, negatives, settings, random)
    return search.best_partition(masses, CRITERIA.index(criterion), 0), masses


@pytest.mark.parametrize("criterion", CRITERIA)
def test_the_exact_search_equals_trying_every_cut_of_every_feature(criterion):
    settings = Features((5, 5), mode="ALL", search="exact")
    crops = textures(30, 5, 5)
    found, masses = best(settings, crops[:14], crops[14:], criterion)
    features = [feature_at(settings.family, i) for i in range(count_features(settings.family))]
    scores = [
        oracles.best_cut(oracles.feature_values(crops, f), masses, criterion) for f in features
    ]
    assert found.score == pytest.approx(max(scores))
    assert (found.cells == (oracles.feature_values(crops, found.feature) >= found.cuts[0])).all()


def test_the_code_set_is_the_best_of_all_subsets():
    crops = textures(12, 3, 3)
    found, masses = best(Features((3, 3), "LBP", search="exact"), crops[:6], crops[6:])
    codes = oracles.feature_values(crops, found.feature)
    distinct, which = np.unique(codes, return_inverse=True)
    subsets = ((subset >> which & 1) > 0 for subset in range(1, 2 ** len(distinct) - 1))
    scores = (
        oracles.split_score("square", masses[s].sum(axis=0), masses[~s].sum(axis=0))
        for s in subsets
    )
    assert found.score == pytest.approx(max(scores))
    assert [1 - (found.codes >> int(code) & 1) for code in codes] == found.cells.tolist()


@pytest.mark.parametrize(
    "family",
    [{"mode": "BASIC"}, {"mode": "ALL"}, {"mode": "BASIC", "band_weight": 2}, {"type": "LBP"}],
)
def test_the_fast_search_finds_nearly_all_of_the_best_gain(family, monkeypatch):
    # Or the scores differ in kind.
    monkeypatch.setattr("haartrain.training.search.source._POOLING", 0.0)
    samples = faces(400, 16, 16, strength=16), textures(500, 16, 16)
    shares = [
        best(Features((16, 16), **family), *samples, seed=seed)[0].score
        / best(Features((16, 16), search="exact", **family), *samples, seed=seed)[0].score
        for seed in range(4)
    ]
    assert 0.9 < np.mean(shares) <= 1 + 1e-9


def test_identical_samples_have_no_partition():
    crops = textures(1, 8, 8).repeat(20, axis=0)
    assert best(Features((8, 8)), crops, crops)[0] is None
