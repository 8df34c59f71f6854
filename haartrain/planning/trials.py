"""The images on which a trained cascade is tried. Crops are pasted into backgrounds for it."""

import contextlib
import itertools
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from haartrain.cascade import Window
from haartrain.datasets.account import Account
from haartrain.datasets.scene import Scene
from haartrain.errors import FileError
from haartrain.samples.crops import Crop

FRAME = 640, 480

_MAX_PIXELS = 1 << 21  # Of a background that is kept in memory with crops pasted in.
_CELL = 3  # Each pasted crop has a square of this many windows to itself,
_PASTED_SCALES = 1.3, 2.5  # and is this many windows large.
_TILED_FRAMES = 4


class Trials(NamedTuple):
    scenes: list[Scene]
    frame: tuple[int, int]  # The size of image for which false alarms are stated.
    caveats: list[str]
    pasted: bool = False  # Then there are more objects to an image than in real ones.
    objects_are_new: bool = True  # False if training saw them, so that they measure no recall.


def pasted_trials(
    crops: Sequence[Crop],
    backgrounds: Sequence[Scene],
    window: Window,
    random: np.random.Generator,
    account: Account,
) -> Trials:
    """Every crop, at a random size and place in one of the backgrounds."""
    frames = []
    for scene in backgrounds:
        try:
            frames.append(Scene(scene.name, _within_limit(scene.pixels())))
        except FileError as error:
            account.leave_out_unreadable(error)
    cell = _CELL * np.array(window)
    roomy = [frame for frame in frames if (frame.pixels().shape[::-1] >= cell).all()]
    caveats = []
    if 2 * len(roomy) < len(frames):
        roomy = _tiled([frame.pixels() for frame in frames], np.maximum(FRAME, 2 * cell), random)
        caveats.append(
            "The backgrounds are too small to show a real scene, so false alarms were counted on "
            "them laid side by side. Expect more in photos, and add whole photos as negatives."
        )
    scenes, left = [], list(crops)
    each = -(-len(crops) // max(1, len(roomy)))
    for number, frame in enumerate(itertools.cycle(roomy)):
        if number >= len(roomy) and not left:
            break
        scenes.append(_paste(left[:each], frame, window, random))
        del left[: len(scenes[-1].boxes)]
    return Trials(scenes, FRAME, caveats, pasted=bool(crops))


def frame_of(photos: Sequence[Scene]) -> tuple[int, int]:
    """The size of the user's typical photo, or a usual frame if there is none."""
    sizes = []
    for photo in photos[:: len(photos) // 9 + 1]:
        with contextlib.suppress(FileError):
            sizes.append(photo.pixels().shape[::-1])
    return sorted(sizes, key=np.prod)[len(sizes) // 2] if sizes else FRAME


def _within_limit(image: np.ndarray) -> np.ndarray:
    shrink = min(1.0, (_MAX_PIXELS / image.size) ** 0.5)
    return cv2.resize(image, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)


def _tiled(
    tiles: Sequence[np.ndarray], size: np.ndarray, random: np.random.Generator
) -> list[Scene]:
    """Frames that are filled with small images, in rows."""
    frames = []
    for number in range(_TILED_FRAMES):
        frame, y = np.empty(size[::-1], np.uint8), 0
        while y < len(frame):
            x, lowest = 0, len(frame)
            while x < frame.shape[1]:
                tile = tiles[int(random.integers(len(tiles)))][
                    : len(frame) - y, : frame.shape[1] - x
                ]
                frame[y : y + len(tile), x : x + tile.shape[1]] = tile
                x, lowest = x + tile.shape[1], min(lowest, len(tile))
            y += lowest
        frames.append(Scene(f"tiled backgrounds {number}", frame))
    return frames


def _paste(
    crops: Sequence[Crop], frame: Scene, window: Window, random: np.random.Generator
) -> Scene:
    """The frame with as many of the crops as it has cells for."""
    image, cell = frame.pixels().copy(), _CELL * np.array(window)
    columns, rows = np.array(image.shape[::-1]) // cell
    boxes = []
    for crop, place in zip(crops, random.permutation(columns * rows), strict=False):
        width, height = size = np.rint(random.uniform(*_PASTED_SCALES) * np.array(window)).astype(
            int
        )
        x, y = cell * (place % columns, place // columns) + random.integers(cell - size)
        patch = image[y : y + height, x : x + width]
        opacity = 1.0 if crop.alpha is None else cv2.resize(crop.alpha, (width, height)) / 255
        patch[:] = opacity * cv2.resize(crop.pixels, (width, height)) + (1 - opacity) * patch
        boxes.append((x, y, width, height))
    return Scene.of(frame.name, image, boxes)
