"""What became of every input file: it was used, or it was left out for a reason."""

import collections
import functools
import logging
import os
from collections.abc import Iterable
from typing import NamedTuple

from haartrain.errors import FileError
from haartrain.files import PathLike

OTHER_FILES = "files that are neither images nor labels"
OWN_OUTPUT = "files that haartrain made"

_EXPECTED = (OTHER_FILES, OWN_OUTPUT)  # Counted, but worth no warning.
_NAMES_SHOWN = 5

log = logging.getLogger(__name__)


class Item(NamedTuple):
    """One line of an account: files or boxes that met one fate."""

    used: bool
    what: str  # A plural, such as "backgrounds" or "missing images".
    names: list[str]

    def __str__(self) -> str:
        more = ", ..." if len(self.names) > _NAMES_SHOWN else ""
        return f"{self.what} ({len(self.names)}): {', '.join(self.names[:_NAMES_SHOWN])}{more}"


class _Fate(NamedTuple):
    used: bool
    what: str
    name: str


class Account:
    """Each file has one fate, under whatever name it is reached. The last one given stands."""

    def __init__(self) -> None:
        self._files: dict[str, _Fate] = {}
        self._notes: list[_Fate] = []
        self._warned: set[tuple[str, str]] = set()
        self._real_folder = functools.cache(os.path.realpath)

    def key(self, path: PathLike) -> str:
        """The same for two spellings of a path, and through links to its folders."""
        folder, name = os.path.split(path)
        return os.path.join(self._real_folder(folder), name)

    def use(self, paths: Iterable[PathLike], role: str) -> None:
        self._files.update((self.key(p), _Fate(True, role, os.fspath(p))) for p in paths)

    def leave_out(self, paths: Iterable[PathLike], reason: str) -> None:
        self._files.update((self.key(p), _Fate(False, reason, os.fspath(p))) for p in paths)

    def leave_out_unless_used(self, paths: Iterable[PathLike], reason: str) -> None:
        """Give a reason to the files that have no fate yet. A later use still takes its place."""
        for path in paths:
            self._files.setdefault(self.key(path), _Fate(False, reason, os.fspath(path)))

    def leave_out_unreadable(self, error: FileError) -> None:
        fate = _Fate(False, "unreadable images", f"{error.path} {error.cause}")
        self._files[self.key(error.path)] = fate

    def note(self, places: Iterable[str], reason: str) -> None:
        """Count something that was left out of a file that is still used, such as a box."""
        self._notes += [_Fate(False, reason, place) for place in places]

    def is_used(self, path: PathLike) -> bool:
        fate = self._files.get(self.key(path))
        return fate is not None and fate.used

    def used_files(self) -> list[str]:
        return [fate.name for fate in self._files.values() if fate.used]

    def items(self) -> list[Item]:
        """What was used, then what was left out."""
        names = collections.defaultdict(list)
        for used, what, name in (*self._files.values(), *self._notes):
            names[used, what].append(name)
        return sorted((Item(*fate, n) for fate, n in names.items()), key=lambda item: not item.used)

    def losses(self) -> list[Item]:
        """What was left out that the user may have meant to be used."""
        return [item for item in self.items() if not item.used and item.what not in _EXPECTED]

    def explanation(self) -> str:
        """The losses, as a clause for an error."""
        return "".join(f"; left out {item}" for item in self.losses())

    def warn(self) -> None:
        """Log the losses that have not been logged yet, one line for each reason."""
        for item in self.losses():
            if new := [name for name in item.names if (item.what, name) not in self._warned]:
                self._warned.update((item.what, name) for name in new)
                log.warning("left out %s", item._replace(names=new))
