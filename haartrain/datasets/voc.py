"""Pascal VOC: an XML file for each image, with one-based, inclusive corners."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path, PureWindowsPath

from haartrain.datasets.dataset import Box, Photo
from haartrain.datasets.documents import Element, line_of, read_xml, root_tag, text_of
from haartrain.datasets.lists import read_lines
from haartrain.datasets.locate import warn_skipped
from haartrain.datasets.records import Record, is_set, number, photos_of, stated_size
from haartrain.errors import FileError
from haartrain.images import SUFFIXES, find_files, find_images

_IMAGE_FOLDERS = ("images", "JPEGImages", "img", "imgs")


def recognise(path: Path) -> bool:
    return root_tag(path) == "annotation"


def find(folder: Path) -> list[Path]:
    """The annotation files in and below a folder."""
    return [path for path in map(Path, find_files(folder, (".xml",))) if recognise(path)]


def image_sets(folder: Path, files: Sequence[Path]) -> dict[str, list[Path]]:
    """The files of each split that ImageSets/Main lists."""
    splits = {}
    for split, name in (("train", "train"), ("valid", "val"), ("test", "test")):
        listing = folder / "ImageSets" / "Main" / f"{name}.txt"
        if os.path.isfile(listing):
            stems = {stem for _, stem in read_lines(listing)}
            if chosen := [path for path in files if path.stem in stems]:
                splits[split] = chosen
    return splits if "train" in splits else {}


def read(source: Path, files: Sequence[Path]) -> list[Photo]:
    """The photos that these files describe. One without objects is a negative."""
    return photos_of(source, map(_record, files), bases=[""])


def read_folder(folder: Path, files: Sequence[Path]) -> list[Photo]:
    """As `read`. An image with no file has not been labelled yet, so it is no negative."""
    photos = read(folder, files)
    known = {path.stem for path in files} | {Path(photo.path).stem for photo in photos}
    unlabelled = [image for image in find_images(folder) if Path(image).stem not in known]
    warn_skipped(folder, "images with no annotation file", unlabelled)
    return photos


def _record(path: Path) -> Record:
    root = read_xml(path)
    boxes = [_box(path, thing) for thing in root.iterfind("object")]
    size = stated_size(root.findtext("size/width"), root.findtext("size/height"))
    return Record(_spellings(path, root), boxes, size=size)


def _spellings(path: Path, root: Element) -> Iterator[str]:
    """Files get renamed and moved in pairs, so the XML's own name and place come first."""
    stated = PureWindowsPath(text_of(root, "filename"))
    suffixes = [stated.suffix, *SUFFIXES] if stated.suffix.lower() in SUFFIXES else SUFFIXES
    here = os.path.dirname(path)
    folders = [here]
    for name in (*_IMAGE_FOLDERS, PureWindowsPath(text_of(root, "folder")).name):
        # Beside annotations/, or mirroring annotations/train as images/train.
        mirror = os.path.join(here, os.pardir, os.pardir, name, path.absolute().parent.name)
        folders += [os.path.join(here, os.pardir, name), mirror]
    folders.append(os.path.join(here, os.pardir))
    for name in (*(path.stem + suffix for suffix in suffixes), stated.name):
        yield from (os.path.join(folder, name) for folder in folders)
    yield text_of(root, "path")


def _box(path: Path, thing: Element) -> Box:
    corners = thing.find("bndbox")
    if corners is None:
        raise FileError(path, "<object> has no <bndbox>; export plain boxes", line_of(thing))
    left, top, right, bottom = (
        number(corners.findtext(tag), f"<{tag}>", path, line_of(corners))
        for tag in ("xmin", "ymin", "xmax", "ymax")
    )
    # Many tools write 0 for a box that touches the edge.
    x, y = (edge - 1 if edge else 0.0 for edge in (left, top))
    doubtful = is_set(thing.findtext("difficult"))
    return Box(x, y, right - x, bottom - y, text_of(thing, "name"), doubtful)
