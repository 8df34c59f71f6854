"""Time every stock cascade in cv2 and in haartrain, and check that the boxes are identical.

    python tools/benchmark_detection.py --data DATA --peer PREFIX

The LBP cascades come with the peer. Both detectors get the same number of threads.
"""

import statistics
from pathlib import Path

import cv2
import numpy as np
from measure import TASKS, head, parser, row, timed

import haartrain


def ratio(path: Path, images: list[np.ndarray], threads: int, repeats: int = 1) -> float:
    """How many times as fast as cv2 we are."""
    cv2.setNumThreads(threads)
    seconds, boxes = [], []
    for detector in (cv2.CascadeClassifier(str(path)), haartrain.CascadeClassifier(path)):
        detector.detectMultiScale(images[0][:64, :64])

        def detect(detector: cv2.CascadeClassifier = detector) -> None:
            boxes.append(
                [sorted(map(list, detector.detectMultiScale(image, 1.1))) for image in images]
            )

        seconds.append(timed(detect, repeats))
    if boxes[0] != boxes[-1]:
        raise SystemExit(f"{path.name}: the boxes differ")
    return seconds[0] / seconds[1]


def main() -> None:
    options = parser(__doc__).parse_args()
    images = TASKS["faces"].images(options.data)
    paths = sorted(Path(cv2.data.haarcascades).glob("*.xml"))
    paths += sorted(options.peer.glob("share/OpenCV/lbpcascades/*.xml")) if options.peer else []
    head("Cascade", "1 thread", "2 threads")
    table = []
    for path in paths:
        table.append([ratio(path, images, threads) for threads in (1, 2)])
        row(path.stem, *(f"{value:.1f}×" for value in table[-1]))
    for name, summary in (("Geometric mean", statistics.geometric_mean), ("Least", min)):
        row(name, *(f"{summary(column):.1f}×" for column in zip(*table, strict=True)))
    alt2 = next(path for path in paths if "alt2" in path.name)
    for size, repeats in (((160, 120), 200), ((6000, 4000), 1)):
        frame = [cv2.resize(max(images, key=np.size), size, interpolation=cv2.INTER_AREA)]
        row(
            "alt2 at {}×{}".format(*size),
            *(f"{ratio(alt2, frame, n, repeats):.1f}×" for n in (1, 2)),
        )


if __name__ == "__main__":
    main()
