"""Give each reader of training data mutated files.

Any outcome but a result or a HaartrainError is a bug: it is printed, and the exit status is 1.
"""

import argparse
import contextlib
import itertools
import json
import logging
import random
import re
import sys
import tempfile
import time
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
from fuzz_cascades import mutate

from haartrain.datasets.account import Account
from haartrain.datasets.sources import read_images, read_source
from haartrain.errors import HaartrainError
from haartrain.images import read_grey, size_and_orientation, write_image
from haartrain.samples.vec import read_vec, write_vec

_COCO = {
    "images": [{"id": 1, "file_name": "a.png", "width": 8, "height": 6}],
    "annotations": [{"image_id": 1, "category_id": 2, "bbox": [1, 2, 3.5, 4], "iscrowd": 0}],
    "categories": [{"id": 2, "name": "cat"}],
}
_VOC = """<annotation>
<folder>images</folder><filename>a.png</filename><path>C:\\old\\a.png</path>
<size><width>8</width><height>6</height></size>
<object><name>cat</name><difficult>0</difficult>
<bndbox><xmin>1</xmin><ymin>2</ymin><xmax>5.5</xmax><ymax>6</ymax></bndbox>
</object>
</annotation>"""
_IMGLAB = """<dataset><images>
<image file='a.png' width='8' height='6'>
<box top='1' left='2' width='3' height='4' ignore='1'><label>cat</label></box>
</image>
</images></dataset>"""
_CVAT = """<annotations><image name="a.png" width="8" height="6">
<box label="cat" xtl="1" ytl="1" xbr="5" ybr="4" rotation="10"/>
<polygon label="cat" points="1,1;5,2;3,4"/><ellipse label="cat" cx="4" cy="3" rx="2" ry="1"/>
</image></annotations>"""
_LABELME = {
    "shapes": [{"label": "cat", "points": [[3, 3], [4, 4]], "shape_type": "circle"}],
    "imagePath": "a.png",
    "imageWidth": 8,
    "imageHeight": 6,
}
_REGIONS = [
    {"shape_attributes": shape, "region_attributes": {"type": {"cat": True}}}
    for shape in (
        {"name": "rect", "x": 1, "y": 1, "width": 4, "height": 3},
        {"name": "polygon", "all_points_x": [1, 5, 3], "all_points_y": [1, 2, 4]},
    )
]
_CREATEML = [
    {"image": "a.png", "annotations": [{"coordinates": {"x": 3, "y": 3, "width": 2, "height": 2}}]}
]
_VIA_TABLE = """filename,region_shape_attributes,region_attributes
a.png,"{""name"":""circle"",""cx"":3,""cy"":3,""r"":2}","{""class"":""cat""}"
"""

# The file to mutate and its valid contents, by reader.
_TEXTS = {
    "list": ("bg.txt", '# mine\na.png\n"./A.PNG"\r\n..\\gone\\b 2.jpg\n'),
    "info": ("info.txt", 'a.png 2 0 0 4 4\n1 1 2.5 3\n"a.png" 0\nmy b.png\t1 0 0 1 1\n'),
    "voc": ("a.xml", _VOC),
    "coco": ("a.json", json.dumps(_COCO, indent=0)),
    "yolo": ("a.txt", "0 0.5 0.5 0.25 0.25\n1 0.1 0.1 0.9 0.2 0.5 0.8\n"),
    "yaml": ("data.yaml", "path: .\ntrain: [a, bg.txt]\nval: ../b\nnames:\n  0: cat\n  1: 'a'\n"),
    "darknet": ("obj.data", "classes = 1\ntrain = data/bg.txt\nnames = obj.names\n"),
    "imglab": ("set.xml", _IMGLAB),
    "cvat": ("annotations.xml", _CVAT),
    "labelme": ("a.json", json.dumps(_LABELME, indent=0)),
    "via": ("via.json", json.dumps({"a": {"filename": "a.png", "regions": _REGIONS}}, indent=0)),
    "createml": ("set.json", json.dumps(_CREATEML, indent=0)),
    "dota": ("a.txt", "gsd:1\n1 1 5 1 5 4 1 4 cat 0\n1 2 3 2 3 4 1 4 big cat 1\n"),
    "keras": ("_annotations.txt", "a.png 1,1,5,4,0 2,2,4.5,5,1\na.png\n"),
    "csv": ("set.csv", "filename,width,height,class,xmin,ymin,xmax,ymax\na.png,8,6,cat,1,1,5,4\n"),
    "via-csv": ("via.csv", _VIA_TABLE),
}
_PAIRED = ("yolo", "dota")
_ROOTED = re.compile(rb"(?<![\w.<:])[/\\](?!>)")  # The start of an absolute path.
READERS = ("vec", "jpeg", *_TEXTS)


def prepare(name: str, folder: Path) -> tuple[Path, Callable[[], object]]:
    """Write a valid input. Returns its path and the call that reads it."""
    image = np.arange(48, dtype=np.uint8).reshape(6, 8)
    write_image(folder / "a.png", image)
    if name == "vec":
        write_vec(path := folder / "a.vec", np.stack([image, 2 * image]))
        return path, lambda: (read_vec(path, None), read_vec(path, (8, 6)))
    if name == "jpeg":
        write_image(path := folder / "a.jpg", image)
        return path, lambda: (size_and_orientation(path), read_grey(path))
    path = folder / _TEXTS[name][0]
    path.write_bytes(_TEXTS[name][1].encode())
    if name == "list":
        return path, lambda: read_images([path], Account())
    if name in ("yaml", "darknet"):
        write_image(folder / "a" / "b.png", image)
        for labels in ("a.txt", "a/b.txt"):
            (folder / labels).write_text(_TEXTS["yolo"][1])
        (folder / "bg.txt").write_text("a.png")
    return path, lambda: read_source(folder if name in _PAIRED else path, Account())


def mutants(valid: bytes, seed: int, names_paths: bool) -> Iterator[bytes]:
    """Endless mutations. None names an absolute path: `train: /` would search the whole disk."""
    rng = random.Random(seed)
    while True:
        data = mutate(valid, rng)
        if not (names_paths and _ROOTED.search(data)):
            yield data


def fuzz(name: str, folder: Path, count: int, seed: int) -> int:
    """Report on one reader, and return the number of bugs."""
    path, read = prepare(name, folder)
    read()
    bugs, refused, slowest = 0, 0, 0.0
    for data in itertools.islice(mutants(path.read_bytes(), seed, name in _TEXTS), count):
        path.unlink()  # Some file systems flush a file that is overwritten.
        path.write_bytes(data)
        began = time.perf_counter()
        try:
            read()
        except HaartrainError:
            refused += 1
        except Exception:
            bugs += 1
            print(f"{name}: {data!r:.1000}\n{traceback.format_exc()}")
        slowest = max(slowest, time.perf_counter() - began)
    print(
        f"{name}: {count} inputs, {refused} refused, {bugs} bugs; slowest {slowest:.2f} s",
        flush=True,
    )
    return bugs


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("readers", nargs="*", help=f"default: {', '.join(READERS)}")
    parser.add_argument("--count", type=int, default=100_000, help="inputs for each reader")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if unknown := set(args.readers) - set(READERS):
        parser.error(f"there is no reader {unknown.pop()}")
    logging.disable()
    with tempfile.TemporaryDirectory() as root, contextlib.chdir(root):
        # Nested, so that a mutated `..` still leads to a small folder of our own.
        folders = {name: Path(name, "a", "b", "set") for name in args.readers or READERS}
        return int(sum(fuzz(*job, args.count, args.seed) for job in folders.items()) > 0)


if __name__ == "__main__":
    sys.exit(main())
