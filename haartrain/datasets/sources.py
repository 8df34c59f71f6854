"""The one step that says what an input is: labelled photos, pictures, .vec files or a project."""

import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from haartrain.datasets import config, labelled, labels
from haartrain.datasets.account import OTHER_FILES, Account
from haartrain.datasets.lists import read_list
from haartrain.datasets.scene import Splits
from haartrain.datasets.survey import (
    fingerprints,
    is_image_list,
    survey,
    unknown_format,
    usable_images,
)
from haartrain.errors import FileError
from haartrain.files import PathLike, find_files, list_folder
from haartrain.images import is_image

# What the projects of OpenCV's tutorials and front ends call their two kinds of image.
_POSITIVES = re.compile(r"(?i)(p|pos|positives?)([-_ ]?(images|imgs))?")
_NEGATIVES = re.compile(r"(?i)(n|neg|negs|negatives?|bg|backgrounds?)([-_ ]?(images|imgs|list))?")
_LIST_SUFFIXES = (".txt", ".lst", ".dat", ".idx")


@dataclass
class Contents:
    """What one path holds. It has splits, or pictures, or samples."""

    splits: Splits = field(default_factory=dict)
    pictures: list[str] = field(default_factory=list)  # Images without labels.
    vecs: list[str] = field(default_factory=list)
    negatives: list[Path] = field(default_factory=list)  # A project's own folders and lists.


def read_source(source: PathLike, account: Account) -> Contents:
    """Recognise an input, and read its labels. No image is decoded for its pixels."""
    path = Path(source)
    if not os.path.exists(path):
        raise FileError(source, "does not exist")
    if path.is_dir():
        return _read_folder(path, account)
    if is_vec(path):
        return Contents(vecs=[os.fspath(source)])
    if is_image(path):
        return Contents(
            pictures=_some(source, usable_images([os.fspath(source)], account), account)
        )
    if path.suffix.lower() in config.SUFFIXES:
        return Contents(labelled.read_config(path, account))
    start = labels.start_of(path)
    if module := labels.format_of(path, start):
        return Contents(labelled.read_file(path, module, account))
    if not is_image_list(start) and path.suffix.lower() in (".json", ".xml", ".csv", ".tsv"):
        raise unknown_format(path)
    if splits := labelled.read_list(path, account):
        return Contents(splits)
    return Contents(
        pictures=_some(source, usable_images(read_list(source, account), account), account)
    )


def read_splits(source: PathLike, account: Account) -> Splits:
    """The splits of an input that must be labelled photos. A lone split is "train"."""
    splits = read_source(source, account).splits
    if not splits:
        raise FileError(source, "is not a labelled data set: it has no boxes in a known format")
    return splits


def read_images(sources: Sequence[PathLike], account: Account) -> dict[str, int]:
    """The images of these folders, lists and single files, each once, with their fingerprints."""
    unique: dict[str, str] = {}
    found: dict[str, int] = {}
    for source in sources:
        listed = _images_of(source, account)
        fresh = [path for path in listed if unique.setdefault(account.key(path), path) is path]
        found |= (usable := fingerprints(fresh, account))
        if len(fresh) == len(listed):
            _some(source, list(usable), account)
    return found


def is_vec(path: PathLike) -> bool:
    return os.fspath(path).lower().endswith(".vec")


def _read_folder(folder: Path, account: Account) -> Contents:
    files = find_files(folder)
    found = survey(files, account)
    negatives = [path for path in list_folder(folder) if _holds_negatives(path)]
    if splits := labelled.read_folder(folder, found, account):
        return Contents(splits, negatives=negatives)
    vecs = list(filter(is_vec, files))
    if negatives and (pictures := _positives_of(folder, found.images, negatives, account)):
        account.leave_out_unless_used(found.images, "images outside the project's two folders")
        return Contents(pictures=pictures, negatives=negatives)
    if vecs and (negatives or not found.images):
        return Contents(vecs=vecs, negatives=negatives)
    return Contents(pictures=_some(folder, found.images, account))


def _positives_of(
    project: Path, images: Sequence[str], negatives: Sequence[Path], account: Account
) -> list[str]:
    """The images of the folder that is named for positives, or else all that are not negatives."""

    def within(paths: Iterable[Path]) -> set[str]:
        listed = (find_files(path) if path.is_dir() else _listed(path) for path in paths)
        return {account.key(image) for some in listed for image in some}

    named = within(p for p in list_folder(project) if p.is_dir() and _POSITIVES.fullmatch(p.name))
    apart = within(negatives)
    others = [image for image in images if account.key(image) not in apart]
    return [image for image in others if account.key(image) in named] or others


def _holds_negatives(path: Path) -> bool:
    if not _NEGATIVES.fullmatch(path.stem):
        return False
    if path.is_dir():
        return any(map(is_image, find_files(path)))
    return path.suffix.lower() in _LIST_SUFFIXES and bool(_listed(path))


def _listed(path: Path) -> list[str]:
    """A project's list may be stale, and then its folder of negatives serves alone."""
    try:
        return read_list(path, Account())
    except FileError:
        return []


def _images_of(source: PathLike, account: Account) -> list[str]:
    path = Path(source)
    if not os.path.exists(path):
        raise FileError(source, "does not exist")
    if path.is_dir():
        files = find_files(source)
        account.leave_out_unless_used((file for file in files if not is_image(file)), OTHER_FILES)
        return list(filter(is_image, files))
    if is_image(path):
        return [os.fspath(source)]
    if is_vec(path) or path.suffix.lower() in config.SUFFIXES:
        raise FileError(source, "is not a folder of images or a list of their paths")
    start = labels.start_of(path)
    if not is_image_list(start) and (module := labels.format_of(path, start)):
        cause = f"is a labelled set ({module.NAME}), not a plain list of images"
        raise FileError(source, f"{cause}; give a folder of images or a list of their paths")
    return read_list(source, account)


def _some(source: PathLike, paths: list[str], account: Account) -> list[str]:
    if not paths:
        way_out = account.explanation() or "; give a folder of images or a list of their paths"
        raise FileError(source, f"has no images that can be used{way_out}")
    return paths
