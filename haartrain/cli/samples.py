"""`haartrain samples`: making, merging and looking into .vec files."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click
import numpy as np

from haartrain import threads
from haartrain.cascade import Window
from haartrain.cli.console import say
from haartrain.cli.options import SEED, Size, threads_option
from haartrain.datasets.lists import read_backgrounds
from haartrain.datasets.readers import is_labelled, read_splits
from haartrain.errors import FileError, refuse_if
from haartrain.files import refuse_overwriting
from haartrain.images import write_image
from haartrain.report.sheets import write_sheet
from haartrain.samples.cut import cut_boxes
from haartrain.samples.distort import Cutout, Distortion, Painter, distorted_samples
from haartrain.samples.scenes import write_scenes
from haartrain.samples.vec import read_vec, read_vecs, write_vec

_option = functools.partial(click.option, show_default=True)
_COUNT = click.IntRange(min=1)
_GREY = click.IntRange(0, 255)
_new_window = _option("--window", type=Size(), default="24x24", help="The samples' size.")
_old_window = _option("--window", type=Size(), help="The samples' size. [default: found from them]")


def _output(metavar: str) -> Callable[[Any], Any]:
    return _option("-o", "--output", required=True, metavar=metavar, help="Where to write.")


def _pasting(function: Callable[..., None]) -> Callable[..., None]:
    """The arguments of the two commands that distort a picture."""
    degrees, default = click.FloatRange(0, 180), Distortion()
    for decorate in reversed(
        [
            click.argument("picture"),
            _new_window,
            _option("-n", "--count", type=_COUNT, default=1000, metavar="N"),
            _option("--backgrounds", multiple=True, metavar="PATH", help="A folder or a list."),
            _option("--transparent", type=_GREY, help="The grey around an object with no alpha."),
            _option("--tolerance", type=_GREY, default=80, help="Of --transparent."),
            _option("--tilt", type=degrees, default=30, help="Degrees, out of the plane."),
            _option("--turn", type=degrees, default=10, help="Degrees, in the plane."),
            _option("--brightness", type=_GREY, default=default.brightness, help="Grey levels."),
            _option("--invert", type=click.FloatRange(0, 1), default=0, help="Share to invert."),
            _option("--seed", type=SEED, default=0, metavar="N"),
            threads_option(),
        ]
    ):
        function = decorate(function)
    return function


def _object(options: dict[str, Any]) -> tuple[Cutout, Distortion]:
    grey = options["transparent"]
    tilt, turn = np.radians([options["tilt"], options["turn"]])
    return (
        Cutout.read(options["picture"], grey, options["tolerance"]),
        Distortion(tilt, tilt, turn, options["brightness"], options["invert"], grey or 0),
    )


def _save(path: str, samples: np.ndarray) -> None:
    write_vec(path, samples)
    say(f"Wrote {_summary(samples)} to {path}")


def _summary(samples: np.ndarray) -> str:
    count, height, width = samples.shape
    return f"{count} samples of {width}x{height}" if count else "no samples"


def _vec_name(_context: click.Context, _option: click.Parameter, path: str) -> str:
    """A data set is many files; insisting on the suffix keeps every one of them safe."""
    if Path(path).suffix.lower() != ".vec":
        raise click.BadParameter("the name must end in .vec")
    return path


_vec_output = _option("-o", "--output", required=True, metavar="FILE.vec", callback=_vec_name)


@click.group()
def command() -> None:
    """Make, merge, describe and unpack .vec files."""


@command.command()
@click.argument("dataset")
@_vec_output
@_new_window
@_option("--label", metavar="NAME", help="The class to cut, if there are several.")
@_option("--split", type=click.Choice(["train", "valid", "test"]), default="train")
@_option("-n", "--count", type=_COUNT, metavar="N", help="Stop after this many. [default: all]")
@threads_option()
def cut(dataset: str, output: str, window: Window, split: str, **options: Any) -> None:
    """Cut the boxes out of labelled photos."""
    refuse_overwriting([output], [dataset])
    splits = read_splits(dataset)
    if split not in splits:
        raise FileError(dataset, f"has no {split} split, only {' and '.join(splits)}")
    photos = splits[split].select(options["label"]).photos
    with threads.limit(options["threads"]):
        _save(output, cut_boxes(dataset, photos, window, options["count"]))


@command.command()
@_vec_output
@_pasting
def distort(output: str, window: Window, count: int, seed: int, **options: Any) -> None:
    """Make many samples from one picture of an object."""
    refuse_overwriting([output], [options["picture"], *options["backgrounds"]])
    backgrounds = read_backgrounds(options["backgrounds"])
    cutout, distortion = _object(options)
    with threads.limit(options["threads"]):
        _save(output, distorted_samples(cutout, window, count, backgrounds, distortion, seed))


@command.command()
@_output("DIR")
@_pasting
@_option("--max-scale", type=float, help="Of the object, in windows. [default: suits each image]")
def scenes(output: str, window: Window, count: int, seed: int, **options: Any) -> None:
    """Paste a picture into whole backgrounds, and box it in DIR/info.txt."""
    refuse_if(not options["backgrounds"], "give the images to paste into with --backgrounds")
    backgrounds, info = read_backgrounds(options["backgrounds"]), Path(output, "info.txt")
    painter, inputs = Painter(*_object(options)), [options["picture"], *options["backgrounds"]]
    with threads.limit(options["threads"]):
        write_scenes(info, painter, window, count, backgrounds, options["max_scale"], seed, inputs)
    say(f"Wrote {count} images and {info}")


@command.command()
@click.argument("vec")
@_output("IMAGE")
@_old_window
@_option("-n", "--count", type=_COUNT, default=1000, metavar="N", help="Show the first N.")
@_option("--columns", type=_COUNT, metavar="N")
@_option("--zoom", type=_COUNT, default=2, metavar="N")
def sheet(
    vec: str, output: str, window: Window | None, count: int, columns: int | None, zoom: int
) -> None:
    """Draw samples on a contact sheet."""
    refuse_overwriting([output], [vec])
    samples = read_vec(vec, window)[:count]
    write_sheet(output, samples, zoom, columns)
    say(f"Drew {_summary(samples)} on {output}")


@command.command()
@click.argument("vecs", nargs=-1, required=True)
@_vec_output
@_old_window
def merge(vecs: tuple[str, ...], output: str, window: Window | None) -> None:
    """Join .vec files in the order given."""
    refuse_overwriting([output], vecs)
    _save(output, read_vecs(vecs, window))


@command.command()
@click.argument("paths", nargs=-1, required=True)
@_old_window
def describe(paths: tuple[str, ...], window: Window | None) -> None:
    """Say what .vec files or labelled data sets hold."""
    for path in paths:
        if not (is_labelled(path) or Path(path).is_dir()):
            samples = read_vec(path, window)
            repeats = len(samples) - len({sample.tobytes() for sample in samples})
            say(
                f"{path}: {_summary(samples)}" + (f", {repeats} of them repeats" if repeats else "")
            )
            continue
        for dataset in read_splits(path).values():
            empty = sum(not photo.boxes for photo in dataset.photos)
            say(f"{dataset.name}: {len(dataset.photos)} photos, {empty} of them without boxes")
            for label, count in dataset.labels().most_common():
                say(f"  {count} boxes" + (f" of {label}" if label else ""))


@command.command()
@click.argument("vec")
@_output("DIR")
@_old_window
def unpack(vec: str, output: str, window: Window | None) -> None:
    """Write each sample as DIR/000001.png and so on."""
    samples = read_vec(vec, window)
    paths = [Path(output, f"{number:06}.png") for number in range(1, len(samples) + 1)]
    refuse_overwriting(paths, [vec])
    threads.map_all(lambda index: write_image(paths[index], samples[index]), range(len(paths)))
    say(f"Wrote {_summary(samples)} to {output}")
