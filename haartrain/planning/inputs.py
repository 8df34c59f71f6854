"""A user's inputs, whatever their kind, sorted into objects and backgrounds, and accounted for."""

import collections
import contextlib
import filecmp
import logging
import os
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from haartrain import images, threads
from haartrain.cascade import Window
from haartrain.datasets.account import Account
from haartrain.datasets.cache import ImageCache
from haartrain.datasets.entries import without_strays
from haartrain.datasets.pairing import stem_of
from haartrain.datasets.scene import Scene, Splits, select_class
from haartrain.datasets.sources import read_images, read_source
from haartrain.datasets.survey import fingerprints
from haartrain.errors import FileError, HaartrainError, refuse_if
from haartrain.planning.likeness import is_copy, sketch
from haartrain.samples.crops import (
    Crop,
    Input,
    Reduce,
    keeping_detail_for,
    read_crops,
    read_vec_crops,
)
from haartrain.training.folders.common import checksum, scenes_checksum

_CAMERA_SHAPES = 4 / 3, 3 / 2, 16 / 9, 16 / 10, 5 / 4, 2.0
_SMALLEST_FRAME, _SMALLEST_SQUARE, _LARGEST_CROP = 320, 416, 1200  # Longer sides, in pixels.

log = logging.getLogger(__name__)


@dataclass
class Inputs:
    photos: list[Scene] = field(default_factory=list)  # Labelled, for training.
    crops: list[Crop] = field(default_factory=list)
    backgrounds: list[Scene] = field(default_factory=list)
    splits: Splits = field(default_factory=dict)  # The data set's own valid and test splits.
    vec_window: Window | None = None
    has_deep_images: bool = False  # Whether any photo has more than 8 bits.
    fingerprints: dict[str, int] = field(default_factory=dict)  # Of the image files, by path.
    sketches: dict[str, np.ndarray] = field(default_factory=dict)  # Of the photos, by name.
    account: Account = field(default_factory=Account)
    cache: ImageCache = field(default_factory=ImageCache)

    def checksums(self) -> dict[str, str]:
        """What a checkpoint records, to tell later whether the data is the same."""
        layers = (layer for crop in self.crops for layer in crop[1:3] if layer is not None)
        return {
            "labelled photos": scenes_checksum(self.photos, self.fingerprints),
            "crops": checksum(len(self.crops), layers),
            "backgrounds": scenes_checksum(self.backgrounds, self.fingerprints),
        }


def gather(
    positives: Sequence[Input], negatives: Sequence[Input], window: Window | None, label: str | None
) -> Inputs:
    """Read labelled data sets, projects, .vec files, crops and arrays, and their negatives."""
    inputs, labelled = Inputs(), collections.defaultdict[str, list[Scene]](list)
    account, reduce = inputs.account, keeping_detail_for(window)
    negatives = list(negatives)
    for source in positives:
        if isinstance(source, Crop):
            inputs.crops.append(_reduced(source, reduce))
        elif isinstance(source, str):
            contents = read_source(source, account)
            _refuse_without_train_split(source, contents.splits)
            for split, scenes in contents.splits.items():
                labelled[split] += scenes
            inputs.crops += read_crops(contents.pictures, reduce, account)
            for path in contents.vecs:
                inputs.crops += (
                    crops := read_vec_crops(path, window or inputs.vec_window, account)
                )
                inputs.vec_window = crops[0].size if crops else inputs.vec_window
            negatives += map(os.fspath, contents.negatives)
    if pairs := [source for source in positives if isinstance(source, Scene)]:
        sizes = [pair.pixels().shape[::-1] for pair in pairs]
        labelled["train"] += without_strays("the positives", pairs, sizes, account)
    refuse_if(label is not None and not labelled, "a label was given, but no input has boxes")
    inputs.splits = select_class(dict(labelled), label)
    _look_at_photos(inputs, _once_each(inputs.splits.pop("train", []), inputs))
    refuse_if(
        not inputs.crops and not any(len(photo.objects) for photo in inputs.photos),
        f"the positives hold no example of the object{account.explanation()}",
    )
    _warn_of_whole_photos(inputs.crops)
    inputs.backgrounds = _backgrounds(negatives, inputs)
    refuse_if(
        not inputs.backgrounds and not inputs.photos,
        "crops show no background: give images without the object as negatives (--negatives)"
        + account.explanation(),
    )
    return inputs


def gather_crops(sources: Sequence[Input], window: Window | None, account: Account) -> list[Crop]:
    """Inputs that can only be crops. Given a window, they come at its size."""
    reduce = (lambda layer: images.shrink(layer, window)) if window else keeping_detail_for(None)
    crops = []
    for source in sources:
        if isinstance(source, Crop):
            crops.append(_reduced(source, reduce))
            continue
        if isinstance(source, Scene) or (contents := read_source(source, account)).splits:
            name = source if isinstance(source, str) else source.name
            raise FileError(
                name, "holds labelled photos, not crops; `haartrain samples cut` cuts them"
            )
        crops += read_crops(contents.pictures, reduce, account)
        crops += [crop for path in contents.vecs for crop in read_vec_crops(path, window, account)]
    return crops


def _reduced(crop: Crop, reduce: Reduce) -> Crop:
    return Crop.of(crop.name, crop.pixels, crop.alpha, reduce)


def _refuse_without_train_split(source: str, splits: Splits) -> None:
    if splits and not splits["train"]:
        others = " and ".join(name for name in splits if splits[name])
        raise FileError(
            source,
            f"has labels for its {others} split, but none for its training images; "
            "label those, or give the file or folder to train on",
        )


def _once_each(photos: Sequence[Scene], inputs: Inputs) -> list[Scene]:
    """A photo that two inputs label has the boxes of both, or each would mine the other's."""
    merged: dict[str, Scene] = {}
    for photo in photos:
        key = inputs.account.key(photo.name)
        if earlier := merged.get(key):
            photo = Scene.of(
                earlier.name, earlier.image, dict.fromkeys(earlier.rows() + photo.rows())
            )
        merged[key] = photo
    return list(merged.values())


def _look_at_photos(inputs: Inputs, photos: Sequence[Scene]) -> None:
    """Decode each photo once, so that a damaged one is known before anything depends on it."""
    tests = inputs.splits.get("test", [])
    paths = [scene.image for scene in (*photos, *tests) if isinstance(scene.image, str)]
    inputs.fingerprints |= fingerprints(paths, inputs.account)

    def look(photo: Scene) -> np.ndarray | FileError:
        if isinstance(photo.image, np.ndarray):
            return sketch(photo.image)
        try:
            deep = images.read_at_depth(photo.image)
        except FileError as error:
            return error
        inputs.has_deep_images |= deep.dtype != np.uint8
        inputs.cache.keep(photo.image, grey := images.to_eight_bits(deep))
        return sketch(grey)

    photos = [p for p in photos if p.name in inputs.fingerprints or not isinstance(p.image, str)]
    copies = _copies([photo.name for photo in photos], [test.name for test in tests], inputs)
    inputs.account.leave_out(sorted(copies), "copies of test images")
    photos = [photo for photo in photos if photo.name not in copies]
    for photo, result in zip(photos, threads.map_all(look, photos), strict=True):
        if isinstance(result, FileError):
            inputs.account.leave_out_unreadable(result)
        else:
            inputs.photos.append(photo)
            inputs.sketches[photo.name] = result


def _backgrounds(negatives: Sequence[Input], inputs: Inputs) -> list[Scene]:
    arrays = []
    for source in negatives:
        if isinstance(source, Scene):
            raise HaartrainError(f"{source.name} has boxes: give it among the positives")
        if isinstance(source, Crop):
            arrays.append(Scene(source.name, source.pixels))
    account = inputs.account
    listed = read_images([source for source in negatives if isinstance(source, str)], account)
    # A folder of negatives may hold the positives too, as when it is their parent.
    shown = [*inputs.photos, *(scene for split in inputs.splits.values() for scene in split)]
    shown += [Scene(crop.name, crop.name) for crop in inputs.crops if account.is_used(crop.name)]
    shown = [scene for scene in shown if isinstance(scene.image, str)]
    same = [path for path in listed if account.is_used(path)]
    account.note(same, "negatives that are also among the positives")
    others = [path for path in listed if not account.is_used(path)]
    unknown = [scene.name for scene in shown if scene.name not in inputs.fingerprints]
    inputs.fingerprints |= listed | fingerprints(unknown, Account())
    copies = _copies(others, [scene.name for scene in shown], inputs)
    copies |= _saved_again([path for path in others if path not in copies], shown, inputs.cache)
    account.leave_out(sorted(copies), "negatives that are copies of positives")
    kept = [path for path in others if path not in copies]
    account.use(kept, "backgrounds")
    return [*arrays, *(Scene(path, path) for path in kept)]


def _copies(paths: Sequence[str], originals: Sequence[str], inputs: Inputs) -> set[str]:
    """The paths whose files equal one of the originals, or are links to one."""
    known = {inputs.fingerprints[path]: path for path in originals if path in inputs.fingerprints}
    alike = ((path, known.get(inputs.fingerprints.get(path, 0))) for path in paths)
    return {path for path, other in alike if other and filecmp.cmp(path, other, shallow=False)}


def _saved_again(paths: Sequence[str], originals: Sequence[Scene], cache: ImageCache) -> set[str]:
    """The paths that are an original of the same name, resized or in another format."""
    by_stem = {stem_of(scene.name): scene for scene in originals}

    def is_saved_again(path: str) -> bool:
        original = by_stem[stem_of(path)]
        with contextlib.suppress(FileError):  # Mining names those that cannot be read.
            return is_copy(
                cache.pixels(original), original.objects, cache.pixels(Scene(path, path))
            )
        return False

    namesakes = [path for path in paths if stem_of(path) in by_stem]
    verdicts = threads.map_all(is_saved_again, namesakes)
    return {path for path, verdict in zip(namesakes, verdicts, strict=True) if verdict}


def _warn_of_whole_photos(crops: Sequence[Crop]) -> None:
    whole = [crop for crop in crops if crop.alpha is None and _is_a_frames_size(crop.size)]
    if 2 * len(whole) > len(crops):
        log.warning(
            "the positives look like whole photos or video frames (%s is %dx%d), but have no "
            "labels, so each is taken for a crop. A crop is a picture of the object alone, cut "
            "tightly around it. For whole photos, draw boxes first: `haartrain label FOLDER`",
            whole[0].name,
            *whole[0].size,
        )


def _is_a_frames_size(size: tuple[int, int]) -> bool:
    short, long = sorted(size)
    cameras = long >= _SMALLEST_FRAME and np.isclose(long / short, _CAMERA_SHAPES, 0.01).any()
    return bool(cameras or long > _LARGEST_CROP or short == long >= _SMALLEST_SQUARE)
