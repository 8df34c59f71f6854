"""Small inputs for the tests: pictures, and one data set written in each format."""

import json

import cv2
import numpy as np
from PIL import Image

from haartrain.datasets.account import Account
from haartrain.datasets.sources import read_splits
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


def boxes_of(scenes):
    return [[box[:4] for box in scene.rows()] for scene in scenes]


def read(path):
    """The splits of a data set. What was left out goes to the log."""
    account = Account()
    splits = read_splits(path, account)
    account.warn()
    return splits


def sizes(path):
    return {split: len(scenes) for split, scenes in read(path).items()}


def only_boxes(path):
    (photo,) = read(path)["train"]
    return photo.rows()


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


def _cvat(folder):
    box = "<box label='cat' xtl='{}' ytl='{}' xbr='{}' ybr='{}'/>"
    images = "".join(
        f"<image name='{name}'>{''.join(box.format(*corners(b)) for b in boxes)}</image>"
        for name, boxes in BOXES.items()
    )
    return text(folder / "annotations.xml", f"<annotations>{images}</annotations>")


def _labelme(folder):
    for name, boxes in BOXES.items():
        points = (np.reshape(corners(box), (2, 2))[::-1].tolist() for box in boxes)
        shapes = [{"label": "cat", "points": p, "shape_type": "rectangle"} for p in points]
        document = {"shapes": shapes, "imagePath": f"..\\old\\{name}"}
        text(folder / name.replace(".png", ".json"), json.dumps(document))
    return folder


def _dota(folder):
    for name, boxes in BOXES.items():
        rows = ("{0} {1} {2} {1} {2} {3} {0} {3} cat 0\n".format(*corners(box)) for box in boxes)
        text(folder / "labelTxt" / name.replace(".png", ".txt"), "".join(rows))
    return folder


def _createml(folder):
    def annotation(x, y, width, height):
        centre = {"x": x + width / 2, "y": y + height / 2}
        return {"label": "cat", "coordinates": centre | {"width": width, "height": height}}

    images = [{"image": n, "annotations": [annotation(*b) for b in BOXES[n]]} for n in BOXES]
    return text(folder / "labels.json", json.dumps(images))


def _keras(folder):
    rows = (
        " ".join([name, *("{},{},{},{},0".format(*corners(box)) for box in boxes)]) + "\n"
        for name, boxes in BOXES.items()
    )
    text(folder / "_classes.txt", "cat\n")
    return text(folder / "_annotations.txt", "".join(rows))


def _csv(folder):
    rows = [f"{n},80,60,cat,{','.join(map(str, corners(b)))}\n" for n in BOXES for b in BOXES[n]]
    head = "filename,width,height,class,xmin,ymin,xmax,ymax\n"
    return text(folder / "labels.csv", "".join([head, *rows, "empty.png,80,60,,,,,\n"]))


def corners(box):
    x, y, width, height = box
    return x, y, x + width, y + height


# Every format but VIA's, which cannot say that an image is empty.
FORMATS = {
    "info": _info,
    "voc": _voc,
    "coco": _coco,
    "yolo": _yolo,
    "imglab": _imglab,
    "cvat": _cvat,
    "labelme": _labelme,
    "dota": _dota,
    "createml": _createml,
    "keras": _keras,
    "csv": _csv,
}


def data_set(folder, kind):
    """Write `BOXES` and their images in one format, and return the labels' own path."""
    for seed, name in enumerate(BOXES):
        picture(folder / name, seed=seed)
    return FORMATS[kind](folder)
