"""`haartrain detect`."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from haartrain import formats, limits, threads
from haartrain.cli.console import say, say_data
from haartrain.cli.flags import OfKind, style_flag, threads_flag
from haartrain.datasets.locate import shared_start
from haartrain.errors import FileError
from haartrain.options import Size
from haartrain.outputs import OutputFolder
from haartrain.report.tables import render

_HEAD = ("image", "x", "y", "width", "height", "neighbors", "score")
_SIZE = OfKind(Size(0, limits.MAX_COORDINATE))
_OPENCVS_NEIGHBORS = 3


@click.command()
@click.argument("cascade")
@click.argument("images", nargs=-1, required=True)
@click.option("--scale-factor", default=1.1, show_default=True)
@click.option(
    "--min-neighbors", type=int, help="0 gives every window.  [default: the cascade's own, or 3]"
)
@click.option("--min-size", type=_SIZE, default="0")
@click.option("--max-size", type=_SIZE, default="0")
@style_flag
@click.option("--draw", metavar="DIR", help="Write copies of the images, with their boxes, here.")
@threads_flag
def command(
    cascade: str, images: Sequence[str], style: str, draw: str | None, **flags: Any
) -> None:
    """Find objects in IMAGES, which are files or folders. CASCADE is a file or a name."""
    from haartrain.detection.detector import Detector
    from haartrain.images import encode, read_colour
    from haartrain.report.boxes import draw_boxes

    detector, origins = Detector(formats.load(cascade)), image_paths(images)
    neighbors = flags["min_neighbors"]
    if neighbors is None:
        neighbors = detector.cascade.min_neighbors or _OPENCVS_NEIGHBORS
    search = flags["scale_factor"], neighbors, flags["min_size"], flags["max_size"]
    copies = _copy_names(list(origins)) if draw else {}
    rows, failed = [], False
    with threads.limit(flags["threads"]), OutputFolder(draw or "", origins.values()) as folder:
        if draw:
            folder.claim(copies.values(), inputs=origins)
        for path, origin in origins.items():
            try:
                image = read_colour(path)
            except FileError as error:
                say(f"Error: {error}", err=True)
                failed = True
                continue
            found = detector.detect(image, *search)
            for box, count, score in zip(*(column.tolist() for column in found), strict=True):
                rows.append((path, *box, count, round(score, 4)))
            if draw:
                folder.write(
                    copies[path], encode(draw_boxes(image, found.boxes), path, True), origin
                )
    (say if style == "table" else say_data)(render(style, _HEAD, rows))
    sys.exit(int(failed))


def image_paths(arguments: Sequence[str]) -> dict[str, str]:
    """The files named and the images in the folders named, each with its argument's whole path."""
    from haartrain.files import find_files
    from haartrain.images import is_image, is_marked

    paths: dict[str, str] = {}
    for argument in arguments:
        found = [argument]
        if os.path.isdir(argument):
            found = [
                path for path in find_files(argument) if is_image(path) and not is_marked(path)
            ]
        if not found:
            raise FileError(argument, "holds no images")
        paths |= dict.fromkeys(found, os.path.abspath(argument))
    return paths


def _copy_names(paths: Sequence[str]) -> dict[str, Path]:
    """What each image's copy is called. Subfolders are kept, so equal names cannot collide."""
    whole = [Path(os.path.abspath(path)) for path in paths]
    shared = shared_start([path.parent.parts for path in whole])
    return {
        name: Path(*path.parts[max(shared, 1) :]) for name, path in zip(paths, whole, strict=True)
    }
