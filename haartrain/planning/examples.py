"""Turning boxes and crops into window-sized samples of each object."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from haartrain import threads
from haartrain.boxes import areas
from haartrain.cascade import Window
from haartrain.datasets.scene import Scene
from haartrain.errors import refuse_if
from haartrain.planning.inputs import Inputs
from haartrain.samples.augment import Jitter, cut_samples
from haartrain.samples.crops import Crop
from haartrain.samples.distort import Cutout, Distortion, Painter

_REACH = 1.25  # How much smaller than the window an object may be and still be found.
_FEWEST_CROPS = 4  # With fewer, jitter is not enough: they are turned in space and pasted.
_DISTORTION = Distortion(x_angle=0.5, y_angle=0.5, z_angle=0.2)
_OBJECTS_PER_TASK = 64
_MOSAIC_SIDE = 4


class LeftOut(NamedTuple):
    """An object that is not trained on."""

    name: str
    reason: str
    pixels: np.ndarray


class Examples(NamedTuple):
    names: list[str]
    samples: np.ndarray  # (objects, samples of each, h, w)
    left_out: list[LeftOut]

    def without(self, which: np.ndarray, reason: str) -> "Examples":
        """These examples, less the objects with these indices."""
        gone = set(which.tolist())
        names = [name for number, name in enumerate(self.names) if number not in gone]
        more = [LeftOut(self.names[number], reason, self.samples[number, 0]) for number in which]
        return Examples(names, np.delete(self.samples, which, axis=0), self.left_out + more)


def object_sizes(inputs: Inputs) -> np.ndarray:
    """The width and height (n, 2) of every example."""
    crops = np.array([crop.size for crop in inputs.crops], np.float64).reshape(-1, 2)
    return np.concatenate([crops, *(photo.objects[:, 2:] for photo in inputs.photos)])


def is_pasted(inputs: Inputs) -> bool:
    """Whether there are so few pictures that their samples must be made by pasting."""
    return len(inputs.crops) < _FEWEST_CROPS and not inputs.photos


def cut_examples(
    inputs: Inputs, backdrops: np.ndarray, count: int, jitter: Jitter, seed: int
) -> Examples:
    """`count` samples of every object. A small crop is enlarged, but a small box is left out.

    `backdrops` (n, h, w) are background windows, for what has to be pasted.
    """
    window = backdrops.shape[2], backdrops.shape[1]

    def of_crop(crop: Crop, random: np.random.Generator) -> np.ndarray:
        if is_pasted(inputs):
            mask = np.full_like(crop.pixels, 255) if crop.alpha is None else crop.alpha
            painter = Painter(Cutout(crop.pixels, mask), _DISTORTION)
            return painter.paste(random.choice(backdrops, count), random, whole=False)
        whole = 0, 0, *crop.pixels.shape[::-1]
        if crop.alpha is None:
            return cut_samples(crop.pixels, whole, window, count, jitter, random)
        pasted = (_onto(crop, backdrop) for backdrop in random.choice(backdrops, count))
        # The second of two samples is a jittered one.
        return np.stack(
            [
                cut_samples(p, whole, window, 2, jitter, random)[min(n, 1)]
                for n, p in enumerate(pasted)
            ]
        )

    def of_photo(number: int) -> list[tuple[str, bool, np.ndarray]]:
        photo, random = inputs.photos[number], np.random.default_rng([seed, 0, number])
        image = inputs.cache.pixels(photo)
        return [
            (
                photo.name,
                large,
                cut_samples(
                    image,
                    box,
                    window,
                    count if large else 1,
                    jitter if large else Jitter(),
                    random if large else np.random.default_rng(0),
                ),
            )
            for box, large in zip(
                _fit(photo.objects, window), _reachable(photo.objects, window), strict=True
            )
        ]

    def of_crops(first: int) -> list[tuple[str, bool, np.ndarray]]:
        random = np.random.default_rng([seed, 1, first])
        crops = inputs.crops[first : first + _OBJECTS_PER_TASK]
        return [(crop.name, True, of_crop(crop, random)) for crop in crops]

    parts = threads.map_all(of_photo, range(len(inputs.photos)))
    parts += threads.map_all(of_crops, range(0, len(inputs.crops), _OBJECTS_PER_TASK))
    found = [example for part in parts for example in part]
    small = [
        LeftOut(name, "too small for the window", s[0]) for name, large, s in found if not large
    ]
    refuse_if(
        len(small) == len(found),
        "all {} boxes are too small for the {}x{} window; use a smaller one".format(
            len(found), *window
        ),
    )
    names = [name for name, large, _ in found if large]
    return Examples(names, np.stack([samples for _, large, samples in found if large]), small)


def mosaics(
    crops: Sequence[np.ndarray], window: Window, count: int, random: np.random.Generator
) -> list[Scene]:
    """Crops laid edge to edge. Plain backgrounds never show half an object, or two halves."""
    width, height = size = 2 * window[0], 2 * window[1]
    boxes = [(x * width, y * height, *size) for x, y in np.ndindex(_MOSAIC_SIDE, _MOSAIC_SIDE)]
    grids = random.integers(len(crops), size=(count, _MOSAIC_SIDE, _MOSAIC_SIDE))
    tiles = ([[cv2.resize(crops[i], size) for i in row] for row in grid] for grid in grids)
    return [Scene.of("", np.block(rows), boxes) for rows in tiles]


def _onto(crop: Crop, backdrop: np.ndarray) -> np.ndarray:
    assert crop.alpha is not None
    opacity, behind = crop.alpha / 255, cv2.resize(backdrop, crop.pixels.shape[::-1])
    return np.rint(opacity * crop.pixels + (1 - opacity) * behind).astype(np.uint8)


def _reachable(boxes: np.ndarray, window: Window) -> np.ndarray:
    """Which objects are large enough: the detector never enlarges an image."""
    return areas(boxes) * _REACH**2 >= math.prod(window)


def _fit(boxes: np.ndarray, window: Window) -> np.ndarray:
    """Boxes of the window's shape with the same centres and areas: the detector never stretches."""
    sizes = np.sqrt(areas(boxes)[:, None] / math.prod(window)) * window
    return np.hstack([boxes[:, :2] + (boxes[:, 2:] - sizes) / 2, sizes])
