"""`haartrain train`."""

from typing import Any

import click

from haartrain.cli.console import say
from haartrain.cli.learner_options import given, learner_options
from haartrain.cli.options import Numbers, scheduler_option, threads_option
from haartrain.training.options import Options

option = click.option


@click.command()
@click.argument("positives", nargs=-1, required=True)
@option(
    "--negatives",
    multiple=True,
    metavar="PATH",
    help="A folder or list of images without the object.",
)
@option("-o", "--output", required=True, metavar="DIR", help="Gets cascade.xml and report.html.")
@option("--label", metavar="NAME", help="The class to find, if the labels have several.")
@option("--compare", multiple=True, metavar="CASCADE", help="A cascade to measure beside this one.")
@option("--mirror/--no-mirror", default=None, help="Also train on mirror images. [default: tested]")
@option("--augment", type=int, metavar="N", help="Views of each object; 1 is the object alone.")
@option("--jitter/--no-jitter", default=None, help="Shift, scale and turn the views a little.")
@option("--mosaics/--no-mosaics", default=True, help="Use parts of the crops as negatives.")
@option("--keep-outliers", is_flag=True, help="Train on examples that look like background too.")
@option(
    "--validate/--no-validate", default=True, help="Hold some images out to measure the result."
)
@option("--num-pos", type=int, metavar="N", help="Positives a stage.")
@option("--num-neg", type=int, metavar="N", help="Negatives a stage.")
@option("--views", type=int, metavar="1..8", help="Flips and turns of each background to mine.")
@learner_options
@option("--symmetric", is_flag=True, help="Take features from the left and right halves in turn.")
@option("--stages", default=Options.stages, show_default=True, help="The most stages.")
@option(
    "--hit-rate",
    type=Numbers(float),
    help=f"Of each stage; the last repeats. [default: {Options.hit_rate}]",
)
@option("--false-alarm", type=Numbers(float), help=f"Likewise. [default: {Options.false_alarm}]")
@option("--stage-sizes", type=Numbers(int), help="Exact numbers of trees for the first stages.")
@option(
    "--margin/--no-margin",
    default=True,
    help="Give easy stages spare trees and a looser threshold.",
)
@option("--max-trees", default=Options.max_trees, show_default=True, help="In one stage.")
@option("--max-stage-splits", type=int, metavar="N", help="A cap on the splits in one stage.")
@option(
    "--false-alarm-goal",
    default=Options.false_alarm_goal,
    show_default=True,
    help="Stop when this share of background windows passes.",
)
@threads_option()
@scheduler_option
def command(**flags: Any) -> None:
    """Train a cascade, and measure it on images that it never saw.

    POSITIVES are labelled photos (YOLO, Pascal VOC, COCO, imglab or an OpenCV info file), folders
    of crops, .vec files, or one picture. Settings that are not given are chosen from the data.
    Run the same command again to continue after an interruption.
    """
    from haartrain.api import train
    from haartrain.report.summary import training_summary

    training = train(progress=True, **given(flags))
    say("\n" + "\n".join(training_summary(training)))
