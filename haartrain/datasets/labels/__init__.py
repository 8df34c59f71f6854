"""The table of label formats. Each is a module of this package."""

from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

from haartrain.datasets.labels import (
    box_table,
    coco,
    createml,
    cvat,
    dota,
    imglab,
    info,
    keras,
    labelme,
    via,
    voc,
    yolo,
)
from haartrain.datasets.labels.entry import Entry, LabelFiles, Naming
from haartrain.files import decode

_START_BYTES = 1 << 16


class LabelFormat(Protocol):
    """What a format's module defines."""

    NAME: str
    NAMING: Naming

    @property
    def SUFFIXES(self) -> tuple[str, ...]: ...

    def recognise(self, start: str) -> bool:
        """Whether a file that starts with this text is in the format."""

    def read(self, files: LabelFiles) -> Iterator[Entry]:
        """An entry for each image that the files describe."""


# An image that has labels in two formats takes those of the earlier one.
FORMATS: dict[str, LabelFormat] = {
    "coco": coco,
    "imglab": imglab,
    "info": info,
    "cvat": cvat,
    "voc": voc,
    "labelme": labelme,
    "yolo": yolo,
    "dota": dota,
    "via": via,
    "createml": createml,
    "keras": keras,
    "csv": box_table,
}
SUFFIXES = tuple(dict.fromkeys(s for module in FORMATS.values() for s in module.SUFFIXES))


def start_of(path: Path) -> str:
    """Enough of a file to tell its format; empty if it cannot be read."""
    try:
        with path.open("rb") as file:
            return decode(file.read(_START_BYTES)).content
    except (OSError, ValueError):
        return ""


def format_of(path: Path, start: str) -> LabelFormat | None:
    """The format of a file that starts with this text. An unknown suffix may be an info file's."""
    suffix = path.suffix.lower() if path.suffix.lower() in SUFFIXES else info.SUFFIXES[0]
    fitting = (module for module in FORMATS.values() if suffix in module.SUFFIXES)
    return next((module for module in fitting if module.recognise(start)), None)
