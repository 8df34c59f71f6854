"""Small inputs for the tests: pictures, and one data set written in each format."""

import json

import cv2
import numpy as np
from PIL import Image

from haartrain.images import write_image

SIZE = (80, 60)
BOXES = {"a.png": [(0, 0, 20, 30), (33, 7, 47, 53)], "b b.png": [(5, 6, 7, 9)], "empty.png": []}


def smooth(width, height, seed=0):
    """Blurred noise, whose neighbouring pixels are alike as a photograph's are."""
    noise = np.random.default_rng(seed).normal(size=(height, width))
    blurred = cv2.GaussianBlur(noise, (0, 0), 1.5)
    return np.clip(128 + 40 * blurred / blurred.std(), 0, 255).astype(np.uint8)


def smooth_samples(count, width, height):
    return np.stack([smooth(width, height, seed) for seed in range(count)])


def picture(path, size=SIZE, seed=0):
    write_image(path, smooth(*size, seed))
    return path


def phone_jpeg(path, stored, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(stored).save(path, exif=exif, quality=95)
    return path


def text(path, content, encoding="utf-8"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode(encoding))
    return path


def boxes_of(dataset):
    return [[(b.x, b.y, b.width, b.height) for b in photo.boxes] for photo in dataset.photos]


def voc_xml(name, objects, size=SIZE, extra=""):
    """`objects` are (label, xmin, ymin, xmax, ymax, difficult)."""
    things = "".join(
        f"<object><name>{label}</name><difficult>{difficult}</difficult>\n<bndbox>"
        f"<xmin>{left}</xmin><ymin>{top}</ymin><xmax>{right}</xmax><ymax>{bottom}</ymax>"
        "</bndbox></object>"
        for label, left, top, right, bottom, difficult in objects
    )
    sides = f"<size><width>{size[0]}</width><height>{size[1]}</height></size>"
    return f"<annotation><filename>{name}</filename>{extra}{sides}{things}</annotation>"


def coco_json(boxes, **extra):
    images = [{"id": i, "file_name": name} for i, name in enumerate(boxes)]
    annotations = [
        {"image_id": i, "category_id": 7, "bbox": box, **extra}
        for i, name in enumerate(boxes)
        for box in boxes[name]
    ]
    categories = [{"id": 7, "name": "cat"}]
    return json.dumps({"images": images, "annotations": annotations, "categories": categories})


def _info(folder):
    lines = (f"{name} {len(b)} {' '.join(map(str, sum(b, ())))}\n" for name, b in BOXES.items())
    return text(folder / "info.dat", "".join(lines))


def _voc(folder):
    for name, boxes in BOXES.items():
        objects = [("cat", x + 1, y + 1, x + w, y + h, 0) for x, y, w, h in boxes]
        text(folder / "Annotations" / name.replace(".png", ".xml"), voc_xml(name, objects))
    return folder / "Annotations"


def _coco(folder):
    return text(folder / "labels.json", coco_json(BOXES))


def _yolo(folder):
    for name, boxes in BOXES.items():
        rows = (np.divide([x + w / 2, y + h / 2, w, h], SIZE * 2) for x, y, w, h in boxes)
        lines = ("0 {:.6f} {:.6f} {:.6f} {:.6f}\n".format(*row) for row in rows)
        text(folder / name.replace(".png", ".txt"), "".join(lines))
    text(folder / "classes.txt", "cat\n")
    return folder


def _imglab(folder):
    box = "<box left='{}' top='{}' width='{}' height='{}'><label>cat</label></box>"
    images = "".join(
        f"<image file='{name}'>{''.join(box.format(*b) for b in boxes)}</image>"
        for name, boxes in BOXES.items()
    )
    return text(folder / "set.xml", f"<dataset><images>{images}</images></dataset>")


FORMATS = {"info": _info, "voc": _voc, "coco": _coco, "yolo": _yolo, "imglab": _imglab}


def data_set(folder, kind):
    """Write `BOXES` and their images in one format, and return the labels' own path."""
    for seed, name in enumerate(BOXES):
        picture(folder / name, seed=seed)
    return FORMATS[kind](folder)
