"""The one place where the API's arguments are checked and brought into one form."""

import os
from collections.abc import Collection, Iterable, Mapping
from concurrent.futures import Executor
from typing import Any

import cv2
import numpy as np

from haartrain import formats, limits
from haartrain.cascade import Cascade
from haartrain.datasets.scene import Scene
from haartrain.errors import HaartrainError, refuse_if
from haartrain.images import to_eight_bits
from haartrain.samples.crops import Crop, Input
from haartrain.training.settings import Settings

_CHANNELS = (1, 3, 4)


def inputs(name: str, given: Any) -> list[Input]:
    """Paths, arrays and (image, boxes) pairs, alone or several, as paths, crops and scenes."""
    items = [] if given is None else _several(given, _is_one_input(given), name)
    found: list[Input] = []
    for number, item in enumerate(items):
        called = f"{name} {number}"
        if isinstance(item, str | os.PathLike):
            found.append(os.fspath(item))
        elif isinstance(item, np.ndarray):
            found += [_crop(f"{called}[{i}]", image) for i, image in enumerate(_unstack(item))]
        elif _is_pair(item):
            found.append(_scene(called, *item))
        else:
            kinds = "a path, an image array or an (image, boxes) pair"
            raise HaartrainError(f"{called} must be {kinds}, not {_described(item)}")
    return found


def cascade(given: Any) -> Cascade:
    """The cascade that a file, a name, a `Training` or a `CascadeClassifier` stands for."""
    if isinstance(given, str | os.PathLike):
        return formats.load(given)
    found = getattr(given, "cascade", given)
    refuse_if(not isinstance(found, Cascade), f"{_described(given)} is not a cascade")
    return found


def named_cascades(given: Any) -> list[tuple[str, Cascade]]:
    """One cascade or several, each with what to call it."""
    alone = isinstance(given, str | os.PathLike | Cascade)
    items = [] if given is None else _several(given, alone or hasattr(given, "cascade"), "cascades")
    return [
        (os.fspath(item) if isinstance(item, str | os.PathLike) else f"cascade {n}", cascade(item))
        for n, item in enumerate(items, 1)
    ]


def options(keywords: Mapping[str, Any], allowed: Collection[str] = ()) -> dict[str, Any]:
    """The training options that were given, checked before any data is read."""
    given = Settings.given(keywords, allowed)
    settings = Settings().having(**given)
    refuse_if(
        settings.features.type == "LBP" and "mode" in given,
        "mode chooses among Haar shapes, and has no effect on LBP features",
    )
    return given


def path(name: str, given: Any) -> str:
    is_path = isinstance(given, str | os.PathLike) and given != ""
    refuse_if(not is_path, f"{name} must be a path, not {_described(given)}")
    return os.fspath(given)


def scheduler(given: Any) -> str | Executor | None:
    refuse_if(
        not isinstance(given, str | Executor | None),
        f"scheduler must be an address or an Executor, not {_described(given)}",
    )
    return given


def grey_and_alpha(image: Any) -> tuple[np.ndarray, np.ndarray | None]:
    """A grey, BGR or BGRA array as uint8 grey, and its opacity if any pixel is transparent."""
    refuse_if(
        not isinstance(image, np.ndarray)
        or image.dtype not in (np.uint8, np.uint16)
        or not (image.ndim == 2 or (image.ndim == 3 and image.shape[2] in _CHANNELS)),
        f"an image must be a uint8 or uint16 array, grey, BGR or BGRA, not {_described(image)}",
    )
    refuse_if(not image.size, f"an array of shape {image.shape} holds no pixels")
    channels = np.atleast_3d(image)
    grey = channels[..., 0] if channels.shape[2] == 1 else cv2.cvtColor(image, cv2.COLOR_BGR2GRAY)
    alpha = None
    if channels.shape[2] == 4 and image[..., 3].min() < (opaque := np.iinfo(image.dtype).max):
        alpha = (image[..., 3] // (opaque // 255)).astype(np.uint8)
    return np.ascontiguousarray(to_eight_bits(grey)), alpha


def _several(given: Any, is_one: bool, name: str) -> list[Any]:
    refuse_if(not (is_one or isinstance(given, Iterable)), f"{name} cannot be {_described(given)}")
    return [given] if is_one else list(given)


def _is_one_input(given: Any) -> bool:
    return isinstance(given, str | bytes | os.PathLike | np.ndarray) or _is_pair(given)


def _is_pair(item: Any) -> bool:
    """An image and its boxes, as against two images."""
    if not (isinstance(item, tuple | list) and len(item) == 2 and isinstance(item[0], np.ndarray)):
        return False
    image, second = item
    if not isinstance(second, np.ndarray):
        return isinstance(second, list | tuple)
    return second.dtype != image.dtype or (second.ndim <= 2 and second.shape[-1:] == (4,))


def _unstack(array: np.ndarray) -> list[np.ndarray]:
    """The images in an array that is one image or a stack of them."""
    stacked = array.ndim == 4 or (array.ndim == 3 and array.shape[2] not in _CHANNELS)
    return list(array) if stacked else [array]


def _crop(name: str, image: np.ndarray) -> Crop:
    return Crop.of(name, *grey_and_alpha(image))


def _scene(name: str, image: np.ndarray, boxes: Any) -> Scene:
    form = f"the boxes of {name} must be rows of four numbers: x, y, width and height"
    try:
        rows = np.array(boxes, np.float64, ndmin=2)
    except (ValueError, TypeError):
        raise HaartrainError(form) from None
    refuse_if(rows.size and rows.shape[1:] != (4,), f"{form}, not of shape {rows.shape}")
    rows = rows.reshape(-1, 4)
    sound = (abs(rows) <= limits.MAX_COORDINATE).all() and (rows[:, 2:] > 0).all()
    refuse_if(not sound, f"{form}, the last two above 0")
    return Scene.of(name, grey_and_alpha(image)[0], rows.tolist())


def _described(value: Any) -> str:
    if isinstance(value, np.ndarray):
        return f"{value.dtype} of shape {value.shape}"
    return f"{value!r:.60}"
