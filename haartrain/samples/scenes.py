"""Test images: one distorted object on each whole background, and an info file that boxes it."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from haartrain import limits, threads
from haartrain.cascade import Window, check_window
from haartrain.files import PathLike, list_folder
from haartrain.images import encode
from haartrain.options import Real, Whole
from haartrain.outputs import OutputFolder, claim, protect_inputs, write_file
from haartrain.samples.backdrops import Backdrops
from haartrain.samples.distort import Painter

_NAME = re.compile(r"\d{4,}(_\d{4,}){4}\.jpg")
_OWN_INFO = re.compile(rb"(?:\d++_0*(\d+)_0*(\d+)_0*(\d+)_0*(\d+)\.jpg 1 \1 \2 \3 \4\s*+)*+")
_DEFAULT_SHARE = 0.7  # Of the largest object that would fit the background.
_MAX_SCENES = 10_000_000


class _Made(NamedTuple):
    name: str
    box: list[int]
    image: np.ndarray


class SceneMaker:
    """Pastes an object, 1 to `max_scale` times the window, into one background after another."""

    def __init__(
        self,
        painter: Painter,
        window: Window,
        backgrounds: Sequence[str],
        max_scale: float | None,
        seed: int,
    ) -> None:
        check_window(window)
        if max_scale is not None:
            Real(1, limits.MAX_COORDINATE).clean("the greatest scale", max_scale)
        self._painter, self._window, self._max_scale, self._seed = painter, window, max_scale, seed
        self.backgrounds, self.backdrops = backgrounds, Backdrops(backgrounds, seed, window)

    def make(self, index: int) -> _Made:
        random, image = np.random.default_rng([self._seed, index, 1]), self.backdrops.image(index)
        room = np.array(image.shape[::-1])
        fits = (room / self._window).min()
        largest = max(1, min(fits, self._max_scale or _DEFAULT_SHARE * fits))
        size = (random.uniform(1, largest) * np.array(self._window)).astype(int)
        corner = (random.uniform(0.1, 0.8, 2) * (room - size)).astype(int)
        x, y, width, height = box = [*corner.tolist(), *size.tolist()]
        part = image[None, y : y + height, x : x + width]
        part[:] = self._painter.paste(part, random, whole=True)
        return _Made(f"{index + 1:04}_{x:04}_{y:04}_{width:04}_{height:04}.jpg", box, image)


def write_scenes(
    info: Path, maker: SceneMaker, count: int, job: str, inputs: Sequence[PathLike]
) -> None:
    """Write `info`, and beside it images named for their number and box."""
    Whole(1, _MAX_SCENES).clean("the number of scenes", count)
    inputs = [*inputs, *maker.backgrounds]
    with OutputFolder(info.parent, [job]) as folder:
        protect_inputs([info], inputs)
        # A list in which every name spells its own box holds nobody's work.
        claim([info], lambda path: path.is_file() and bool(_OWN_INFO.fullmatch(path.read_bytes())))
        # Names depend on the backgrounds' sizes, so they are worked out only where one may clash.
        present = [path for path in list_folder(info.parent) if _NAME.fullmatch(path.name)]
        protect_inputs(present, inputs)
        foreign = sorted({int(p.name.split("_")[0]) - 1 for p in present if not folder.wrote(p)})
        folder.claim([maker.make(index).name for index in foreign if 0 <= index < count])

        def write(index: int) -> str:
            name, box, image = maker.make(index)
            folder.write(name, encode(image, name), job)
            return f"{name} 1 {' '.join(map(str, box))}\n"

        write_file(info, "".join(threads.map_all(write, range(count))).encode())
    maker.backdrops.report()
