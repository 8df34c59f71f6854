"""Which split an image belongs to, by the words in its path or by the lists that name it."""

import collections
import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path, PurePosixPath

from haartrain.datasets.lists import read_lines, unquote
from haartrain.datasets.locate import fold, shared_start
from haartrain.images import is_image

SPLITS = ("train", "valid", "test")

_WORDS = {
    "train": re.compile(r"(?<![a-z])train(?:ing|val)?(?![a-z])"),
    "valid": re.compile(r"(?<![a-z])val(?:id|idation)?(?![a-z])"),
    "test": re.compile(r"(?<![a-z])test(?:ing)?(?![a-z])"),
}
_LIST_NAME = re.compile(r"(train(ing|val)?|val(id|idation)?|test(ing)?)[-_]?(list|\d*)\.txt")


def split_named_by(*names: str) -> str:
    """The split of the last of these file or folder names that has one's word in it, or empty."""
    for name in reversed(names):
        for split, word in _WORDS.items():
            if word.search(name.lower()):
                return split
    return ""


def is_split_list(path: Path) -> bool:
    """Whether this is named like darknet's train.txt, or like one of VOC's image sets."""
    return bool(_LIST_NAME.fullmatch(path.name.lower())) and path.parent.name not in (
        "Segmentation",
        "Layout",
        "Action",
    )


def listed_splits(lists: Iterable[Path], images: Sequence[str]) -> dict[str, set[str]]:
    """The splits whose lists name each image. VOC's lists have neither folder nor suffix."""
    by_stem = collections.defaultdict(list)
    for image in images:
        by_stem[_parts(image)[-1]].append(image)
    named: dict[str, set[str]] = collections.defaultdict(set)
    for path in lists:
        split = "trainval" if "trainval" in path.stem.lower() else split_named_by(path.stem)
        for _, line in read_lines(path):
            parts = _parts(unquote(line))
            likeness = {
                image: shared_start([parts[::-1], _parts(image)[::-1]])
                for image in by_stem[parts[-1]]
            }
            for image in likeness:
                if likeness[image] == max(likeness.values()):
                    named[image].add(split)
    return {
        image: (splits - {"trainval"}) or {"train"}  # trainval is train and val together.
        for image, splits in named.items()
    }


def _parts(path: str) -> tuple[str, ...]:
    bare = os.path.splitext(path)[0] if is_image(path) else path
    return PurePosixPath(fold(bare).replace("\\", "/")).parts or ("",)
