"""Recall against false detections, traced by sweeping `minNeighbors`."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from haartrain.boxes import shared_areas
from haartrain.cascade import Cascade
from haartrain.datasets.account import Account
from haartrain.datasets.scene import Scene
from haartrain.detection.detector import Detector
from haartrain.detection.grouping import Detections, cluster, prune
from haartrain.errors import FileError
from haartrain.evaluation.matching import Rule, match, near_centre
from haartrain.options import Whole

NEIGHBORS = (*range(1, 30), *range(30, 300, 5))
FALSE_BUDGETS = (5, 10, 25, 50)


class Mistake(NamedTuple):
    scene: Scene
    box: np.ndarray
    neighbors: int  # 0 for a miss.


@dataclass(frozen=True, repr=False, eq=False)
class Evaluation:
    """One cascade on one set of scenes. `hits` and `false` are totals for each of NEIGHBORS."""

    name: str
    cascade: Cascade
    hits: np.ndarray
    false: np.ndarray
    seconds: float  # In the detector.
    rule: Rule
    results: Sequence[tuple[Scene, Detections]]
    pixels: int  # In all the scenes.
    stray_windows: int  # Accepted windows that touch no box.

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
    def best_min_neighbors(self) -> int:
        """The least setting with the best F1 on these very scenes."""
        return NEIGHBORS[int(np.argmax(self.f1))]

    @property
    def min_neighbors(self) -> int:
        """The setting that is stored with the cascade, or else the best one."""
        return self.cascade.min_neighbors or self.best_min_neighbors

    def at(self, min_neighbors: int) -> dict[str, Any]:
        """The figures for one setting."""
        min_neighbors = Whole(1).clean("min_neighbors", min_neighbors)
        if min_neighbors in NEIGHBORS:
            hits, false = (int(c[NEIGHBORS.index(min_neighbors)]) for c in (self.hits, self.false))
        else:
            mistakes = [mistake.neighbors for mistake in self.mistakes(min_neighbors)]
            hits, false = self.objects - mistakes.count(0), len(mistakes) - mistakes.count(0)
        return {
            "min_neighbors": min_neighbors,
            "hits": hits,
            "false": false,
            "recall": hits / max(self.objects, 1),
            "precision": hits / (hits + false) if hits + false else 1.0,
            "f1": 2 * hits / max(hits + false + self.objects, 1),
            "false_per_image": false / self.images,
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
            "best": self.at(self.best_min_neighbors),
            "advised": self.cascade.min_neighbors and self.at(self.cascade.min_neighbors),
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
    account: Account,
    rule: Rule = near_centre,
    scale_factor: float = 1.1,
) -> list[Evaluation]:
    """Scan each scene once with each named cascade. Empty if no scene can be read."""
    tallies = [_Tally(cascade, rule, scale_factor) for _, cascade in cascades]
    pixels = 0
    for scene in scenes:
        try:
            image = scene.pixels()
        except FileError as error:
            account.leave_out_unreadable(error)
            continue
        pixels += image.size
        for tally in tallies:
            tally.add(scene, image)
    return [
        Evaluation(
            name,
            cascade,
            t.counts[0],
            t.counts[1],
            t.seconds,
            rule,
            t.results,
            pixels,
            t.stray_windows,
        )
        for (name, cascade), t in zip(cascades, tallies, strict=True)
        if t.results
    ]


class _Tally:
    """One cascade's results so far."""

    def __init__(self, cascade: Cascade, rule: Rule, scale_factor: float) -> None:
        self._detector, self._rule, self._scale_factor = Detector(cascade), rule, scale_factor
        self._detector.windows(np.zeros(cascade.window[::-1], np.uint8))  # Loads the kernels.
        self.counts = np.zeros((2, len(NEIGHBORS)), np.int64)
        self.results: list[tuple[Scene, Detections]] = []
        self.seconds, self.stray_windows = 0.0, 0

    def add(self, scene: Scene, image: np.ndarray) -> None:
        began = time.perf_counter()
        windows = self._detector.windows(image, self._scale_factor)
        self.seconds += time.perf_counter() - began
        stray = np.ones(len(windows.boxes), np.bool_)
        for box in scene.boxes[:, None]:
            stray &= shared_areas(windows.boxes, box)[:, 0] == 0
        self.stray_windows += int(stray.sum())
        clusters = cluster(windows.clipped((image.shape[1], image.shape[0])))
        self.counts += _sweep(clusters, scene, self._rule)
        self.results.append((scene, clusters.take(clusters.neighbors > NEIGHBORS[0])))


def _sweep(clusters: Detections, scene: Scene, rule: Rule) -> np.ndarray:
    """Hits and false detections (2, NEIGHBORS). They change only where a cluster drops out."""
    counts = np.zeros((2, len(NEIGHBORS)), np.int64)
    dropped = np.searchsorted(np.sort(clusters.neighbors), NEIGHBORS, side="right")
    for first in np.flatnonzero(np.diff(dropped, prepend=-1)):
        found = prune(clusters, NEIGHBORS[first]).boxes
        hit, false = match(found, scene.boxes, scene.doubtful, rule)
        counts[:, first:] = [[hit.sum()], [false.sum()]]
    return counts
