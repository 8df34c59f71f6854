"""dlib's imglab XML: one file of <image file=...> elements, each with its <box> elements."""

import re
from collections.abc import Iterator
from pathlib import Path

from haartrain.datasets.labels.entry import Entry, LabelFiles, Naming, is_set, number, stated_size
from haartrain.datasets.scene import Box
from haartrain.documents import Element, line_of, read_xml, text_of
from haartrain.errors import FileError

NAME, SUFFIXES, NAMING = "imglab", (".xml",), Naming.NAME


def recognise(start: str) -> bool:
    return bool(re.search(r"<dataset[\s>]", start))


def read(files: LabelFiles) -> Iterator[Entry]:
    """Every listed image. One without boxes is a negative."""
    for path in files.paths:
        for image in read_xml(path).iterfind("images/image"):
            if not (name := image.get("file")):
                raise FileError(path, "<image> has no file attribute", line_of(image))
            boxes = [_box(path, box) for box in image.iterfind("box")]
            size = stated_size(image.get("width"), image.get("height"))
            yield Entry(path, name, boxes, line_of(image), size)


def _box(path: Path, box: Element) -> Box:
    x, y, width, height = (
        number(box.get(side), f"the box's {side}", path, line_of(box))
        for side in ("left", "top", "width", "height")
    )
    doubtful = is_set(box.get("ignore")) or is_set(box.get("difficult"))
    return Box(x, y, width, height, text_of(box, "label"), doubtful)
