"""One visit to one background: scan part of its pyramid, and cut out a few false alarms.

A visit's result depends only on its arguments, so visits can run on any thread or machine.
"""

import functools
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from haartrain.cascade import Window
from haartrain.detection.pyramid import batches, plan_strips, to_boxes
from haartrain.detection.resize import cut_windows
from haartrain.detection.scanner import Scanner
from haartrain.errors import FileError
from haartrain.images import read_grey
from haartrain.training.mining.backgrounds import Background, grainy, in_view

PARTS = 8  # Level k of a view belongs to its part k mod PARTS. An image's parts fit a uint64.
CACHE_BYTES = 384 * 2**20

_SHORTLIST = 2000
_TYPICAL_PIXELS = 1 << 19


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
    grain: float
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
        image, background = in_view(image, visit.background, view)
        if self.grain and (visit.number + view) % 2:
            image = grainy(image, self.grain, np.random.default_rng([visit.number, view]))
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
            if background.avoid is not None:
                rows = rows[background.allows(to_boxes(strip["scale"], points, window))]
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
