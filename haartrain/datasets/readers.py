"""Recognising a labelled data set's format and splits from its path."""

import os
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from haartrain.datasets import coco, imglab, info, voc, yolo
from haartrain.datasets.dataset import Box, Dataset, Photo
from haartrain.datasets.locate import warn_skipped
from haartrain.errors import FileError
from haartrain.files import PathLike
from haartrain.images import is_image

# How to read each split. Recognising is kept apart from reading, which is slow and warns.
_Plan = dict[str, Callable[[], list[Photo]]]

_SPLITS = {
    "train": re.compile(r"(?<![a-z])train(?:ing|val)?(?![a-z])"),
    "valid": re.compile(r"(?<![a-z])val(?:id|idation)?(?![a-z])"),
    "test": re.compile(r"(?<![a-z])test(?:ing)?(?![a-z])"),
}
_INFO_SUFFIXES = (".txt", ".dat", ".info", ".lst", ".idx")
_FORMATS = "an OpenCV info file, or Pascal VOC, COCO, YOLO or imglab labels"


def is_labelled(path: PathLike) -> bool:
    """Whether the path holds boxes, and is not just samples, images or a list of images."""
    try:
        return bool(_plan(Path(path)))
    except FileError:
        return True  # There are labels; `read_splits` says what is wrong with them.


def read_splits(path: PathLike) -> dict[str, Dataset]:
    """The splits "train", "valid" and "test", where they exist. A lone split is "train"."""
    plan = _plan(Path(path))
    if not plan:
        cause = f"is not a labelled data set; give {_FORMATS}"
        raise FileError(path, cause if os.path.exists(path) else "does not exist")
    if len(plan) == 1:
        plan = {"train": plan.popitem()[1]}
    if "train" not in plan:
        raise FileError(path, "has valid and test splits but no train split; give one of them")
    splits: dict[str, Dataset] = {}
    taken: set[str] = set()
    for split in filter(plan.__contains__, _SPLITS):
        name = os.fspath(path) if len(plan) == 1 else f"{os.fspath(path)} ({split})"
        photos = _by_image(plan[split]())
        leaked = [photos.pop(image).path for image in sorted(taken & photos.keys())]
        warn_skipped(name, "images that an earlier split also has", leaked)
        taken.update(photos)
        if photos:
            splits[split] = Dataset(name, tuple(photos.values()))
        elif split == "train":
            raise FileError(path, "has no usable images")
    return splits


def _by_image(photos: list[Photo]) -> dict[str, Photo]:
    """One photo for each image: apart, each record's objects would be the other's negatives."""
    merged: dict[str, tuple[str, list[Box]]] = {}
    for photo in photos:
        merged.setdefault(os.path.abspath(photo.path), (photo.path, []))[1].extend(photo.boxes)
    return {key: Photo(path, tuple(dict.fromkeys(boxes))) for key, (path, boxes) in merged.items()}


def _plan(path: Path) -> _Plan:
    if os.path.isdir(path):
        for attempt in (_from_config, _from_split_folders, _from_label_files, _from_image_labels):
            if plan := attempt(path):
                return plan
        return {}
    suffix = path.suffix.lower()
    if not os.path.isfile(path) or is_image(path) or suffix == ".vec":
        return {}
    if suffix in yolo.CONFIG_SUFFIXES:
        if plan := _yolo_plan(path):
            return plan
        raise FileError(path, "names no images; add `train:` with their folder")
    if suffix == ".xml" and voc.recognise(path):
        return {"train": partial(voc.read, path, [path])}
    reader = coco.read if suffix == ".json" else _whole_set_reader(path, any_suffix=True)
    return {"train": partial(reader, path)} if reader else {}


def _whole_set_reader(path: Path, any_suffix: bool = False) -> Callable[[Path], list[Photo]] | None:
    """The reader for a file that describes a whole split."""
    suffix = path.suffix.lower()
    if suffix == ".json":
        return coco.read if coco.recognise(path) else None
    if suffix == ".xml":
        return imglab.read if imglab.recognise(path) else None
    return info.read if (any_suffix or suffix in _INFO_SUFFIXES) and info.recognise(path) else None


def _yolo_plan(config: Path) -> _Plan:
    splits = yolo.config_splits(config)
    return {split: partial(yolo.read, places, config) for split, places in splits.items()}


def _from_config(folder: Path) -> _Plan:
    config = yolo.find_config(folder)
    return _yolo_plan(config) if config else {}


def _from_split_folders(folder: Path) -> _Plan:
    """train/ and valid/, directly or under images/ or annotations/."""
    for parent in (folder, folder / "images", folder / "annotations"):
        named = [path for path in _children(parent) if _split_of(path) and os.path.isdir(path)]
        plans = {path: plan["train"] for path in named if "train" in (plan := _plan(path))}
        # A labelled test/ alone must not hide the labels of everything beside it.
        if any(_split_of(path) == "train" for path in plans):
            return _by_split(folder, plans)
    return {}


def _from_label_files(folder: Path) -> _Plan:
    """COCO, imglab or info files, directly or under annotations/."""
    files = [*_children(folder), *_children(folder / "annotations")]
    readers = {path: reader for path in files if (reader := _whole_set_reader(path))}
    # training_with_landmarks.xml is a variant of training.xml, not a rival.
    originals = [
        path
        for path in readers
        if not any(
            path.stem.startswith(f"{other.stem}_") and _split_of(path) == _split_of(other) != ""
            for other in readers
        )
    ]
    return _by_split(folder, {path: partial(readers[path], path) for path in originals})


def _from_image_labels(folder: Path) -> _Plan:
    """A VOC or YOLO file for each image."""
    if files := voc.find(folder):
        sets = voc.image_sets(folder, files)
        plan: _Plan = {split: partial(voc.read, folder, chosen) for split, chosen in sets.items()}
        return plan or {"train": partial(voc.read_folder, folder, files)}
    return {"train": partial(yolo.read, [folder])} if yolo.recognise(folder) else {}


def _by_split(folder: Path, candidates: dict[Path, Callable[[], list[Photo]]]) -> _Plan:
    plan = {_split_of(path) or "train": read for path, read in candidates.items()}
    if len(candidates) == 1:
        return {"train": plan.popitem()[1]}
    if len(plan) < len(candidates):
        names = ", ".join(map(str, candidates))
        raise FileError(folder, f"holds several sets of labels; give one of them: {names}")
    return plan


def _split_of(path: Path) -> str:
    return next((split for split, word in _SPLITS.items() if word.search(path.stem.lower())), "")


def _children(folder: Path) -> list[Path]:
    return sorted(folder.glob("[!.]*"), key=str)
