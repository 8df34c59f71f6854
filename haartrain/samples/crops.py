"""Pictures of just the object, from files, .vec files and arrays."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import cv2
import numpy as np

from haartrain import threads
from haartrain.cascade import Window
from haartrain.datasets.account import Account
from haartrain.datasets.scene import Scene
from haartrain.errors import FileError, HaartrainError
from haartrain.images import read_with_alpha
from haartrain.samples.vec import read_vec

_SPARE_PIXELS = 48  # Beyond the window's side: detail for the larger scales that objects come at.
_USUAL_WINDOW = 24, 24

Reduce = Callable[[np.ndarray], np.ndarray]


class Crop(NamedTuple):
    name: str
    pixels: np.ndarray
    alpha: np.ndarray | None
    size: tuple[int, int]  # Width and height, before it was reduced.

    @classmethod
    def of(
        cls,
        name: str,
        pixels: np.ndarray,
        alpha: np.ndarray | None = None,
        reduce: Reduce = np.asarray,
    ) -> "Crop":
        if alpha is not None and not alpha.any():
            raise FileError(name, "is wholly transparent; check its alpha channel")
        size = pixels.shape[1], pixels.shape[0]
        return cls(name, reduce(pixels), None if alpha is None else reduce(alpha), size)


Input = str | Crop | Scene
"""A path of any kind, a picture that was given as an array, or one with its boxes."""


def read_crops(paths: Sequence[str], reduce: Reduce, account: Account) -> list[Crop]:
    """The readable images. All crops are held in memory, so each is reduced as it is read."""

    def read(path: str) -> Crop | FileError:
        try:
            return Crop.of(path, *read_with_alpha(path), reduce)
        except FileError as error:
            return error

    results = threads.map_all(read, paths)
    crops = [result for result in results if isinstance(result, Crop)]
    failures = [result for result in results if isinstance(result, FileError)]
    if failures and not crops:
        raise HaartrainError(f"none of the crops can be used; the first: {failures[0]}")
    account.use((crop.name for crop in crops), "crops")
    for error in failures:
        account.leave_out_unreadable(error)
    return crops


def read_vec_crops(path: str, window: Window | None, account: Account) -> list[Crop]:
    samples = read_vec(path, window)
    account.use([path], ".vec files")
    return [Crop.of(f"{path}[{number}]", pixels) for number, pixels in enumerate(samples)]


def keeping_detail_for(window: Window | None) -> Reduce:
    """Reduces a picture to the detail that training at this window can use. Its shape stays."""
    width, height = window or _USUAL_WINDOW
    most = (width + _SPARE_PIXELS) * (height + _SPARE_PIXELS)

    def reduce(layer: np.ndarray) -> np.ndarray:
        if layer.size <= most:
            return layer
        size = [max(1, round(side * (most / layer.size) ** 0.5)) for side in layer.shape[::-1]]
        return cv2.resize(layer, size, interpolation=cv2.INTER_AREA)

    return reduce
