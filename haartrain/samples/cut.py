"""Cutting labelled boxes out of their photos, as opencv_createsamples -info does."""

import contextlib
import functools
from collections.abc import Sequence

import cv2
import numpy as np

from haartrain import threads
from haartrain.cascade import Window, check_window
from haartrain.datasets.dataset import Box, Photo
from haartrain.datasets.locate import warn_skipped
from haartrain.errors import FileError
from haartrain.files import PathLike
from haartrain.images import read_grey, shrink

_LEAST_VISIBLE = 0.1  # Of a box's area. Below it, a sample would be nearly all padding.
_PHOTOS_PER_TASK = 16


def cut_boxes(
    source: PathLike, photos: Sequence[Photo], window: Window, most: int | None = None
) -> np.ndarray:
    """The first `most` boxes that are not doubtful, as uint8 (n, h, w). Messages name `source`."""
    check_window(window)
    boxed = [photo for photo in photos if photo.boxes]
    batches = (boxed[at : at + _PHOTOS_PER_TASK] for at in range(0, len(boxed), _PHOTOS_PER_TASK))
    cut = functools.partial(_cut_batch, window)
    samples: list[np.ndarray] = []
    unreadable, outside = [], []
    with contextlib.closing(threads.stream(cut, batches, threads.pool(), 2 * threads.count())) as s:
        for path, crops in (result for batch in s for result in batch):
            if crops is None:
                unreadable.append(path)
                continue
            samples += [sample for sample in crops if sample is not None]
            outside += [path for sample in crops if sample is None]
            if most is not None and len(samples) >= most:
                break
    warn_skipped(source, "unreadable images", unreadable)
    warn_skipped(source, "boxes outside their image", outside)
    if not samples:
        raise FileError(source, "has no box that can be cut from a readable image")
    return np.stack(samples[:most])


def crop(image: np.ndarray, box: Box) -> np.ndarray | None:
    """The box's pixels, repeating the image's border. None if hardly any are in the image."""
    left, top = round(box.x), round(box.y)
    right = max(round(box.x + box.width), left + 1)
    bottom = max(round(box.y + box.height), top + 1)
    inside = image[max(top, 0) : max(bottom, 0), max(left, 0) : max(right, 0)]
    if inside.size < _LEAST_VISIBLE * (right - left) * (bottom - top):
        return None
    above, below, before, after = (
        max(gap, 0) for gap in (-top, bottom - image.shape[0], -left, right - image.shape[1])
    )
    return cv2.copyMakeBorder(inside, above, below, before, after, cv2.BORDER_REPLICATE)


def _cut_batch(
    window: Window, photos: Sequence[Photo]
) -> list[tuple[str, list[np.ndarray | None] | None]]:
    return [(photo.path, _cut_photo(window, photo)) for photo in photos]


def _cut_photo(window: Window, photo: Photo) -> list[np.ndarray | None] | None:
    try:
        image = read_grey(photo.path)
    except FileError:
        return None
    crops = (crop(image, box) for box in photo.boxes if not box.doubtful)
    return [None if pixels is None else shrink(pixels, window) for pixels in crops]
