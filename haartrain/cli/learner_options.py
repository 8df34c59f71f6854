"""The flags for the window, the features and the booster, which `train` and `classify` share."""

from collections.abc import Callable
from typing import Any

import click

from haartrain.boosting.settings import ALGORITHMS, CRITERIA
from haartrain.cli.options import SEED, Size
from haartrain.features.shapes import MODES
from haartrain.training.options import Options
from haartrain.training.settings import SEARCHES


def _choice(name: str, choices: Any, text: str) -> Callable[[Any], Any]:
    kind, default = click.Choice(list(choices), case_sensitive=False), getattr(Options, name)
    return click.option(f"--{name}", type=kind, default=default, show_default=True, help=text)


_OPTIONS = (
    click.option(
        "--window", type=Size(), help="The smallest object to find. [default: from the data]"
    ),
    click.option("--seed", type=SEED, metavar="N", help="The same seed gives the same file."),
    _choice("features", ("HAAR", "LBP"), "LBP runs faster and needs no contrast."),
    _choice("mode", MODES, "Which Haar shapes."),
    _choice("search", SEARCHES, "exact tries every feature."),
    click.option(
        "--effort", default=Options.effort, show_default=True, help="Scales the fast search."
    ),
    _choice("algorithm", ALGORITHMS, "The booster."),
    _choice("criterion", CRITERIA, "How splits are chosen. [default: the booster's own]"),
    click.option(
        "--max-depth", type=int, metavar="N", help="Trees grown to this depth, not stumps."
    ),
    click.option(
        "--max-splits", type=int, metavar="N", help="Best-first trees of this many splits."
    ),
    click.option("--cells", type=int, metavar="N", help="Look-up tables of this many cells."),
    click.option("--smoothing", type=float, help="Added to both class weights of a leaf."),
    click.option(
        "--trim-rate",
        default=Options.trim_rate,
        show_default=True,
        help="1 turns weight trimming off.",
    ),
    click.option(
        "--balanced/--no-balanced", default=None, help="Start each class with half of the weight."
    ),
)


def learner_options(command: Callable[..., Any]) -> Callable[..., Any]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def given(flags: dict[str, Any]) -> dict[str, Any]:
    """The flags that have a value, so that the API's defaults hold for the rest."""
    return {name: value for name, value in flags.items() if value is not None}
