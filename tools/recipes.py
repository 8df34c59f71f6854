"""Rebuild the cascades in models/, and print the figures for their cards.

    python tools/recipes.py --data DATA haar_face lbp_face haar_car haar_stop_sign

They train on all of their training data, with nothing held out.
"""

import time
from pathlib import Path

from measure import TASKS, head, parser, row

import haartrain

MODELS = Path(__file__).resolve().parents[1] / "models"

# The data set, and the options that differ from the defaults.
RECIPES = {
    "haar_face": (
        "faces",
        {
            "augment": 16,
            "keep_outliers": True,
            "effort": 2,
            "num_neg": 30_000,
            # Every window meets the first stages, so they trade a few hits for being short.
            "hit_rate": (0.997, 0.998, 0.999, 0.9997),
            "false_alarm": (0.5, 0.5, 0.5, 0.4, 0.3, 0.2),
            "max_trees": 1000,
            "false_alarm_goal": 6e-6,
        },
    ),
    "lbp_face": ("faces", {"features": "LBP", "hit_rate": (0.99, 0.995, 0.997, 0.999)}),
    "haar_car": ("cars", {}),
    "haar_stop_sign": ("signs", {}),
}


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("names", nargs="+", choices=list(RECIPES))
    given = arguments.parse_args()
    head("Model", "Size", "Training s", "Recall, %", "OpenCV s")
    for name in given.names:
        data, (kind, options), began = given.data, RECIPES[name], time.perf_counter()
        task = TASKS[kind]
        negatives = [data / path for path in task.negatives]
        training = haartrain.train(
            data / task.positives, negatives, label=task.label, validate=False, **options
        )
        haartrain.save(training.cascade, path := MODELS / f"{name}.xml")
        seconds = time.perf_counter() - began
        recall = f"{task.recall(data, path):.1f} at {task.false_detections}"
        row(
            name,
            training.cascade,
            f"{seconds:.0f}",
            recall,
            f"{task.opencv_seconds(data, path):.1f}",
        )


if __name__ == "__main__":
    main()
