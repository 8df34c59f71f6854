"""OpenCV's info files: `path n`, then n times `x y width height`, with line breaks anywhere."""

import itertools
import re
from collections.abc import Iterator

from haartrain.datasets.dataset import Box, Photo
from haartrain.datasets.lists import read_lines, unquote
from haartrain.datasets.records import Record, number, photos_of
from haartrain.errors import FileError
from haartrain.files import PathLike
from haartrain.images import SUFFIXES

_SUFFIX = "|".join(map(re.escape, SUFFIXES))
_WORD = re.compile(r""" "[^"]+" | '[^']+'(?!\S) | \S+ """, re.VERBOSE)
# Without quotes, a path with spaces ends at an image suffix before a count or the line's end.
_SPACED_PATH = re.compile(rf"""[^"].*?(?:{_SUFFIX})(?=\s+\d+(?!\S)|$)""", re.IGNORECASE)
_FIRST_RECORD = re.compile(rf"""(?:{_SUFFIX})["']?\s+\d+(?!\S)""", re.IGNORECASE)
_NUMERIC = re.compile(r"[-+.,\d]+(?:[eE][-+]?\d+)?")


def recognise(path: PathLike) -> bool:
    """Whether the file begins with an image and a count, unlike a plain list."""
    try:
        start = [line for _, line in itertools.islice(read_lines(path), 2)]
    except FileError:
        return False
    return bool(_FIRST_RECORD.search(" ".join(start)))


def read(path: PathLike) -> list[Photo]:
    """A photo for each record, in the file's order."""
    return photos_of(path, parse(path))


def parse(path: PathLike) -> list[Record]:
    """The records, whether or not their images exist."""
    return [_record(path, *entry) for entry in _entries(path)]


def _entries(path: PathLike) -> Iterator[tuple[str, int, list[str]]]:
    """Each image's name and line, and the numbers between it and the next name."""
    entry: tuple[str, int, list[str]] | None = None
    for line, text in read_lines(path):
        # The path `2020 cars/a.png` begins like a number that an unfinished record may need.
        unfinished = entry and not _is_complete(entry[2]) and _NUMERIC.fullmatch(text.split()[0])
        spaced = None if unfinished or text[0] == "'" else _SPACED_PATH.match(text)
        words = [spaced[0], *_WORD.findall(text, spaced.end())] if spaced else _WORD.findall(text)
        for word in itertools.takewhile(lambda word: word[0] != "#", words):
            if entry and _NUMERIC.fullmatch(word):
                entry[2].append(word)
                continue
            if entry:
                yield entry
            entry = unquote(word), line, []
    if entry:
        yield entry


def _is_complete(numbers: list[str]) -> bool:
    """Whether these are a count and that many boxes."""
    boxes, spare = divmod(len(numbers) - 1, 4)
    return bool(numbers) and not spare and numbers[0].lstrip("0") == str(boxes or "")


def _record(path: PathLike, name: str, line: int, numbers: list[str]) -> Record:
    if not numbers:
        form = "write `path count x y width height`, with a count of 0 for no boxes"
        raise FileError(path, f"{name!r:.200} is not followed by a count; {form}", line)
    if not _is_complete(numbers):
        cause = f"{name} announces {numbers[0]} boxes, but {len(numbers) - 1} numbers follow"
        raise FileError(path, f"{cause}; each box needs x, y, width and height", line)
    values = [number(word, "a coordinate", path, line) for word in numbers[1:]]
    corners = zip(values[::4], values[1::4], values[2::4], values[3::4], strict=True)
    return Record([name], [Box(*box) for box in corners], line)
