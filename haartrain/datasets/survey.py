"""Sorting files by what they are: images, labels, lists, haartrain's own output, or the unknown."""

import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from haartrain import images, threads
from haartrain.datasets import config, labels
from haartrain.datasets.account import OTHER_FILES, OWN_OUTPUT, Account
from haartrain.datasets.labels import LabelFormat
from haartrain.datasets.labels.entry import Naming
from haartrain.datasets.lists import first_line, unquote
from haartrain.datasets.pairing import stem_of
from haartrain.datasets.splits import is_split_list
from haartrain.errors import FileError

MARKED_COPIES = "marked copies that haartrain drew"

_OWN_NAMES = re.compile(r"cascade\.xml|params\.xml|stage\d+\.xml|checkpoint\.npz|report\.html")
_OTHER_TEXT = (".jsonl", ".ndjson", ".manifest")
_OTHER_BINARY = (".tfrecord", ".tfrecords", ".record", ".mat")
_IMAGE_NAME = re.compile(rf"(?i)\w(?:{'|'.join(map(re.escape, images.SUFFIXES))})\b")
_LABELS_NAME = re.compile(r"(?i)annot|label|info|box")
_BOX_WORD = re.compile(r"(?i)x_?min|bbox|bndbox")
_FOUR_NUMBERS = re.compile(r"(?:(?<![\w.])\d[\d.]*+(?![\w.]).{1,60}?){3}(?<![\w.])\d", re.DOTALL)
_FILES_PER_TASK = 256


@dataclass
class Survey:
    """The files of a folder, by kind."""

    images: list[str] = field(default_factory=list)
    labels: dict[LabelFormat, list[Path]] = field(default_factory=dict)
    lists: list[Path] = field(default_factory=list)  # Of images, or of their names.
    unknown: list[Path] = field(default_factory=list)  # Labels, it seems, in no known format.


def survey(files: Iterable[str | Path], account: Account, pictures: Sequence[str] = ()) -> Survey:
    """Sort files, and account for those of no use. `pictures` are images that they may label."""
    paths = [os.fspath(file) for file in files]
    found = Survey(usable_images([path for path in paths if images.is_image(path)], account))
    stems = {stem_of(image) for image in (*found.images, *pictures)}
    namesakes = []  # Unrecognised files that share an image's name, with their starts.
    for path in (Path(name) for name in paths if not images.is_image(name)):
        suffix = path.suffix.lower()
        start = labels.start_of(path) if suffix in (*labels.SUFFIXES, *_OTHER_TEXT) else ""
        ours = _OWN_NAMES.fullmatch(path.name) or "<opencv_storage" in start
        account.leave_out_unless_used([path], OWN_OUTPUT if ours else OTHER_FILES)
        if ours or path.stem.lower().startswith(("readme", "licen")):
            continue
        if suffix in labels.SUFFIXES and (module := labels.format_of(path, start)):
            found.labels.setdefault(module, []).append(path)
        elif config.is_name_list(path):
            account.use([path], "label files")
        elif stem_of(path) in stems and suffix in labels.SUFFIXES:
            namesakes.append((path, start))
        elif is_split_list(path) or is_image_list(start):
            found.lists.append(path)
        elif _seems_labels(path, start):
            found.unknown.append(path)
    for path, start in namesakes:
        # Among one format's files, an empty one is a negative and a broken one is an error.
        paired = (
            m for m in found.labels if m.NAMING is Naming.PAIR and path.suffix.lower() in m.SUFFIXES
        )
        if module := next(paired, None):
            found.labels[module].append(path)
        elif _FOUR_NUMBERS.search(start):
            found.unknown.append(path)
    return found


def _seems_labels(path: Path, start: str) -> bool:
    """Whether a file in no known format means that the images beside it are not crops."""
    if path.suffix.lower() in _OTHER_BINARY:
        return True
    if path.suffix.lower() in labels.SUFFIXES and not start.strip():  # A failed export.
        return path.suffix.lower() != ".txt" or bool(_LABELS_NAME.search(path.stem))
    names_things = _IMAGE_NAME.search(start) or _BOX_WORD.search(start)
    return bool(names_things and _FOUR_NUMBERS.search(start))


def is_image_list(start: str) -> bool:
    line = first_line(start)
    return bool(line) and images.is_image(unquote(line))


def usable_images(paths: Sequence[str], account: Account) -> list[str]:
    """The images that are neither haartrain's own marked copies nor plainly unreadable."""
    return list(fingerprints(paths, account))


def fingerprints(paths: Sequence[str], account: Account) -> dict[str, int]:
    """As `usable_images`, each with a number that is the same for equal files."""
    runs = [paths[at : at + _FILES_PER_TASK] for at in range(0, len(paths), _FILES_PER_TASK)]
    glances = threads.map_all(lambda run: list(map(images.glance, run)), runs)
    usable = {}
    for path, glance in zip(paths, (glance for run in glances for glance in run), strict=True):
        if glance.marked or _is_performance_copy(path):
            account.leave_out([path], MARKED_COPIES)
        elif glance.fault:
            account.leave_out_unreadable(FileError(path, glance.fault))
        else:
            usable[path] = glance.fingerprint
    return usable


def _is_performance_copy(path: str) -> bool:
    """OpenCV's opencv_performance leaves an unmarked det-NAME beside each image."""
    folder, name = os.path.split(path)
    return name.startswith("det-") and os.path.exists(os.path.join(folder, name[4:]))


def unknown_format(path: Path) -> FileError:
    if not path.stat().st_size:
        return FileError(path, "is empty; export the labels again or, if there are none, remove it")
    known = ", ".join(module.NAME for module in labels.FORMATS.values())
    return FileError(
        path,
        f"seems to hold labels, but in no format that haartrain reads ({known}); export them in "
        "one of those or, if the images are crops, move this file away",
    )
