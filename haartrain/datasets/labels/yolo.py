"""YOLO: a text file for each image, of classes and shapes in fractions of the image's size."""

import math
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from haartrain.datasets.config import Legends
from haartrain.datasets.labels.entry import FRACTIONS, Entry, LabelFiles, Naming, number
from haartrain.datasets.lists import first_line, read_lines
from haartrain.datasets.scene import Box
from haartrain.errors import FileError

NAME, SUFFIXES, NAMING = "YOLO", (".txt",), Naming.PAIR

_ROW = re.compile(r"[\d.]+(?:[\s,]+[-+.\deE]+){4,}[\s,]*(?:#.*)?")
_KEYPOINT_REACH = 0.6  # How far from its box's centre a keypoint may lie, in box sizes.


class _Row(NamedTuple):
    line: int
    kind: float
    values: Sequence[float]


def recognise(start: str) -> bool:
    return bool(_ROW.fullmatch(first_line(start)[:200].rstrip("-+eE")))


def read(files: LabelFiles) -> Iterator[Entry]:
    """An empty file is a negative. A polygon gives its bounding box, and a pose its own."""
    legends, rows = Legends(files.config), {path: _rows(path) for path in files.paths}
    look_like_poses = _are_poses([row.values for file in rows.values() for row in file])
    for path in files.paths:
        legend = legends.of(path)
        poses = legend.keypoints or look_like_poses
        boxes = [
            _box(path, r, poses)._replace(label=legend.name(f"{r.kind:.0f}")) for r in rows[path]
        ]
        yield Entry(path, "", boxes, size=FRACTIONS)


def _rows(path: Path) -> list[_Row]:
    rows = []
    for line, text in read_lines(path):
        kind, *values = (number(w, "a value", path, line) for w in text.partition("#")[0].split())
        rows.append(_Row(line, kind, values))
    return rows


def _box(path: Path, row: _Row, poses: bool) -> Box:
    values = row.values
    if len(values) in (4, 5) or (poses and len(values) > 5):  # A fifth is a confidence.
        x, y, width, height = values[:4]
        box = Box(x - width / 2, y - height / 2, width, height)
    elif len(values) > 5 and len(values) % 2 == 0:
        box = Box.around(values[::2], values[1::2])
    else:
        form = "`class x y width height`, or a class and a polygon's points"
        raise FileError(path, f"has {len(values) + 1} numbers, not {form}", row.line)
    edges = box.x, box.y, box.x + box.width, box.y + box.height
    if max(map(abs, edges)) > 2 or not row.kind.is_integer():
        form = "a class number, then fractions of the image's size from 0 to 1"
        raise FileError(path, f"a row must be {form}", row.line)
    return box


def _are_poses(rows: Sequence[Sequence[float]]) -> bool:
    """Whether the long rows are boxes with keypoints, as a polygon's points seldom look."""
    long = [row for row in rows if len(row) > 5]
    if len({len(row) for row in long}) != 1:  # Poses are all of one length.
        return False
    if (len(long[0]) - 4) % 3 == 0 and all(v in (0, 1, 2) for row in long for v in row[6::3]):
        return True  # Every third number says whether a keypoint is visible.
    return len(long[0]) % 2 == 0 and sum(map(_is_pose, long)) > 0.75 * len(long)


def _is_pose(row: Sequence[float]) -> bool:
    """Its keypoints lie in its box, and something else about it is unlike a polygon."""
    x, y, width, height = row[:4]
    points = [point for point in zip(row[4::2], row[5::2], strict=True) if any(point)]
    inside = all(
        abs(u - x) <= _KEYPOINT_REACH * width and abs(v - y) <= _KEYPOINT_REACH * height
        for u, v in points
    )
    spread = Box.around([x, *(u for u, _ in points)], [y, *(v for _, v in points)])
    hidden = len(points) < len(row[4::2])  # A keypoint that is not seen is written as 0 0.
    fills = spread.width > width / 2 and spread.height > height / 2
    # In a polygon, the width and height would be a corner next to the first.
    apart = math.dist((x, y), (width, height)) > 1.5 * math.hypot(spread.width, spread.height)
    return inside and (hidden or fills or apart)
