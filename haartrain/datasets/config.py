"""The files that describe a YOLO data set: Ultralytics' data.yaml, darknet's .data, name lists."""

import os
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from haartrain.datasets.lists import read_lines
from haartrain.documents import read_yaml
from haartrain.errors import FileError
from haartrain.files import list_folder, read_text

SUFFIXES = (".yaml", ".yml", ".data")
NAME_LISTS = ("classes.txt", "_classes.txt", "labels.txt", "_darknet.labels")  # And any *.names.

_SPLIT_KEYS = {"train": "train", "val": "valid", "valid": "valid", "validation": "valid"}
_SPLIT_KEYS |= {"test": "test"}
_NOTHING = ("", "null", "Null", "NULL", "~", "None")
_LEVELS_UP = 3  # set/labels/train/a.txt has its data.yaml in the third folder above it.


class Legend(NamedTuple):
    """What the numbers in a label file stand for."""

    names: dict[str, str]  # By the class number's digits.
    keypoints: bool = False  # Whether what follows a box is known to be a pose.

    def name(self, digits: str) -> str:
        return self.names.get(digits) or digits


class Legends:
    """The legend of each label file: the given config's, or else that of the nearest file."""

    def __init__(self, config: Path | None) -> None:
        self._given = config and _legend_in(config)
        self._by_folder: dict[Path, Legend] = {}

    def of(self, label_file: Path) -> Legend:
        folder = label_file.parent
        if folder not in self._by_folder:
            self._by_folder[folder] = self._given or _legend_near(folder)
        return self._by_folder[folder]


def find_config(folder: Path) -> Path | None:
    """The folder's data.yaml, or its other file that names classes."""
    files = [path for path in list_folder(folder) if path.suffix.lower() in SUFFIXES]
    for path in sorted(files, key=lambda path: path.stem != "data"):
        try:
            if "names" in _settings(path) or path.stem == "data":
                return path
        except FileError:
            if path.stem == "data":
                raise
    return None


def is_name_list(path: Path) -> bool:
    return path.name.lower() in NAME_LISTS or path.suffix.lower() == ".names"


def places_of_splits(config: Path) -> dict[str, list[Path]]:
    """The image folders and lists of each split. They may not exist."""
    settings, splits = _settings(config), dict[str, list[Path]]()
    for key, split in _SPLIT_KEYS.items():
        value = settings.get(key, [])
        for entry in value if isinstance(value, list) else [value]:
            if str(entry) not in _NOTHING:
                place = _resolve(config.parent, str(settings.get("path", "")), str(entry))
                splits.setdefault(split, []).append(place)
    return splits


def _resolve(folder: Path, root: str, entry: str) -> Path:
    """Where a config's path leads. It was often written for another machine or working folder."""
    parts = PurePosixPath(entry.replace("\\", "/")).parts
    as_written = Path(*parts)
    # Ultralytics keeps sets under datasets/, and Roboflow writes ../train for ./train.
    roots = [folder / root, folder / "datasets" / root] if root else []
    inside = [folder.joinpath(*parts[1:])] if parts[:1] == ("..",) else []
    tails = [folder.joinpath(*parts[dropped:]) for dropped in range(1, len(parts))]
    places = [*(base / as_written for base in roots), *inside, folder / as_written, *tails]
    return Path(os.path.normpath(next(filter(os.path.exists, places), places[0])))


def _settings(config: Path) -> dict[str, Any]:
    if config.suffix.lower() == ".data":
        pairs = (line.partition("=") for _, line in read_lines(config))
        return {key.strip(): value.strip() for key, _, value in pairs}
    settings = read_yaml(config)
    if not isinstance(settings, dict):
        raise FileError(config, "is not a YOLO data file, with `train` and `names`")
    for key in ("names", "path", *_SPLIT_KEYS):
        value = settings.get(key, "")
        items = value.values() if isinstance(value, dict) else value
        if not all(isinstance(item, str) for item in items):
            raise FileError(config, f"`{key}` must hold plain text, not nested lists")
    return settings


def _legend_in(config: Path) -> Legend:
    settings = _settings(config)
    names = settings.get("names") or []
    if isinstance(names, str):  # darknet's way: the path of a list.
        listed = _resolve(config.parent, "", names)
        names = _read_names(listed) if os.path.isfile(listed) else [names]
    return Legend(names if isinstance(names, dict) else _numbered(names), "kpt_shape" in settings)


def _legend_near(folder: Path) -> Legend:
    whole = Path(os.path.abspath(folder))
    for near in [whole, *whole.parents][:_LEVELS_UP]:
        if (config := find_config(near)) and (legend := _legend_in(config)).names:
            return legend
        for path in [*list_folder(near), *list_folder(near / "labels")]:
            if is_name_list(path) and path.is_file():
                return Legend(_numbered(_read_names(path)))
    return Legend({})


def _read_names(path: Path) -> list[str]:
    """A line's number is its class's, so blank lines count, and `#` is a name like any other."""
    return [line.strip() for line in read_text(path).strip().splitlines()]


def _numbered(names: Sequence[str]) -> dict[str, str]:
    return {str(index): name for index, name in enumerate(names)}
