"""Source images set aside before training, to measure the result and choose `minNeighbors`."""

import contextlib
import dataclasses
import os
import zlib
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from haartrain.cascade import Window
from haartrain.datasets.scene import Scene, scene_of
from haartrain.errors import FileError
from haartrain.planning.inputs import Corpus, Crop

_SHARE = 0.1
_FEWEST_SOURCES = 8  # With fewer, training needs them all.
_MOST_PHOTOS, _MOST_CROPS, _MOST_BACKGROUNDS = 200, 200, 100
_MAX_SCENE_PIXELS = 1 << 21  # Of a background that is kept in memory with crops pasted in.


class Holdout(NamedTuple):
    training: Corpus
    scenes: list[Scene]
    caveats: list[str]


def hold_out(corpus: Corpus, window: Window, random: np.random.Generator) -> Holdout:
    """Split by source image. Held-out crops are pasted into held-out backgrounds."""
    photos, held_photos = _split(
        corpus.photos, [_source(p.name) for p in corpus.photos], _MOST_PHOTOS, random
    )
    backgrounds, held_backgrounds = _split(
        corpus.backgrounds, range(len(corpus.backgrounds)), _MOST_BACKGROUNDS, random
    )
    crops, held_crops = corpus.crops, list[Crop]()
    if held_backgrounds:
        twins = [zlib.crc32(crop.pixels.tobytes()) for crop in corpus.crops]
        crops, held_crops = _split(corpus.crops, twins, _MOST_CROPS, random)
    if not crops and all(photo.doubtful.all() for photo in photos):
        photos, held_photos = corpus.photos, []  # Every object was in the photos held out.
    scenes = [*held_photos]
    for number, image in enumerate(held_backgrounds):
        scene = scene_of(
            image if isinstance(image, str) else f"held-out background {number}", image
        )
        with contextlib.suppress(FileError):  # The evaluation names it.
            scene = _paste(held_crops[number :: len(held_backgrounds)], scene, window, random)
        scenes.append(scene)
    caveats = []
    if held_crops:
        caveats.append(
            "Recall is measured on held-out crops pasted into held-out backgrounds, and may be "
            f"optimistic: {'a .vec file records' if corpus.vec_window else 'crops record'} no "
            "source images, so views of one picture may be on both sides."
        )
    training = dataclasses.replace(corpus, photos=photos, crops=crops, backgrounds=backgrounds)
    return Holdout(training, scenes, caveats)


def _source(path: str) -> str:
    """Roboflow names the augmented copies of a photo NAME.rf.HASH."""
    folder, name = os.path.split(path)
    return os.path.join(folder, name.split(".rf.")[0])


def _split(
    items: list, sources: Sequence, most: int, random: np.random.Generator
) -> tuple[list, list]:
    """The items for training and those held out, with no source on both sides."""
    distinct, source_of = np.unique(np.asarray(sources), return_inverse=True)
    count = min(round(_SHARE * len(distinct)), most) if len(distinct) >= _FEWEST_SOURCES else 0
    held = np.isin(source_of, random.choice(len(distinct), count, replace=False))
    return [items[i] for i in np.flatnonzero(~held)], [items[i] for i in np.flatnonzero(held)]


def _paste(
    crops: Sequence[Crop], scene: Scene, window: Window, random: np.random.Generator
) -> Scene:
    """Give each crop a cell of its own, at a random size and place. Those without room are left."""
    if not crops:
        return scene
    image = scene.pixels()
    shrink = min(1.0, (_MAX_SCENE_PIXELS / image.size) ** 0.5)
    image = cv2.resize(image, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
    cell = 3 * np.array(window)
    columns, rows = np.array(image.shape[::-1]) // cell
    boxes = []
    for crop, place in zip(crops, random.permutation(columns * rows), strict=False):
        width, height = size = np.rint(random.uniform(1.3, 2.5) * np.array(window)).astype(int)
        x, y = cell * (place % columns, place // columns) + random.integers(cell - size)
        patch = image[y : y + height, x : x + width]
        opacity = 1.0 if crop.alpha is None else cv2.resize(crop.alpha, (width, height)) / 255
        patch[:] = opacity * cv2.resize(crop.pixels, (width, height)) + (1 - opacity) * patch
        boxes.append((x, y, width, height))
    return scene_of(scene.name, image, boxes)
