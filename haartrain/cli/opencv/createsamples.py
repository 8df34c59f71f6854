"""opencv_createsamples' flags and console, on the `samples` package."""

import logging
import math
from typing import Any

import click
import numpy as np

from haartrain import threads
from haartrain.cli.console import say
from haartrain.cli.opencv.shared import COUNT, announce, flag, own_options
from haartrain.cli.options import OpenCVCommand, threads_option
from haartrain.datasets import info
from haartrain.datasets.lists import read_backgrounds
from haartrain.files import refuse_overwriting
from haartrain.report.sheets import write_sheet
from haartrain.samples.cut import cut_boxes
from haartrain.samples.distort import Cutout, Distortion, Painter, distorted_samples
from haartrain.samples.scenes import write_scenes
from haartrain.samples.vec import read_vec, write_vec

_Flags = dict[str, Any]
_GREY = click.IntRange(0, 255)
_ZOOM = 4.0
_MOST_SHOWN = 1000  # By -show, after making samples.

log = logging.getLogger(__name__)


@click.command(cls=OpenCVCommand)
@flag("-info", "info", metavar="FILE", help="Boxes to cut; with -img and -bg, the list to write.")
@flag("-img", "img", metavar="FILE", help="One picture of the object.")
@flag("-vec", "vec", metavar="FILE", help="The samples to write; given alone, to show.")
@flag("-bg", "bg", metavar="LIST", help="Backgrounds: a list, or a folder.")
@flag("-num", "num", type=COUNT, default=1000, metavar="N")
@flag("-bgcolor", "bgcolor", type=_GREY, default=0, help="The grey that is transparent in -img.")
@flag("-bgthresh", "bgthresh", default=80, help="Greys this near to -bgcolor are transparent too.")
@flag("-inv", "inv", is_flag=True, help="Invert the object's greys.")
@flag("-randinv", "randinv", is_flag=True, help="Invert half of the samples.")
@flag("-maxidev", "maxidev", type=_GREY, default=40, help="The greatest change of brightness.")
@flag("-maxxangle", "maxxangle", default=1.1, help="Radians.")
@flag("-maxyangle", "maxyangle", default=1.1, help="Radians.")
@flag("-maxzangle", "maxzangle", default=0.5, help="Radians.")
@flag(
    "-show",
    "show",
    type=click.FloatRange(0, 64, min_open=True),
    is_flag=False,
    flag_value=_ZOOM,
    metavar="[SCALE]",
    help="Also write a contact sheet, named as the .vec file with .png added.",
)
@flag("-w", "w", default=24)
@flag("-h", "h", default=24)
@flag("-maxscale", "maxscale", default=-1.0, help="Of test objects; negative suits each image.")
@flag("-rngseed", "rngseed", default=12345)
# OpenCV 3.4 skips this flag of 2.4's, so tutorials still pass it.
@flag("-pngoutput", "pngoutput", is_flag=False, flag_value="", hidden=True)
@own_options
@threads_option()
def command(**flags: Any) -> None:
    """Make or show samples with opencv_createsamples' flags, files and console output."""
    announce("opencv_createsamples")
    _print_parameters(flags)
    with threads.limit(flags["threads"]):
        if flags["img"] and flags["vec"]:
            _distort(flags)
        elif flags["img"] and flags["bg"] and flags["info"]:
            _make_scenes(flags)
        elif flags["info"] and flags["vec"]:
            _cut(flags)
        elif flags["vec"]:
            _view(flags)
        else:
            modes = "-img and -vec; -img, -bg and -info; -info and -vec; or -vec alone"
            raise click.UsageError(f"Nothing to do. Give {modes}.")


def _distort(flags: _Flags) -> None:
    say("Create training samples from single image applying distortions...")
    backgrounds = read_backgrounds([flags["bg"]] if flags["bg"] else [])
    _protect(flags, [flags["img"], *filter(None, [flags["bg"]]), *backgrounds])
    cutout, distortion = _object(flags)
    samples = distorted_samples(
        cutout, _window(flags), flags["num"], backgrounds, distortion, _seed(flags)
    )
    _save(flags, samples)
    say("Done")


def _make_scenes(flags: _Flags) -> None:
    say("Create test samples from single image applying distortions...")
    backgrounds = read_backgrounds([flags["bg"]])
    count = min(flags["num"], len(backgrounds))
    if count < flags["num"]:
        log.warning("-num is %d, but there are %d backgrounds: one image each", flags["num"], count)
    write_scenes(
        flags["info"],
        Painter(*_object(flags)),
        _window(flags),
        count,
        backgrounds,
        None if flags["maxscale"] < 0 else flags["maxscale"],
        _seed(flags),
        inputs=[flags["img"], flags["bg"]],
    )
    say("Done")


def _cut(flags: _Flags) -> None:
    say("Create training samples from images collection...")
    photos = info.read(flags["info"])
    _protect(flags, [flags["info"], *(photo.path for photo in photos)])
    samples = cut_boxes(flags["info"], photos, _window(flags), flags["num"])
    _save(flags, samples)
    say(f"Done. Created {len(samples)} samples")


def _view(flags: _Flags) -> None:
    say("View samples from vec file...")
    source = click.get_current_context().get_parameter_source
    given = any(source(side) is not click.core.ParameterSource.DEFAULT for side in "wh")
    _show(flags, read_vec(flags["vec"], _window(flags) if given else None)[: flags["num"]])
    say("Done")


def _protect(flags: _Flags, inputs: list[str]) -> None:
    refuse_overwriting([flags["vec"], *([_sheet(flags)] if flags["show"] else [])], inputs)


def _save(flags: _Flags, samples: np.ndarray) -> None:
    write_vec(flags["vec"], samples)
    if flags["show"]:
        _show(flags, samples[:_MOST_SHOWN])


def _show(flags: _Flags, samples: np.ndarray) -> None:
    write_sheet(_sheet(flags), samples, math.ceil(flags["show"] or _ZOOM))
    say(f"Wrote a contact sheet of {len(samples)} samples to {_sheet(flags)}")


def _sheet(flags: _Flags) -> str:
    """Not logo.png for logo.vec, which may well be the picture it was made from."""
    return f"{flags['vec']}.png"


def _object(flags: _Flags) -> tuple[Cutout, Distortion]:
    x, y, z = (abs(flags[f"max{axis}angle"]) for axis in "xyz")
    invert = 0.5 if flags["randinv"] else float(flags["inv"])
    return (
        Cutout.read(flags["img"], flags["bgcolor"], flags["bgthresh"]),
        Distortion(x, y, z, flags["maxidev"], invert, flags["bgcolor"]),
    )


def _window(flags: _Flags) -> tuple[int, int]:
    return flags["w"], flags["h"]


def _seed(flags: _Flags) -> int:
    return flags["seed"] or flags["rngseed"] % 2**32


def _print_parameters(flags: _Flags) -> None:
    lines = {
        "Info file name": flags["info"],
        "Img file name": flags["img"],
        "Vec file name": flags["vec"],
        "BG  file name": flags["bg"],
        "Num": flags["num"],
        "BG color": flags["bgcolor"],
        "BG threshold": flags["bgthresh"],
        "Invert": "RANDOM" if flags["randinv"] else str(flags["inv"]).upper(),
        "Max intensity deviation": flags["maxidev"],
        **{f"Max {axis} angle": flags[f"max{axis}angle"] for axis in "xyz"},
        "Show samples": str(bool(flags["show"])).upper(),
        **({"Scale": flags["show"]} if flags["show"] else {}),
        "Width": flags["w"],
        "Height": flags["h"],
        "Max Scale": flags["maxscale"],
        "RNG Seed": _seed(flags),
    }
    for name, value in lines.items():
        shown = f"{value:g}" if isinstance(value, float) else value
        say(f"{name}: {'(NULL)' if value is None else shown}")
