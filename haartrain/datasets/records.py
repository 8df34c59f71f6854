"""What the annotation formats share: checked numbers, and the step from records to photos."""

import dataclasses
import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from haartrain import limits
from haartrain.datasets.dataset import Box, Photo
from haartrain.datasets.locate import Locator, warn_skipped
from haartrain.errors import FileError
from haartrain.files import PathLike
from haartrain.images import SIDEWAYS, size_and_orientation


class Record(NamedTuple):
    """One image as an annotation file describes it."""

    spellings: Iterable[str]  # Paths at which the image may be, likeliest first.
    boxes: Sequence[Box]
    line: int | None = None
    size: tuple[float, float] | None = None  # As the labelling tool saw it.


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
    return size if all(0 < side < math.inf for side in size) else None


def is_set(flag: object) -> bool:
    """Whether a flag such as `difficult` is on."""
    return str(flag).strip().lower() in ("1", "1.0", "true", "yes")


def photos_of(
    source: PathLike, records: Iterable[Record], bases: Sequence[PathLike] | None = None
) -> list[Photo]:
    """The records whose images exist, in order. `bases` is as for `Locator`."""
    locator, photos, flat, resized = Locator(source, bases), [], [], []
    for record in records:
        if not (path := locator.find(record.spellings, record.line)):
            continue
        boxes = [box for box in record.boxes if box.width > 0 and box.height > 0]
        place = path if record.line is None else f"{path} (line {record.line})"
        flat += [place] * (len(record.boxes) - len(boxes))
        upright = _upright(path, boxes, record.size) if record.size and boxes else boxes
        if upright is None:
            resized.append(place)
        else:
            photos.append(Photo(path, tuple(upright)))
    locator.report()
    warn_skipped(source, "boxes with no area", flat)
    warn_skipped(source, "images whose size is not the one they were labelled at", resized)
    return photos


def _real(value: object) -> float:
    try:
        return float(value) if isinstance(value, str | int | float) else math.nan
    except (ValueError, OverflowError):
        return math.nan


def _upright(path: str, boxes: list[Box], stated: tuple[float, float]) -> list[Box] | None:
    """The boxes in the upright image, or None if they were drawn on one of another size."""
    try:
        size, orientation = size_and_orientation(path)
    except FileError:
        return boxes  # Whoever decodes the image reports it.
    if size == stated:
        return boxes
    if size != stated[::-1]:
        return None
    if orientation not in SIDEWAYS:
        return boxes  # Some converters swap the two numbers.
    # The tool ignored EXIF, and the boxes are in the image as stored.
    return [
        dataclasses.replace(
            box,
            x=size[0] - box.y - box.height if orientation in (6, 7) else box.y,
            y=size[1] - box.x - box.width if orientation in (7, 8) else box.x,
            width=box.height,
            height=box.width,
        )
        for box in boxes
    ]
