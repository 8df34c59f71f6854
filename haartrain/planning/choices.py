"""The automatic choices, a function for each. Each gives its value and the reason for it."""

import dataclasses
import math
from typing import Any, NamedTuple

import numpy as np

from haartrain import limits
from haartrain.cascade import Window
from haartrain.planning import probes
from haartrain.planning.examples import Examples, is_pasted, object_sizes
from haartrain.planning.inputs import Inputs
from haartrain.samples.augment import Jitter
from haartrain.training.settings import MAX_FLIPS, Settings

GRAIN = Jitter(sharpen=1.0, noise=0.3)
JITTER = dataclasses.replace(GRAIN, shift=1.0, scale=0.06, angle=4, occlusion=0.15)
FEWEST_NEGATIVES = 3000

_WINDOW_AREA = 12 * 12, 24 * 24  # The least and the most that is chosen for boxes,
_LARGEST_KEPT = 32 * 32  # though crops of one size up to this are used as they are.
_SAMPLES_PER_OBJECT = 20
_SAMPLES = 4000, 40_000
_MOST_NEGATIVES, _NEGATIVES_PER_OBJECT = 10_000, 4
_TABLE_BYTES_PER_PIXEL = 12  # Of a sample: upright and tilted sums, in 32 bits and in 16.
_BACKGROUND_NOISE = 16.0
_MOSAIC_SHARE, _MOST_MOSAICS = 0.05, 200
_SELF_VARIED = 2000  # So many objects cover the detector's steps by their own misalignment.
_TELLTALE_ACCURACY = 0.75  # At telling objects from their mirror images.
_OUTLIER_LIKENESS = 0.05
_FEWEST_OUTLIERS, _MOST_OUTLIERS = 0.02, 0.2  # Shares. Fewer are just the hard examples.


class Choice(NamedTuple):
    value: Any
    reason: str


def window(inputs: Inputs) -> Choice:
    if inputs.vec_window:
        return Choice(inputs.vec_window, "the size of the .vec's samples, found from their rows")
    sizes = object_sizes(inputs)
    same = not inputs.photos and (sizes == sizes[0]).all()
    if same and sizes[0].prod() <= _LARGEST_KEPT and sizes[0].min() >= 8:
        return Choice((int(sizes[0, 0]), int(sizes[0, 1])), "the size of the crops")
    aspect = float(np.clip(np.median(sizes[:, 0] / sizes[:, 1]), 1 / 12, 12))
    area = float(np.clip(np.quantile(sizes.prod(axis=1), 0.1), *_WINDOW_AREA))
    sides = math.sqrt(area * aspect), math.sqrt(area / aspect)
    width, height = (max(limits.MIN_HAAR_SIDE, round(side)) for side in sides)
    return Choice((width, height), f"the objects' median shape is {aspect:.2f} to 1")


def samples_per_object(inputs: Inputs, size: Window) -> Choice:
    objects = len(object_sizes(inputs))
    total = _affordable(int(np.clip(_SAMPLES_PER_OBJECT * objects, *_SAMPLES)), size)
    how = "turned and pasted onto backgrounds" if is_pasted(inputs) else "some sharpened or noisy"
    return Choice(2 * max(1, round(total / objects / 2)), how)  # Even, for the mirror images.


def jitter(inputs: Inputs) -> Choice:
    if len(object_sizes(inputs)) < _SELF_VARIED:
        return Choice(True, "to cover the detector's steps")
    return Choice(False, "so many objects vary enough by themselves")


def mirror(examples: Examples, settings: Settings) -> Choice:
    if len(examples.samples) < probes.FEWEST_OBJECTS:
        return Choice(False, "too few objects to test for it")
    accuracy = probes.mirror_accuracy(examples.samples, settings)
    reason = f"a small classifier tells {accuracy:.0%} of them from their mirror images"
    return Choice(accuracy < _TELLTALE_ACCURACY, reason)


def outliers(examples: Examples, negatives: np.ndarray, settings: Settings) -> np.ndarray:
    """The indices of the objects that look more like background than like the rest."""
    count, none = len(examples.samples), np.zeros(0, int)
    if settings.positives.keep_outliers or count < probes.FEWEST_OBJECTS or len(negatives) < 100:
        return none
    likeness = probes.background_likeness(examples.samples, negatives, settings)
    worst = np.argsort(-likeness, kind="stable")[: int(_MOST_OUTLIERS * count)]
    found = worst[likeness[worst] > _OUTLIER_LIKENESS]
    return found if len(found) >= _FEWEST_OUTLIERS * count else none


def positives_per_stage(size: Window) -> Choice:
    return Choice(_affordable(_SAMPLES[1], size), "or all that pass, if they are fewer")


def negatives_per_stage(inputs: Inputs, size: Window) -> Choice:
    wanted = _NEGATIVES_PER_OBJECT * len(object_sizes(inputs))
    count = _affordable(int(np.clip(wanted, FEWEST_NEGATIVES, _MOST_NEGATIVES)), size)
    return Choice(count, "false alarms of the stages before")


def flips(settings: Settings) -> Choice:
    if settings.positives.mirror:
        return Choice(MAX_FLIPS, "each is used when the one before runs out")
    return Choice(1, "a background may show the object's mirror image")


def background_noise(settings: Settings) -> Choice:
    if settings.positives.per_object > 1:
        return Choice(_BACKGROUND_NOISE, "or noise would become a sign of the object")
    return Choice(0.0, "the positives have none")


def mosaic_count(inputs: Inputs, backgrounds: int, settings: Settings) -> int:
    if len(inputs.crops) < probes.FEWEST_OBJECTS or not settings.negatives.mosaics:
        return 0
    return min(math.ceil(_MOSAIC_SHARE * backgrounds), _MOST_MOSAICS)


def _affordable(samples: int, size: Window) -> int:
    """A large window gets fewer samples, so that a stage's tables stay within their memory."""
    return min(samples, limits.TABLE_BYTES // 2 // (_TABLE_BYTES_PER_PIXEL * math.prod(size)))
