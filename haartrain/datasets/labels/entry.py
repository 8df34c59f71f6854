"""What every label format's module is given and gives back, and the checks that they share."""

import enum
import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from haartrain import limits
from haartrain.datasets.scene import Box
from haartrain.errors import FileError
from haartrain.files import PathLike


class Naming(enum.Enum):
    """How a format says which image it means."""

    PATH = "a path, relative to the label file or to the working folder"
    NAME = "a name within some folder near the label file"
    PAIR = "one label file for each image, under the image's name"


class LabelFiles(NamedTuple):
    """A data set's files in one format."""

    paths: Sequence[Path]
    config: Path | None = None  # The data.yaml or obj.data that the user gave.


class Entry(NamedTuple):
    """What a label file says of one image, which has yet to be found."""

    source: Path
    name: str  # As the file gives it; empty if it does not.
    boxes: Sequence[Box]
    line: int | None = None
    size: tuple[float, float] | None = None  # As the labelling tool saw it, or FRACTIONS.


FRACTIONS = (1.0, 1.0)
"""The size of an image whose boxes are given as shares of its width and height."""


def number(value: object, what: str, path: PathLike, line: int | None = None) -> float:
    """A finite coordinate within the limit."""
    if value is None:
        raise FileError(path, f"{what} is missing", line)
    result = _real(value)
    if not abs(result) <= limits.MAX_COORDINATE:
        wanted = f"a number such as 12 or 12.5, up to {limits.MAX_COORDINATE:,}"
        raise FileError(path, f"{what} is {value!r:.40}; it must be {wanted}", line)
    return result


def stated_size(width: object, height: object) -> tuple[float, float] | None:
    """An image's size, unless the tool left it out or wrote nonsense, as many do."""
    size = _real(width), _real(height)
    return size if all(1 < side < math.inf for side in size) else None


def is_set(flag: object) -> bool:
    """Whether a flag such as `difficult` is on."""
    return str(flag).strip().lower() in ("1", "1.0", "true", "yes")


def class_name(value: object) -> str:
    return "" if value is None else str(value).strip()


def member(parent: Any, key: str, kind: type, path: PathLike, where: str = "it") -> Any:
    """A value of a JSON object, which must be there and of this type."""
    value = parent.get(key) if isinstance(parent, dict) else None
    if value is None or not isinstance(value, kind):
        noun = {"list": " list", "dict": " object", "str": " text"}.get(kind.__name__, "")
        raise FileError(path, f"{where} has no {key!r}{noun}")
    return value


def box_around(points: Sequence[object], label: str, path: PathLike, line: int | None) -> Box:
    """The least box that holds the points x₁, y₁, x₂, y₂, …"""
    values = [number(value, "a coordinate", path, line) for value in points]
    if not values or len(values) % 2:
        raise FileError(path, f"a shape has {len(values)} coordinates, not pairs of them", line)
    return Box.around(values[::2], values[1::2], label)


def _real(value: object) -> float:
    try:
        return float(value) if isinstance(value, str | int | float) else math.nan
    except (ValueError, OverflowError):
        return math.nan
