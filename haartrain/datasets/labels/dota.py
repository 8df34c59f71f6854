"""DOTA, or Roboflow's labelTxt: a file for each image, of corners, a class and `difficult`."""

import re
from collections.abc import Iterator

from haartrain.datasets.labels.entry import Entry, LabelFiles, Naming, box_around, is_set
from haartrain.datasets.lists import numbered_lines, read_lines
from haartrain.errors import FileError

NAME, SUFFIXES, NAMING = "DOTA", (".txt",), Naming.PAIR

_ROW = re.compile(r"((?:[-+.\deE]+\s+){8})(\S.*?)(?:\s+([012]))?")
_HEADERS = ("imagesource:", "gsd:")


def recognise(start: str) -> bool:
    rows = (line for _, line in numbered_lines(start) if not line.startswith(_HEADERS))
    row = _ROW.fullmatch(next(rows, ""))
    return bool(row and re.search(r"[^-+.,\deE\s]", row[2]))  # A YOLO polygon has only numbers.


def read(files: LabelFiles) -> Iterator[Entry]:
    """An empty file is a negative. A turned box gives the upright one around it."""
    for path in files.paths:
        boxes = []
        for line, text in read_lines(path):
            if row := _ROW.fullmatch(text):
                box = box_around(row[1].split(), row[2], path, line)
                boxes.append(box._replace(doubtful=is_set(row[3])))
            elif not text.startswith(_HEADERS):
                raise FileError(path, "a row must be four corners, a class, and 0 or 1", line)
        yield Entry(path, "", boxes)
