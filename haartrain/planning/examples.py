"""Turning a corpus's boxes and crops into window-sized views of each object."""

import logging
import math
from typing import NamedTuple

import numpy as np

from haartrain import threads
from haartrain.cascade import Window
from haartrain.datasets.scene import Scene
from haartrain.errors import FileError, refuse_if
from haartrain.planning.inputs import Corpus, Crop
from haartrain.samples.augment import Jitter, cut_views
from haartrain.samples.distort import Cutout, Distortion, Painter

_REACH = 1.25  # How much smaller than the window an object may be and still be found.
_FEWEST_CROPS = 4  # With fewer, jitter is not enough: they are turned in space and pasted.
_DISTORTION = Distortion(x_angle=0.5, y_angle=0.5, z_angle=0.2)
_OBJECTS_PER_TASK = 64

log = logging.getLogger(__name__)


class Examples(NamedTuple):
    names: list[str]
    views: np.ndarray  # (objects, views of each, h, w)
    too_small: int


def object_sizes(corpus: Corpus) -> np.ndarray:
    """The width and height (n, 2) of every example."""
    crops = np.array([crop.pixels.shape[::-1] for crop in corpus.crops], np.float64).reshape(-1, 2)
    return np.concatenate([crops, *(photo.boxes[~photo.doubtful, 2:] for photo in corpus.photos)])


def reachable(sizes: np.ndarray, window: Window) -> np.ndarray:
    """Which objects are large enough: the detector never enlarges an image."""
    return sizes.prod(axis=1) * _REACH**2 >= window[0] * window[1]


def is_pasted(corpus: Corpus) -> bool:
    """Whether there are so few pictures that their views must be made by pasting."""
    return len(corpus.crops) < _FEWEST_CROPS and not corpus.photos


def cut_examples(
    corpus: Corpus, backdrops: np.ndarray, count: int, jitter: Jitter, seed: int
) -> Examples:
    """`count` views of every object. A small crop is enlarged, but a small box is left out.

    `backdrops` (n, h, w) are background windows, for what has to be pasted.
    """
    window = backdrops.shape[2], backdrops.shape[1]

    def crop_views(crop: Crop, random: np.random.Generator) -> np.ndarray:
        if crop.alpha is None and not is_pasted(corpus):
            whole = 0, 0, *crop.pixels.shape[::-1]
            return cut_views(crop.pixels, whole, window, count, jitter, random)
        mask = np.full_like(crop.pixels, 255) if crop.alpha is None else crop.alpha
        painter = Painter(Cutout(crop.pixels, mask), _DISTORTION)
        return painter.paste(random.choice(backdrops, count), random, whole=False)

    def from_photo(number: int) -> list[tuple[str, np.ndarray]]:
        photo, random = corpus.photos[number], np.random.default_rng([seed, 0, number])
        boxes = _fit(photo.boxes[_wanted(photo, window)], window)
        try:
            image = photo.pixels() if len(boxes) else np.zeros(0)
        except FileError as error:
            log.warning("%s; its boxes are skipped", error)
            return []
        return [(photo.name, cut_views(image, box, window, count, jitter, random)) for box in boxes]

    def from_crops(first: int) -> list[tuple[str, np.ndarray]]:
        random = np.random.default_rng([seed, 1, first])
        crops = corpus.crops[first : first + _OBJECTS_PER_TASK]
        return [(crop.name, crop_views(crop, random)) for crop in crops]

    parts = threads.map_all(from_photo, range(len(corpus.photos)))
    parts += threads.map_all(from_crops, range(0, len(corpus.crops), _OBJECTS_PER_TASK))
    found = [example for part in parts for example in part]
    too_small = sum(
        int((~photo.doubtful & ~_wanted(photo, window)).sum()) for photo in corpus.photos
    )
    refuse_if(
        not found,
        f"no box is both readable and large enough for the {window[0]}x{window[1]} window "
        f"({too_small} are too small); use a smaller window",
    )
    return Examples([name for name, _ in found], np.stack([views for _, views in found]), too_small)


def _wanted(photo: Scene, window: Window) -> np.ndarray:
    return ~photo.doubtful & reachable(photo.boxes[:, 2:], window)


def _fit(boxes: np.ndarray, window: Window) -> np.ndarray:
    """Boxes of the window's shape with the same centres and areas: the detector never stretches."""
    sizes = np.sqrt(boxes[:, 2:].prod(axis=1, keepdims=True) / math.prod(window)) * window
    return np.hstack([boxes[:, :2] + (boxes[:, 2:] - sizes) / 2, sizes])
