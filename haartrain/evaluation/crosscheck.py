"""The cross-check with OpenCV's own detector."""

import collections
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np

from haartrain.cascade import Cascade
from haartrain.detection.crops import judge_crops
from haartrain.detection.detector import Detector
from haartrain.errors import HaartrainError

_POPULATION, _GENERATIONS = 256, 1500


class Comparison(NamedTuple):
    agreed: int  # Windows that both detectors accept.
    only_ours: list[tuple[int, ...]]
    only_opencvs: list[tuple[int, ...]]


def has_opencv_detector() -> bool:
    return hasattr(cv2, "CascadeClassifier")


def opencv_detector(text: bytes, suffix: str = "") -> Any:
    """cv2's detector for the contents of a cascade file, in any format that cv2 reads."""
    if not has_opencv_detector():
        raise HaartrainError(
            f"this OpenCV {cv2.__version__} has no CascadeClassifier to compare with; "
            "replace it with the package opencv-contrib-python-headless"
        )
    # Only a file can be in the old format, and cv2 cannot open every path on Windows.
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "cascade.xml.gz" if suffix == ".gz" else "cascade.xml")
        path.write_bytes(text)
        try:
            detector = cv2.CascadeClassifier(str(path))
        except (cv2.error, SystemError):
            detector = cv2.CascadeClassifier()
    if detector.empty():
        raise HaartrainError(
            "OpenCV cannot load this cascade; `haartrain convert` writes one that it can"
        )
    return detector


def compare(
    ours: Detector, opencvs: Any, image: np.ndarray, scale_factor: float = 1.1
) -> Comparison:
    """The ungrouped windows of both detectors in one image."""
    mine, theirs = (
        collections.Counter(map(tuple, np.reshape(boxes, (-1, 4)).tolist()))
        for boxes in (
            ours.detect(image, scale_factor, 0).boxes,
            opencvs.detectMultiScale(image, scale_factor, 0),
        )
    )
    return Comparison((mine & theirs).total(), sorted(mine - theirs), sorted(theirs - mine))


def built_in_images(cascade: Cascade) -> Iterator[tuple[str, np.ndarray]]:
    """Pictures made for this cascade, since no fixed picture would make every cascade fire."""
    random = np.random.default_rng(0)
    tiles = _breed(cascade, random)
    mosaic = np.block([[tiles[8 * row + column] for column in range(8)] for row in range(8)])
    for zoom in (1, 1.37, 2.6):
        yield f"built-in mosaic at {zoom}x", cv2.resize(mosaic, None, fx=zoom, fy=zoom)
    yield "built-in noise", cv2.resize(random.integers(0, 256, (60, 80, 3), np.uint8), (331, 247))


def _breed(cascade: Cascade, random: np.random.Generator) -> np.ndarray:
    """Evolve windows that the cascade accepts, by brightening and darkening random patches."""
    width, height = cascade.window
    rows, columns = np.arange(height)[:, None], np.arange(width)
    parents = random.integers(96, 160, (1, height, width)).astype(np.uint8)
    for _ in range(_GENERATIONS):
        x, y, across, down, change = random.random((5, _POPULATION, 1, 1))
        patch = (abs(columns - x * width) <= 0.5 + across**2 * width / 3) & (
            abs(rows - y * height) <= 0.5 + down**2 * height / 3
        )
        children = np.resize(parents, patch.shape) + patch * (80 * change - 40).astype(np.int16)
        crops = np.concatenate([parents, children.clip(0, 255).astype(np.uint8)])
        accepted, margins = judge_crops(crops, cascade.feature_type, cascade.stages)
        if accepted.sum() >= 64:
            return crops[accepted]
        lively = crops.std(axis=(1, 2)) > 16
        parents = crops[np.lexsort((-np.minimum(margins, 0.5).sum(axis=0), ~lively))[:8]]
    return crops[np.argsort(~accepted, kind="stable")]
