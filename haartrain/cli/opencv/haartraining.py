"""opencv_haartraining's flags and console, on the one training engine."""

from typing import Any

import click

from haartrain import threads
from haartrain.boosting.settings import Boosting
from haartrain.cli.console import say
from haartrain.cli.opencv import shared
from haartrain.cli.opencv.shared import COUNT, flag
from haartrain.cli.options import OpenCVCommand, threads_option
from haartrain.errors import refuse_if
from haartrain.training.events import Event, Resumed, Sampled, StageDone, TreeAdded
from haartrain.training.settings import Settings

_MAX_TREES = 1000  # The original has no limit, and can go on for ever.
_RULE = "+----+----+-+---------+---------+---------+---------+"


@click.command(cls=OpenCVCommand)
@flag(
    "-data", "data", required=True, metavar="DIR", help="The stage folder; the cascade is DIR.xml."
)
@shared.vec_flag
@shared.bg_flag
@flag("-bg-vecfile", "bg_vecfile", is_flag=True, help="-bg is a .vec file of negatives.")
@flag("-npos", "npos", type=COUNT, default=2000, metavar="N")
@flag("-nneg", "nneg", type=COUNT, default=2000, metavar="N")
@flag("-nstages", "nstages", type=COUNT, default=14, metavar="N")
@flag("-nsplits", "nsplits", type=COUNT, default=1, metavar="N")
@flag("-mem", "mem", default=200, help="Accepted, and not needed.")
@flag(
    "-sym", "symmetric", flag_value=True, default=True, help="The object is left-right symmetric."
)
@flag("-nonsym", "symmetric", flag_value=False)
@flag("-minhitrate", "minhitrate", type=shared.HIT_RATE, default=0.995)
@flag("-maxfalsealarm", "maxfalsealarm", type=shared.FALSE_ALARM, default=0.5)
@flag("-weighttrimming", "weighttrimming", type=click.FloatRange(0, 1), default=0.95)
@flag("-eqw", "eqw", is_flag=True, help="Equal starting weights, not class-balanced ones.")
@flag("-mode", "mode", type=shared.MODE, default="BASIC")
@flag("-w", "w", default=24)
@flag("-h", "h", default=24)
@flag("-bt", "bt", type=shared.ALGORITHM, default="GAB")
@flag("-err", "err", type=click.Choice(["misclass", "gini", "entropy"], False), default="misclass")
@flag("-maxtreesplits", "maxtreesplits", default=0, help="Must be 0.")
@flag("-minpos", "minpos", default=500, help="Accepted, and not needed.")
@shared.own_options
@threads_option()
def command(**flags: Any) -> None:
    """Train a cascade with opencv_haartraining's flags, stage folders and old-format output."""
    shared.announce("opencv_haartraining")
    refuse_if(
        flags["maxtreesplits"],
        "today's OpenCV cannot run a branching cascade: it would chain the branches, so that a "
        "window had to pass them all; drop -maxtreesplits",
    )
    from haartrain.datasets.lists import read_backgrounds
    from haartrain.samples.vec import read_vec
    from haartrain.training import checkpoint, folders
    from haartrain.training.mining.backgrounds import Background

    settings = _settings(flags)
    positives = shared.read_positives(flags["vec"], settings.window, settings.positives)
    images = (
        read_vec(flags["bg"], settings.window)
        if flags["bg_vecfile"]
        else read_backgrounds([flags["bg"]])
    )
    refuse_if(not len(images), f"{flags['bg']} holds no samples")
    with threads.limit(flags["threads"]), checkpoint.locked(flags["data"]) as folder:
        job = folders.Job(positives, [Background(image) for image in images], settings, _show)
        progress, stop = folders.run_as_haartraining(job, folder)
    say(f"Wrote {folder}.xml, {len(progress.stages)} stages. Stopped because {stop.value}.")


def _settings(flags: dict[str, Any]) -> Settings:
    return Settings(
        window=(flags["w"], flags["h"]),
        mode=flags["mode"],
        band_weight=flags["band_weight"] or 3,
        boosting=Boosting(
            flags["bt"],
            flags["err"] if flags["bt"] in ("DAB", "RAB") else None,
            max_splits=flags["nsplits"],
            trim_rate=flags["weighttrimming"],
            balanced=not flags["eqw"],
        ),
        search=flags["search"],
        symmetric=flags["symmetric"],
        positives=flags["npos"],
        negatives=flags["nneg"],
        stages=flags["nstages"],
        hit_rates=(flags["minhitrate"],),
        false_alarms=(flags["maxfalsealarm"],),
        max_trees=_MAX_TREES,
        false_alarm_goal=flags["maxfalsealarm"] ** flags["nstages"],
        seed=flags["seed"],
    )


def _show(event: Event) -> None:
    match event:
        case Resumed(stages):
            say(f"Stages 0-{stages - 1} are loaded")
        case Sampled(stage, positives, consumed, negatives, acceptance):
            say(f"\nStage {stage}\nPOS: {positives} {consumed} {positives / consumed:f}")
            say(f"NEG: {negatives} {acceptance:g}")
        case TreeAdded(_, trees, hit_rate, false_alarm, threshold, kept, error, mirrored):
            if trees == 1:
                say(f"{_RULE}\n|  N |%SMP|F|  ST.THR |    HR   |    FA   | EXP. ERR|\n{_RULE}")
            rates = "|".join(f"{value:9f}" for value in (threshold, hit_rate, false_alarm, error))
            say(f"|{trees:4}|{kept:4.0%}|{'+' if mirrored else '-'}|{rates}|\n{_RULE}")
        case StageDone(seconds=seconds):
            say(f"Stage training time: {seconds:.2f}")
