"""One visit to one background: scan part of its pyramid, and cut out a few false alarms.

A visit's result depends only on its arguments, so visits can run on any thread or machine.
"""

import functools
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np

from haartrain.cascade import Window
from haartrain.detection.pyramid import batches, plan_strips, to_boxes
from haartrain.detection.resize import cut_windows
from haartrain.detection.scanner import Scanner
from haartrain.errors import FileError
from haartrain.samples.images import read_grey

PARTS = 8  # Level k of a view belongs to its part k mod PARTS. An image's parts fit a uint64.
CACHE_BYTES = 384 * 2**20

# Whether to transpose, flip across and flip down. The mirror image comes second: it is the most
# like real scenes.
_VIEWS = ((0, 0, 0), (0, 1, 0), (0, 0, 1), (0, 1, 1), (1, 0, 0), (1, 1, 0), (1, 0, 1), (1, 1, 1))
_OVERLAP = 0.1  # The share of a window or a box that the other may cover.
_SHORTLIST = 2000
_TYPICAL_PIXELS = 1 << 19


class Background(NamedTuple):
    """An image, or its path, and the boxes (n, 4) in it that negatives must stay clear of."""

    image: str | np.ndarray
    avoid: np.ndarray | None = None


class Visit(NamedTuple):
    number: int
    background: Background
    spent: int  # The parts that have nothing left to give, as bits.
    held: np.ndarray  # The keys of the windows already taken.


class Harvest(NamedTuple):
    number: int
    spent: int
    keys: np.ndarray
    windows: np.ndarray
    passed: float  # How many windows the cascade accepted, taken or not, and
    tried: int  # how many it saw.
    error: str = ""


@dataclass(frozen=True)
class Harvester:
    """The terms of one pass over the backgrounds."""

    scanner: Scanner
    views: int
    quota: int  # Windows to take from an image of typical size, and
    budget: float  # windows to scan in it.
    seed: tuple[int, ...]
    run: str  # Names the image cache that this process keeps.

    def __call__(self, visits: Sequence[Visit]) -> list[Harvest]:
        return [self._visit(visit) for visit in visits]

    def _visit(self, visit: Visit) -> Harvest:
        window, everything = self.scanner.window, (1 << PARTS * self.views) - 1
        nothing = Harvest(
            visit.number,
            everything,
            np.zeros(0, np.int64),
            np.zeros((0, *window[::-1]), np.uint8),
            0,
            0,
        )
        try:
            image = image_cache(self.run).get(visit.background.image)
        except FileError as error:
            return nothing._replace(error=str(error))
        random = np.random.default_rng([*self.seed, visit.number])
        view = next(v for v in range(self.views) if ~visit.spent >> PARTS * v & (1 << PARTS) - 1)
        image, avoid = _turn(image, visit.background.avoid, view)
        strips, parts, absent = self._choose(image.shape, visit.spent >> PARTS * view, random)
        spent = visit.spent | absent << PARTS * view
        # A large photo stands for several images, but it must not fill a stage by itself.
        quota = self.quota * min(max(1, image.size // _TYPICAL_PIXELS), 16)
        places, passed, tried, complete = [np.zeros((0, 5), np.int64)], 0.0, 0, True
        for batch in batches(strips):
            hits, usable = self.scanner.scan(image, batch, skip=False)
            count, most = len(hits), _SHORTLIST + quota + len(visit.held)
            if count > most:
                hits, complete = (
                    hits[random.choice(count, most, replace=False, shuffle=False)],
                    False,
                )
            strip, points = batch[hits["strip"]], np.stack([hits["x"], hits["y"]], axis=1)
            rows = np.column_stack([strip["width"], strip["height"], points, strip["level"]])
            if avoid is not None:
                rows = rows[_clear_of(to_boxes(strip["scale"], points, window), avoid)]
            places.append(rows)
            passed, tried = passed + count * len(rows) / max(1, len(hits)), tried + usable
        found = np.concatenate(places)
        keys = view << 60 | found[:, 4] << 52 | found[:, 3] << 26 | found[:, 2]
        fresh = (
            np.flatnonzero(~np.isin(keys, visit.held)) if len(visit.held) else np.arange(len(keys))
        )
        if len(fresh) > quota:
            fresh = random.choice(fresh, quota, replace=False)
        elif complete:  # Later stages accept only fewer windows, so these parts are done for good.
            spent |= parts << PARTS * view
        windows = cut_windows(image, found[fresh, :4], window)
        return Harvest(visit.number, spent, keys[fresh], windows, passed, tried)

    def _choose(
        self, shape: tuple[int, ...], spent: int, random: np.random.Generator
    ) -> tuple[np.ndarray, int, int]:
        """The strips to scan, the parts that they make up, and the parts that do not exist."""
        strips, sizes = _pyramid((shape[1], shape[0]), self.scanner.window)
        parts, windows, first = 0, 0, int(random.integers(PARTS))
        for part in (*range(first, PARTS), *range(first)):
            if windows < self.budget and not spent >> part & 1:
                parts, windows = parts | 1 << part, windows + sizes[part]
        absent = sum(1 << part for part in range(PARTS) if not sizes[part])
        return strips[(parts >> strips["level"] % PARTS & 1) > 0], parts, absent


@functools.lru_cache(maxsize=1024)
def _pyramid(size: tuple[int, int], window: Window) -> tuple[np.ndarray, list[float]]:
    strips = plan_strips(size, window)
    return strips, np.bincount(strips["level"] % PARTS, strips["windows"], PARTS).tolist()


def _turn(
    image: np.ndarray, boxes: np.ndarray | None, view: int
) -> tuple[np.ndarray, np.ndarray | None]:
    """The image and its boxes in one of the eight views."""
    transposed, *flips = _VIEWS[view]
    boxes = None if boxes is None else boxes[:, [1, 0, 3, 2] if transposed else [0, 1, 2, 3]]
    image = cv2.transpose(image) if transposed else image
    for axis in np.flatnonzero(flips).tolist():
        image = cv2.flip(image, 1 - axis)
        if boxes is not None:
            boxes[:, axis] = image.shape[1 - axis] - boxes[:, axis] - boxes[:, 2 + axis]
    return image, boxes


def _clear_of(windows: np.ndarray, boxes: np.ndarray) -> np.ndarray:
    """Which windows (n, 4) no more than graze every box."""
    x, y, width, height = windows.T.astype(np.float64)
    clear = np.ones(len(windows), np.bool_)
    for left, top, across, down in boxes:
        shared_x = np.maximum(np.minimum(x + width, left + across) - np.maximum(x, left), 0)
        shared_y = np.maximum(np.minimum(y + height, top + down) - np.maximum(y, top), 0)
        clear &= shared_x * shared_y <= _OVERLAP * np.minimum(width * height, across * down)
    return clear


class _ImageCache:
    """Decoded images, up to CACHE_BYTES. Mining goes round in a cycle, so evicting never helps."""

    def __init__(self) -> None:
        self._images: dict[str, np.ndarray] = {}
        self._room, self._lock = CACHE_BYTES, threading.Lock()

    def get(self, source: str | np.ndarray) -> np.ndarray:
        if not isinstance(source, str):
            return np.require(source, requirements=["C", "W"])
        if (image := self._images.get(source)) is None:
            image = read_grey(source)
            with self._lock:
                if image.nbytes <= self._room:
                    self._images[source], self._room = image, self._room - image.nbytes
        return image


@functools.lru_cache(maxsize=1)
def image_cache(run: str) -> _ImageCache:
    """This process's cache for a run. The next run replaces it, as the files may have changed."""
    return _ImageCache()
