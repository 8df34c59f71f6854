"""The whole job with no download: draw a data set, train on it, and let OpenCV be the judge."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from haartrain import formats
from haartrain.api.training import train
from haartrain.demo.robots import draw_scene
from haartrain.detection.classifier import CascadeClassifier
from haartrain.evaluation.crosscheck import has_opencv_detector, opencv_detector
from haartrain.evaluation.matching import match, near_centre
from haartrain.files import PathLike
from haartrain.images import encode, is_marked, write_image
from haartrain.outputs import claim, update_file
from haartrain.planning.result import Training
from haartrain.report.boxes import draw_boxes
from haartrain.report.sheets import contact_sheet
from haartrain.training.folders.own import OwnFolder

_PHOTOS, _UNSEEN, _PICTURED = 60, 24, 6
_MARK_OF_0_1_0 = ".haartrain-demo"  # That release marked the folder, and not its picture.


class Demo(NamedTuple):
    training: Training
    judge: str
    objects: int
    hits: int
    false: int
    picture: Path


def run_demo(output: PathLike, progress: bool = False) -> Demo:
    """Leave data/, cascade.xml, report.html and detections.png in the folder `output`."""
    folder, random = Path(output), np.random.default_rng(0)
    scenes = [draw_scene(random) for _ in range(_PHOTOS)]
    files = {f"{number:02}.jpg": encode(image, "a.jpg") for number, (image, _) in enumerate(scenes)}
    lines = (
        f"{name} {len(boxes)} {' '.join(map(str, boxes.flat))}\n"
        for name, (_, boxes) in zip(files, scenes, strict=True)
    )
    files["robots.txt"] = "".join(lines).encode()
    # The drawings are the same every time, so the demo knows its own by their contents.
    claim(
        [folder / "data" / name for name in files],
        lambda path: path.is_file() and path.read_bytes() == files[path.name],
    )
    if not (folder / _MARK_OF_0_1_0).exists():
        claim([folder / "detections.png"], is_marked)
    OwnFolder(folder, {})  # Refuses now what training would refuse later.
    for name, data in files.items():
        update_file(folder / "data" / name, data)
    training = train(folder / "data" / "robots.txt", output=folder, progress=progress)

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
    write_image(
        folder / "detections.png", contact_sheet(pictures[:_PICTURED], columns=3), marked=True
    )
    return Demo(training, judge, objects, hits, false, folder / "detections.png")
