"""The whole job with no download: draw a data set, train on it, and let OpenCV be the judge."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from haartrain import api, formats
from haartrain.demo.robots import draw_scene
from haartrain.detection.classifier import CascadeClassifier
from haartrain.errors import FileError
from haartrain.evaluation.crosscheck import has_opencv_detector, opencv_detector
from haartrain.evaluation.matching import match, near_centre
from haartrain.files import PathLike, make_folder, write_atomically
from haartrain.images import write_image
from haartrain.planning.assessment import Training
from haartrain.report.boxes import draw_boxes
from haartrain.report.sheets import contact_sheet

_PHOTOS, _UNSEEN, _PICTURED = 60, 24, 6
_MARK = ".haartrain-demo"


class Demo(NamedTuple):
    training: Training
    judge: str
    objects: int
    hits: int
    false: int
    picture: Path


def run_demo(output: PathLike, progress: bool = False) -> Demo:
    """Leave data/, cascade.xml, report.html and detections.png in the folder `output`."""
    folder, random = make_folder(output), np.random.default_rng(0)
    if any(folder.iterdir()) and not (folder / _MARK).exists():
        raise FileError(
            folder, "is not empty, and the demo would write over its files; choose another folder"
        )
    (folder / _MARK).touch()
    lines = []
    for number in range(_PHOTOS):
        image, boxes = draw_scene(random)
        write_image(folder / "data" / f"{number:02}.jpg", image)
        lines.append(f"{number:02}.jpg {len(boxes)} {' '.join(map(str, boxes.flat))}\n")
    write_atomically(folder / "data" / "robots.txt", "".join(lines).encode())
    training = api.train(folder / "data" / "robots.txt", output=folder, progress=progress)

    if has_opencv_detector():
        judge, detector = "OpenCV's detector", opencv_detector(formats.dumps(training.cascade))
    else:
        judge, detector = (
            "This OpenCV has no cascade detector; haartrain's",
            CascadeClassifier(training.cascade),
        )
    objects = hits = false = 0
    pictures = []
    for _ in range(_UNSEEN):
        image, boxes = draw_scene(random)
        found = np.reshape(detector.detectMultiScale(image, 1.1, training.min_neighbors), (-1, 4))
        hit, wrong = match(found, boxes, np.zeros(len(boxes), np.bool_), near_centre)
        objects, hits, false = objects + len(boxes), hits + int(hit.sum()), false + int(wrong.sum())
        pictures.append(draw_boxes(image, found))
    write_image(folder / "detections.png", contact_sheet(pictures[:_PICTURED], columns=3))
    return Demo(training, judge, objects, hits, false, folder / "detections.png")
