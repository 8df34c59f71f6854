"""Apple's Create ML: a JSON list of images, whose boxes are given by their centres."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from haartrain.datasets.labels.entry import Entry, LabelFiles, Naming, class_name, member, number
from haartrain.datasets.scene import Box
from haartrain.documents import read_json
from haartrain.errors import FileError

NAME, SUFFIXES, NAMING = "Create ML", (".json",), Naming.NAME


def recognise(start: str) -> bool:
    return start.lstrip().startswith("[") and bool(re.search(r'"coordinates"\s*:\s*\{', start))


def read(files: LabelFiles) -> Iterator[Entry]:
    """Every listed image. One without annotations is a negative."""
    for path in files.paths:
        document = read_json(path)
        if not isinstance(document, list):
            raise FileError(path, "is not a list of images")
        for image in document:
            # Apple's own examples use both spellings of both keys.
            old = isinstance(image, dict) and "imagefilename" in image
            name = member(image, "imagefilename" if old else "image", str, path, "an image")
            key = "annotation" if "annotation" in image else "annotations"
            yield Entry(path, name, [_box(path, a) for a in member(image, key, list, path, name)])


def _box(path: Path, annotation: Any) -> Box:
    place = member(annotation, "coordinates", dict, path, "an annotation")
    x, y, width, height = (
        number(place.get(side), f"a box's {side}", path) for side in ("x", "y", "width", "height")
    )
    return Box(x - width / 2, y - height / 2, width, height, class_name(annotation.get("label")))
