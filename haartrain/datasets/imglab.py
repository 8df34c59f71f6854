"""dlib's imglab XML: one file of <image file=...> elements, each with its <box> elements."""

from pathlib import Path, PureWindowsPath

from haartrain.datasets.dataset import Box, Photo
from haartrain.datasets.documents import Element, line_of, read_xml, root_tag, text_of
from haartrain.datasets.records import Record, is_set, number, photos_of, stated_size
from haartrain.errors import FileError


def recognise(path: Path) -> bool:
    return root_tag(path) == "dataset"


def read(path: Path) -> list[Photo]:
    """Every listed image. One without boxes is a negative."""
    return photos_of(path, [_record(path, e) for e in read_xml(path).iterfind("images/image")])


def _record(path: Path, image: Element) -> Record:
    name = image.get("file")
    if not name:
        raise FileError(path, "<image> has no file attribute", line_of(image))
    # imglab writes absolute paths for images outside the file's folder, and they go stale.
    stale = [PureWindowsPath(name).name] if PureWindowsPath(name).root else []
    boxes = [_box(path, box) for box in image.iterfind("box")]
    size = stated_size(image.get("width"), image.get("height"))
    return Record([name, *stale], boxes, line_of(image), size)


def _box(path: Path, box: Element) -> Box:
    x, y, width, height = (
        number(box.get(side), f"the box's {side}", path, line_of(box))
        for side in ("left", "top", "width", "height")
    )
    doubtful = is_set(box.get("ignore")) or is_set(box.get("difficult"))
    return Box(x, y, width, height, text_of(box, "label"), doubtful)
