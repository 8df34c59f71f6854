"""YOLO: a text file for each image, of classes and shapes in fractions of the image's size."""

import logging
import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from haartrain.datasets.dataset import Box, Photo
from haartrain.datasets.documents import read_yaml
from haartrain.datasets.lists import read_lines, read_list
from haartrain.datasets.locate import warn_skipped
from haartrain.datasets.records import Record, number, photos_of
from haartrain.errors import FileError
from haartrain.images import find_files, find_images, image_size

CONFIG_SUFFIXES = (".yaml", ".yml")

_NAME_LISTS = ("classes.txt", "obj.names", "classes.names", "_darknet.labels")
_SPLIT_KEYS = {"train": "train", "val": "valid", "valid": "valid", "test": "test"}
_ROW = re.compile(r"[\d.]+(?:[\s,]+[-+.\deE]+){4}")

log = logging.getLogger(__name__)


class Classes(NamedTuple):
    """What a label file's rows mean."""

    names: dict[str, str]  # By the class number's digits.
    keypoints: bool = False  # What follows a box is a pose, not a polygon.


def recognise(folder: Path) -> bool:
    """Whether any image in the folder has a label file."""
    return any(_holds_rows(_label_file(image)) for image in find_images(folder))


def find_config(folder: Path) -> Path | None:
    """The folder's data.yaml, or its other YAML file that names classes."""
    files = sorted(path for path in folder.glob("*.*") if path.suffix.lower() in CONFIG_SUFFIXES)
    for path in sorted(files, key=lambda path: path.stem != "data"):
        if path.stem == "data" or "names" in _settings_if_any(path):
            return path
    return None


def config_splits(config: Path) -> dict[str, list[Path]]:
    """The image folders and lists of each split. Only those of train are sure to exist."""
    settings = _settings(config)
    splits: dict[str, list[Path]] = {}
    for key, split in _SPLIT_KEYS.items():
        value = settings.get(key) or []
        for entry in map(str, value if isinstance(value, list) else [value]):
            place = _resolve(config.parent, str(settings.get("path", "")), entry)
            if split == "train" and not os.path.exists(place):
                cause = f"its training images, {entry}, are not at {place.absolute()}"
                raise FileError(config, f"{cause}; correct `train`, or give one split's folder")
            splits.setdefault(split, []).append(place)
    return splits


def read(places: Sequence[Path], config: Path | None = None) -> list[Photo]:
    """The images of these folders and lists. By convention, one with no file is a negative."""
    classes = _classes_of(config) if config else _classes_near(places[0])
    photos = []
    for place in places:
        records, unreadable = [], []
        for image in _images(place, config):
            label = _label_file(image)
            try:
                size = image_size(image)
            except FileError:
                unreadable.append(image)
                continue
            boxes = read_labels(label, size, classes) if os.path.isfile(label) else []
            records.append(Record([image], boxes))
        warn_skipped(place, "unreadable images", unreadable)
        photos += photos_of(place, records, bases=[""])
    return photos


def read_labels(path: str, size: tuple[int, int], classes: Classes) -> list[Box]:
    """The boxes in one label file, in pixels. A polygon gives its bounding box."""
    boxes = []
    for line, text in read_lines(path):
        values = [number(word, "a value", path, line) for word in text.partition("#")[0].split()]
        if len(values) in (5, 6) or (classes.keypoints and len(values) > 6):  # Sixth: confidence.
            x, y, width, height = values[1:5]
            edges = x - width / 2, y - height / 2, x + width / 2, y + height / 2
        elif len(values) > 6 and len(values) % 2:
            edges = min(values[1::2]), min(values[2::2]), max(values[1::2]), max(values[2::2])
        else:
            form = "`class x y width height`, or a class and a polygon's points"
            raise FileError(path, f"has {len(values)} numbers, not {form}", line)
        if max(map(abs, edges)) > 2 or not values[0].is_integer():
            form = "a class number, then fractions of the image's size from 0 to 1"
            raise FileError(path, f"a row must be {form}", line)
        # The fractions were rounded when written; this gives whole pixels back.
        left, top, right, bottom = (round(e * s, 2) for e, s in zip(edges, size * 2, strict=True))
        key = str(int(values[0]))
        boxes.append(Box(left, top, right - left, bottom - top, classes.names.get(key, key)))
    return boxes


def _images(place: Path, config: Path | None) -> list[str]:
    if not os.path.exists(place):
        log.info("%s names %s, which does not exist; going on without it", config, place)
        return []
    if not place.is_dir():
        return read_list(place, [place.parent, *([config.parent] if config else [])])
    images = find_images(place)
    labels = {_label_file(image) for image in images}
    folders = sorted({os.path.dirname(label) for label in labels if os.path.isfile(label)})
    files = dict.fromkeys(file for folder in folders for file in find_files(folder, (".txt",)))
    strays = [file for file in files if file not in labels and _holds_rows(file)]
    warn_skipped(place, "labels of missing images", strays)
    return images


def _holds_rows(path: str) -> bool:
    try:
        return any(_ROW.match(text) for _, text in read_lines(path))
    except FileError:
        return False


def _label_file(image: str) -> str:
    """Under `labels` in place of the last folder called `images`, or else beside the image."""
    beside = os.path.splitext(os.path.abspath(image))[0] + ".txt"
    parts = beside.split(os.sep)
    for index in reversed(range(len(parts) - 1)):
        if parts[index].lower() in ("images", "jpegimages"):
            for name in ("labels", "Labels"):
                if os.path.isfile(path := os.sep.join([*parts[:index], name, *parts[index + 1 :]])):
                    return path
            break
    return beside


def _resolve(folder: Path, root: str, entry: str) -> Path:
    entry = entry.replace("\\", "/")
    # Roboflow writes ../train/images for ./train/images, and `path` is often another machine's.
    inside = folder / entry.removeprefix("../")
    places = [folder / root / entry] if root else []
    places += [inside, folder / entry]
    return Path(os.path.normpath(next(filter(os.path.exists, places), places[0])))


def _settings(config: Path) -> dict[str, Any]:
    settings = read_yaml(config)
    if not isinstance(settings, dict):
        raise FileError(config, "is not a YOLO data file, with `train` and `names`")
    for key in ("names", "path", *_SPLIT_KEYS):
        value = settings.get(key, "")
        items = value.values() if isinstance(value, dict) else value
        if not all(isinstance(item, str) for item in items):
            raise FileError(config, f"`{key}` must hold plain text, not nested lists")
    return settings


def _settings_if_any(path: Path) -> dict[str, Any]:
    try:
        return _settings(path)
    except FileError:
        return {}


def _classes_of(config: Path) -> Classes:
    settings = _settings(config)
    names = settings.get("names") or []
    if not isinstance(names, dict):
        names = _numbered([names] if isinstance(names, str) else names)
    return Classes(names, "kpt_shape" in settings)


def _classes_near(folder: Path) -> Classes:
    """From the nearest file that names them; set/train/images has its data.yaml two levels up."""
    folder = Path(os.path.abspath(folder))
    for near in (folder, *folder.parents[:2]):
        if config := find_config(near):
            return _classes_of(config)
        for path in (inner / name for inner in (near, near / "labels") for name in _NAME_LISTS):
            if os.path.isfile(path):
                return Classes(_numbered([name for _, name in read_lines(path)]))
    return Classes({})


def _numbered(names: Sequence[str]) -> dict[str, str]:
    return {str(index): name for index, name in enumerate(names)}
