"""Run the standard training jobs, beside opencv_traincascade where it can run them.

    python tools/benchmark.py --data DATA --peer PREFIX F C L X wide faces cars signs

Times are of whole processes with kernels already compiled; each figure is the mean over seeds.
"""

import shutil
import statistics
from pathlib import Path

from measure import (
    HAARTRAIN,
    TASKS,
    Cost,
    compile_kernels,
    head,
    parser,
    row,
    run,
    run_once,
    write_list,
)

_FACES = "-numPos 2000 -numNeg 1000 -numStages 20"
_CARS = "-numPos 500 -numNeg 1000"
# The data set, the .vec file, the flags for both tools, and those for haartrain alone.
FLAG_JOBS = {
    "F": ("faces", "faces/train-24x24.vec", _FACES, ""),
    "C": ("cars", "cars/train-40x16.vec", f"-w 40 -h 16 {_CARS} -numStages 18", ""),
    "L": ("faces", "faces/train-24x24.vec", f"{_FACES} -featureType LBP", ""),
    "X": ("faces", "faces/train-24x24.vec", f"{_FACES} -numStages 5", "--search exact"),
    "wide": ("cars", None, f"-w 80 -h 40 -mode ALL {_CARS} -numStages 15", ""),
}
BUFFERS = ["-precalcValBufSize", 2048, "-precalcIdxBufSize", 2048]


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("jobs", nargs="+", choices=[*FLAG_JOBS, *TASKS])
    arguments.add_argument("--seeds", type=int, default=3)
    arguments.add_argument("--threads", type=int)
    options = arguments.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    compile_kernels()
    head(
        "Job",
        "Seconds",
        "CPU s",
        "MB",
        "Recall, % (seeds)",
        "Peer: seconds",
        "CPU s",
        "MB",
        "Recall, %",
        "Wall ratio",
        "CPU ratio",
    )
    for job in options.jobs:
        name, vec, flags, ours = FLAG_JOBS.get(job, (job, None, "", ""))
        task, data, work = TASKS[name], options.data, options.work
        if job in FLAG_JOBS:
            backgrounds = write_list(work / f"{name}.txt", (data / path for path in task.negatives))
            samples = data / vec if vec else _wide_cars(data, work)
            shared = ["-vec", samples, "-bg", backgrounds, *flags.split(), *BUFFERS]
            command = ["traincascade", *shared, *ours.split(), "-data"]
        else:
            command = ["train", *task.arguments(data), "-o"]
        costs, recalls = [], []
        for seed in range(options.seeds):
            shutil.rmtree(output := work / f"{job}-{seed}", ignore_errors=True)
            threads = ["--threads", options.threads] if options.threads else []
            costs.append(run([*HAARTRAIN, *command, output, "--seed", seed, *threads]))
            recalls.append(task.recall(data, output / "cascade.xml"))
        cost, beside = Cost(*map(statistics.mean, zip(*costs, strict=True))), [""] * 6
        if options.peer and vec:
            (output := work / f"{job}-peer").mkdir(exist_ok=True)
            peer = run_once(
                work / f"{job}-peer.json",
                [options.peer / "bin/opencv_traincascade", *shared, "-data", output],
            )
            ratios = (
                f"{theirs / mine:.3g}×" for theirs, mine in zip(peer[:2], cost[:2], strict=True)
            )
            beside = [
                *(f"{value:.0f}" for value in peer),
                f"{task.recall(data, output / 'cascade.xml'):.1f}",
                *ratios,
            ]
        each = ", ".join(f"{recall:.1f}" for recall in recalls)
        recall = f"{statistics.mean(recalls):.1f} at {task.false_detections} ({each})"
        row(
            job,
            f"{cost.seconds:.2f}",
            f"{cost.cpu_seconds:.1f}",
            f"{cost.megabytes:.0f}",
            recall,
            *beside,
        )


def _wide_cars(data: Path, work: Path) -> Path:
    info = work / "cars.info"
    info.write_text(
        "".join(f"{path} 1 0 0 100 40\n" for path in sorted((data / "cars/positives").iterdir()))
    )
    run(
        [
            *HAARTRAIN,
            "createsamples",
            "-info",
            info,
            "-vec",
            work / "wide.vec",
            "-w",
            80,
            "-h",
            40,
            "-num",
            550,
        ]
    )
    return work / "wide.vec"


if __name__ == "__main__":
    main()
