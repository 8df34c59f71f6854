"""Errors that are the user's to fix. The command line prints them without a traceback."""

import numbers
import os
from collections.abc import Sequence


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


def check_choice(name: str, value: object, choices: Sequence[object]) -> None:
    listed = ", ".join(map(repr, choices))
    refuse_if(value not in choices, f"{name} must be one of {listed}, not {value!r}")


def check_range(name: str, value: object, low: float, high: float, optional: bool = False) -> None:
    """Refuse a value outside [low, high]. If `low` is an integer, the value must be one too."""
    whole = isinstance(low, int)
    right_type = isinstance(value, numbers.Integral if whole else numbers.Real)
    if not (right_type and low <= value <= high) and not (optional and value is None):  # type: ignore[operator]
        kind = "a whole number" if whole else "a number"
        raise HaartrainError(f"{name} must be {kind} from {low:,} to {high:,}, not {value!r}")
