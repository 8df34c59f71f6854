"""What OpenCV's two training commands have in common: our extra flags, their data and their end."""

import logging
from collections.abc import Callable
from typing import Any

import click
import numpy as np

from haartrain import __version__
from haartrain.cascade import Window
from haartrain.cli.console import say
from haartrain.cli.options import SEED, band_weight_option
from haartrain.errors import FileError
from haartrain.training.settings import SEARCHES

COUNT = click.IntRange(1, 2**31)
ALGORITHM = click.Choice(["DAB", "RAB", "LB", "GAB"], case_sensitive=False)
MODE = click.Choice(["BASIC", "CORE", "ALL"], case_sensitive=False)
HIT_RATE = click.FloatRange(0, 1, min_open=True)
FALSE_ALARM = click.FloatRange(0, 1, max_open=True)

log = logging.getLogger(__name__)


def flag(*names: str, **details: Any) -> Callable[[Any], Any]:
    return click.option(*names, show_default=True, **details)


vec_flag = flag("-vec", "vec", required=True, metavar="FILE", help="Positive samples.")
bg_flag = flag("-bg", "bg", required=True, metavar="LIST", help="Backgrounds: a list, or a folder.")


def own_options(command: Callable[..., Any]) -> Callable[..., Any]:
    for option in (
        flag(
            "--seed", type=SEED, default=0, metavar="N", help="The same seed gives the same file."
        ),
        flag(
            "--search",
            type=click.Choice(SEARCHES),
            default="fast",
            help="exact tries every feature.",
        ),
        band_weight_option,
    ):
        command = option(command)
    return command


def announce(name: str) -> None:
    say(f"This is haartrain {__version__}, in the place of {name}.")


def read_positives(path: str, window: Window, wanted: int) -> np.ndarray:
    from haartrain.samples.vec import read_vec

    positives = read_vec(path, window)
    if not len(positives):
        raise FileError(path, "holds no samples")
    if len(positives) < wanted:
        log.warning(
            "%d positives were asked for, but %s holds %d; training on those",
            wanted,
            path,
            len(positives),
        )
    return positives
