"""Which windows of a scene may be negatives, and ways to get more scenes out of one."""

import dataclasses
import functools

import cv2
import numpy as np

from haartrain.boxes import areas, overlaps, shared_areas
from haartrain.datasets.scene import Scene

# Whether to transpose, flip across and flip down. The mirror image comes second: it is the most
# like real scenes.
_FLIPS = ((0, 0, 0), (0, 1, 0), (0, 0, 1), (0, 1, 1), (1, 0, 0), (1, 1, 0), (1, 0, 1), (1, 1, 1))
_GRAZE = 0.1  # The share of a window or a doubtful box that the other may cover.
_NEAR_MISS = 0.4  # The intersection over union below which a window has missed an object.
_NOISE_SIDE, _NOISE_DEVIATION = 251, 32


def may_be_negatives(windows: np.ndarray, scene: Scene) -> np.ndarray:
    """Which windows (n, 4) miss the scene's objects, and at most graze its doubtful boxes."""
    allowed = np.ones(len(windows), np.bool_)
    for box, doubtful in zip(scene.boxes[:, None], scene.doubtful, strict=True):
        if doubtful:
            most = _GRAZE * np.minimum(areas(windows), areas(box))
            allowed &= shared_areas(windows, box)[:, 0] <= most
        else:
            allowed &= overlaps(windows, box)[:, 0] <= _NEAR_MISS
    return allowed


def flipped(scene: Scene, image: np.ndarray, flip: int) -> tuple[Scene, np.ndarray]:
    """A scene's boxes and its pixels in one of the eight flips and turns."""
    transposed, *reversals = _FLIPS[flip]
    boxes = scene.boxes[:, [1, 0, 3, 2] if transposed else [0, 1, 2, 3]]
    image = cv2.transpose(image) if transposed else image
    for axis in (axis for axis in (0, 1) if reversals[axis]):
        image = cv2.flip(image, 1 - axis)
        boxes[:, axis] = image.shape[1 - axis] - boxes[:, axis] - boxes[:, 2 + axis]
    return dataclasses.replace(scene, boxes=boxes), image


def noisy(image: np.ndarray, most: float, random: np.random.Generator) -> np.ndarray:
    """The image with noise whose standard deviation is up to `most` grey levels."""
    height, width = image.shape
    noise = np.roll(_noise(), random.integers(_NOISE_SIDE, size=2), (0, 1))
    tiled = cv2.repeat(noise, height // _NOISE_SIDE + 1, width // _NOISE_SIDE + 1)[:height, :width]
    gain = most * random.random() / _NOISE_DEVIATION
    return cv2.addWeighted(image, 1, tiled, gain, -128 * gain)


@functools.cache
def _noise() -> np.ndarray:
    field = np.random.default_rng(0).normal(128.5, _NOISE_DEVIATION, (_NOISE_SIDE, _NOISE_SIDE))
    return field.clip(0, 255).astype(np.uint8)
