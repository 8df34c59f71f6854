"""Flags and flag styles that several commands share."""

import difflib
import re
from collections.abc import Callable
from typing import Any

import click

from haartrain.report.tables import STYLES


class Size(click.ParamType):
    """A size written as WIDTHxHEIGHT, or as one number for a square."""

    name = "WxH"

    def convert(self, value: Any, param: Any, ctx: Any) -> tuple[int, int]:
        match = re.fullmatch(r"(\d{1,9})(?:[x×,](\d{1,9}))?", str(value).replace(" ", "").lower())
        if not match:
            self.fail(f"{value!r} is not a size such as 24x24", param, ctx)
        return int(match[1]), int(match[2] or match[1])


class Numbers(click.ParamType):
    """One number, or several with commas between them."""

    name = "N,N,..."

    def __init__(self, kind: type) -> None:
        self._kind = kind

    def convert(self, value: Any, param: Any, ctx: Any) -> tuple[Any, ...]:
        try:
            return tuple(self._kind(word) for word in value.split(","))
        except ValueError:
            self.fail(f"{value!r} is not a list of numbers with commas between them", param, ctx)


SEED = click.IntRange(0, 2**63 - 1)


def threads_option(*names: str) -> Callable[[Any], Any]:
    """`--threads`, under any further names given."""
    return click.option(
        *names,
        "--threads",
        "threads",
        type=click.IntRange(1, 1024),
        metavar="N",
        envvar="HAARTRAIN_THREADS",
        help="Threads to use. [default: all cores]",
    )


band_weight_option = click.option(
    "--band-weight",
    type=click.Choice([2, 3]),
    help="Of the middle of three-band features: 2 as in OpenCV 3, or 3 as in OpenCV 2.4.",
)
window_option = click.option(
    "--window", type=Size(), help="For opencv_haartraining's folders: the size it trained at."
)
style_option = click.option(
    "--format", "style", type=click.Choice(STYLES), default="table", show_default=True
)
scheduler_option = click.option(
    "--scheduler",
    metavar="ADDRESS",
    help="Mine on this Dask cluster, which must see the same files.",
)


class OpenCVCommand(click.Command):
    """A command with OpenCV's single-dash flags, which refuses a misspelt one."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args:  # OpenCV's tools print their usage and succeed.
            args = ["--help"]
        # Click would read `-wieght` as `-w ieght`, so unknown flags are caught here.
        known = [name for p in self.get_params(ctx) for name in (*p.opts, *p.secondary_opts)]
        for word in args:
            if re.match(r"-[A-Za-z]", word) and word not in known:
                spelt = {name.lower(): name for name in known}
                near = difflib.get_close_matches(word.lower(), spelt, n=1)
                raise click.NoSuchOption(word, possibilities=[spelt[n] for n in near], ctx=ctx)
        return super().parse_args(ctx, args)
