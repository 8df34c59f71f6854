"""`BoostClassifier`: the boosters on any feature matrix, as a scikit-learn estimator."""

import collections
import itertools
from collections.abc import Iterator
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from haartrain.boosting.arrays import ArraySource, apply_tree
from haartrain.boosting.loop import boost
from haartrain.boosting.settings import Boosting
from haartrain.boosting.start import logit, start_training
from haartrain.errors import refuse_if
from haartrain.options import Whole

try:
    from scipy.special import expit
    from sklearn.base import BaseEstimator, ClassifierMixin
    from sklearn.metrics import accuracy_score
    from sklearn.utils.multiclass import check_classification_targets
    from sklearn.utils.validation import check_array, check_is_fitted, validate_data
except ImportError as error:
    raise ImportError(
        "BoostClassifier needs scikit-learn 1.6 or newer: pip install scikit-learn"
    ) from error


class BoostClassifier(ClassifierMixin, BaseEstimator):
    """A boosted two-class classifier.

    Parameters
    ----------
    algorithm : "DAB", "RAB", "LB" or "GAB"
    n_estimators : the most weak learners to add.
    criterion : "misclass", "gini", "entropy", "square" or "z"; None is the algorithm's own.
    max_depth, max_splits, cells : trees grown to a depth, best-first trees, or look-up tables.
        Stumps if none is given.
    smoothing : δ, added to both class weights of each leaf.
    trim_rate : the share of the weight that each round trains on.
    balanced : whether each class starts with half of the weight.
    min_samples : the fewest samples that a node must hold to be split.

    Attributes
    ----------
    classes_ : the two labels; `decision_function` is positive for the second.
    estimators_ : the weak learners, as trees whose features are column numbers.
    feature_importances_ : each column's share of the spread of the weak learners' outputs.
    """

    def __init__(
        self,
        algorithm: str = "GAB",
        n_estimators: int = 100,
        *,
        criterion: str | None = None,
        max_depth: int | None = None,
        max_splits: int | None = None,
        cells: int = 0,
        smoothing: float | None = None,
        trim_rate: float = 1.0,
        balanced: bool = False,
        min_samples: int = 2,
    ) -> None:
        self.algorithm = algorithm
        self.n_estimators = n_estimators
        self.criterion = criterion
        self.max_depth = max_depth
        self.max_splits = max_splits
        self.cells = cells
        self.smoothing = smoothing
        self.trim_rate = trim_rate
        self.balanced = balanced
        self.min_samples = min_samples

    def fit(self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        """Add weak learners until `n_estimators`, a perfect one, or none that beats chance."""
        options = self.get_params()
        most = Whole(1).clean("n_estimators", options.pop("n_estimators"))
        # OpenCV's test of a good fit depends on the weights' scale, which here is the user's.
        settings = Boosting(**options, good_fit=0.0)
        matrix, labels = validate_data(self, X, y, dtype=np.float64)
        check_classification_targets(labels)
        weights = _checked_weights(sample_weight, len(labels))
        if not weights.all():
            matrix, labels, weights = (array[weights > 0] for array in (matrix, labels, weights))
        classes = np.unique(labels)
        refuse_if(len(classes) < 2, "y has only one class with any weight; two are needed")
        refuse_if(
            len(classes) > 2,
            f"Only binary classification is supported. y has {len(classes)} classes; "
            "wrap the estimator in OneVsRestClassifier",
        )
        positive = labels == classes[1]
        state = start_training(positive, settings.booster.FIRST_TARGET, settings.balanced, weights)
        rounds = boost(ArraySource(matrix, settings.cells), state, settings)
        trees, importances = [], np.zeros(matrix.shape[1])
        for tree, leaf_of, _ in itertools.islice(rounds, most):
            trees.append(tree)
            leaves = np.array(tree.leaves)
            shares = np.bincount(leaf_of, state.priors, len(leaves))
            spread = np.sqrt(shares @ np.square(leaves - shares @ leaves))
            for node in tree.nodes:
                importances[node.feature] += spread / len(tree.nodes)
            if np.array_equal((leaves > 0)[leaf_of], positive):
                break
        self.classes_, self.estimators_ = classes, trees
        self.feature_importances_ = importances / (importances.sum() or 1)
        self._odds_scale = settings.booster.LOG_ODDS
        # With no weak learner, the classes' weights are all that is known.
        prior_odds = logit(float(state.priors[positive].sum()))
        self._first_sum = 0.0 if trees else prior_odds / self._odds_scale
        return self

    def decision_function(self, X: ArrayLike) -> np.ndarray:
        """F, the sum of the weak outputs. Its size is the confidence."""
        return collections.deque(self._sums(X), maxlen=1)[0]

    def predict(self, X: ArrayLike) -> np.ndarray:
        return self._labels(self.decision_function(X))

    def predict_proba(self, X: ArrayLike) -> np.ndarray:
        """The probability of each of `classes_`, by the additive logistic model."""
        return self._probabilities(self.decision_function(X))

    def staged_decision_function(self, X: ArrayLike) -> Iterator[np.ndarray]:
        """`decision_function` after each weak learner."""
        return itertools.islice(self._sums(X), 1, None)

    def staged_predict(self, X: ArrayLike) -> Iterator[np.ndarray]:
        return map(self._labels, self.staged_decision_function(X))

    def staged_predict_proba(self, X: ArrayLike) -> Iterator[np.ndarray]:
        return map(self._probabilities, self.staged_decision_function(X))

    def staged_score(
        self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None
    ) -> Iterator[float]:
        """The accuracy after each weak learner."""
        return (accuracy_score(y, p, sample_weight=sample_weight) for p in self.staged_predict(X))

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.multi_class = False
        return tags

    def _sums(self, X: ArrayLike) -> Iterator[np.ndarray]:
        check_is_fitted(self)
        matrix = validate_data(self, X, dtype=np.float64, order="F", reset=False)
        outputs = (apply_tree(tree, matrix) for tree in self.estimators_)
        return itertools.accumulate(outputs, initial=np.full(len(matrix), self._first_sum))

    def _labels(self, sums: np.ndarray) -> np.ndarray:
        return self.classes_[(sums > 0).astype(int)]

    def _probabilities(self, sums: np.ndarray) -> np.ndarray:
        return expit(np.outer(sums, [-self._odds_scale, self._odds_scale]))


def _checked_weights(given: ArrayLike | None, samples: int) -> np.ndarray:
    if given is None:
        return np.ones(samples)
    weights = check_array(given, ensure_2d=False, dtype=np.float64, input_name="sample_weight")
    refuse_if(
        weights.shape != (samples,), f"sample_weight has shape {weights.shape}, not ({samples},)"
    )
    refuse_if((weights < 0).any(), "sample_weight has negative values")
    refuse_if(not weights.any(), "sample_weight must have a weight that is not zero")
    return weights
