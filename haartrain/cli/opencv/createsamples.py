"""opencv_createsamples' flags and console, on the `samples` package."""

import logging
import math
from pathlib import Path
from typing import Any

import click
import numpy as np

from haartrain import threads
from haartrain.cli.console import say
from haartrain.cli.opencv.shared import COUNT, announce, flag, own_flags, was_typed
from haartrain.cli.opencv.words import OpenCVCommand
from haartrain.datasets.account import Account
from haartrain.datasets.labelled import read_records
from haartrain.datasets.sources import read_images
from haartrain.images import is_marked, write_image
from haartrain.outputs import claim, protect_inputs
from haartrain.report.sheets import sheet_of
from haartrain.samples.cut import cut_boxes
from haartrain.samples.distort import Cutout, Distortion, Painter, distorted_samples
from haartrain.samples.scenes import SceneMaker, write_scenes
from haartrain.samples.vec import read_vec, write_vec

_Flags = dict[str, Any]
_GREY = click.IntRange(0, 255, clamp=True)
_ZOOM = 4.0
_MOST_SHOWN = 1000  # By -show, after making samples.

log = logging.getLogger(__name__)


@click.command(cls=OpenCVCommand)
@flag("-info", metavar="FILE", help="Boxes to cut; with -img and -bg, the list to write.")
@flag("-img", metavar="FILE", help="One picture of the object.")
@flag("-vec", metavar="FILE", help="The samples to write; given alone, to show.")
@flag("-bg", metavar="LIST", help="Backgrounds: a list, or a folder.")
@flag("-num", type=COUNT, default=1000, metavar="N", help="Of boxes, all.")
@flag("-bgcolor", type=_GREY, default=0, help="The grey that is transparent in -img.")
@flag("-bgthresh", default=80, help="Greys this near to -bgcolor are transparent too.")
@flag("-inv", is_flag=True, help="Invert the object's greys.")
@flag("-randinv", is_flag=True, help="Invert half of the samples.")
@flag("-maxidev", type=_GREY, default=40, help="The greatest change of brightness.")
@flag("-maxxangle", default=1.1, help="Radians.")
@flag("-maxyangle", default=1.1, help="Radians.")
@flag("-maxzangle", default=0.5, help="Radians.")
@flag(
    "-show",
    type=click.FloatRange(0, 64, min_open=True),
    is_flag=False,
    flag_value=_ZOOM,
    metavar="[SCALE]",
    help="Also write a contact sheet, named as the .vec file with .png added.",
)
@flag("-w", default=24)
@flag("-h", default=24)
@flag("-maxscale", default=-1.0, help="Of test objects; negative suits each image.")
@flag("-rngseed", default=12345)
# OpenCV 3.4 skips this flag of 2.4's, so tutorials still pass it.
@flag("-pngoutput", is_flag=False, flag_value="", hidden=True)
@own_flags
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
    backgrounds = _backgrounds(flags)
    _protect(flags, [flags["img"], *filter(None, [flags["bg"]]), *backgrounds])
    cutout, distortion = _object(flags)
    samples = distorted_samples(
        cutout, _window(flags), flags["num"], backgrounds, distortion, _seed(flags)
    )
    _save(flags, samples)
    say("Done")


def _make_scenes(flags: _Flags) -> None:
    say("Create test samples from single image applying distortions...")
    backgrounds = _backgrounds(flags)
    count = min(flags["num"], len(backgrounds))
    if count < flags["num"]:
        log.warning("-num is %d, but there are %d backgrounds: one image each", flags["num"], count)
    max_scale = None if flags["maxscale"] < 0 else max(1.0, flags["maxscale"])
    maker = SceneMaker(
        Painter(*_object(flags)), _window(flags), backgrounds, max_scale, _seed(flags)
    )
    # Tutorials fill one folder from many pictures, so only the same picture's run is a rerun.
    job = f"createsamples {Path(flags['img']).resolve()} {Path(flags['info']).name}"
    write_scenes(Path(flags["info"]), maker, count, job, inputs=[flags["img"], flags["bg"]])
    say("Done")


def _cut(flags: _Flags) -> None:
    say("Create training samples from images collection...")
    account = Account()
    photos = read_records(Path(flags["info"]), account)
    _protect(flags, [flags["info"], *(photo.name for photo in photos)])
    most = flags["num"] if was_typed("num") else None
    samples = cut_boxes(flags["info"], photos, _window(flags), most, account)
    account.warn()
    _save(flags, samples)
    say(f"Done. Created {len(samples)} samples")


def _view(flags: _Flags) -> None:
    say("View samples from vec file...")
    given = was_typed("w") or was_typed("h")
    _protect(flags | {"show": True}, [])
    _show(flags, read_vec(flags["vec"], _window(flags) if given else None)[: flags["num"]])
    say("Done")


def _protect(flags: _Flags, inputs: list[str]) -> None:
    protect_inputs([flags["vec"]], inputs)
    claim([_sheet(flags)] if flags["show"] else [], is_marked)


def _backgrounds(flags: _Flags) -> list[str]:
    account = Account()
    backgrounds = list(read_images([flags["bg"]] if flags["bg"] else [], account))
    account.warn()
    return backgrounds


def _save(flags: _Flags, samples: np.ndarray) -> None:
    write_vec(flags["vec"], samples)
    if flags["show"]:
        _show(flags, samples[:_MOST_SHOWN])


def _show(flags: _Flags, samples: np.ndarray) -> None:
    write_image(_sheet(flags), sheet_of(samples, math.ceil(flags["show"] or _ZOOM)), marked=True)
    say(f"Wrote a contact sheet of {len(samples)} samples to {_sheet(flags)}")


def _sheet(flags: _Flags) -> Path:
    """Not logo.png for logo.vec, which may well be the picture it was made from."""
    return Path(f"{flags['vec']}.png")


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
