"""Errors that are the user's to fix. The command line prints them without a traceback."""

import difflib
import os
from collections.abc import Iterable


class HaartrainError(ValueError):
    """Bad input or settings. The message gives the cause and the way out."""


class FileError(HaartrainError):
    """A file that cannot be used, with the line at fault where there is one."""

    def __init__(self, path: str | os.PathLike[str], cause: str, line: int | None = None) -> None:
        super().__init__(path, cause, line)
        self.path, self.cause, self.line = os.fspath(path), cause, line

    def __str__(self) -> str:
        place = self.path if self.line is None else f"{self.path}, line {self.line}"
        return f"{place}: {self.cause}"


def refuse_if(condition: object, message: str) -> None:
    if condition:
        raise HaartrainError(message)


def near_words(word: str, known: Iterable[str], likeness: float = 0.6) -> list[str]:
    """The known words that this may be a misspelling of, likeliest first. Case is ignored."""
    spelt = {name.casefold(): name for name in known}
    return [spelt[n] for n in difflib.get_close_matches(word.casefold(), spelt, cutoff=likeness)]


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A clause to end a message with, or nothing if no known word is near."""
    near = near_words(word, known)
    return f"; did you mean {near[0]!r}?" if near else ""


def reason_for(error: Exception) -> str:
    """The system's words for a failure, without the error number and the path."""
    return getattr(error, "strerror", None) or str(error)
