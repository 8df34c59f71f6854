"""Decoded images, kept so that planning and mining decode each file once where memory allows."""

import functools
import threading
import uuid
from typing import Any

import numpy as np

from haartrain.datasets.scene import Scene

CACHE_BYTES = 384 * 2**20


class ImageCache:
    """Images are kept until it is full. Mining goes round in a cycle, so evicting never helps."""

    def __init__(self) -> None:
        self._name = uuid.uuid4().hex
        self._images: dict[str, np.ndarray] = {}
        self._room, self._lock = CACHE_BYTES, threading.Lock()

    def pixels(self, scene: Scene) -> np.ndarray:
        """The scene's grey pixels, in the form that kernels take. They must not be changed."""
        if isinstance(scene.image, np.ndarray):
            return np.require(scene.image, requirements=["C", "W"])
        if (image := self._images.get(scene.image)) is None:
            image = scene.pixels()
            self.keep(scene.image, image)
        return image

    def keep(self, path: str, image: np.ndarray) -> None:
        with self._lock:
            if image.nbytes <= self._room and path not in self._images:
                self._images[path], self._room = image, self._room - image.nbytes

    def __reduce__(self) -> tuple[Any, ...]:
        """Sent to a worker, it becomes that process's own cache for this run."""
        return _cache_of_this_process, (self._name,)


@functools.lru_cache(maxsize=1)  # The next run replaces it, as the files may have changed.
def _cache_of_this_process(name: str) -> ImageCache:
    return ImageCache()
