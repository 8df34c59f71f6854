"""Source images set aside before training, to measure the result and choose `minNeighbors`.

Photos are set aside in runs of neighbouring names, with all their twins. Neighbours often show the
same object, and a cascade that has seen an object's twin says nothing about new ones.
"""

import collections
import dataclasses
import os
import re
import zlib
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple, TypeVar

import numpy as np

from haartrain.datasets.scene import Scene
from haartrain.planning.inputs import Inputs
from haartrain.planning.likeness import likeness
from haartrain.samples.crops import Crop

T = TypeVar("T")

_SHARE, _LARGEST_SHARE = 0.1, 0.34
_FEWEST_SOURCES = 8  # With fewer, training needs them all.
_MOST_PHOTOS, _MOST_CROPS, _MOST_BACKGROUNDS = 200, 200, 100
_RUNS = 5
_TRIES = 20  # Runs whose twins are too many, before the photos count as all alike.
_TWINS, _NEIGHBOURING_TWINS = 0.95, 0.85  # The likeness of any two photos, and of neighbours.


class HeldOut(NamedTuple):
    photos: list[Scene]
    crops: list[Crop]
    backgrounds: list[Scene]
    all_alike: bool = False  # The photos resemble those that are trained on.


def hold_out(inputs: Inputs, random: np.random.Generator) -> tuple[Inputs, HeldOut]:
    """What is left to train on, and what is held out. No source is on both sides."""
    chosen, all_alike = _photos_to_hold(inputs, random)
    photos, held_photos = _parted(inputs.photos, chosen)
    if not inputs.crops and not any(len(photo.objects) for photo in photos):
        photos, held_photos = inputs.photos, []  # Every object was in the photos held out.
    files = [inputs.fingerprints.get(scene.name, scene.name) for scene in inputs.backgrounds]
    backgrounds, held_backgrounds = _by_source(inputs.backgrounds, files, _MOST_BACKGROUNDS, random)
    pictures = [_roboflow_source(c.name) or zlib.crc32(c.pixels.tobytes()) for c in inputs.crops]
    crops, held_crops = _by_source(inputs.crops, pictures, _MOST_CROPS, random)
    left = dataclasses.replace(inputs, photos=photos, crops=crops, backgrounds=backgrounds)
    return left, HeldOut(held_photos, held_crops, held_backgrounds, all_alike)


def _photos_to_hold(inputs: Inputs, random: np.random.Generator) -> tuple[set[int], bool]:
    photos = inputs.photos
    if len(photos) < _FEWEST_SOURCES:
        return set(), False
    order = sorted(range(len(photos)), key=lambda number: _natural(photos[number].name))
    copies, twins = _relations([photos[number] for number in order], inputs)
    wanted, most = min(round(_SHARE * len(photos)), _MOST_PHOTOS), _LARGEST_SHARE * len(photos)
    length = max(1, wanted // _RUNS)
    held: set[int] = set()
    failures = 0
    for start in random.permutation(np.arange(0, len(photos), length)).tolist():
        if len(held) >= wanted or failures == _TRIES:
            break
        run = set(range(start, min(start + length, len(photos)))) - held
        grown = held | _closure(run, twins, most)
        failures += len(grown) > most
        held = held if len(grown) > most else grown
    all_alike = not held
    if all_alike:  # One long video, or a fixed camera. Its end has a single border with the rest.
        held = _closure(set(range(len(photos) - wanted, len(photos))), copies, most)
    return ({order[place] for place in held}, all_alike) if len(held) <= most else (set(), False)


def _relations(
    photos: Sequence[Scene], inputs: Inputs
) -> tuple[Callable[[int], set[int]], Callable[[int], set[int]]]:
    """For photos in the order of their names: each one's copies, and its twins of any kind."""
    sketches = np.array([inputs.sketches[photo.name] for photo in photos])
    sources = [
        (_roboflow_source(p.name) or p.name, s.tobytes())
        for p, s in zip(photos, sketches, strict=True)
    ]
    by_source = collections.defaultdict(set)
    for place, keys in enumerate(sources):
        for key in keys:
            by_source[key].add(place)

    def copies(place: int) -> set[int]:
        return set().union(*(by_source[key] for key in sources[place]))

    def twins(place: int) -> set[int]:
        alike = likeness(sketches[place], sketches)
        near = (n for n in (place - 1, place + 1) if 0 <= n < len(photos))
        neighbours = {n for n in near if alike[n] >= _NEIGHBOURING_TWINS}
        return copies(place) | neighbours | set(np.flatnonzero(alike >= _TWINS).tolist())

    return copies, twins


def _closure(start: set[int], related: Callable[[int], set[int]], most: float) -> set[int]:
    """All that can be reached from `start`. The search gives up once that is more than `most`."""
    reached, waiting = set(start), sorted(start)
    while waiting and len(reached) <= most:
        new = related(waiting.pop()) - reached
        reached |= new
        waiting += sorted(new)
    return reached


def _by_source(
    items: list[T], sources: Sequence[Hashable], most: int, random: np.random.Generator
) -> tuple[list[T], list[T]]:
    distinct = list(dict.fromkeys(sources))
    count = min(round(_SHARE * len(distinct)), most) if len(distinct) >= _FEWEST_SOURCES else 0
    held = {distinct[number] for number in random.choice(len(distinct), count, replace=False)}
    return _parted(items, {number for number, source in enumerate(sources) if source in held})


def _parted(items: list[T], held: set[int]) -> tuple[list[T], list[T]]:
    kept = [item for number, item in enumerate(items) if number not in held]
    return kept, [items[number] for number in sorted(held)]


def _roboflow_source(path: str) -> str:
    """Roboflow names the augmented copies of a photo NAME.rf.HASH. Empty for other names."""
    source, mark, _ = os.path.basename(path).partition(".rf.")
    return source if mark else ""


def _natural(name: str) -> list[tuple[int, str]]:
    """A key under which frame9 comes before frame10."""
    return [
        (len(part.lstrip("0")) if part.isdigit() else 0, part.lstrip("0"))
        for part in re.split(r"(\d+)", name)
    ]
