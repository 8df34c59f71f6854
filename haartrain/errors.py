"""Errors that are the user's to fix. The command line prints them without a traceback."""

import os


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
