"""keras-yolo's lines of `path left,top,right,bottom,class ...`: Roboflow's _annotations.txt."""

import re
from collections.abc import Iterator

from haartrain.datasets.config import Legends
from haartrain.datasets.labels.entry import Entry, LabelFiles, Naming, box_around
from haartrain.datasets.lists import numbered_lines, read_lines, unquote
from haartrain.errors import FileError
from haartrain.images import is_image

NAME, SUFFIXES, NAMING = "keras-yolo", (".txt",), Naming.NAME

_BOX = re.compile(r"(?:[-+.\deE]+,){4}\d+")


def recognise(start: str) -> bool:
    words = (line.split() for _, line in numbered_lines(start))
    return any(len(line) > 1 and _BOX.fullmatch(line[-1]) for line in words)


def read(files: LabelFiles) -> Iterator[Entry]:
    """A line without boxes is a negative."""
    legends = Legends(files.config)
    for path in files.paths:
        legend = legends.of(path)
        for line, name in read_lines(path):
            boxes = []
            while len(words := name.rsplit(maxsplit=1)) == 2 and _BOX.fullmatch(words[1]):
                name, (*corners, kind) = words[0], words[1].split(",")
                boxes.append(box_around(corners, legend.name(kind), path, line))
            if not is_image(unquote(name)):
                raise FileError(
                    path, "a line must be `image left,top,right,bottom,class ...`", line
                )
            yield Entry(path, unquote(name), boxes[::-1], line)
