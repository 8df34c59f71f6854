"""Reading a labelled data set, whatever its format and layout, into splits of scenes."""

import collections
import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from haartrain.datasets import config, entries, labels, pairing
from haartrain.datasets.account import Account
from haartrain.datasets.labels import LabelFormat, info
from haartrain.datasets.labels.entry import LabelFiles, Naming
from haartrain.datasets.lists import read_lines, unquote
from haartrain.datasets.locate import Locator
from haartrain.datasets.scene import Scene, Splits
from haartrain.datasets.splits import SPLITS, is_split_list, listed_splits, split_named_by
from haartrain.datasets.survey import Survey, survey, unknown_format, usable_images
from haartrain.errors import FileError
from haartrain.files import find_files, list_folder
from haartrain.images import is_image

UNLABELLED = "photos with no label file"


class _Labelled(NamedTuple):
    scene: Scene
    sources: list[Path]  # The files that describe a whole split and have it.


def read_folder(folder: Path, found: Survey, account: Account) -> Splits:
    """The labelled scenes of a folder whose files have been surveyed. Empty if it has no labels."""
    if (described := config.find_config(folder)) and config.places_of_splits(described):
        splits = read_config(described, account)
        account.leave_out_unless_used(found.images, f"images in no split of {described.name}")
        return splits
    if not found.labels and not found.unknown:  # They may lie in a parallel folder.
        return _as_one_split(_read_beside(folder, found.images, None, account))
    if not found.labels:
        raise unknown_format(found.unknown[0])
    account.leave_out(found.unknown, "label files in no known format")
    labelled = _read_files(folder, found, None, account)
    account.leave_out_unless_used(found.images, UNLABELLED)
    _refuse_if_empty(folder, labelled, account)
    splits = _in_splits(_claims(folder, labelled, found.lists, account), account)
    has_train = any(_split_below(folder, image) == "train" for image in found.images)
    if len(splits) == 1 and not has_train:  # Then the word in its name means no split.
        return {"train": splits.popitem()[1]}
    return {"train": []} | splits


def read_file(path: Path, module: LabelFormat, account: Account) -> Splits:
    """The scenes of one label file."""
    labelled = _read_files(path, Survey(labels={module: [path]}), None, account)
    _refuse_if_empty(path, labelled, account)
    return _as_one_split(labelled)


def read_records(path: Path, account: Account) -> list[Scene]:
    """As opencv_createsamples reads an info file: a scene for each record, repeats and all."""
    written = list(info.read(LabelFiles([path])))
    return entries.as_written(entries.find_images(written, info.NAMING, {}, account), account)


def read_list(path: Path, account: Account) -> Splits:
    """darknet's way: a list of images, each of which has a label file. Empty if none has."""
    listed, missing = _listed_images(path)
    labelled = _read_beside(path, listed, None, account)
    if labelled:
        account.use([path], "lists")
        account.leave_out(missing, "missing images")
    return _as_one_split(labelled)


def read_config(path: Path, account: Account) -> Splits:
    """The splits that a data.yaml or a darknet .data file names."""
    places = config.places_of_splits(path)
    if not places:
        raise FileError(path, "names no images; add `train:` with their folder")
    account.use([path], "label files")
    claims: dict[str, tuple[Scene, set[str]]] = {}
    for split, place in ((name, place) for name in places for place in places[name]):
        if not os.path.exists(place):
            if split == "train":
                cause = f"its training images are not at {place.absolute()}"
                raise FileError(path, f"{cause}; correct `train`, or give one split's folder")
            account.leave_out([place], f"splits that {path.name} names, but that do not exist")
            continue
        listed = _images_at(place, account)
        labelled = _read_beside(place, listed, path, account)
        account.leave_out_unless_used(listed, UNLABELLED)
        if not labelled and split != "test":  # Test images are often published without labels.
            raise FileError(
                place,
                f"none of the {len(listed)} images of this {split} split has a label file; "
                "put a.txt beside a.jpg, or under labels/ in place of images/",
            )
        for scene, _ in labelled:
            claims.setdefault(account.key(scene.name), (scene, set()))[1].add(split)
    splits = _in_splits(list(claims.values()), account)
    return {"train": splits.popitem()[1]} if len(splits) == 1 else {"train": []} | splits


def _images_at(place: Path, account: Account) -> list[str]:
    if place.is_dir():
        return usable_images([path for path in find_files(place) if is_image(path)], account)
    listed, missing = _listed_images(place)
    account.use([place], "lists")
    account.leave_out(missing, "missing images")
    return listed


def _listed_images(path: Path) -> tuple[list[str], list[str]]:
    """The images that exist, and the names that lead nowhere."""
    names = [unquote(line) for _, line in read_lines(path)]
    found = entries.find_near(path, names, Locator())
    return list(filter(None, found)), [
        n for n, image in zip(names, found, strict=True) if not image
    ]


def _read_beside(
    source: Path, images: Sequence[str], described: Path | None, account: Account
) -> list[_Labelled]:
    """The images that have a label file of their own."""
    near = [path for path in pairing.files_beside_images(images) if not is_image(path)]
    found = survey(near, account, images)
    if found.unknown and not found.labels:
        raise unknown_format(found.unknown[0])
    if not found.labels:
        return []
    found.images = usable_images(images, account)
    labelled = _read_files(source, found, described, account)
    account.leave_out_unless_used(images, UNLABELLED)
    return labelled


def _read_files(
    source: Path, found: Survey, described: Path | None, account: Account
) -> list[_Labelled]:
    """One scene for each image: apart, each record's objects would be the other's negatives."""
    scenes: dict[str, Scene] = {}
    sources = collections.defaultdict(list)
    for module in (module for module in labels.FORMATS.values() if module in found.labels):
        paths = _without_variants(found.labels[module], module, account)
        read = list(module.read(LabelFiles(paths, described)))
        pairs = _pairs(paths, found.images) if module.NAMING is Naming.PAIR else {}
        located = entries.find_images(read, module.NAMING, pairs, account)
        fresh = []
        owners: dict[str, Path] = {}
        for item in located:
            key = account.key(item.image)
            if module.NAMING is not Naming.PAIR:
                sources[key].append(item.entry.source)
            if key in scenes:
                continue
            owner = owners.setdefault(key, item.entry.source)
            if owner == item.entry.source:
                fresh.append(item)
            elif _split_below(source, owner) == _split_below(source, item.entry.source):
                names = f"{owner}, {item.entry.source}"
                raise FileError(source, f"holds several sets of labels; give one of them: {names}")
        unused = {item.entry.source for item in located} - {item.entry.source for item in fresh}
        account.leave_out(sorted(unused), "label files whose images have other labels")
        for scene in entries.measured(source, fresh, account):
            key = account.key(scene.name)
            boxes = [*scenes[key].rows(), *scene.rows()] if key in scenes else scene.rows()
            scenes[key] = Scene.of(scene.name, scene.image, dict.fromkeys(boxes))
    account.use((scene.name for scene in scenes.values()), "labelled photos")
    return [_Labelled(scene, sources[key]) for key, scene in scenes.items()]


def _pairs(paths: list[Path], images: Sequence[str]) -> dict[Path, str]:
    pairs = pairing.pair(paths, images)
    if not pairs:  # Only the labels were given.
        folders = dict.fromkeys(path.parent for path in paths)
        near = dict.fromkeys(f for own in folders for f in (own, *pairing.image_folders(own)))
        images = [str(path) for folder in near for path in list_folder(folder) if is_image(path)]
        pairs = pairing.pair(paths, images)
    return pairs


def _without_variants(paths: list[Path], module: LabelFormat, account: Account) -> list[Path]:
    """training_with_landmarks.xml is a variant of training.xml, and COCO has such files too."""
    if module.NAMING is Naming.PAIR:
        return sorted(paths, key=lambda path: (path.parent.parts, path.name))
    known = set(paths)

    def is_variant(path: Path) -> bool:
        coco_sibling = path.with_stem(f"instances_{path.stem.rpartition('_')[2]}")
        shorter = (
            path.with_stem(path.stem[:at])
            for at in range(1, len(path.stem))
            if path.stem[at] == "_"
        )
        same_split = (
            p for p in shorter if split_named_by(p.stem) == split_named_by(path.stem) != ""
        )
        return bool(known.intersection([coco_sibling, *same_split]) - {path})

    account.leave_out([path for path in paths if is_variant(path)], "variants of other label files")
    return [path for path in paths if not is_variant(path)]


def _claims(
    folder: Path, labelled: Sequence[_Labelled], lists: Sequence[Path], account: Account
) -> list[tuple[Scene, set[str]]]:
    """The splits that claim each scene: by a list, else by a label file's name, else by its own."""
    lists = [path for path in lists if is_split_list(path)]
    account.use(lists, "lists")
    listed = listed_splits(lists, [scene.name for scene, _ in labelled])
    lists_all = any("train" in splits for splits in listed.values())
    claims = []
    for scene, sources in labelled:
        by_name = {_split_below(folder, source) for source in sources} - {""}
        own = _split_below(folder, os.path.dirname(scene.name))
        if splits := listed.get(scene.name) or by_name or ({own} if own else set()):
            claims.append((scene, splits))
        elif lists_all:
            account.leave_out([scene.name], "labelled photos that no split's list names")
        else:
            claims.append((scene, {"train"}))
    return claims


def _in_splits(claims: Sequence[tuple[Scene, set[str]]], account: Account) -> Splits:
    """A test image is never trained on. Other images that two splits claim go to training."""
    # A set that gives the same images for both has no test split.
    has_test = any("train" in splits and "test" not in splits for _, splits in claims)
    order = ("test", "train", "valid") if has_test else SPLITS
    splits: Splits = {split: [] for split in SPLITS}
    for scene, claimed in claims:
        split = min(claimed, key=order.index)
        splits[split].append(scene)
        for other in sorted(claimed - {split}):
            account.note([scene.name], f"repeats in the {other} split of {split} images")
    return {split: scenes for split, scenes in splits.items() if scenes}


def _split_below(folder: Path, path: str | Path) -> str:
    """The split that a path names, not counting the folder that the user gave."""
    return split_named_by(*Path(os.path.relpath(path or os.curdir, folder)).parts)


def _as_one_split(labelled: Sequence[_Labelled]) -> Splits:
    return {"train": [scene for scene, _ in labelled]} if labelled else {}


def _refuse_if_empty(source: Path, labelled: Sequence[_Labelled], account: Account) -> None:
    if not labelled:
        raise FileError(source, f"has labels, but no usable image for them{account.explanation()}")
