"""Pascal VOC: an XML file for each image, with one-based, inclusive corners."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from haartrain.datasets.labels.entry import (
    Entry,
    LabelFiles,
    Naming,
    box_around,
    is_set,
    number,
    stated_size,
)
from haartrain.datasets.scene import Box
from haartrain.documents import Element, line_of, read_xml, text_of
from haartrain.errors import FileError

NAME, SUFFIXES, NAMING = "Pascal VOC", (".xml",), Naming.PAIR


def recognise(start: str) -> bool:
    return bool(re.search(r"<annotation[\s>/]", start))


def read(files: LabelFiles) -> Iterator[Entry]:
    """A file without objects is a negative."""
    for path in files.paths:
        root = read_xml(path)
        if root.tag != "annotation":
            raise FileError(path, f"starts with <{root.tag}>, not with VOC's <annotation>")
        things = [
            thing for thing in root.iterfind("object") if not is_set(thing.findtext("deleted"))
        ]
        size = stated_size(root.findtext("size/width"), root.findtext("size/height"))
        yield Entry(path, _stated_name(root), [_box(path, thing) for thing in things], size=size)


def _stated_name(root: Element) -> str:
    """<path> is often another machine's, so it counts only while it still leads somewhere."""
    if os.path.isfile(stated := text_of(root, "path")):
        return stated
    return "/".join(filter(None, [text_of(root, "folder"), text_of(root, "filename")]))


def _box(path: Path, thing: Element) -> Box:
    label, corners = text_of(thing, "name"), thing.find("bndbox")
    if corners is None:
        # MIT's LabelMe writes the same files, with polygons.
        points = [point.findtext(axis) for point in thing.iterfind("polygon/pt") for axis in "xy"]
        if not points:
            raise FileError(path, "<object> has no <bndbox>; export plain boxes", line_of(thing))
        return box_around(points, label, path, line_of(thing))
    left, top, right, bottom = (
        number(corners.findtext(tag), f"<{tag}>", path, line_of(corners))
        for tag in ("xmin", "ymin", "xmax", "ymax")
    )
    # Many tools write 0 for a box that touches the edge.
    x, y = (edge - 1 if edge else 0.0 for edge in (left, top))
    return Box(x, y, right - x, bottom - y, label, is_set(thing.findtext("difficult")))
