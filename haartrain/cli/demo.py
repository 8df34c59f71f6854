"""`haartrain demo`."""

import click

from haartrain.cli.console import say


@click.command()
@click.option("-o", "--output", default="haartrain-demo", show_default=True, metavar="DIR")
def command(output: str) -> None:
    """Draw a small labelled data set, train on it, and check the result on unseen scenes."""
    from haartrain.demo.run import run_demo
    from haartrain.report.summary import training_summary

    say(f"Drawing labelled photos in {output}, then training as `haartrain train` would.\n")
    demo = run_demo(output, progress=True)
    say(
        f"\n{demo.judge} found {demo.hits} of {demo.objects} robots in unseen scenes. "
        f"False alarms: {demo.false}."
    )
    say(f"Detections: {demo.picture}\n")
    say("\n".join(training_summary(demo.training)))
