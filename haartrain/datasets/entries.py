"""From what label files say to scenes: finding the images, and checking the boxes against them."""

import collections
import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

import numpy as np

from haartrain import threads
from haartrain.boxes import visible_shares
from haartrain.datasets.account import Account
from haartrain.datasets.labels.entry import FRACTIONS, Entry, Naming
from haartrain.datasets.locate import Locator, missing_reason, none_found, shared_start
from haartrain.datasets.pairing import image_folders
from haartrain.datasets.scene import Box, Scene
from haartrain.datasets.splits import split_named_by
from haartrain.errors import FileError
from haartrain.files import PathLike, list_folder
from haartrain.images import SIDEWAYS, size_and_orientation

LEAST_VISIBLE = 0.1  # Of a box's area. Below it, a sample would be nearly all padding.

_NAMES_TRIED = 500  # In each folder where the images may be.
_MOSTLY_VISIBLE = 0.5
_FEW_STRAYS = 4  # So many boxes outside may be slips; more, if they are a third of all, are not.


class Found(NamedTuple):
    entry: Entry
    image: str


def find_images(
    entries: Sequence[Entry], naming: Naming, pairs: Mapping[Path, str], account: Account
) -> list[Found]:
    """The entries whose images exist, in order. `pairs` has the images of paired files."""
    locator, by_source = Locator(), collections.defaultdict(list)
    for entry in entries:
        by_source[entry.source].append(entry)
    found: list[Found] = []
    taken = {os.path.abspath(image) for image in pairs.values()}
    for source, own in by_source.items():
        names = [entry.name for entry in own]
        if naming is Naming.PATH:
            images = [locator.find_listed(entry.name, source, entry.line) for entry in own]
        elif naming is Naming.NAME:
            images = find_near(source, names, locator)
        else:
            images = [pairs.get(source) or _renamed(own[0], taken, locator)]
        if naming is not Naming.PAIR and not any(images):
            raise none_found(source, names, own[0].line)
        missing = [name for name, image in zip(names, images, strict=True) if not image]
        if missing and naming is Naming.PAIR:
            account.leave_out([source], "label files of missing images")
        else:
            account.use([source], "label files")
            account.leave_out(missing, missing_reason(source, missing))
        found += [Found(entry, image) for entry, image in zip(own, images, strict=True) if image]
    return found


def find_near(source: Path, names: Sequence[str], locator: Locator) -> list[str | None]:
    """The images of a file that does not say where they are, or says so for another machine.

    One folder and one way of reading the names serve the whole file, so that no image of the
    same name elsewhere can stand in for a missing one.
    """
    every = len(names) // _NAMES_TRIED + 1
    for spelt in _spellings(names):
        tried, best, most = spelt[::every], "", 0
        for base in _bases(source):
            found = sum(locator.find(name, base) is not None for name in tried)
            if found > most:
                best, most = os.fspath(base), found
            if most == len(tried):
                break
        if most:
            return [locator.find(name, best) for name in spelt]
    return [None] * len(names)


def _spellings(names: Sequence[str]) -> Iterator[list[str]]:
    """The names as written, then with more and more of the folders that they share cut off."""
    paths = [PureWindowsPath(name) for name in names]
    if all(path.root for path in paths):
        yield list(names)
    else:  # imglab gives full paths to the images outside its folder, and they go stale.
        yield [
            p.name if p.root and not os.path.exists(p.as_posix()) else p.as_posix() for p in paths
        ]
    shared = shared_start([path.parts[:-1] for path in paths])
    for cut in range(1, shared + 1):
        yield ["/".join(path.parts[cut:]) for path in paths]
    if len({path.name for path in paths}) == len(set(paths)):
        yield [path.name for path in paths]


def _bases(source: Path) -> Iterator[PathLike]:
    """instances_val2017.json has its images in val2017, which may be under images/."""
    near = source.parent, source.parent / os.pardir
    parents = [base / name for base in near for name in ("", "images", "data")]
    word, split = source.stem.rpartition("_")[2], split_named_by(source.stem)
    yield source.parent
    for folder in (folder for parent in parents for folder in list_folder(parent)):
        if folder.name == word or (split and split_named_by(folder.name) == split):
            yield from (folder, folder / "images")
    yield from (*parents, *image_folders(source.parent), Path())
    yield from (path for path in list_folder(source.parent) if path.is_dir())


def _renamed(entry: Entry, taken: set[str], locator: Locator) -> str | None:
    """The image that a label file names inside, if it has no file of its own."""
    if not entry.name:
        return None
    here, bare = entry.source.parent, PureWindowsPath(entry.name).name
    places = [(entry.name, here), (entry.name, here / os.pardir), (bare, here)]
    places += [(bare, folder) for folder in image_folders(here)]
    images = (locator.find(name, base) for name, base in places)
    return next((image for image in images if image and os.path.abspath(image) not in taken), None)


def as_written(found: Sequence[Found], account: Account) -> list[Scene]:
    """A scene for each entry, with the boxes that have an area. No image is opened."""
    return [Scene.of(image, image, _with_area(entry, image, account)) for entry, image in found]


def measured(source: PathLike, found: Sequence[Found], account: Account) -> list[Scene]:
    """A scene for each entry whose image is readable, with its boxes in the upright image."""

    def measure(image: str) -> tuple[tuple[int, int], int] | FileError:
        try:
            return size_and_orientation(image)
        except FileError as error:
            return error

    images = list(dict.fromkeys(image for _, image in found))
    measures = dict(zip(images, threads.map_all(measure, images), strict=True))
    scenes, sizes = [], []
    for entry, image in found:
        if isinstance(result := measures[image], FileError):
            account.leave_out_unreadable(result)
        elif (boxes := _upright(_with_area(entry, image, account), entry.size, *result)) is None:
            account.leave_out([image], "images whose size is not the one they were labelled at")
        elif entry.boxes and not boxes:  # Something was marked here, so it is no negative.
            account.leave_out([image], "photos none of whose boxes has an area")
        else:
            scenes.append(Scene.of(image, image, boxes))
            sizes.append(result[0])
    return without_strays(source, scenes, sizes, account)


def without_strays(
    source: PathLike, scenes: Sequence[Scene], sizes: Sequence[tuple[int, int]], account: Account
) -> list[Scene]:
    """The scenes without the boxes that lie outside them. If many do, the labels are refused."""
    shares = [visible_shares(scene.boxes, size) for scene, size in zip(scenes, sizes, strict=True)]
    strays = [int((share < _MOSTLY_VISIBLE).sum()) for share in shares]
    count, total = sum(strays), sum(map(len, shares))
    if 2 * count > total or (count > _FEW_STRAYS and 3 * count > total):
        first = next(number for number, stray in enumerate(strays) if stray)
        example = "{}, which is {}x{}".format(scenes[first].name, *sizes[first])
        raise FileError(
            source,
            f"{count} of its {total} boxes lie outside their images, as in {example}; "
            + _why_outside(scenes, sizes),
        )
    kept = []
    for scene, share in zip(scenes, shares, strict=True):
        inside = [
            box for box, seen in zip(scene.rows(), share, strict=True) if seen >= LEAST_VISIBLE
        ]
        outside = [scene.name] * (len(share) - len(inside))
        account.note(outside, "boxes outside their image")
        kept.append(Scene.of(scene.name, scene.image, inside) if outside else scene)
    return kept


def _why_outside(scenes: Sequence[Scene], sizes: Sequence[tuple[int, int]]) -> str:
    boxes = np.concatenate([scene.boxes for scene in scenes])
    room = np.repeat(sizes, [len(scene.boxes) for scene in scenes], axis=0)
    if ((boxes[:, :2] < boxes[:, 2:]) & (boxes[:, 2:] <= room)).all():
        return "each seems to end with its far corner, where its width and height should be"
    return "the images were probably resized or turned after labelling: use the originals"


def _with_area(entry: Entry, image: str, account: Account) -> list[Box]:
    boxes = [box for box in entry.boxes if box.width > 0 and box.height > 0]
    place = image if entry.line is None else f"{image} (line {entry.line})"
    account.note([place] * (len(entry.boxes) - len(boxes)), "boxes with no area")
    return boxes


def _upright(
    boxes: list[Box], stated: tuple[float, float] | None, size: tuple[int, int], orientation: int
) -> list[Box] | None:
    """The boxes in the upright image, or None if they were drawn on one of another size."""
    if stated is FRACTIONS:
        return [box for box in (_in_pixels(box, size) for box in boxes) if box.width and box.height]
    if not boxes or stated in (None, size):
        return boxes
    if stated != size[::-1]:
        return None
    if orientation not in SIDEWAYS:
        return boxes  # Some converters swap the two numbers.
    # The tool ignored EXIF, and the boxes are in the image as stored.
    return [
        box._replace(
            x=size[0] - box.y - box.height if orientation in (6, 7) else box.y,
            y=size[1] - box.x - box.width if orientation in (7, 8) else box.x,
            width=box.height,
            height=box.width,
        )
        for box in boxes
    ]


def _in_pixels(box: Box, size: tuple[int, int]) -> Box:
    """The fractions were rounded when written; rounding the edges gives whole pixels back."""
    left, right = (round(edge * size[0], 2) for edge in (box.x, box.x + box.width))
    top, bottom = (round(edge * size[1], 2) for edge in (box.y, box.y + box.height))
    return box._replace(x=left, y=top, width=right - left, height=bottom - top)
