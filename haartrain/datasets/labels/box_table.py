"""Tables with a box in each row: the CSV files of makesense, Roboflow, TensorFlow and VIA."""

import csv
import io
import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from haartrain.datasets.labels import via
from haartrain.datasets.labels.entry import (
    FRACTIONS,
    Entry,
    LabelFiles,
    Naming,
    is_set,
    number,
    stated_size,
)
from haartrain.datasets.scene import Box
from haartrain.errors import FileError
from haartrain.files import read_text
from haartrain.images import is_image

NAME, SUFFIXES, NAMING = "CSV", (".csv", ".tsv"), Naming.NAME

# The headings that each column goes by, in lower case and with only their letters and digits.
_HEADINGS = {
    "image": "filename imagename image imagepath imagefile file filepath path img frame name",
    "label": "class labelname label classname category",
    "left": "xmin x1 bboxx left x xtl",
    "top": "ymin y1 bboxy top y ytl",
    "right": "xmax x2 right xbr",
    "bottom": "ymax y2 bottom ybr",
    "width": "bboxwidth bboxw w width",
    "height": "bboxheight bboxh h height",
    "image_width": "imagewidth imgwidth",
    "image_height": "imageheight imgheight",
    "doubtful": "difficult ignore iscrowd",
    "via_shape": "regionshapeattributes",
    "via_label": "regionattributes",
}
# The two layouts that come without headings: RetinaNet's, and older makesense's.
_UNHEADED = (
    ("image", "left", "top", "right", "bottom", "label"),
    ("label", "left", "top", "width", "height", "image", "image_width", "image_height"),
)
_DELIMITERS = ",;\t|"
_LINES_ABOVE = 20  # A spreadsheet may have a title and notes above its headings.

_Columns = dict[str, int]
_Row = dict[str, str]


def recognise(start: str) -> bool:
    return _layout(start) is not None


def read(files: LabelFiles) -> Iterator[Entry]:
    """A row with an image and no numbers is a negative."""
    for path in files.paths:
        rows = [(line, row, _box(path, line, row)) for line, row in _rows(path)]
        boxes = [box for *_, box in rows if box]
        fractions = all(max(box.x + box.width, box.y + box.height) <= 1.5 for box in boxes)
        for line, row, box in rows:
            size = stated_size(row.get("image_width"), row.get("image_height"))
            if box or "via_shape" not in row:  # VIA lists images that are not labelled yet.
                yield Entry(
                    path, row["image"], [box] if box else [], line, FRACTIONS if fractions else size
                )


def _rows(path: Path) -> Iterator[tuple[int, _Row]]:
    text = read_text(path)
    if (layout := _layout(text)) is None:
        raise FileError(path, "needs columns such as filename, xmin, ymin, xmax and ymax")
    delimiter, headings_end, columns = layout
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    try:
        for cells in reader:
            row = {name: cells[at].strip() for name, at in columns.items() if at < len(cells)}
            if reader.line_num <= headings_end or _is_aside(cells, row):
                continue
            if not row.get("image"):
                raise FileError(path, "this row names no image", reader.line_num)
            yield reader.line_num, row
    except csv.Error as error:
        raise FileError(path, f"is not a valid table ({error})", reader.line_num) from None


def _is_aside(cells: Sequence[str], row: _Row) -> bool:
    """Whether this is a blank row, a note, or the headings again, as joined files have them."""
    if is_image(row.get("image", "")):
        return False
    return sum(1 for cell in cells if cell.strip()) < 2 or bool(_by_heading(cells))


def _layout(text: str) -> tuple[str, int, _Columns] | None:
    """The delimiter, the number of lines before the data, and where each column is."""
    lines = io.StringIO(text[: csv.field_size_limit()], newline=None).readlines()
    for above, line in enumerate(lines[:_LINES_ABOVE]):
        for delimiter in _DELIMITERS:
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
            if columns := _by_heading(cells):
                return delimiter, above + 1, columns
            for names in _UNHEADED:
                fits = len(cells) == len(names) and is_image(cells[names.index("image")].strip())
                if fits and all(re.fullmatch(r"[-+.,\d\s]*", cell) for cell in cells[1:5]):
                    return delimiter, above, {name: at for at, name in enumerate(names)}
    return None


def _by_heading(cells: Sequence[str]) -> _Columns:
    """Empty unless these headings name an image and a box."""
    places = {re.sub(r"[\W_]", "", cell.lower()): at for at, cell in enumerate(cells)}
    columns = {}
    for name, headings in _HEADINGS.items():
        if found := [places[heading] for heading in headings.split() if heading in places]:
            columns[name] = found[0]
    if columns.keys() >= {"right", "bottom"}:  # Then a plain `width` is the image's.
        for side in ("width", "height"):
            if columns.pop(side, None) is not None and side in places:
                columns.setdefault(f"image_{side}", places[side])
    ways = ("via_shape",), ("left", "top", "right", "bottom"), ("left", "top", "width", "height")
    return columns if any(columns.keys() >= {"image", *way} for way in ways) else {}


def _box(path: Path, line: int, row: _Row) -> Box | None:
    if "via_shape" in row:
        return _via_box(path, line, row)
    far = ("right", "bottom") if "right" in row else ("width", "height")
    cells = {name: row.get(name, "") for name in ("left", "top", *far)}
    if not any(cells.values()):
        return None
    # Where a comma is not the delimiter it may be the decimal mark, but 1,234 is ambiguous.
    left, top, third, fourth = (
        number(re.sub(r",(?!\d{3}$)", ".", cell), f"the box's {name}", path, line)
        for name, cell in cells.items()
    )
    width, height = (third - left, fourth - top) if "right" in row else (third, fourth)
    return Box(left, top, width, height, row.get("label", ""), is_set(row.get("doubtful")))


def _via_box(path: Path, line: int, row: _Row) -> Box | None:
    try:
        shape, label = (json.loads(row.get(name) or "{}") for name in ("via_shape", "via_label"))
    except (ValueError, RecursionError):
        raise FileError(path, "a region is not valid JSON", line) from None
    region = {"shape_attributes": shape, "region_attributes": label}
    return via.region_box(path, region, line) if shape else None
