"""Test images: one distorted object on each whole background, and an info file that boxes it."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from haartrain import threads
from haartrain.cascade import Window, check_window
from haartrain.errors import check_range
from haartrain.files import PathLike, refuse_overwriting, write_atomically
from haartrain.images import write_image
from haartrain.samples.backdrops import Backdrops
from haartrain.samples.distort import Painter

_NAME = re.compile(r"\d{4,}(_\d{4,}){4}\.jpg")
_DEFAULT_SHARE = 0.7  # Of the largest object that would fit the background.
_MAX_SCENES = 10_000_000


def write_scenes(
    info: PathLike,
    painter: Painter,
    window: Window,
    count: int,
    backgrounds: Sequence[str],
    max_scale: float | None,
    seed: int,
    inputs: Sequence[PathLike] = (),
) -> None:
    """Write `info`, and beside it images named for their number and box.

    Objects are 1 to `max_scale` times the window. No background or other input is overwritten.
    """
    check_window(window)
    check_range("the number of scenes", count, 1, _MAX_SCENES)
    check_range("the greatest scale", max_scale, 1.0, float("inf"), optional=True)
    folder, inputs = Path(info).parent, [*inputs, *backgrounds]
    at_risk = [folder / name for name in map(os.path.basename, inputs) if _NAME.fullmatch(name)]
    refuse_overwriting([info, *at_risk], inputs)
    backdrops = Backdrops(backgrounds, seed, at_least=window)

    def write(index: int) -> str:
        random, image = np.random.default_rng([seed, index, 1]), backdrops.image(index)
        x, y, width, height = _place(image, window, max_scale, random)
        part = image[None, y : y + height, x : x + width]
        part[:] = painter.paste(part, random, whole=True)
        name = f"{index + 1:04}_{x:04}_{y:04}_{width:04}_{height:04}.jpg"
        write_image(folder / name, image)
        return f"{name} 1 {x} {y} {width} {height}\n"

    write_atomically(info, "".join(threads.map_all(write, range(count))).encode())
    backdrops.report()


def _place(
    image: np.ndarray, window: Window, max_scale: float | None, random: np.random.Generator
) -> list[int]:
    room = np.array(image.shape[::-1])
    fits = (room / window).min()
    largest = max(1, min(fits, max_scale or _DEFAULT_SHARE * fits))
    size = (random.uniform(1, largest) * np.array(window)).astype(int)
    corner = (random.uniform(0.1, 0.8, 2) * (room - size)).astype(int)
    return [*corner.tolist(), *size.tolist()]
