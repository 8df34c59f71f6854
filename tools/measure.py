"""What the benchmark scripts share: timing whole processes, the data sets, and scoring."""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import cv2

import haartrain

HAARTRAIN = [sys.executable, "-m", "haartrain"]


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


class Task(NamedTuple):
    """What to train on, and how to score the result. Paths are inside the data folder."""

    positives: str
    negatives: tuple[str, ...]
    truth: str
    false_detections: int
    label: str | None = None
    min_size: int = 0

    def arguments(self, data: Path) -> list[str]:
        negatives = [word for path in self.negatives for word in ("--negatives", str(data / path))]
        return [
            str(data / self.positives),
            *negatives,
            *(["--label", self.label] if self.label else []),
        ]

    def recall(self, data: Path, cascade: Path | str | haartrain.Cascade) -> float:
        """In per cent, with at most `false_detections` in the whole test set."""
        [result] = haartrain.evaluate(cascade, data / self.truth, min_size=self.min_size)
        return 100 * result.recall_at(self.false_detections)

    def images(self, data: Path) -> list:
        truth = data / self.truth
        names = [line.split()[0] for line in truth.read_text().splitlines() if line.strip()]
        return [cv2.imread(str(truth.parent / name), cv2.IMREAD_GRAYSCALE) for name in names]

    def opencv_seconds(self, data: Path, cascade: Path | str) -> float:
        """The time that cv2's detector takes on the test images."""
        detector, images = cv2.CascadeClassifier(str(cascade)), self.images(data)
        return timed(lambda: [detector.detectMultiScale(image, 1.1, 0) for image in images])


TASKS = {
    "faces": Task("faces/train-24x24.vec", ("backgrounds",), "faces/truth.txt", 10),
    "cars": Task("cars/positives", ("cars/negatives", "backgrounds"), "cars/truth.txt", 5),
    "signs": Task("signs/train", (), "signs/truth.txt", 5, "Sign", 24),
}


def parser(description: str | None) -> argparse.ArgumentParser:
    result = argparse.ArgumentParser(
        description=description, formatter_class=argparse.RawTextHelpFormatter
    )
    result.add_argument(
        "--data", type=_path, required=True, help="the folder of data sets: see docs/performance.md"
    )
    result.add_argument("--peer", type=_path, help="the prefix of an OpenCV 3.4 installation")
    work = Path(tempfile.gettempdir(), "haartrain-benchmark")
    result.add_argument(
        "--work", type=_path, default=work, help="for outputs, and the peer's kept times"
    )
    return result


def _path(text: str) -> Path:
    return Path(text).resolve()


def timed(function: Callable[[], object], repeats: int = 1) -> float:
    """The least wall time of a call."""
    times = []
    for _ in range(repeats):
        began = time.perf_counter()
        function()
        times.append(time.perf_counter() - began)
    return min(times)


def run(command: Sequence[object]) -> Cost:
    """Run a process to its end, start-up included. It needs GNU time, for the peak memory."""
    with tempfile.NamedTemporaryFile("r") as usage:
        words = ["time", "-f", "%e %U %S %M", "-o", usage.name, *map(str, command)]
        done = subprocess.run(words, capture_output=True, text=True)
        if done.returncode:
            raise SystemExit(f"{' '.join(words[5:])} failed:\n{done.stdout[-1000:]}{done.stderr}")
        wall, user, system, kilobytes = map(float, usage.read().split())
    return Cost(wall, user + system, kilobytes / 1024)


def compile_kernels() -> None:
    """Run the demo, so that nothing timed later has to compile."""
    with tempfile.TemporaryDirectory() as folder:
        run([*HAARTRAIN, "demo", "-o", folder])


def run_once(record: Path, command: Sequence[object]) -> Cost:
    """Like `run`, but remembered in `record`: the peer can take half an hour."""
    if not record.exists():
        record.write_text(json.dumps(run(command)))
    return Cost(*json.loads(record.read_text()))


def write_list(path: Path, folders: Iterable[Path]) -> Path:
    """A background list of each folder's files in sorted order."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(f"{file}\n" for folder in folders for file in sorted(folder.iterdir())))
    return path


def row(*cells: object) -> None:
    """Print one line of a Markdown table."""
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def head(*names: str) -> None:
    row(*names)
    print("|" + "---|" * len(names))
