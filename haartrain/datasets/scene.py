"""Images with known answers."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from haartrain.datasets.dataset import Photo
from haartrain.images import read_grey


class Scene(NamedTuple):
    """A grey image or its path. Finding a `doubtful` box counts neither way."""

    name: str
    image: str | np.ndarray
    boxes: np.ndarray  # (n, 4): x, y, width, height
    doubtful: np.ndarray  # (n,) bool

    def pixels(self) -> np.ndarray:
        return read_grey(self.image) if isinstance(self.image, str) else self.image

    def ignoring_under(self, min_width: float) -> "Scene":
        return self._replace(doubtful=self.doubtful | (self.boxes[:, 2] < min_width))


def scene_of(name: str, image: str | np.ndarray, boxes: Iterable[Iterable[float]] = ()) -> Scene:
    rows = np.array([list(box) for box in boxes], np.float64).reshape(-1, 4)
    return Scene(name, image, rows, np.zeros(len(rows), np.bool_))


def scenes_of(photos: Iterable[Photo]) -> list[Scene]:
    scenes = []
    for photo in photos:
        scene = scene_of(
            photo.path, photo.path, ((b.x, b.y, b.width, b.height) for b in photo.boxes)
        )
        scenes.append(
            scene._replace(doubtful=np.array([b.doubtful for b in photo.boxes], np.bool_))
        )
    return scenes
