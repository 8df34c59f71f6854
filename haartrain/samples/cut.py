"""Cutting labelled boxes out of their photos, as opencv_createsamples -info does."""

import contextlib
import itertools
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from haartrain import threads
from haartrain.cascade import Window, check_window
from haartrain.datasets.account import Account
from haartrain.datasets.entries import LEAST_VISIBLE, without_strays
from haartrain.datasets.scene import Scene
from haartrain.errors import FileError
from haartrain.files import PathLike
from haartrain.images import shrink

_PHOTOS_PER_TASK = 16


class _Cut(NamedTuple):
    photo: Scene
    size: tuple[int, int]
    samples: list[np.ndarray]


def cut_boxes(
    source: PathLike, photos: Sequence[Scene], window: Window, most: int | None, account: Account
) -> np.ndarray:
    """The first `most` boxes that are not doubtful, as uint8 (n, h, w). Errors name `source`."""
    check_window(window)
    boxed = [photo for photo in photos if len(photo.objects)]
    batches = (boxed[at : at + _PHOTOS_PER_TASK] for at in range(0, len(boxed), _PHOTOS_PER_TASK))

    def cut(batch: Sequence[Scene]) -> list[_Cut | FileError]:
        return [_cut_photo(photo, window) for photo in batch]

    cuts: list[_Cut] = []
    count = 0
    with contextlib.closing(threads.stream(cut, batches, threads.pool(), 2 * threads.count())) as s:
        for result in itertools.chain.from_iterable(s):
            if isinstance(result, FileError):
                account.leave_out_unreadable(result)
                continue
            cuts.append(result)
            count += len(result.samples)
            if most is not None and count >= most:
                break
    without_strays(source, [cut.photo for cut in cuts], [cut.size for cut in cuts], account)
    if not count:
        raise FileError(source, f"has no box that can be cut{account.explanation()}")
    return np.stack([sample for cut in cuts for sample in cut.samples][:most])


def cut_box(image: np.ndarray, box: Sequence[float] | np.ndarray) -> np.ndarray | None:
    """The box's pixels, repeating the image's border. None if hardly any are in the image."""
    x, y, width, height = map(float, box)
    left, top = round(x), round(y)
    right, bottom = max(round(x + width), left + 1), max(round(y + height), top + 1)
    inside = image[max(top, 0) : max(bottom, 0), max(left, 0) : max(right, 0)]
    if inside.size < LEAST_VISIBLE * (right - left) * (bottom - top):
        return None
    above, below, before, after = (
        max(gap, 0) for gap in (-top, bottom - image.shape[0], -left, right - image.shape[1])
    )
    return cv2.copyMakeBorder(inside, above, below, before, after, cv2.BORDER_REPLICATE)


def _cut_photo(photo: Scene, window: Window) -> _Cut | FileError:
    try:
        image = photo.pixels()
    except FileError as error:
        return error
    crops = (cut_box(image, box) for box in photo.objects)
    samples = [shrink(pixels, window) for pixels in crops if pixels is not None]
    return _Cut(photo, image.shape[::-1], samples)
