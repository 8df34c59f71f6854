"""`haartrain.load` and `haartrain.save`."""

from pathlib import Path
from typing import Any

from haartrain import export, formats
from haartrain.api import arguments
from haartrain.cascade import Cascade
from haartrain.errors import refuse_if
from haartrain.files import PathLike
from haartrain.training.settings import Settings


def load(source: PathLike, *, band_weight: int | None = None, window: Any = None) -> Cascade:
    """Read a cascade file, a training folder, or a cascade by name such as `frontalface_alt2`.

    Folders omit things. `band_weight` (2 for OpenCV 3, 3 for OpenCV 2.4) completes the stage files
    of opencv_traincascade, and `window` (width, height) those of opencv_haartraining.
    """
    window = Settings.options()["window"].clean(window)
    return formats.load(arguments.path("source", source), band_weight=band_weight, window=window)


def save(cascade: Any, path: PathLike, *, old_format: bool = False) -> None:
    """Write a cascade, or a `Training`'s, in the format that the name asks for; by default XML."""
    model, target = arguments.cascade(cascade), Path(arguments.path("path", path))
    writer = export.writer_for(target) or export.opencv
    refuse_if(old_format and writer is not export.opencv, f"{target} cannot be in the old format")
    if old_format:
        formats.save(model, target, old_format=True)
    else:
        writer.write(model, target)
