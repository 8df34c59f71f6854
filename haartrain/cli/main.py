"""The entry points. Each command's module is imported only when that command runs."""

import atexit
import gc
import importlib
from typing import Any

import click

from haartrain.cli.console import user_errors

_OPENCV_COMMANDS = ("traincascade", "createsamples", "haartraining", "performance")
# Each name is a module of this package with a click command called `command`.
_COMMANDS = {
    "demo": "Draw a data set, train on it and show the result.",
    "train": "Train a cascade from labelled photos, crops or .vec files.",
    "detect": "Find objects in images.",
    "evaluate": "Measure and compare cascades on labelled photos.",
    "verify": "Check that OpenCV's detector finds the same windows as ours.",
    "inspect": "Describe a cascade.",
    "convert": "Write a cascade in another format.",
    "samples": "Make, merge, describe and unpack .vec files.",
    "classify": "Train a classifier on two sets of crops, or score crops.",
    **{name: f"opencv_{name}, with its own flags." for name in _OPENCV_COMMANDS},
}


def _load(name: str) -> click.Command:
    # Numba and large cascades are made of many lasting objects. Searching them for garbage, during
    # the run and at exit, would be up to a fifth of a short command's time.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    package = f"{__package__}.opencv" if name in _OPENCV_COMMANDS else __package__
    return importlib.import_module(f"{package}.{name}").command


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _load(cmd_name) if cmd_name in _COMMANDS else None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(_COMMANDS.items())

    def invoke(self, ctx: click.Context) -> Any:
        with user_errors():
            return super().invoke(ctx)


def _print_version(ctx: click.Context, _flag: click.Parameter, asked: bool) -> None:
    if asked:
        from haartrain.cli.version import version_lines

        click.echo("\n".join(version_lines()))
        ctx.exit()


@click.group(cls=_Commands, context_settings={"max_content_width": 100})
@click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_print_version,
    help="Show the version and exit.",
)
def haartrain() -> None:
    """Train Viola-Jones cascades for OpenCV, and run them."""


def _run_alone(name: str) -> None:
    with user_errors():
        _load(name)(prog_name=f"opencv_{name}")


def opencv_traincascade() -> None:
    _run_alone("traincascade")


def opencv_createsamples() -> None:
    _run_alone("createsamples")


def opencv_haartraining() -> None:
    _run_alone("haartraining")


def opencv_performance() -> None:
    _run_alone("performance")
