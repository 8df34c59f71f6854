"""CVAT for images: one XML file of <image name=...> elements, with boxes, polygons and the like."""

import cmath
import math
import re
from collections.abc import Iterator
from pathlib import Path

from haartrain.datasets.labels.entry import (
    Entry,
    LabelFiles,
    Naming,
    box_around,
    class_name,
    number,
    stated_size,
)
from haartrain.datasets.scene import Box
from haartrain.documents import Element, line_of, read_xml
from haartrain.errors import FileError

NAME, SUFFIXES, NAMING = "CVAT", (".xml",), Naming.NAME


def recognise(start: str) -> bool:
    return bool(re.search(r"<annotations[\s>]", start))


def read(files: LabelFiles) -> Iterator[Entry]:
    """Every listed image. One without shapes is a negative."""
    for path in files.paths:
        root = read_xml(path)
        if (track := root.find("track")) is not None:
            raise FileError(path, "holds video tracks; export as CVAT for images", line_of(track))
        for image in root.iterfind("image"):
            if not (name := image.get("name")):
                raise FileError(path, "<image> has no name attribute", line_of(image))
            shapes = image.iterchildren("box", "ellipse", "mask", "polygon")
            size = stated_size(image.get("width"), image.get("height"))
            yield Entry(path, name, [_box(path, shape) for shape in shapes], line_of(image), size)


def _box(path: Path, shape: Element) -> Box:
    label, line = class_name(shape.get("label")), line_of(shape)

    def values(*names: str) -> list[float]:
        return [number(shape.get(name), f"<{shape.tag}>'s {name}", path, line) for name in names]

    if shape.tag == "polygon":
        return box_around(re.split("[,;]", shape.get("points", "")), label, path, line)
    if shape.tag == "mask":
        x, y, width, height = values("left", "top", "width", "height")
        return Box(x, y, width, height, label)
    if shape.tag == "ellipse":
        x, y, half_width, half_height = values("cx", "cy", "rx", "ry")
    else:
        left, top, right, bottom = values("xtl", "ytl", "xbr", "ybr")
        half_width, half_height = (right - left) / 2, (bottom - top) / 2
        x, y = left + half_width, top + half_height
    turn = cmath.rect(1, math.radians(number(shape.get("rotation", 0), "rotation", path, line)))
    across = abs(turn.real) * half_width + abs(turn.imag) * half_height
    down = abs(turn.imag) * half_width + abs(turn.real) * half_height
    return Box(x - across, y - down, 2 * across, 2 * down, label)
