"""Finding the files that a list or label file names, as another system may spell them."""

import filecmp
import itertools
import os
import unicodedata
from collections.abc import Sequence
from functools import cached_property

from haartrain import limits
from haartrain.errors import FileError
from haartrain.files import PathLike, decode, read_bytes


class Locator:
    """Looks up names. Folders are listed once each, which is far quicker than asking for each file.

    Backslashes may stand for slashes. If no name matches exactly, case and Unicode form may differ.
    """

    def __init__(self) -> None:
        self._listings: dict[str, _Listing | None] = {}

    def find(self, name: str, base: PathLike = "") -> str | None:
        """The path of the file with this name, relative to `base`."""
        folder, file_name = self._folder_of(name, base)
        return (folder.exactly(file_name) or folder.loosely(file_name)) if folder else None

    def find_listed(self, name: str, source: PathLike, line: int | None) -> str | None:
        """As in OpenCV's various tools: relative to the list `source`, or to the working folder."""
        places = [self._folder_of(name, base) for base in (os.path.dirname(source), "")]
        exact = [folder.exactly(file_name) for folder, file_name in places if folder]
        loose = (folder.loosely(file_name) for folder, file_name in places if folder)
        paths = list(dict.fromkeys(filter(None, exact if any(exact) else loose)))
        if len(paths) > 1 and not filecmp.cmp(paths[0], paths[1], shallow=False):
            both = " or ".join(map(os.path.abspath, paths))
            way_out = "give its full path, or run from this file's folder"
            raise FileError(source, f"{name} could be {both}; {way_out}", line)
        return paths[0] if paths else None

    def _folder_of(self, name: str, base: PathLike) -> tuple["_Listing | None", str]:
        head, slash, file_name = name.replace("\\", "/").rpartition("/")
        return self._list(os.path.join(base, head + slash)), file_name

    def _list(self, folder: str) -> "_Listing | None":
        if folder not in self._listings:
            path = self._respell(folder)
            self._listings[folder] = None if path is None else _Listing(path)
        return self._listings[folder]

    def _respell(self, folder: str) -> str | None:
        """The folder's path as the disk spells it, if it exists."""
        wrong: list[str] = []
        while folder and not os.path.isdir(folder):
            folder, name = os.path.split(folder.rstrip("/"))
            if not name:  # A drive that does not exist.
                return None
            wrong.append(name)
        path: str | None = folder or os.curdir
        while path and wrong:
            parent = self._list(path)
            path = parent.subfolder(wrong.pop()) if parent else None
        return path


class _Listing:
    """One folder's contents."""

    def __init__(self, folder: str) -> None:
        # Tidying `link/..` away would lead somewhere else.
        tidy = os.path.normpath(folder)
        tidy = tidy if os.path.realpath(tidy) == os.path.realpath(folder) else folder
        self._prefix = "" if tidy == os.curdir else os.path.join(tidy, "")
        self._files: set[str] = set()
        self._folders: set[str] = set()
        try:
            with os.scandir(folder) as entries:
                for entry in entries:
                    (self._files if entry.is_file() else self._folders).add(entry.name)
        except OSError:
            pass  # What cannot be listed is reported as missing.

    def exactly(self, name: str) -> str | None:
        return self._prefix + name if name in self._files else None

    def loosely(self, name: str) -> str | None:
        found = self._folded_files.get(fold(name))
        return found and self._prefix + found

    def subfolder(self, name: str) -> str | None:
        alike = (folder for folder in sorted(self._folders) if fold(folder) == fold(name))
        found = name if name in self._folders else next(alike, None)
        return found and self._prefix + found

    @cached_property
    def _folded_files(self) -> dict[str, str]:
        return {fold(name): name for name in sorted(self._files, reverse=True)}


def fold(name: str) -> str:
    """The same for names that differ only in case or Unicode form."""
    return unicodedata.normalize("NFKC", name).casefold()


def shared_start(paths: Sequence[Sequence[str]]) -> int:
    """How many of their first parts all these paths have in common."""
    levels = zip(*paths, strict=False)
    return sum(1 for _ in itertools.takewhile(lambda names: len(set(names)) == 1, levels))


def none_found(source: PathLike, names: Sequence[str], line: int | None) -> FileError:
    """The error for a file none of whose images exists. `line` is the first one's."""
    bases = os.path.dirname(source), ""
    places = dict.fromkeys(os.path.abspath(os.path.join(base, names[0])) for base in bases)
    cause = f"none of its {len(names)} images exists. The first, {names[0]}, "
    cause += f"was sought at {' and '.join(places)}; correct the paths or move the images"
    if not names[0].isascii():
        cause += ". If that name is garbled, the file's encoding is the cause: save it as UTF-8"
    return FileError(source, cause, line)


def missing_reason(source: PathLike, missing: Sequence[str]) -> str:
    """How an account speaks of the images that a file names in vain."""
    plain = all(map(str.isascii, missing))
    if plain or decode(read_bytes(source, limits.MAX_TEXT_BYTES)).is_unicode:
        return "missing images"
    return "missing images, perhaps because their list's encoding is not UTF-8"
