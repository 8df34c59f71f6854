import pickle

import numpy as np
import pytest
from sklearn.datasets import make_hastie_10_2
from sklearn.ensemble import AdaBoostClassifier
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import parametrize_with_checks

from haartrain import BoostClassifier, threads

X, Y = make_hastie_10_2(n_samples=12000, random_state=1)
TRAIN, TEST = (X[:2000], Y[:2000]), (X[2000:], Y[2000:])
ALGORITHMS = ["DAB", "RAB", "LB", "GAB"]


@parametrize_with_checks([BoostClassifier(name, 20) for name in ALGORITHMS])
def test_scikit_learns_checks(estimator, check):
    check(estimator)


@pytest.mark.parametrize(
    ("algorithm", "error"), [("DAB", 0.124), ("RAB", 0.058), ("GAB", 0.058), ("LB", 0.059)]
)
def test_known_errors_on_nested_spheres(algorithm, error):
    assert 1 - BoostClassifier(algorithm, 400).fit(*TRAIN).score(*TEST) == pytest.approx(
        error, abs=0.01
    )


def test_discrete_gini_stumps_predict_as_scikit_learn_does():
    ours = BoostClassifier("DAB", 150, criterion="gini").fit(*TRAIN)
    theirs = AdaBoostClassifier(n_estimators=150, random_state=0).fit(*TRAIN)
    assert (ours.predict(X) == theirs.predict(X)).all()


@pytest.mark.parametrize(
    "settings",
    [
        {"cells": 8},
        {"max_splits": 3},
        {"max_depth": 2},
        {"criterion": "entropy"},
        {"criterion": "z"},
        {"trim_rate": 0.95},
    ],
)
def test_every_weak_learner_learns(settings):
    assert BoostClassifier("RAB", 100, **settings).fit(*TRAIN).score(*TEST) > 0.85


def test_in_a_pipeline_and_a_grid_search():
    pipeline = make_pipeline(StandardScaler(), BoostClassifier())
    search = GridSearchCV(pipeline, {"boostclassifier__n_estimators": [2, 60]}, cv=2).fit(*TRAIN)
    assert search.best_params_ == {"boostclassifier__n_estimators": 60}


def test_labels_stages_probabilities_importances_and_pickling():
    labels = np.where(X[:, 3] ** 2 + 0.3 * X[:, 7] > 1, "far", "near")
    model = pickle.loads(pickle.dumps(BoostClassifier("LB", 30).fit(X[:2000], labels[:2000])))
    scores = list(model.staged_score(X, labels))
    assert len(scores) == 30
    assert scores[0] < scores[-1] == model.score(X, labels)
    assert model.predict_proba(X)[:, 0].mean() == pytest.approx((labels == "far").mean(), abs=0.02)
    assert np.argsort(-model.feature_importances_)[:2].tolist() == [3, 7]


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_it_stops_on_separable_data_and_at_chance(algorithm):
    separable = BoostClassifier(algorithm).fit([[0], [1], [2], [3]], [0, 0, 1, 1])
    assert len(separable.estimators_) == 1
    assert separable.predict([[0.2], [9]]).tolist() == [0, 1]
    xor = BoostClassifier(algorithm).fit([[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0])
    assert xor.estimators_ == []
    assert xor.predict_proba([[0, 0]]).tolist() == [[0.5, 0.5]]


@pytest.mark.parametrize(
    ("matrix", "labels", "cause"),
    [
        ([[np.nan], [1]], [0, 1], "NaN"),
        ([[0], [1]], [1, 1], "one class"),
        ([0, 1], [0, 1], "2D"),
        ([[0], [1], [2]], [0, 1, 2], "binary"),
    ],
)
def test_bad_data_gets_a_clear_error(matrix, labels, cause):
    with pytest.raises(ValueError, match=cause):
        BoostClassifier().fit(matrix, labels)


def test_the_model_does_not_depend_on_threads():
    matrix, models = np.tile(X, 6), []
    for count in (1, 3):
        with threads.limit(count):
            models.append(BoostClassifier("DAB", 10).fit(matrix, Y).estimators_)
    assert models[0] == models[1]


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_with_no_weak_learner_it_predicts_the_majority(algorithm):
    model = BoostClassifier(algorithm).fit(np.zeros((40, 3)), np.arange(40) % 10 > 0)
    assert model.predict(np.zeros((1, 3))).tolist() == [True]
    assert model.predict_proba(np.zeros((1, 3)))[0] == pytest.approx([0.1, 0.9])


@pytest.mark.parametrize("algorithm", ["GAB", "LB"])
def test_one_heavy_sample_does_not_stop_it(algorithm):
    model = BoostClassifier(algorithm, 5).fit(*TRAIN, np.r_[1e8, np.ones(1999)])
    assert len(model.estimators_) == 5
