"""Finding and reading files, within the limits."""

import codecs
import os
from pathlib import Path
from typing import NamedTuple

from haartrain import limits
from haartrain.errors import FileError, reason_for

PathLike = str | os.PathLike[str]

# A byte-order mark rules. Without one, the first of these that fits; the last fits anything.
_ENCODINGS = ["utf-8", "cp1252", "latin-1"]
_EMPTY = (b"", codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


class Text(NamedTuple):
    content: str
    is_unicode: bool  # If not, names in it may have been misread.


def read_bytes(path: PathLike, limit: int) -> bytes:
    """The contents of a file of at most `limit` bytes."""
    try:
        if os.path.getsize(path) <= limit:
            return Path(path).read_bytes()
    except (OSError, ValueError) as error:
        raise FileError(path, f"cannot be read ({reason_for(error)})") from error
    raise FileError(path, f"is larger than the limit of {limit >> 20} MB")


def read_text(path: PathLike, limit: int = limits.MAX_TEXT_BYTES) -> str:
    """A text file in UTF-8, UTF-16 or Windows-1252."""
    text = decode(read_bytes(path, limit)).content
    if "\0" in text:
        raise FileError(path, "is not a text file in a known encoding; save it as UTF-8")
    return text


def decode(data: bytes) -> Text:
    if data in _EMPTY:  # The library would log these as undecodable.
        return Text("", True)
    from bs4.dammit import UnicodeDammit  # Slow to import, and many commands read no text.

    decoded = UnicodeDammit(data, user_encodings=_ENCODINGS)
    return Text(decoded.unicode_markup or "", decoded.original_encoding not in _ENCODINGS[1:])


def find_files(folder: PathLike) -> list[str]:
    """The visible files in and below a folder, in the same order on every system."""
    found, seen = [], set()
    for parent, folders, names in os.walk(folder, followlinks=True):
        if (real := os.path.realpath(parent)) in seen:  # Links can form a loop.
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        prefix = os.path.join(parent, "")
        found += [prefix + name for name in sorted(names) if not name.startswith(".")]
    return found


def list_folder(folder: PathLike) -> list[Path]:
    """A folder's own visible files and folders, by name. Empty if it cannot be listed."""
    try:
        return [Path(folder, name) for name in sorted(os.listdir(folder)) if name[0] != "."]
    except (OSError, ValueError):
        return []
