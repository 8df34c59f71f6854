"""Finding the images that a list or annotation file names, as another system may spell them."""

import filecmp
import logging
import os
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cached_property

from haartrain.errors import FileError
from haartrain.files import PathLike

_NAMES_SHOWN = 5

log = logging.getLogger(__name__)


class Locator:
    """Looks up the entries of the file `source`, and remembers those that it could not find.

    Folders are listed once each, which is far quicker than asking for millions of files.
    """

    def __init__(self, source: PathLike, bases: Sequence[PathLike] | None = None) -> None:
        """Relative entries start from any of `bases`: by default the file's folder, or ours."""
        self._source = source
        bases = [os.path.dirname(source), ""] if bases is None else bases
        self._bases = list({os.path.realpath(base): os.fspath(base) for base in bases}.values())
        self._listings: dict[str, _Listing] = {}
        self._candidates: dict[str, list[_Listing]] = {}
        self._missing: list[tuple[str, int | None]] = []
        self._found = 0

    def find(self, spellings: Iterable[str], line: int | None = None) -> str | None:
        """The path of an entry, under the first of its spellings that exists, or None."""
        tried = []
        for entry in spellings:
            if path := self._look_up(entry, line):
                self._found += 1
                return path
            tried.append(entry)
        self._missing.append((tried[0], line))
        return None

    def report(self) -> None:
        """Warn of the missing entries, or refuse if all are missing."""
        if self._missing and not self._found:
            entry, line = self._missing[0]
            places = {os.path.abspath(os.path.join(base, entry)): 0 for base in self._bases}
            cause = f"none of its {len(self._missing)} images exists. The first, {entry}, "
            cause += f"was sought at {' and '.join(places)}; correct the paths or move the images"
            raise FileError(self._source, cause, line)
        warn_skipped(self._source, "missing images", [entry for entry, _ in self._missing])

    def _look_up(self, entry: str, line: int | None) -> str | None:
        head, slash, name = entry.replace("\\", "/").rpartition("/")
        folders = self._folders(head + slash)
        paths = [folder.prefix + name for folder in folders if name in folder.files] or [
            path for folder in folders if (path := folder.loosely(name)) and os.path.isfile(path)
        ]
        for other in paths[1:]:
            if not _same(paths[0], other):
                both = f"{os.path.abspath(paths[0])} or {os.path.abspath(other)}"
                way_out = "give its full path, or run from this file's folder"
                raise FileError(self._source, f"{entry} could be {both}; {way_out}", line)
        return paths[0] if paths else None

    def _folders(self, head: str) -> list["_Listing"]:
        if head not in self._candidates:
            paths = (self._respell(os.path.join(base, head)) for base in self._bases)
            self._candidates[head] = [self._list(path) for path in dict.fromkeys(paths) if path]
        return self._candidates[head]

    def _respell(self, folder: str) -> str | None:
        """The folder's path as the disk spells it, if it exists."""
        wrong: list[str] = []
        path: str | None = folder
        while path and not os.path.isdir(path):
            path, name = os.path.split(path.rstrip("/"))
            if not name:  # A drive that does not exist.
                return None
            wrong.append(name)
        path = path or os.curdir
        while path and wrong:
            path = self._list(path).loosely(wrong.pop())
        return path

    def _list(self, folder: str) -> "_Listing":
        if folder not in self._listings:
            self._listings[folder] = _Listing(folder)
        return self._listings[folder]


class _Listing:
    """One folder's contents."""

    def __init__(self, folder: str) -> None:
        # Tidying `link/..` away would lead somewhere else.
        tidy = os.path.normpath(folder)
        tidy = tidy if os.path.realpath(tidy) == os.path.realpath(folder) else folder
        self.prefix = "" if tidy == os.curdir else os.path.join(tidy, "")
        self.files: set[str] = set()
        self._others: set[str] = set()
        try:
            with os.scandir(folder) as entries:
                for entry in entries:
                    (self.files if entry.is_file() else self._others).add(entry.name)
        except OSError:
            pass  # What cannot be listed is reported as missing.

    def loosely(self, name: str) -> str | None:
        """The path of the entry whose name differs at most in case or Unicode form."""
        found = name if name in self._others else self._folded.get(_fold(name))
        return found and self.prefix + found

    @cached_property
    def _folded(self) -> dict[str, str]:
        return {_fold(name): name for name in sorted(self.files | self._others, reverse=True)}


def warn_skipped(source: PathLike, what: str, names: Sequence[str]) -> None:
    """One warning that counts what was left out and names the first few."""
    if names:
        more = ", ..." if len(names) > _NAMES_SHOWN else ""
        shown = ", ".join(names[:_NAMES_SHOWN]) + more
        log.warning("%s: skipped %s (%d): %s", source, what, len(names), shown)


def _fold(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _same(first: str, second: str) -> bool:
    return os.path.samefile(first, second) or filecmp.cmp(first, second, shallow=False)
