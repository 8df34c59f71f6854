"""Where a cascade can go: a table of the runtimes that may run it, and one of the file writers."""

from pathlib import Path
from typing import Protocol

from haartrain.cascade import Cascade
from haartrain.export import cuda, opencv, openmv, scikit_image
from haartrain.export.fit import Fit
from haartrain.files import PathLike


class Runtime(Protocol):
    """What a runtime's module defines."""

    NAME: str

    def fit(self, cascade: Cascade) -> Fit:
        """Whether the runtime can take the cascade, and how well."""


class Writer(Protocol):
    """What the module of an output format defines."""

    @property
    def SUFFIXES(self) -> tuple[str, ...]: ...

    def write(self, cascade: Cascade, path: Path) -> list[str]:
        """Write the file, or refuse with the reason. Returns what the user should know of it."""


RUNTIMES: tuple[Runtime, ...] = (scikit_image, openmv, cuda)
WRITERS: tuple[Writer, ...] = (opencv,)


def writer_for(path: PathLike) -> Writer | None:
    """The writer that a file's name asks for."""
    name = Path(path).name.lower()
    return next((writer for writer in WRITERS if name.endswith(writer.SUFFIXES)), None)
