"""Flags that are derived from the settings' declarations, and those that commands share."""

from collections.abc import Callable, Collection
from typing import Any

import click

from haartrain import limits, threads
from haartrain.errors import HaartrainError
from haartrain.options import Choice, Kind, Option, Size, Switch
from haartrain.report.tables import STYLES

Decorator = Callable[[Any], Any]

WINDOW = Size(limits.MIN_WINDOW_SIDE, limits.MAX_WINDOW_SIDE)


class OfKind(click.ParamType):
    """Lets an option's own kind read what was typed."""

    def __init__(self, kind: Kind) -> None:
        self.kind, self.name = kind, kind.metavar

    def get_metavar(self, param: click.Parameter, ctx: click.Context) -> str:
        return self.kind.metavar

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return self.kind.clean("it", value)
        except HaartrainError as error:
            self.fail(str(error), param, ctx)


def all_of(*decorators: Decorator) -> Decorator:
    def decorate(command: Any) -> Any:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


def settings_flags(options: dict[str, Option], names: Collection[str]) -> Decorator:
    """A flag for each public option among `names`. One that is not typed has the value None."""
    return all_of(*(_flag_of(options[name]) for name in names if options[name].public))


def _flag_of(option: Option) -> Decorator:
    flag, text = f"--{option.name.replace('_', '-')}", option.help + _default_of(option)
    if isinstance(option.kind, Switch):
        return click.option(f"{flag}/--no-{flag[2:]}", default=None, help=text)
    return click.option(flag, type=OfKind(option.kind), help=text)


def _default_of(option: Option) -> str:
    default = option.default
    if isinstance(default, bool):
        return f"  [default: {'yes' if default else 'no'}]"
    shown = ",".join(map(str, default)) if isinstance(default, tuple) else default
    return "" if default in (None, ()) else f"  [default: {shown}]"


def _one_label(_context: click.Context, _flag: click.Parameter, labels: tuple[str, ...]) -> Any:
    if len(set(labels)) > 1:
        raise click.BadParameter("give one class at a time")
    return labels[0] if labels else None


label_flag = click.option(
    "--label",
    multiple=True,
    callback=_one_label,
    metavar="NAME",
    help="The class, if the labels have several.",
)
threads_flag = click.option(
    "--threads",
    type=OfKind(threads.COUNT),
    envvar="HAARTRAIN_THREADS",
    help="Threads to use.  [default: all cores]",
)
band_weight_flag = click.option(
    "--band-weight",
    type=OfKind(Choice([2, 3])),
    help="Of the middle of three-band features: 2 as in OpenCV 3, or 3 as in OpenCV 2.4.",
)
folder_window_flag = click.option(
    "--window",
    type=OfKind(WINDOW),
    help="For opencv_haartraining's folders: the size it trained at.",
)
style_flag = click.option(
    "--format", "style", type=click.Choice(STYLES), default="table", show_default=True
)
scheduler_flag = click.option(
    "--scheduler",
    metavar="ADDRESS",
    help="Mine on this Dask cluster, which must see the same files.",
)
