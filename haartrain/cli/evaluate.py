"""`haartrain evaluate`."""

import json
from typing import Any

import click

from haartrain.cli.console import say
from haartrain.cli.flags import label_flag, threads_flag


@click.command()
@click.argument("cascades", nargs=-1, required=True)
@click.option(
    "--data",
    required=True,
    metavar="DATASET",
    help="Labelled photos, in any format that train reads.",
)
@label_flag
@click.option(
    "--split", type=click.Choice(["train", "valid", "test"]), help="[default: test, else valid]"
)
@click.option("--min-size", default=0.0, help="Boxes narrower than this count neither way.")
@click.option("--match", type=click.Choice(["centre", "iou"]), default="centre", show_default=True)
@click.option("--scale-factor", default=1.1, show_default=True)
@click.option("--report", metavar="FILE.html", help="Write curves and galleries of mistakes.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with the whole curves.")
@threads_flag
def command(as_json: bool, **flags: Any) -> None:
    """Measure CASCADES, which are files or names such as frontalface_alt2, on labelled photos."""
    from haartrain.api.evaluating import evaluate
    from haartrain.report.summary import evaluation_table

    evaluations = evaluate(**flags)
    if as_json:
        say(json.dumps([evaluation.as_dict() for evaluation in evaluations], indent=1))
        return
    say(
        f"{evaluations[0].objects} objects in {evaluations[0].images} images. "
        "Recall with at most so many false detections:\n"
    )
    say("\n".join(evaluation_table(evaluations)))
