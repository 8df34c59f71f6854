"""The VGG Image Annotator's JSON: an export or a project, of images with their regions."""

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
    member,
    number,
)
from haartrain.datasets.scene import Box
from haartrain.documents import read_json
from haartrain.errors import FileError

NAME, SUFFIXES, NAMING = "VIA", (".json",), Naming.NAME

_CLASS_KEYS = ("label", "class", "name", "type", "category")


def recognise(start: str) -> bool:
    return bool(re.search(r'"(shape_attributes|_via_settings|file_attributes)"\s*:', start))


def read(files: LabelFiles) -> Iterator[Entry]:
    """VIA lists every image that was loaded, so one without regions counts as not labelled yet."""
    for path in files.paths:
        document = read_json(path)
        if isinstance(document, dict):
            document = document.get("_via_img_metadata", document)
        for image in _values(document):
            name = member(image, "filename", str, path, "an image")
            if boxes := [region_box(path, region) for region in _values(image.get("regions"))]:
                yield Entry(path, name, boxes)


def region_box(path: Path, region: Any, line: int | None = None) -> Box:
    """The box around a region, whatever its shape."""
    shape = member(region, "shape_attributes", dict, path, "a region")
    label = _class_of(region.get("region_attributes"))

    def values(*names: str) -> list[float]:
        return [number(shape.get(name), f"a region's {name}", path, line) for name in names]

    match class_name(shape.get("name")).lower():
        case "rect":
            x, y, width, height = values("x", "y", "width", "height")
            return Box(x, y, width, height, label)
        case "circle" | "ellipse" as kind:
            x, y, across, down = values(
                "cx", "cy", *(("r", "r") if kind == "circle" else ("rx", "ry"))
            )
            return Box(x - across, y - down, 2 * across, 2 * down, label)
        case "polygon" | "polyline":
            xs, ys = (member(shape, f"all_points_{axis}", list, path, "a region") for axis in "xy")
            points = [value for point in zip(xs, ys, strict=False) for value in point]
            return box_around(points, label, path, line)
    raise FileError(path, f"a region is a {shape.get('name')!r:.40}, not a rect or polygon", line)


def _class_of(attributes: Any) -> str:
    """The attribute that is named like a class, or else the first. A check box is a mapping."""
    if not isinstance(attributes, dict) or not attributes:
        return ""
    value = attributes[min(attributes, key=lambda key: key.lower() not in _CLASS_KEYS)]
    return (
        ",".join(k for k, on in value.items() if on)
        if isinstance(value, dict)
        else class_name(value)
    )


def _values(collection: Any) -> list[Any]:
    """VIA 1 keeps in mappings what VIA 2 keeps in lists."""
    if isinstance(collection, dict):
        return list(collection.values())
    return collection if isinstance(collection, list) else []
