"""LabelMe: a JSON file for each image, of shapes that are given by their points."""

import math
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from haartrain.datasets.labels.entry import (
    Entry,
    LabelFiles,
    Naming,
    box_around,
    class_name,
    is_set,
    member,
    number,
    stated_size,
)
from haartrain.datasets.scene import Box
from haartrain.documents import read_json
from haartrain.errors import FileError

NAME, SUFFIXES, NAMING = "LabelMe", (".json",), Naming.PAIR

_WITHOUT_AREA = ("point", "points", "line", "linestrip")


def recognise(start: str) -> bool:
    return bool(re.search(r'"(shapes|imagePath|imageData)"\s*:', start))


def read(files: LabelFiles) -> Iterator[Entry]:
    """A file without shapes is a negative. Points and lines beside boxes are passed over."""
    for path in files.paths:
        document = read_json(path)
        shapes = member(document, "shapes", list, path)
        boxes = [_box(path, shape) for shape in shapes]
        kinds = [shape.get("shape_type") for shape in shapes]
        areas = [box for box, kind in zip(boxes, kinds, strict=True) if kind not in _WITHOUT_AREA]
        # Points and lines alone still mark objects, so they must not leave a negative behind.
        boxes = areas or [box._replace(width=0) for box in boxes]
        size = stated_size(document.get("imageWidth"), document.get("imageHeight"))
        yield Entry(path, str(document.get("imagePath") or ""), boxes, size=size)


def _box(path: Path, shape: Any) -> Box:
    points = member(shape, "points", list, path, "a shape")
    if not all(isinstance(point, list) and len(point) == 2 for point in points):
        raise FileError(path, "a shape's points are not pairs of numbers")
    values = [number(value, "a coordinate", path) for point in points for value in point]
    if shape.get("shape_type") == "circle" and len(points) == 2:  # The centre, and a rim point.
        x, y, radius = *values[:2], math.dist(values[:2], values[2:])
        values = [x - radius, y - radius, x + radius, y + radius]
    box = box_around(values, class_name(shape.get("label")), path, None)
    return box._replace(doubtful=is_set(shape.get("difficult")))
