"""OpenCV's own files, which `formats` reads as well as writes."""

from pathlib import Path

from haartrain import formats
from haartrain.cascade import Cascade

SUFFIXES = tuple(kind + gz for kind in (".xml", ".yml", ".yaml", ".json") for gz in ("", ".gz"))


def write(cascade: Cascade, path: Path) -> list[str]:
    formats.save(cascade, path)
    return []
