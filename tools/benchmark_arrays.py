"""Time `fit` for 400 Discrete AdaBoost stumps, beside scikit-learn's AdaBoostClassifier.

    python tools/benchmark_arrays.py

The label says whether a point's first ten coordinates lie outside their median sphere.
"""

import numpy as np
from measure import head, row, timed
from sklearn.ensemble import AdaBoostClassifier

from haartrain import BoostClassifier


def main() -> None:
    head("Array", "Estimator", "Seconds", "Test error", "Ratio")
    for samples, features, repeats in ((2000, 10, 5), (100_000, 50, 1)):
        matrix = np.random.default_rng(1).normal(size=(samples + 10_000, features))
        labels = np.square(matrix[:, :10]).sum(axis=1) > 9.34
        BoostClassifier("DAB", 2).fit(matrix[:100], labels[:100])  # Loads the kernels.
        models = {
            "scikit-learn": AdaBoostClassifier(n_estimators=400),
            "haartrain, Gini": BoostClassifier("DAB", 400, criterion="gini"),
            "haartrain, misclassification": BoostClassifier("DAB", 400),
        }
        data, times = (matrix[:samples], labels[:samples]), []
        for name, model in models.items():
            times.append(timed(lambda model=model, data=data: model.fit(*data), repeats))
            error = 1 - model.score(matrix[samples:], labels[samples:])
            row(
                f"{samples:,}×{features}",
                name,
                f"{times[-1]:.3f}",
                f"{error:.1%}",
                f"{times[0] / times[-1]:.0f}×",
            )


if __name__ == "__main__":
    main()
