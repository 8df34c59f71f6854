"""COCO: one JSON file of images, categories, and annotations with `bbox: [x, y, w, h]`."""

import collections
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from haartrain.datasets.labels.entry import (
    Entry,
    LabelFiles,
    Naming,
    is_set,
    member,
    number,
    stated_size,
)
from haartrain.datasets.scene import Box
from haartrain.documents import read_json
from haartrain.errors import FileError

NAME, SUFFIXES, NAMING = "COCO", (".json",), Naming.NAME


def recognise(start: str) -> bool:
    """The lists come in any order, and the first may be longer than `start`."""
    return bool(re.search(r'"(file_name|image_id|supercategory)"\s*:|"images"\s*:\s*\[\s*]', start))


def read(files: LabelFiles) -> Iterator[Entry]:
    """Every listed image. One without annotations is a negative."""
    for path in files.paths:
        document = read_json(path)
        images = _table(path, document, "images", "id", "file_name")
        annotations = _table(path, document, "annotations", "image_id", "bbox")
        categories = _table(path, {"categories": []} | document, "categories", "id", "name")
        names = {str(category["id"]): str(category["name"]).strip() for category in categories}
        boxes = collections.defaultdict(list)
        for index, annotation in enumerate(annotations):
            boxes[str(annotation["image_id"])].append(_box(path, index, annotation, names))
        ids = collections.Counter(str(image["id"]) for image in images)
        if repeated := [key for key, count in ids.items() if count > 1]:
            raise FileError(path, f"two images have the id {repeated[0]}; number them apart")
        for image in images:
            name, size = (
                str(image["file_name"]),
                stated_size(image.get("width"), image.get("height")),
            )
            yield Entry(path, name.strip(), boxes.pop(str(image["id"]), []), size=size)
        # Boxes of images that are not listed: these are reported as missing.
        yield from (Entry(path, f"the image with id {key}", boxes[key]) for key in boxes)


def _table(path: Path, document: Any, name: str, *keys: str) -> list[dict[str, Any]]:
    rows = member(document, name, list, path)
    for index, row in enumerate(rows):
        for key in keys:
            member(row, key, object, path, f"{name}[{index}]")
    return rows


def _box(path: Path, index: int, annotation: dict[str, Any], names: dict[str, str]) -> Box:
    values, what = annotation["bbox"], f"annotations[{index}].bbox"
    if not isinstance(values, list) or len(values) != 4:
        raise FileError(path, f"{what} is not [x, y, width, height]")
    x, y, width, height = (number(value, f"a value of {what}", path) for value in values)
    category = str(annotation.get("category_id", ""))
    doubtful = is_set(annotation.get("iscrowd")) or is_set(annotation.get("ignore"))
    return Box(x, y, width, height, names.get(category, category), doubtful)
