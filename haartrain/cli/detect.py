"""`haartrain detect`."""

import itertools
import os
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from haartrain import formats
from haartrain import threads as pool
from haartrain.cli.console import say
from haartrain.cli.options import Size, style_option, threads_option
from haartrain.errors import FileError
from haartrain.files import refuse_overwriting
from haartrain.report.tables import render

_HEAD = ("image", "x", "y", "width", "height", "neighbors", "score")


@click.command()
@click.argument("cascade")
@click.argument("images", nargs=-1, required=True)
@click.option("--scale-factor", default=1.1, show_default=True)
@click.option("--min-neighbors", default=3, show_default=True, help="0 gives every window.")
@click.option("--min-size", type=Size(), default="0")
@click.option("--max-size", type=Size(), default="0")
@style_option
@click.option("--draw", metavar="DIR", help="Write copies of the images, with their boxes, here.")
@threads_option()
def command(
    cascade: str,
    images: Sequence[str],
    scale_factor: float,
    min_neighbors: int,
    min_size: tuple[int, int],
    max_size: tuple[int, int],
    style: str,
    draw: str | None,
    threads: int | None,
) -> None:
    """Find objects in IMAGES, which are files or folders. CASCADE is a file or a name."""
    from haartrain.detection.detector import Detector
    from haartrain.images import read_colour, write_image
    from haartrain.report.boxes import draw_boxes

    detector, paths = Detector(formats.load(cascade)), image_paths(images)
    copies = _copies(paths, Path(draw)) if draw else {}
    refuse_overwriting(copies.values(), paths)
    rows, failed = [], False
    for path in paths:
        try:
            image = read_colour(path)
        except FileError as error:
            say(f"Error: {error}", err=True)
            failed = True
            continue
        with pool.limit(threads):
            found = detector.detect(image, scale_factor, min_neighbors, min_size, max_size)
        for box, neighbors, score in zip(*(column.tolist() for column in found), strict=True):
            rows.append((path, *box, neighbors, round(score, 4)))
        if draw:
            write_image(copies[path], draw_boxes(image, found.boxes))
    say(render(style, _HEAD, rows))
    sys.exit(int(failed))


def image_paths(arguments: Sequence[str]) -> list[str]:
    """The files named, and the images in the folders named."""
    from haartrain.images import find_images

    paths = []
    for argument in arguments:
        found = find_images(argument) if os.path.isdir(argument) else [argument]
        if not found:
            raise FileError(argument, "holds no images")
        paths += found
    return list(dict.fromkeys(paths))


def _copies(paths: Sequence[str], folder: Path) -> dict[str, Path]:
    """Where each image's copy goes. Subfolders are kept, so equal names cannot collide."""
    whole = [Path(os.path.abspath(path)) for path in paths]
    levels = zip(*(path.parent.parts for path in whole), strict=False)
    shared = sum(1 for _ in itertools.takewhile(lambda names: len(set(names)) == 1, levels))
    return {
        name: folder.joinpath(*path.parts[max(shared, 1) :])
        for name, path in zip(paths, whole, strict=True)
    }
