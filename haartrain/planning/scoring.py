"""Choosing the images that `evaluate` scores, and noticing when a cascade was trained on them."""

import contextlib
import logging
import os
from collections.abc import Sequence
from pathlib import Path

from haartrain.datasets.account import Account
from haartrain.datasets.entries import without_strays
from haartrain.datasets.scene import Scene, Splits, select_class
from haartrain.datasets.sources import read_splits
from haartrain.datasets.splits import split_named_by
from haartrain.errors import FileError, HaartrainError, refuse_if
from haartrain.images import glance
from haartrain.options import Choice
from haartrain.samples.crops import Input
from haartrain.training import checkpoint

log = logging.getLogger(__name__)


def scenes_to_score(
    sources: Sequence[Input], label: str | None, split: str | None, account: Account
) -> tuple[str, list[Scene]]:
    """What to call the images, and the scenes of one split: by default test, else valid."""
    pairs = [source for source in sources if isinstance(source, Scene)]
    if sources and len(pairs) == len(sources):
        refuse_if(label or split, "(image, boxes) pairs have no label or split to choose")
        sizes = [pair.pixels().shape[::-1] for pair in pairs]
        return "The images", without_strays("the images", pairs, sizes, account)
    if len(sources) != 1 or not isinstance(path := sources[0], str):
        raise HaartrainError("data must be one labelled data set, or (image, boxes) pairs")
    splits: Splits = {name: s for name, s in read_splits(path, account).items() if s}
    default = next(name for name in ("test", "valid", "train") if name in splits)
    split = Choice(splits).clean("split", split or default)
    named_train = len(splits) > 1 or split_named_by(Path(os.path.abspath(path)).stem) == "train"
    if split == "train" and named_train:
        log.warning("these are the training images of %s; a cascade does best on its own", path)
    title = f"{path}, {split} split" if len(splits) > 1 else path
    return title, select_class(splits, label)[split]


def warn_of_training_images(cascades: Sequence[str], scenes: Sequence[Scene]) -> None:
    """The checkpoint beside a cascade knows the files that it was trained on."""
    for name in filter(os.path.exists, cascades):
        with contextlib.suppress(FileError):  # A damaged checkpoint is no reason not to evaluate.
            saved = checkpoint.load(Path(name) if os.path.isdir(name) else Path(name).parent)
            known = set(saved.identity.photos if saved else ())
            files = (scene.image for scene in scenes if known and isinstance(scene.image, str))
            if seen := sum(glance(path).fingerprint in known for path in files):
                log.warning(
                    "%d of these %d images are training images of %s, so its figures are "
                    "optimistic; score it on images that it never saw",
                    *(seen, len(scenes), name),
                )
