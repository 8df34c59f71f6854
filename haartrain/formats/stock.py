"""Cascades by name: our own models, then those that come with OpenCV."""

import importlib.util
import os
from pathlib import Path

from haartrain.errors import FileError, near_words
from haartrain.files import PathLike


def names() -> list[str]:
    """Every name that `locate` knows, ours first."""
    return list(_catalogue())


def locate(name_or_path: PathLike) -> Path:
    """The path itself if it exists; otherwise the file of the cascade with that name."""
    given = os.fspath(name_or_path)
    if os.path.exists(given):
        return Path(given)
    if os.path.dirname(given):
        raise FileError(given, "no such file or folder")
    catalogue, name = _catalogue(), _short(given)
    if name in catalogue:
        return catalogue[name]
    near = [known for known in catalogue if name in known] or near_words(name, catalogue)
    cause = "no such file, folder or cascade name"
    if near or catalogue:
        cause += f"; {'did you mean' if near else 'the names are'} {', '.join(near or catalogue)}"
    if not _opencv_files():
        cause += "; for OpenCV's stock cascades, install opencv-contrib-python-headless"
    raise FileError(given, cause)


def _catalogue() -> dict[str, Path]:
    package = Path(__file__).resolve().parents[1]
    installed = package / "models"  # A checkout keeps this folder beside the package.
    ours = (installed if installed.is_dir() else package.with_name("models")).glob("*.xml")
    catalogue: dict[str, Path] = {}
    for path in [*sorted(ours), *_opencv_files()]:
        catalogue.setdefault(_short(path.name), path)
    return catalogue


def _opencv_files() -> list[Path]:
    """The files in `cv2.data`, found without the cost of importing cv2."""
    spec = importlib.util.find_spec("cv2")
    return sorted(Path(spec.origin).parent.glob("data/*.xml")) if spec and spec.origin else []


def _short(name: str) -> str:
    return name.removeprefix("haarcascade_").removesuffix(".xml")
