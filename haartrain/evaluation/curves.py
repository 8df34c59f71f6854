"""Recall against false detections, traced by sweeping `minNeighbors`."""

import logging
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from haartrain.cascade import Cascade
from haartrain.datasets.scene import Scene
from haartrain.detection.detector import Detector
from haartrain.detection.grouping import Detections, cluster, prune
from haartrain.errors import FileError, HaartrainError
from haartrain.evaluation.matching import Rule, match, near_centre

NEIGHBORS = (*range(1, 30), *range(30, 300, 5))
FALSE_BUDGETS = (5, 10, 25, 50)

log = logging.getLogger(__name__)


class Mistake(NamedTuple):
    scene: Scene
    box: np.ndarray
    neighbors: int  # 0 for a miss.


@dataclass(frozen=True, repr=False)
class Evaluation:
    """One cascade on one set of scenes. `hits` and `false` are totals for each of NEIGHBORS."""

    name: str
    cascade: Cascade
    hits: np.ndarray
    false: np.ndarray
    seconds: float  # In the detector.
    rule: Rule
    results: Sequence[tuple[Scene, Detections]]

    @property
    def images(self) -> int:
        return len(self.results)

    @property
    def objects(self) -> int:
        return sum(int(np.count_nonzero(~scene.doubtful)) for scene, _ in self.results)

    @property
    def recall(self) -> np.ndarray:
        return self.hits / max(self.objects, 1)

    @property
    def precision(self) -> np.ndarray:
        found = self.hits + self.false
        return np.where(found > 0, self.hits / np.maximum(found, 1), 1.0)

    @property
    def f1(self) -> np.ndarray:
        return 2 * self.hits / np.maximum(self.hits + self.false + self.objects, 1)

    def recall_at(self, false_detections: int) -> float:
        """The best recall with at most this many false detections in all the scenes."""
        return float(self.recall[self.false <= false_detections].max(initial=0))

    @property
    def average_precision(self) -> float:
        """The area under the envelope of precision against recall."""
        order = np.argsort(self.recall, kind="stable")
        envelope = np.maximum.accumulate(self.precision[order][::-1])[::-1]
        return float(np.diff(self.recall[order], prepend=0) @ envelope)

    @property
    def min_neighbors(self) -> int:
        """The setting with the best F1; with nothing found, the first with few false alarms."""
        if self.hits.any():
            best = np.flatnonzero(self.f1 == self.f1.max())
            # Low on a plateau: real objects gather fewer windows than the ones that chose it.
            return NEIGHBORS[best[min(len(best) // 4, 3)]]
        quiet = (
            n
            for n, false in zip(NEIGHBORS, self.false, strict=True)
            if n >= 3 and false <= self.images / 10
        )
        return next(quiet, NEIGHBORS[-1])

    def at(self, min_neighbors: int) -> dict[str, Any]:
        """The figures for one of NEIGHBORS."""
        i = NEIGHBORS.index(min_neighbors)
        return {
            "min_neighbors": min_neighbors,
            "hits": int(self.hits[i]),
            "false": int(self.false[i]),
            "recall": float(self.recall[i]),
            "precision": float(self.precision[i]),
            "f1": float(self.f1[i]),
            "false_per_image": float(self.false[i] / self.images),
        }

    def mistakes(self, min_neighbors: int) -> Iterator[Mistake]:
        for scene, clusters in self.results:
            found = prune(clusters, min_neighbors)
            hit, false = match(found.boxes, scene.boxes, scene.doubtful, self.rule)
            yield from (Mistake(scene, box, 0) for box in scene.boxes[~hit & ~scene.doubtful])
            for box, neighbors, _ in zip(*found.take(false), strict=True):
                yield Mistake(scene, box, int(neighbors))

    def as_dict(self) -> dict[str, Any]:
        return {
            "cascade": self.name,
            "images": self.images,
            "objects": self.objects,
            "recall_at_false": {str(n): self.recall_at(n) for n in FALSE_BUDGETS},
            "average_precision": self.average_precision,
            "ms_per_image": 1000 * self.seconds / self.images,
            "best": self.at(self.min_neighbors),
            "curve": [self.at(n) for n in NEIGHBORS],
        }

    def __repr__(self) -> str:
        best = self.at(self.min_neighbors)
        return (
            f"<Evaluation {self.name!r}: {best['hits']} of {self.objects} found and "
            f"{best['false']} false at minNeighbors={self.min_neighbors}>"
        )


def evaluate_cascades(
    cascades: Sequence[tuple[str, Cascade]],
    scenes: Sequence[Scene],
    rule: Rule = near_centre,
    scale_factor: float = 1.1,
) -> list[Evaluation]:
    """Scan each scene once with each named cascade. Unreadable scenes are named and left out."""
    detectors = [Detector(cascade) for _, cascade in cascades]
    totals = np.zeros((len(cascades), 2, len(NEIGHBORS)), np.int64)
    seconds = np.zeros(len(cascades))
    results: list[list[tuple[Scene, Detections]]] = [[] for _ in cascades]
    for detector in detectors:  # Loading the kernels is no part of any cascade's time.
        detector.windows(np.zeros(detector.cascade.window[::-1], np.uint8))
    for scene in scenes:
        try:
            image = scene.pixels()
        except FileError as error:
            log.warning("%s; it is left out of the evaluation", error)
            continue
        for i, detector in enumerate(detectors):
            began = time.perf_counter()
            windows = detector.windows(image, scale_factor)
            seconds[i] += time.perf_counter() - began
            clusters = cluster(windows.clipped((image.shape[1], image.shape[0])))
            totals[i] += _sweep(clusters, scene, rule)
            results[i].append((scene, clusters.take(clusters.neighbors > NEIGHBORS[0])))
    if not all(results):
        raise HaartrainError("there is no readable image to evaluate on")
    return [
        Evaluation(name, cascade, totals[i, 0], totals[i, 1], float(seconds[i]), rule, results[i])
        for i, (name, cascade) in enumerate(cascades)
    ]


def _sweep(clusters: Detections, scene: Scene, rule: Rule) -> np.ndarray:
    """Hits and false detections (2, NEIGHBORS). They change only where a cluster drops out."""
    counts = np.zeros((2, len(NEIGHBORS)), np.int64)
    dropped = np.searchsorted(np.sort(clusters.neighbors), NEIGHBORS, side="right")
    for first in np.flatnonzero(np.diff(dropped, prepend=-1)):
        found = prune(clusters, NEIGHBORS[first]).boxes
        hit, false = match(found, scene.boxes, scene.doubtful, rule)
        counts[:, first:] = [[hit.sum()], [false.sum()]]
    return counts
