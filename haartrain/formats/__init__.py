"""Cascade files and training folders, converted to and from the one model at the edge."""

import logging
from pathlib import Path

from haartrain.cascade import Cascade, Window
from haartrain.errors import FileError
from haartrain.files import PathLike
from haartrain.formats import cascade_file, haartraining_folder, old_format, stage_folder, stock
from haartrain.formats.cascade_file import dumps, loads, save

__all__ = ["dumps", "load", "loads", "save", "source_files"]

log = logging.getLogger(__name__)


def load(
    source: PathLike, *, band_weight: int | None = None, window: Window | None = None
) -> Cascade:
    """A cascade file, a training folder with what it leaves unsaid, or a cascade by name."""
    path = stock.locate(source)
    if not path.is_dir():
        return cascade_file.read(path)
    finished, has_stages = (
        path / stage_folder.CASCADE_NAME,
        stage_folder.stage_path(path, 0).exists(),
    )
    if finished.exists() and (band_weight is None or not has_stages):
        cascade = cascade_file.read(finished)
        if stage_folder.stage_path(path, len(cascade.stages)).exists():
            log.warning("%s lacks the folder's last stages; --band-weight reads them.", finished)
        return cascade
    if has_stages:
        return _load_traincascade(path, band_weight)
    if haartraining_folder.stage_path(path, 0).exists():
        return _load_haartraining(path, window)
    raise FileError(path, "holds no cascade.xml, stage0.xml or 0/AdaBoostCARTHaarClassifier.txt")


def source_files(source: PathLike) -> list[Path]:
    """The files from which `load` may read this source, and which no output should replace."""
    path = stock.locate(source)
    if not path.is_dir():
        return [path]
    patterns = "params.xml", "stage*.xml", "*/AdaBoostCARTHaarClassifier.txt", "cascade.xml"
    return [file for pattern in patterns for file in path.glob(pattern)]


def _load_traincascade(folder: Path, band_weight: int | None) -> Cascade:
    if (recorded := stage_folder.read_params(folder)) is None:
        raise FileError(folder, "has stage files but not the params.xml that explains them")
    family, params = recorded
    stages = stage_folder.read_stages(folder, family, band_weight=band_weight)
    return Cascade(family.window, tuple(stages), params)


def _load_haartraining(folder: Path, window: Window | None) -> Cascade:
    if window is None:
        raise FileError(
            folder,
            "opencv_haartraining does not record the window's size; give it, as in "
            "`haartrain convert FOLDER cascade.xml --window 24x24`",
        )
    cascade = Cascade(window, tuple(haartraining_folder.read_stages(folder, window)))
    old_format.warn_of_features(folder, cascade)
    return cascade
