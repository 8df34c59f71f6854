"""Compare settings of `haartrain.train` on faces, cars and signs, over several seeds.

    python tools/experiments.py --data DATA "" "mode=BASIC" "max_splits=2 num_neg=8000"

Each argument is one variant: options as NAME=VALUE, or "" for the defaults. One face is 0.3 points
and seeds differ by up to 3, so believe only gains that hold across seeds and data sets.
"""

import statistics
from pathlib import Path

import yaml
from measure import TASKS, Task, head, parser, row

import haartrain

COLUMNS = ("Held-out F1", "Test recall, % (seeds)", "Weak classifiers", "OpenCV s", "Training s")


def trial(task: Task, data: Path, work: Path, seeds: int, options: dict) -> list[str]:
    """The cells of COLUMNS, as means over the seeds."""
    work.mkdir(parents=True, exist_ok=True)
    results, negatives = [], [data / path for path in task.negatives]
    for seed in range(seeds):
        training = haartrain.train(
            data / task.positives, negatives, label=task.label, seed=seed, **options
        )
        haartrain.save(training.cascade, path := work / "experiment.xml")
        held_out = 100 * training.validation.f1.max() if training.validation else 0
        trees = sum(1 for _ in training.cascade.trees())
        results.append(
            (
                held_out,
                task.recall(data, path),
                trees,
                task.opencv_seconds(data, path),
                training.seconds,
            )
        )
    held_out, recall, trees, opencv, seconds = map(statistics.mean, zip(*results, strict=True))
    each = ", ".join(f"{result[1]:.1f}" for result in results)
    return [
        f"{held_out:.1f}",
        f"{recall:.1f} ({each})",
        f"{trees:.0f}",
        f"{opencv:.1f}",
        f"{seconds:.1f}",
    ]


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("variants", nargs="+")
    arguments.add_argument("--tasks", default=",".join(TASKS), help="with commas between them")
    arguments.add_argument("--seeds", type=int, default=3)
    given = arguments.parse_args()
    head("Data", "Variant", *COLUMNS)
    for name in given.tasks.split(","):
        for variant in given.variants:
            options = {
                key: yaml.safe_load(value)
                for key, value in (word.split("=") for word in variant.split())
            }
            row(
                name,
                variant or "defaults",
                *trial(TASKS[name], given.data, given.work, given.seeds, options),
            )


if __name__ == "__main__":
    main()
