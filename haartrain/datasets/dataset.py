"""Labelled photos: the one form that every annotation format is read into."""

import collections
import difflib
from dataclasses import dataclass

from haartrain.errors import HaartrainError


@dataclass(frozen=True, slots=True)
class Box:
    """Zero-based pixel edges in the upright image. A doubtful box is neither object nor not."""

    x: float
    y: float
    width: float
    height: float
    label: str = ""
    doubtful: bool = False


@dataclass(frozen=True, slots=True)
class Photo:
    """An image with all its objects boxed. One without boxes is a negative."""

    path: str
    boxes: tuple[Box, ...]


@dataclass(frozen=True)
class Dataset:
    """Photos, and the name by which messages refer to them."""

    name: str
    photos: tuple[Photo, ...]

    def labels(self) -> collections.Counter[str]:
        """How many boxes each class has."""
        return collections.Counter(box.label for photo in self.photos for box in photo.boxes)

    def select(self, label: str | None) -> "Dataset":
        """All the photos, with one class's boxes. None will do if there is only one class.

        A data set that names no classes is taken to show the class asked for.
        """
        # Ignored regions often have no label. They apply to every class.
        counts = collections.Counter(
            box.label for photo in self.photos for box in photo.boxes if not _is_region(box)
        )
        if set(counts) <= {""} or (label is None and len(counts) == 1):
            return self
        if label not in counts:
            raise HaartrainError(f"{self.name} {_complaint(label, counts)}")
        photos = (
            Photo(photo.path, tuple(b for b in photo.boxes if b.label == label or _is_region(b)))
            for photo in self.photos
        )
        return Dataset(self.name, tuple(photos))


def _is_region(box: Box) -> bool:
    return box.doubtful and not box.label


def _complaint(label: str | None, counts: collections.Counter[str]) -> str:
    classes = ", ".join(f"{name!r} ({count})" for name, count in counts.most_common())
    if label is None:
        return f"has several classes; choose one with --label: {classes}"
    spelt = {name.casefold(): name for name in counts}
    near = difflib.get_close_matches(label.casefold(), spelt, n=1)
    hint = f" Did you mean {spelt[near[0]]!r}?" if near else ""
    return f"has no class {label!r}.{hint} Its classes are {classes}"
