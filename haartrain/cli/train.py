"""`haartrain train`."""

from typing import Any

import click

from haartrain.cli.console import say
from haartrain.cli.flags import label_flag, scheduler_flag, settings_flags, threads_flag
from haartrain.training.settings import Settings


@click.command()
@click.argument("positives", nargs=-1, required=True)
@click.option(
    "--negatives",
    multiple=True,
    metavar="PATH",
    help="A folder or list of images without the object.",
)
@click.option(
    "-o", "--output", required=True, metavar="DIR", help="Gets cascade.xml and report.html."
)
@click.option("--compare", multiple=True, metavar="CASCADE", help="One to measure beside this one.")
@label_flag
@settings_flags(Settings.options(), [name for name in Settings.options() if name != "label"])
@threads_flag
@scheduler_flag
def command(**flags: Any) -> None:
    """Train a cascade, and measure it on images that it never saw.

    POSITIVES are labelled photos in any common format, folders of crops, .vec files, or one
    picture. Settings that are not given and show no default are chosen from the data. Run the same
    command again to continue after an interruption.
    """
    from haartrain.api.training import train
    from haartrain.planning.assessment import Verdict
    from haartrain.report.summary import training_summary

    training = train(progress=True, **flags)
    say("\n" + "\n".join(training_summary(training)))
    if training.assessment.verdict is Verdict.FINDS_NOTHING:
        raise SystemExit(1)
