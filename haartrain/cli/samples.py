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
from haartrain.cli.flags import WINDOW, OfKind, label_flag, threads_flag
from haartrain.datasets.account import Account
from haartrain.datasets.scene import count_classes, select_class
from haartrain.datasets.sources import read_images, read_source, read_splits
from haartrain.errors import FileError, refuse_if
from haartrain.images import encode, write_image
from haartrain.outputs import OutputFolder, protect_inputs
from haartrain.report.sheets import sheet_of
from haartrain.samples.cut import cut_boxes
from haartrain.samples.distort import Cutout, Distortion, Painter, distorted_samples
from haartrain.samples.scenes import SceneMaker, write_scenes
from haartrain.samples.vec import read_vec, read_vecs, write_vec

_option = functools.partial(click.option, show_default=True)
_COUNT = click.IntRange(min=1)
_GREY = click.IntRange(0, 255)
_new_window = _option("--window", type=OfKind(WINDOW), default="24x24", help="The samples' size.")
_old_window = _option(
    "--window", type=OfKind(WINDOW), help="The samples' size, if it is not clear."
)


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
            _option("--seed", type=click.IntRange(0), default=0, metavar="N"),
            threads_flag,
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


def _backgrounds(options: dict[str, Any]) -> list[str]:
    account = Account()
    backgrounds = list(read_images(options["backgrounds"], account))
    account.warn()
    return backgrounds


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
@label_flag
@_option("--split", type=click.Choice(["train", "valid", "test"]), default="train")
@_option("-n", "--count", type=_COUNT, metavar="N", help="Stop after this many. [default: all]")
@threads_flag
def cut(dataset: str, output: str, window: Window, split: str, **options: Any) -> None:
    """Cut the boxes out of labelled photos."""
    protect_inputs([output], [dataset])
    account = Account()
    splits = {name: scenes for name, scenes in read_splits(dataset, account).items() if scenes}
    if split not in splits:
        raise FileError(dataset, f"has no {split} split, only {' and '.join(splits)}")
    photos = select_class(splits, options["label"])[split]
    with threads.limit(options["threads"]):
        samples = cut_boxes(dataset, photos, window, options["count"], account)
    account.warn()
    _save(output, samples)


@command.command()
@_vec_output
@_pasting
def distort(output: str, window: Window, count: int, seed: int, **options: Any) -> None:
    """Make many samples from one picture of an object."""
    protect_inputs([output], [options["picture"], *options["backgrounds"]])
    backgrounds = _backgrounds(options)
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
    painter, info = Painter(*_object(options)), Path(output, "info.txt")
    maker = SceneMaker(painter, window, _backgrounds(options), options["max_scale"], seed)
    with threads.limit(options["threads"]):
        write_scenes(info, maker, count, "scenes", [options["picture"], *options["backgrounds"]])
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
    protect_inputs([output], [vec])
    samples = read_vec(vec, window)[:count]
    write_image(output, sheet_of(samples, zoom, columns), marked=True)
    say(f"Drew {_summary(samples)} on {output}")


@command.command()
@click.argument("vecs", nargs=-1, required=True)
@_vec_output
@_old_window
def merge(vecs: tuple[str, ...], output: str, window: Window | None) -> None:
    """Join .vec files in the order given."""
    protect_inputs([output], vecs)
    _save(output, read_vecs(vecs, window))


@command.command()
@click.argument("paths", nargs=-1, required=True)
@_old_window
def describe(paths: tuple[str, ...], window: Window | None) -> None:
    """Say what .vec files, data sets and folders hold, and what would be left out."""
    for path in paths:
        account = Account()
        contents = read_source(path, account)
        for vec in contents.vecs:
            samples = read_vec(vec, window)
            repeats = len(samples) - len({sample.tobytes() for sample in samples})
            say(f"{vec}: {_summary(samples)}" + (f", {repeats} of them repeats" if repeats else ""))
        for split, photos in contents.splits.items():
            name = path if len(contents.splits) == 1 else f"{path} ({split})"
            empty = sum(not len(photo.boxes) for photo in photos)
            say(f"{name}: {len(photos)} photos, {empty} of them without boxes")
            for label, count in count_classes(photos).most_common():
                say(f"  {count} boxes" + (f" of {label}" if label else ""))
        if contents.pictures:
            say(f"{path}: {len(contents.pictures)} images without labels")
        if contents.negatives:
            negatives = read_images(contents.negatives, account)
            account.use(negatives, "backgrounds")
            say(f"{path}: {len(negatives)} negatives")
        account.use([*contents.pictures, *contents.vecs], "crops")
        account.warn()


@command.command()
@click.argument("vec")
@_output("DIR")
@_old_window
def unpack(vec: str, output: str, window: Window | None) -> None:
    """Write each sample as DIR/000001.png and so on."""
    samples = read_vec(vec, window)
    names = [f"{number:06}.png" for number in range(1, len(samples) + 1)]
    with OutputFolder(output, ["unpack"]) as folder:
        folder.claim(names, inputs=[vec])
        threads.map_all(
            lambda n: folder.write(names[n], encode(samples[n], names[n]), "unpack"),
            range(len(names)),
        )
    say(f"Wrote {_summary(samples)} to {output}")
