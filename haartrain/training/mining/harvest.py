"""One visit to one background: scan part of its pyramid, and cut out a few false alarms.

A visit's result depends only on its arguments, so visits can run on any thread or machine.

Level k of a pyramid belongs to part k mod 8. A background's parts in all eight flips are the bits
of one integer, which says which of them are spent, having nothing left to give:

    bit   63 ... 56   ...   15 ... 8   7 ... 0
          flip 7            flip 1     flip 0: parts 7 ... 0
"""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from haartrain.cascade import Window
from haartrain.datasets.cache import ImageCache
from haartrain.datasets.scene import Scene
from haartrain.detection.pyramid import batches, plan_strips, to_boxes
from haartrain.detection.resize import PLACE, cut_windows
from haartrain.detection.scanner import Scanner
from haartrain.errors import FileError
from haartrain.training.mining.backgrounds import flipped, may_be_negatives, noisy
from haartrain.training.settings import Negatives

_PARTS = 8
_ALL_PARTS = (1 << _PARTS) - 1
_SHORTLIST = 2000
_TYPICAL_PIXELS = 1 << 19
_MOST_QUOTAS = 16  # A large photo stands for several images, but must not fill a stage alone.


def all_spent(flips: int) -> int:
    """The parts of a background that has nothing left to give in any of its first `flips`."""
    return (1 << _PARTS * flips) - 1


def keys_of(places: np.ndarray, flip: int) -> np.ndarray:
    """One int64 for each window of a background.

    bits   62 ... 60   59 ... 52   51 ... 26   25 ... 0
           flip        level       y           x
    """
    level, y, x = (places[field].astype(np.int64) for field in ("level", "y", "x"))
    return flip << 60 | level << 52 | y << 26 | x


class Visit(NamedTuple):
    number: int
    background: Scene
    spent: int
    held: np.ndarray  # The keys of the windows already taken.


class Harvest(NamedTuple):
    number: int
    spent: int
    keys: np.ndarray
    windows: np.ndarray
    passed: float = 0  # How many windows the cascade accepted, taken or not, and
    tried: int = 0  # how many it saw.
    error: FileError | None = None


class _Scan(NamedTuple):
    places: np.ndarray  # PLACE records of accepted windows that may be negatives.
    passed: float
    tried: int
    complete: bool  # Whether `places` holds all of them.


@dataclass(frozen=True)
class Harvester:
    """The terms of one pass over the backgrounds."""

    scanner: Scanner
    settings: Negatives
    quota: int  # Windows to take from an image of typical size, and
    budget: float  # windows to scan in it.
    seed: tuple[int, ...]
    cache: ImageCache

    def __call__(self, visits: Sequence[Visit]) -> list[Harvest]:
        return [self._visit(visit) for visit in visits]

    def _visit(self, visit: Visit) -> Harvest:
        window, flips = self.scanner.window, self.settings.flips
        try:
            image = self.cache.pixels(visit.background)
        except FileError as error:
            nothing = np.zeros(0, np.int64), np.zeros((0, *window[::-1]), np.uint8)
            return Harvest(visit.number, all_spent(flips), *nothing, error=error)
        spent_in = [visit.spent >> _PARTS * flip & _ALL_PARTS for flip in range(flips)]
        flip = next(flip for flip in range(flips) if spent_in[flip] != _ALL_PARTS)
        scene, image = flipped(visit.background, image, flip)
        if self.settings.noise and (visit.number + flip) % 2:
            image = noisy(image, self.settings.noise, np.random.default_rng([visit.number, flip]))

        random = np.random.default_rng([*self.seed, visit.number])
        strips, parts, newly_spent = self._choose(image.shape, spent_in[flip], random)
        quota = self.quota * min(max(1, image.size // _TYPICAL_PIXELS), _MOST_QUOTAS)
        scan = self._scan(scene, image, strips, _SHORTLIST + quota + len(visit.held), random)
        keys = keys_of(scan.places, flip)
        fresh = np.flatnonzero(~np.isin(keys, visit.held))
        if len(fresh) > quota:
            fresh = random.choice(fresh, quota, replace=False)
        elif scan.complete:  # Later stages accept only fewer windows, so these parts are done.
            newly_spent |= parts
        windows = cut_windows(image, scan.places[fresh], window)
        spent = visit.spent | newly_spent << _PARTS * flip
        return Harvest(visit.number, spent, keys[fresh], windows, scan.passed, scan.tried)

    def _choose(
        self, shape: tuple[int, ...], spent: int, random: np.random.Generator
    ) -> tuple[np.ndarray, int, int]:
        """The strips to scan, the parts that they make up, and the parts that do not exist."""
        strips, sizes = _pyramid((shape[1], shape[0]), self.scanner.window)
        parts, windows, first = 0, 0.0, int(random.integers(_PARTS))
        for part in (*range(first, _PARTS), *range(first)):
            if windows < self.budget and not spent >> part & 1:
                parts, windows = parts | 1 << part, windows + sizes[part]
        absent = sum(1 << part for part in range(_PARTS) if not sizes[part])
        return strips[(parts >> strips["level"] % _PARTS & 1) > 0], parts, absent

    def _scan(
        self,
        scene: Scene,
        image: np.ndarray,
        strips: np.ndarray,
        most: int,
        random: np.random.Generator,
    ) -> _Scan:
        """Of each batch of strips, at most `most` accepted windows are kept."""
        found, passed, tried, complete = [np.zeros(0, PLACE)], 0.0, 0, True
        for batch in batches(strips):
            hits, usable = self.scanner.scan(image, batch, skip=False)
            count = len(hits)
            if count > most:
                hits = hits[random.choice(count, most, replace=False, shuffle=False)]
                complete = False
            strip, places = batch[hits["strip"]], np.empty(len(hits), PLACE)
            places["x"], places["y"], places["level"] = hits["x"], hits["y"], strip["level"]
            places["level_width"], places["level_height"] = strip["width"], strip["height"]
            if len(scene.boxes):
                points = np.stack([hits["x"], hits["y"]], axis=1)
                boxes = to_boxes(strip["scale"], points, self.scanner.window)
                places = places[may_be_negatives(boxes, scene)]
            found.append(places)
            passed += count * len(places) / max(1, len(hits))
            tried += usable
        return _Scan(np.concatenate(found), passed, tried, complete)


@functools.lru_cache(maxsize=1024)
def _pyramid(size: tuple[int, int], window: Window) -> tuple[np.ndarray, list[float]]:
    """An image's strips, and how many windows each part has."""
    strips = plan_strips(size, window)
    return strips, np.bincount(strips["level"] % _PARTS, strips["windows"], _PARTS).tolist()
