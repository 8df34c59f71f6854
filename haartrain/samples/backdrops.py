"""Random backgrounds to paste objects onto."""

from collections.abc import Sequence

import cv2
import numpy as np

from haartrain.cascade import Window
from haartrain.datasets.account import Account
from haartrain.errors import FileError, HaartrainError
from haartrain.images import read_grey


class Backdrops:
    """Background images in a seeded order. Safe to use from several threads."""

    def __init__(self, paths: Sequence[str], seed: int, at_least: Window = (1, 1)) -> None:
        self._paths = [paths[i] for i in np.random.default_rng(seed).permutation(len(paths))]
        self._at_least = at_least
        self._unusable: dict[str, FileError] = {}

    def image(self, turn: int) -> np.ndarray:
        """The grey image whose turn it is, or the next usable one."""
        for step in range(len(self._paths)):
            path = self._paths[(turn + step) % len(self._paths)]
            if path not in self._unusable:
                try:
                    return self._read(path)
                except FileError as error:
                    self._unusable[path] = error
        example = min(map(str, self._unusable.values()), default="none was given")
        raise HaartrainError(f"no background can be used; {example}")

    def report(self) -> None:
        """Warn of the images that were passed over."""
        account = Account()
        for path in sorted(self._unusable):
            account.leave_out_unreadable(self._unusable[path])
        account.warn()

    def _read(self, path: str) -> np.ndarray:
        image = read_grey(path)
        if image.shape[1] < self._at_least[0] or image.shape[0] < self._at_least[1]:
            raise FileError(path, "is smaller than the {}x{} window".format(*self._at_least))
        return image


def random_windows(
    image: np.ndarray, window: Window, count: int, random: np.random.Generator
) -> np.ndarray:
    """Parts of an image at random places and scales, as (count, h, w)."""
    room = np.array(image.shape[::-1])
    scales = (room / window).min() ** random.random((count, 1))
    sizes = np.clip(np.rint(scales * window).astype(int), 1, room)
    corners = random.integers(room - sizes + 1)
    windows = np.empty((count, *window[::-1]), np.uint8)
    for part, (x, y, width, height) in zip(
        windows, np.hstack([corners, sizes]).tolist(), strict=True
    ):
        cv2.resize(image[y : y + height, x : x + width], window, part)
    return windows
