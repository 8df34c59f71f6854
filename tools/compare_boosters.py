"""Make the plot and the table of docs/algorithms.md.

python tools/compare_boosters.py --data DATA
"""

from pathlib import Path

from experiments import COLUMNS, trial
from matplotlib.figure import Figure
from measure import TASKS, head, parser, row
from sklearn.datasets import make_hastie_10_2

from haartrain import BoostClassifier

ALGORITHMS = ("DAB", "RAB", "LB", "GAB")
LEARNERS = {
    **{f"{name}, stumps": {"algorithm": name} for name in ALGORITHMS},
    "GAB, depth 2": {"max_depth": 2},
    "GAB, best-first, 2 splits": {"max_splits": 2},
    "GAB, best-first, 3 splits": {"max_splits": 3},
    "RAB, tables of 8 cells": {"algorithm": "RAB", "cells": 8},
}
SMALL_JOB = {
    "augment": 2,
    "num_pos": 5000,
    "num_neg": 2000,
    "hit_rate": 0.998,
    "false_alarm_goal": 2e-5,
}


def plot(path: Path) -> None:
    matrix, labels = make_hastie_10_2(n_samples=12000, random_state=1)
    figure = Figure(figsize=(6.4, 3.6), layout="tight")
    axes = figure.add_subplot(xlabel="Rounds", ylabel="Test error, %", xlim=(0, 400), ylim=(0, 50))
    for name in ALGORITHMS:
        model = BoostClassifier(name, 400).fit(matrix[:2000], labels[:2000])
        errors = [100 - 100 * score for score in model.staged_score(matrix[2000:], labels[2000:])]
        axes.plot(range(1, len(errors) + 1), errors, label=f"{name}: {errors[-1]:.1f}%")
    axes.grid(alpha=0.3)
    axes.legend()
    figure.savefig(path, dpi=110)


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--seeds", type=int, default=3)
    given = arguments.parse_args()
    plot(Path(__file__).resolve().parents[1] / "docs" / "boosters.png")
    head("Booster and weak learner", *COLUMNS)
    for name, options in LEARNERS.items():
        row(name, *trial(TASKS["faces"], given.data, given.work, given.seeds, SMALL_JOB | options))


if __name__ == "__main__":
    main()
