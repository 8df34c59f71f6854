"""An image with boxes: the one form of a labelled photo, a background and a test image."""

import collections
import dataclasses
import logging
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from haartrain.datasets.locate import fold
from haartrain.errors import HaartrainError, did_you_mean
from haartrain.images import read_grey

_NO_BOXES, _NO_FLAGS = np.zeros((0, 4)), np.zeros(0, np.bool_)

log = logging.getLogger(__name__)


class Box(NamedTuple):
    """Zero-based pixel edges in the upright image. A doubtful box is neither object nor not."""

    x: float
    y: float
    width: float
    height: float
    label: str = ""
    doubtful: bool = False

    @classmethod
    def around(cls, xs: Sequence[float], ys: Sequence[float], label: str = "") -> "Box":
        """The least box that holds these points."""
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys), label)


@dataclass(frozen=True, eq=False, slots=True)
class Scene:
    """An image in which every object is boxed. One without boxes is a background."""

    name: str
    image: str | np.ndarray  # A path, or grey pixels.
    boxes: np.ndarray = dataclasses.field(default_factory=lambda: _NO_BOXES)  # (n, 4)
    doubtful: np.ndarray = dataclasses.field(default_factory=lambda: _NO_FLAGS)  # (n,) bool
    labels: tuple[str, ...] = ()

    @classmethod
    def of(cls, name: str, image: str | np.ndarray, boxes: Iterable[Sequence] = ()) -> "Scene":
        """From `Box`es, or from plain rows of x, y, width and height."""
        rows = [Box(*box) for box in boxes]
        return cls(
            name,
            image,
            np.array([row[:4] for row in rows], np.float64).reshape(-1, 4),
            np.array([row.doubtful for row in rows], np.bool_),
            tuple(row.label for row in rows),
        )

    def pixels(self) -> np.ndarray:
        return read_grey(self.image) if isinstance(self.image, str) else self.image

    @property
    def objects(self) -> np.ndarray:
        """The boxes that are not doubtful."""
        return self.boxes[~self.doubtful]

    def rows(self) -> list[Box]:
        columns = zip(self.boxes.tolist(), self.labels, self.doubtful.tolist(), strict=True)
        return [Box._make([*box, label, doubtful]) for box, label, doubtful in columns]

    def doubting(self, which: np.ndarray | bool) -> "Scene":
        """A copy in which these boxes are doubtful too."""
        return dataclasses.replace(self, doubtful=self.doubtful | which)

    def ignoring_under(self, min_width: float) -> "Scene":
        return self.doubting(self.boxes[:, 2] < min_width)


Splits = dict[str, list[Scene]]
"""A data set's scenes under "train", "valid" and "test", where it has those."""


def count_classes(scenes: Iterable[Scene]) -> collections.Counter[str]:
    """How many boxes each class has. Regions to ignore belong to none."""
    boxes = (box for scene in scenes for box in scene.rows())
    return collections.Counter(box.label for box in boxes if not _is_region(box))


def select_class(splits: Splits, label: str | None) -> Splits:
    """All the scenes, with one class's boxes. None will do if there is only one class.

    A data set that names no classes is taken to show the class asked for.
    """
    counts = count_classes(scene for scenes in splits.values() for scene in scenes)
    if set(counts) <= {""} or (label is None and len(counts) == 1):
        return splits
    classes = ", ".join(f"{name!r} ({count})" for name, count in counts.most_common())
    if label is None:
        raise HaartrainError(f"the labels have several classes; choose with --label: {classes}")
    if label not in counts:
        near = did_you_mean(label, counts) or "."
        raise HaartrainError(f"the labels have no class {label!r}{near} The classes are {classes}")

    # "Cat" beside "cat" may be a slip or another class. Either way it is not safe as background.
    alike = {name for name in counts if name != label and fold(name).strip(". ") == fold(label)}
    if alike:
        log.warning("boxes of %s count neither as %r nor as background", sorted(alike), label)

    def selected(scene: Scene) -> Scene:
        boxes = [box for box in scene.rows() if box.label in (label, *alike) or _is_region(box)]
        doubts = [box._replace(doubtful=box.doubtful or box.label in alike) for box in boxes]
        return Scene.of(scene.name, scene.image, doubts)

    return {split: list(map(selected, scenes)) for split, scenes in splits.items()}


def _is_region(box: Box) -> bool:
    """Regions to ignore often have no label. They apply to every class."""
    return box.doubtful and not box.label
