"""A user's inputs, whatever their kind, sorted into examples of the object and backgrounds."""

import logging
import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from haartrain import threads
from haartrain.cascade import Window
from haartrain.datasets.dataset import Dataset, Photo
from haartrain.datasets.lists import read_backgrounds
from haartrain.datasets.readers import is_labelled, read_splits
from haartrain.datasets.scene import Scene, scenes_of
from haartrain.detection.detector import to_grey
from haartrain.errors import FileError, HaartrainError, refuse_if
from haartrain.files import PathLike
from haartrain.images import read_with_alpha
from haartrain.samples.vec import read_vec

Input = PathLike | np.ndarray
Inputs = Input | Iterable[Input]

_CROP_SIDE = 160

log = logging.getLogger(__name__)


class Crop(NamedTuple):
    """A picture of just the object."""

    name: str
    pixels: np.ndarray
    alpha: np.ndarray | None = None


@dataclass
class Corpus:
    photos: list[Scene] = field(default_factory=list)  # Labelled, for training.
    crops: list[Crop] = field(default_factory=list)
    backgrounds: list[str | np.ndarray] = field(default_factory=list)
    splits: dict[str, list[Scene]] = field(default_factory=dict)  # Only ever reported on.
    vec_window: Window | None = None


def gather(
    positives: Inputs, negatives: Inputs, window: Window | None, label: str | None
) -> Corpus:
    """Read labelled data sets, .vec files, folders and lists of crops, single images and arrays."""
    corpus, labelled = Corpus(), dict[str, list[Photo]]()
    for number, source in enumerate(each(positives)):
        if not isinstance(source, np.ndarray) and is_labelled(source):
            for split, dataset in read_splits(source).items():
                labelled.setdefault(split, []).extend(dataset.photos)
            continue
        crops = read_crops(source, window or corpus.vec_window, f"array {number}")
        if crops and _is_vec(source):
            corpus.vec_window = crops[0].pixels.shape[1], crops[0].pixels.shape[0]
        corpus.crops += crops
    refuse_if(
        label is not None and not labelled, "a label was given, but no input has labelled boxes"
    )
    if labelled:
        corpus.splits = select_label(labelled, label)
        corpus.photos = corpus.splits.pop("train", [])
    refuse_if(
        not corpus.crops and all(photo.doubtful.all() for photo in corpus.photos),
        "the positives hold no example of the object",
    )
    corpus.backgrounds = _read_backgrounds(negatives, corpus)
    refuse_if(
        not corpus.backgrounds and not corpus.photos,
        "crops show no background: give images without the object as negatives (--negatives)",
    )
    return corpus


def select_label(splits: dict[str, list[Photo]], label: str | None) -> dict[str, list[Scene]]:
    """Each split's scenes with the boxes of one class, which need not occur in every split."""
    whole = Dataset("the data set", tuple(photo for photos in splits.values() for photo in photos))
    scenes = iter(scenes_of(whole.select(label).photos))
    return {name: [next(scenes) for _ in photos] for name, photos in splits.items()}


def each(inputs: Inputs) -> list[Input]:
    return [inputs] if isinstance(inputs, str | os.PathLike | np.ndarray) else list(inputs)


def read_crops(source: Input, window: Window | None, array_name: str = "array") -> list[Crop]:
    """The crops in an array, a .vec file, a folder, a list of images or one image."""
    if isinstance(source, np.ndarray):
        return [Crop(f"{array_name}[{i}]", image) for i, image in enumerate(_unstack(source))]
    if _is_vec(source):
        return [Crop(f"{source}[{i}]", pixels) for i, pixels in enumerate(read_vec(source, window))]

    def read(path: str) -> Crop | FileError:
        try:
            grey, alpha = read_with_alpha(path)
        except FileError as error:
            return error
        return Crop(
            path, _reduced(grey, window), None if alpha is None else _reduced(alpha, window)
        )

    results = threads.map_all(read, read_backgrounds([source]))
    failures = [result for result in results if isinstance(result, FileError)]
    if len(failures) == len(results):
        raise HaartrainError(f"no image in {source} can be read: {failures[0]}")
    if failures:
        log.warning("%d images are skipped: %s", len(failures), "; ".join(map(str, failures[:5])))
    return [result for result in results if isinstance(result, Crop)]


def _reduced(layer: np.ndarray, window: Window | None) -> np.ndarray:
    """All crops are held in memory, so a large one keeps only the detail that a window can use."""
    if (shrink := max(_CROP_SIDE, *(window or (0,))) / max(layer.shape)) >= 0.5:
        return layer
    size = [max(1, round(side * shrink)) for side in layer.shape[::-1]]
    return cv2.resize(layer, size, interpolation=cv2.INTER_AREA)


def _is_vec(source: Input) -> bool:
    return not isinstance(source, np.ndarray) and Path(source).suffix.lower() == ".vec"


def _unstack(array: np.ndarray) -> list[np.ndarray]:
    """The grey images in an array that is one image or a stack of them, grey or BGR."""
    stacked = array.ndim == 4 or (array.ndim == 3 and array.shape[2] not in (1, 3, 4))
    images = [to_grey(image) for image in (array if stacked else [array])]
    refuse_if(
        not all(image.size for image in images), f"an array of shape {array.shape} holds no pixels"
    )
    return images


def _read_backgrounds(negatives: Inputs, corpus: Corpus) -> list[str | np.ndarray]:
    images: list[str | np.ndarray] = []
    paths = []
    for source in each(negatives):
        if isinstance(source, np.ndarray):
            images += _unstack(source)
        else:
            paths.append(source)
    listed = read_backgrounds(paths) if paths else []
    # A folder of negatives may hold the positives too, as when it is their parent.
    scenes = [*corpus.photos, *(scene for split in corpus.splits.values() for scene in split)]
    taken = {os.path.abspath(name) for name, *_ in scenes}
    taken |= {os.path.abspath(crop.name) for crop in corpus.crops}
    names = {os.path.basename(path) for path in taken}
    kept = [
        p for p in listed if os.path.basename(p) not in names or os.path.abspath(p) not in taken
    ]
    if len(kept) < len(listed):
        log.warning(
            "%d negatives are also among the positives, and are not used as backgrounds",
            len(listed) - len(kept),
        )
    return [*images, *kept]
