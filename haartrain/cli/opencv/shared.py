"""What OpenCV's commands have in common: their flags' style, our extra flags, data and ending."""

from typing import Any

import click

from haartrain import __version__
from haartrain.boosting.boosters import BOOSTERS
from haartrain.cascade import Params
from haartrain.cli.console import say
from haartrain.cli.flags import Decorator, all_of, band_weight_flag, settings_flags, threads_flag
from haartrain.cli.opencv.words import Flag
from haartrain.training.settings import Settings

DEFAULTS = Params()
COUNT = click.IntRange(1, 2**31)
ALGORITHM = click.Choice(list(BOOSTERS), case_sensitive=False)
MODE = click.Choice(["BASIC", "CORE", "ALL"], case_sensitive=False)
HIT_RATE = click.FloatRange(0, 1, min_open=True)
FALSE_ALARM = click.FloatRange(0, 1, max_open=True)
TRIM_RATE = click.FloatRange(0, 1, clamp=True)


def flag(name: str, key: str = "", **details: Any) -> Decorator:
    """One of OpenCV's flags. Its value goes by `key`, or else by its own name."""
    return click.option(name, key or name[1:], cls=Flag, show_default=True, **details)


vec_flag = flag("-vec", required=True, metavar="FILE", help="Positive samples.")
bg_flag = flag("-bg", required=True, metavar="LIST", help="Backgrounds: a list, or a folder.")
own_flags = all_of(
    settings_flags(Settings.options(), ["seed", "search"]), band_weight_flag, threads_flag
)


def own_settings(flags: dict[str, Any]) -> dict[str, Any]:
    return {name: flags[name] for name in ("seed", "search") if flags[name] is not None}


def announce(name: str) -> None:
    say(f"This is haartrain {__version__}, in the place of {name}.")


def was_typed(name: str) -> bool:
    source = click.get_current_context().get_parameter_source(name)
    return source is not click.core.ParameterSource.DEFAULT
