"""Plain lists of images, such as OpenCV's bg.txt: a path on each line."""

import functools
import os
from collections.abc import Iterator, Sequence

from haartrain.datasets.locate import Locator
from haartrain.errors import FileError
from haartrain.files import PathLike, read_text
from haartrain.images import find_images, is_image


def read_backgrounds(sources: Sequence[PathLike]) -> list[str]:
    """The images of these folders, lists and single files, each once. None is decoded."""
    real_folder = functools.cache(lambda folder: os.path.join(os.path.realpath(folder), ""))
    unique: dict[str, str] = {}
    for source in sources:
        for path in _images_of(source):
            folder, separator, name = path.rpartition(os.sep)
            unique.setdefault(real_folder(folder + separator) + name, path)
    return list(unique.values())


def read_list(path: PathLike, bases: Sequence[PathLike] | None = None) -> list[str]:
    """The listed images that exist. `bases` is as for `Locator`."""
    locator = Locator(path, bases)
    found = [locator.find([unquote(entry)], number) for number, entry in read_lines(path)]
    locator.report()
    return [image for image in found if image]


def read_lines(path: PathLike) -> Iterator[tuple[int, str]]:
    """A text file's numbered and stripped lines, without blank ones and `#` comments."""
    for number, line in enumerate(read_text(path).splitlines(), 1):
        line = line.strip().lstrip("\ufeff")  # Files joined end to end keep their marks.
        if line and line[0] != "#":
            yield number, line


def unquote(entry: str) -> str:
    """A path without the quotes around it."""
    return entry[1:-1] if entry[0] in "\"'" and entry[0] == entry[-1] else entry


def _images_of(source: PathLike) -> list[str]:
    if not os.path.exists(source):
        raise FileError(source, "does not exist")
    if os.path.isdir(source):
        images = find_images(source)
    else:
        images = [os.fspath(source)] if is_image(source) else read_list(source)
    if not images:
        raise FileError(source, "has no images; give a folder of images or a list of their paths")
    return images
