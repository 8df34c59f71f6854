"""COCO: one JSON file of images, categories, and annotations with `bbox: [x, y, w, h]`."""

import collections
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath
from typing import Any

from haartrain.datasets.dataset import Box, Photo
from haartrain.datasets.documents import read_json
from haartrain.datasets.locate import warn_skipped
from haartrain.datasets.records import Record, is_set, number, photos_of, stated_size
from haartrain.errors import FileError
from haartrain.files import read_text


def recognise(path: Path) -> bool:
    """Whether the file has COCO's keys. It may be large, so it is not parsed."""
    try:
        text = read_text(path)
    except FileError:
        return False
    return '"images"' in text and '"bbox"' in text


def read(path: Path) -> list[Photo]:
    """Every listed image. One without annotations is a negative."""
    document = read_json(path)
    images = _table(path, document, "images", "id", "file_name")
    annotations = _table(path, document, "annotations", "image_id", "bbox")
    categories = _table(path, {"categories": []} | document, "categories", "id", "name")
    names = {str(category["id"]): str(category["name"]).strip() for category in categories}
    boxes = collections.defaultdict(list)
    for index, annotation in enumerate(annotations):
        boxes[str(annotation["image_id"])].append(_box(path, index, annotation, names))
    records = {}
    for image in images:
        key, size = str(image["id"]), stated_size(image.get("width"), image.get("height"))
        if key in records:
            raise FileError(path, f"two images have the id {key}; number them apart")
        spellings = _spellings(path, str(image["file_name"]).strip())
        records[key] = Record(spellings, boxes.pop(key, []), size=size)
    warn_skipped(path, "the boxes of unlisted image ids", list(boxes))
    return photos_of(path, records.values(), bases=[path.parent])


def _table(path: Path, document: Any, name: str, *keys: str) -> list[dict[str, Any]]:
    rows = document.get(name) if isinstance(document, dict) else None
    if not isinstance(rows, list):
        raise FileError(path, f"has no {name!r} list; export the labels as COCO object detection")
    for index, row in enumerate(rows):
        for key in keys:
            if not isinstance(row, dict) or key not in row:
                raise FileError(path, f"{name}[{index}] has no {key!r}")
    return rows


def _box(path: Path, index: int, annotation: dict[str, Any], names: dict[str, str]) -> Box:
    values, what = annotation["bbox"], f"annotations[{index}].bbox"
    if not isinstance(values, list) or len(values) != 4:
        raise FileError(path, f"{what} is not [x, y, width, height]")
    x, y, width, height = (number(value, f"a value of {what}", path) for value in values)
    category = str(annotation.get("category_id", ""))
    doubtful = is_set(annotation.get("iscrowd")) or is_set(annotation.get("ignore"))
    return Box(x, y, width, height, names.get(category, category), doubtful)


def _spellings(path: Path, name: str) -> Iterator[str]:
    """The file does not say where its images are; instances_val2017.json has them in val2017."""
    split = path.stem.rpartition("_")[2]
    folders = ("", f"{split}/", f"images/{split}/", "images/", "data/")
    for entry in (name, PureWindowsPath(name).name):
        yield from (up + folder + entry for up in ("", "../") for folder in folders)
