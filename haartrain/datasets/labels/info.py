"""OpenCV's info files: `path n`, then n times `x y width height`, with line breaks anywhere."""

import itertools
import re
from collections.abc import Iterator
from pathlib import Path

from haartrain import images
from haartrain.datasets.labels.entry import Entry, LabelFiles, Naming, number
from haartrain.datasets.lists import numbered_lines, read_lines, unquote
from haartrain.datasets.scene import Box
from haartrain.errors import FileError

NAME, SUFFIXES, NAMING = "OpenCV info", (".txt", ".dat", ".info", ".lst", ".idx"), Naming.PATH

_SUFFIX = "|".join(map(re.escape, images.SUFFIXES))
_WORD = re.compile(r""" "[^"]+" | '[^']+'(?!\S) | \S+ """, re.VERBOSE)
# Without quotes, a path with spaces ends at an image suffix before a count or the line's end.
_SPACED_PATH = re.compile(rf"""[^"].*?(?:{_SUFFIX})(?=\s+\d+(?!\S)|$)""", re.IGNORECASE)
_FIRST_RECORD = re.compile(rf"""(?:{_SUFFIX})["']?\s+\d+(?!\S)""", re.IGNORECASE)
_NUMERIC = re.compile(r"[-+.,\d]+(?:[eE][-+]?\d+)?")


def recognise(start: str) -> bool:
    """Whether the file begins with an image and a count, unlike a plain list."""
    lines = [line for _, line in itertools.islice(numbered_lines(start), 2)]
    return bool(_FIRST_RECORD.search(" ".join(lines)))


def read(files: LabelFiles) -> Iterator[Entry]:
    """An entry for each record, in the file's order."""
    for path in files.paths:
        yield from (_entry(path, *record) for record in _records(path))


def _records(path: Path) -> Iterator[tuple[str, int, list[str]]]:
    """Each image's name and line, and the numbers between it and the next name."""
    record: tuple[str, int, list[str]] | None = None
    for line, text in read_lines(path):
        # The path `2020 cars/a.png` begins like a number that an unfinished record may need.
        unfinished = record and not _is_complete(record[2]) and _NUMERIC.fullmatch(text.split()[0])
        spaced = None if unfinished or text[0] == "'" else _SPACED_PATH.match(text)
        words = [spaced[0], *_WORD.findall(text, spaced.end())] if spaced else _WORD.findall(text)
        for word in itertools.takewhile(lambda word: word[0] != "#", words):
            if record and _NUMERIC.fullmatch(word):
                record[2].append(word)
                continue
            if record:
                yield record
            record = unquote(word), line, []
    if record:
        yield record


def _is_complete(numbers: list[str]) -> bool:
    """Whether these are a count and that many boxes."""
    boxes, spare = divmod(len(numbers) - 1, 4)
    return bool(numbers) and not spare and numbers[0].lstrip("0") == str(boxes or "")


def _entry(path: Path, name: str, line: int, numbers: list[str]) -> Entry:
    if not numbers:
        form = "write `path count x y width height`, with a count of 0 for no boxes"
        raise FileError(path, f"{name!r:.200} is not followed by a count; {form}", line)
    if not _is_complete(numbers):
        cause = f"{name} announces {numbers[0]} boxes, but {len(numbers) - 1} numbers follow"
        raise FileError(path, f"{cause}; each box needs x, y, width and height", line)
    values = [number(word, "a coordinate", path, line) for word in numbers[1:]]
    corners = zip(values[::4], values[1::4], values[2::4], values[3::4], strict=True)
    return Entry(path, name, [Box(*box) for box in corners], line)
