"""`haartrain classify`."""

import math
from typing import Any

import click

from haartrain import formats
from haartrain.cli.console import say, say_data
from haartrain.cli.flags import settings_flags, style_flag, threads_flag
from haartrain.errors import refuse_if
from haartrain.outputs import protect_inputs
from haartrain.report.tables import render
from haartrain.training.settings import CLASSIFIER_OPTIONS, Settings


@click.group()
def command() -> None:
    """Tell two kinds of crop apart with one strong classifier."""


@command.command()
@click.argument("first")
@click.argument("second")
@click.option("-o", "--output", required=True, metavar="FILE.xml")
@click.option("--trees", default=100, show_default=True, help="Weak classifiers.")
@settings_flags(Settings.options(), CLASSIFIER_OPTIONS)
@threads_flag
def train(output: str, **flags: Any) -> None:
    """Learn to tell FIRST from SECOND, which are folders, lists or .vec files of crops."""
    from haartrain.api.classifying import train_classifier

    protect_inputs([output], [flags["first"], flags["second"]])
    refuse_if(not output.lower().endswith(".xml"), f"the output's name must end in .xml: {output}")
    classifier = train_classifier(**flags)
    formats.save(classifier, output)
    say(f"Wrote {output}: {classifier}")


@command.command()
@click.argument("classifier")
@click.argument("crops", nargs=-1, required=True)
@style_flag
def score(classifier: str, crops: tuple[str, ...], style: str) -> None:
    """Give each crop its class and the confidence."""
    from haartrain.api.classifying import classify

    rows = [
        (name, "first" if value >= 0 else "second", round(abs(value), 4))
        if math.isfinite(value)
        else (name, "flat", None)
        for name, value in classify(classifier, crops).items()
    ]
    say_data(render(style, ("crop", "class", "confidence"), rows))
