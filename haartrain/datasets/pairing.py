"""Matching label files that describe one image each with their images.

The two have the same name, and lie in the same folder or in parallel ones:

    set/labels/train/a.txt      set/Annotations/a.xml      export/a.txt
    set/images/train/a.jpg      set/JPEGImages/a.jpg       photos/a.jpg
"""

import collections
import functools
import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from haartrain.datasets.locate import fold, shared_start
from haartrain.datasets.splits import split_named_by
from haartrain.errors import FileError
from haartrain.files import list_folder

_LABEL_FOLDER = re.compile(r"(?i).*(label|annot).*|xmls?|txts?|jsons?|yolo|voc|anns?")
_IMAGE_FOLDER = re.compile(r"(?i)(jpeg|png)?(images?|imgs?)|photos|pictures|frames")
_LEVELS_UP = 3


def pair(labels: Sequence[Path], images: Sequence[str]) -> dict[Path, str]:
    """The image of each label file that has one. No image stands in for a missing one."""
    parts = functools.cache(lambda folder: Path(os.path.abspath(folder)).parts)
    with_images = {parts(os.path.dirname(image)) for image in images}
    by_stem = collections.defaultdict(list)
    for image in images:
        by_stem[stem_of(image)].append(image)
    ways = []
    for label in labels:
        here = parts(label.parent)
        for image in by_stem[stem_of(label)] or by_stem[stem_of(label.stem)]:  # Or a.jpg.json.
            distance = _distance(here, parts(os.path.dirname(image)), here in with_images)
            if distance is not None:
                ways.append((distance, label, image))
    pairs: dict[Path, str] = {}
    taken: dict[str, Path] = {}
    chosen_at = {}
    for distance, label, image in sorted(ways, key=lambda way: way[0]):
        if label not in pairs and image not in taken:
            pairs[label], taken[image], chosen_at[label] = image, label, distance
        elif image in taken and label not in pairs and chosen_at[taken[image]] == distance:
            raise FileError(
                image, f"has two label files, {taken[image]} and {label}; give one folder of them"
            )
    return pairs


def stem_of(path: str | Path) -> str:
    return fold(os.path.splitext(os.path.basename(path))[0])


def files_beside_images(images: Iterable[str]) -> list[Path]:
    """The files that may label these images: of their names, and in their or parallel folders."""
    stems = collections.defaultdict(set)
    for image in images:
        stems[Path(image).parent].add(stem_of(image))
    found = (
        path
        for folder, wanted in stems.items()
        for near in (folder, *_label_folders(folder))
        for path in list_folder(near)
        if stem_of(path) in wanted
    )
    return list(dict.fromkeys(found))


def image_folders(label_folder: Path) -> list[Path]:
    """Where the images of a folder of labels may be, besides in it."""
    parallel = _parallel(label_folder, lambda _, sibling: bool(_IMAGE_FOLDER.fullmatch(sibling)))
    return [*parallel, Path(os.path.normpath(label_folder / os.pardir))]


def _label_folders(image_folder: Path) -> list[Path]:
    def holds_labels(own: Path, sibling: str) -> bool:
        # Beside images/ and labels/, a third folder such as crops/ has no part in those labels.
        usual = [path for path in list_folder(own.parent) if _IMAGE_FOLDER.fullmatch(path.name)]
        return bool(_LABEL_FOLDER.fullmatch(sibling)) and (own in usual or not usual)

    inside = [path for path in list_folder(image_folder) if _LABEL_FOLDER.fullmatch(path.name)]
    return [*inside, *_parallel(image_folder, holds_labels)]


def _parallel(folder: Path, suits: Callable[[Path, str], bool]) -> Iterator[Path]:
    """The folder's path with one of its last names replaced by that of a sibling that suits."""
    whole = Path(os.path.abspath(folder))
    for own in [whole, *whole.parents][:_LEVELS_UP]:
        for sibling in list_folder(own.parent):
            if sibling != own and suits(own, sibling.name):
                path = sibling / whole.relative_to(own)
                if path.is_dir():
                    yield path if folder.is_absolute() else Path(os.path.relpath(path))


def _distance(labels: tuple[str, ...], images: tuple[str, ...], has_images: bool) -> int | None:
    """How unlike a label file's folder and an image's are; None if they cannot belong together."""
    shared = shared_start([labels, images])
    ours, theirs = list(labels[shared:]), list(images[shared:])
    while ours and theirs and fold(ours[-1]) == fold(theirs[-1]):
        del ours[-1], theirs[-1]
    unexplained = [name for name in ours if not _LABEL_FOLDER.fullmatch(name)]
    in_label_folder = ours and not unexplained
    if has_images and labels != images and not in_label_folder:
        return None  # Labels that lie among images are those images'.
    splits = split_named_by(*ours), split_named_by(*theirs)
    if (all(splits) and splits[0] != splits[1]) or (unexplained and len(ours) > 1):
        return None
    unusual = sum(not _IMAGE_FOLDER.fullmatch(name) for name in theirs)
    return len(ours) + len(theirs) + unusual + len(unexplained)
