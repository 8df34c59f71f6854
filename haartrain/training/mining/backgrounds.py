"""The images that negatives come from, and ways to get more out of them."""

import functools
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from haartrain.cascade import Window
from haartrain.evaluation.matching import shared_areas

# Whether to transpose, flip across and flip down. The mirror image comes second: it is the most
# like real scenes.
_VIEWS = ((0, 0, 0), (0, 1, 0), (0, 0, 1), (0, 1, 1), (1, 0, 0), (1, 1, 0), (1, 0, 1), (1, 1, 1))
_GRAZE = 0.1  # The share of a window or a box that the other may cover.
_NEAR_MISS = 0.4  # The intersection over union below which a window has missed a mosaic's object.
_MOSAIC_SIDE = 4
_NOISE_SIDE, _NOISE_DEVIATION = 251, 32


class Background(NamedTuple):
    """An image, or its path, and the boxes (n, 4) in it that negatives must stay clear of."""

    image: str | np.ndarray
    avoid: np.ndarray | None = None
    mosaic: bool = False  # Whether windows on part of a box are wanted.

    def allows(self, windows: np.ndarray) -> np.ndarray:
        """Which windows (n, 4) may be negatives."""
        allowed, areas = np.ones(len(windows), np.bool_), windows[:, 2:].prod(axis=1, dtype=float)
        for box in () if self.avoid is None else self.avoid:
            shared, area = shared_areas(windows, box[None])[:, 0], box[2] * box[3]
            most = (
                _NEAR_MISS * (areas + area - shared)
                if self.mosaic
                else _GRAZE * np.minimum(areas, area)
            )
            allowed &= shared <= most
        return allowed


def mosaics(
    crops: Sequence[np.ndarray], window: Window, count: int, random: np.random.Generator
) -> list[Background]:
    """Crops laid edge to edge. Plain backgrounds never show half an object, or two halves."""
    width, height = size = 2 * window[0], 2 * window[1]
    boxes = np.array(
        [(x * width, y * height, *size) for x, y in np.ndindex(_MOSAIC_SIDE, _MOSAIC_SIDE)], float
    )
    grids = random.integers(len(crops), size=(count, _MOSAIC_SIDE, _MOSAIC_SIDE))
    images = (
        np.block([[cv2.resize(crops[i], size) for i in row] for row in grid]) for grid in grids
    )
    return [Background(image, boxes, mosaic=True) for image in images]


def in_view(image: np.ndarray, background: Background, view: int) -> tuple[np.ndarray, Background]:
    """A background's pixels and boxes in one of the eight flips and turns."""
    transposed, *flips = _VIEWS[view]
    boxes = background.avoid
    boxes = None if boxes is None else boxes[:, [1, 0, 3, 2] if transposed else [0, 1, 2, 3]]
    image = cv2.transpose(image) if transposed else image
    for axis in (axis for axis in (0, 1) if flips[axis]):
        image = cv2.flip(image, 1 - axis)
        if boxes is not None:
            boxes[:, axis] = image.shape[1 - axis] - boxes[:, axis] - boxes[:, 2 + axis]
    return image, background._replace(avoid=boxes)


def grainy(image: np.ndarray, grain: float, random: np.random.Generator) -> np.ndarray:
    """The image with noise whose standard deviation is up to `grain` grey levels."""
    height, width = image.shape
    noise = np.roll(_noise(), random.integers(_NOISE_SIDE, size=2), (0, 1))
    tiled = cv2.repeat(noise, height // _NOISE_SIDE + 1, width // _NOISE_SIDE + 1)[:height, :width]
    gain = grain * random.random() / _NOISE_DEVIATION
    return cv2.addWeighted(image, 1, tiled, gain, -128 * gain)


@functools.cache
def _noise() -> np.ndarray:
    field = np.random.default_rng(0).normal(128.5, _NOISE_DEVIATION, (_NOISE_SIDE, _NOISE_SIDE))
    return field.clip(0, 255).astype(np.uint8)
