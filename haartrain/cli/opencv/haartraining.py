"""opencv_haartraining's flags and console, on the one training engine."""

import dataclasses
from typing import Any

import click

from haartrain import threads
from haartrain.cli.console import say
from haartrain.cli.opencv import shared
from haartrain.cli.opencv.shared import COUNT, DEFAULTS, flag
from haartrain.cli.opencv.words import OpenCVCommand
from haartrain.errors import refuse_if
from haartrain.training.events import Event, Resumed, Sampled, StageDone, TreeAdded
from haartrain.training.settings import OPENCV_RULES, Settings

_MAX_TREES = 1000  # The original has no limit, and can go on for ever.
_RULE = "+----+----+-+---------+---------+---------+---------+"


@click.command(cls=OpenCVCommand)
@flag("-data", required=True, metavar="DIR", help="The stage folder; the cascade is DIR.xml.")
@shared.vec_flag
@shared.bg_flag
@flag("-bg-vecfile", "bg_vecfile", is_flag=True, help="-bg is a .vec file of negatives.")
@flag("-npos", type=COUNT, default=2000, metavar="N")
@flag("-nneg", type=COUNT, default=2000, metavar="N")
@flag("-nstages", type=COUNT, default=14, metavar="N")
@flag("-nsplits", type=COUNT, default=1, metavar="N")
@flag("-mem", default=200, help="Accepted, and not needed.")
@flag(
    "-sym", "symmetric", flag_value=True, default=True, help="The object is left-right symmetric."
)
@flag("-nonsym", "symmetric", flag_value=False)
@flag("-minhitrate", type=shared.HIT_RATE, default=DEFAULTS.min_hit_rate)
@flag("-maxfalsealarm", type=shared.FALSE_ALARM, default=DEFAULTS.max_false_alarm)
@flag("-weighttrimming", type=shared.TRIM_RATE, default=DEFAULTS.weight_trim_rate)
@flag("-eqw", is_flag=True, help="Equal starting weights, not class-balanced ones.")
@flag("-mode", type=shared.MODE, default=DEFAULTS.mode, lax=True)
@flag("-w", default=24)
@flag("-h", default=24)
@flag("-bt", type=shared.ALGORITHM, default=DEFAULTS.boost_type, lax=True)
@flag(
    "-err", type=click.Choice(["misclass", "gini", "entropy"], False), default="misclass", lax=True
)
@flag("-maxtreesplits", default=0, help="Must be 0.")
@flag("-minpos", default=500, help="Accepted, and not needed.")
@shared.own_flags
def command(**flags: Any) -> None:
    """Train a cascade with opencv_haartraining's flags, stage folders and old-format output."""
    shared.announce("opencv_haartraining")
    refuse_if(
        flags["maxtreesplits"],
        "today's OpenCV cannot run a branching cascade: it would chain the branches, so that a "
        "window had to pass them all; drop -maxtreesplits",
    )
    from haartrain.cli.opencv import training
    from haartrain.training.folders import common, opencv

    with threads.limit(flags["threads"]):
        job, data = training.read_job(
            flags["vec"], flags["bg"], _settings(flags), flags["bg_vecfile"]
        )
        with common.locked(flags["data"]) as folder:
            job = dataclasses.replace(job, listener=_show)
            training.train("haartraining", job, data, opencv.open_haartraining(job, folder))


def _settings(flags: dict[str, Any]) -> Settings:
    return OPENCV_RULES.having(
        window=(flags["w"], flags["h"]),
        mode=flags["mode"],
        band_weight=flags["band_weight"] or 3,
        symmetric=flags["symmetric"],
        algorithm=flags["bt"],
        criterion=flags["err"] if flags["bt"] in ("DAB", "RAB") else None,  # As in the original.
        max_splits=flags["nsplits"],
        trim_rate=flags["weighttrimming"],
        balanced=not flags["eqw"],
        min_samples=2,
        num_pos=flags["npos"],
        num_neg=flags["nneg"],
        stages=flags["nstages"],
        hit_rate=flags["minhitrate"],
        false_alarm=flags["maxfalsealarm"],
        max_trees=_MAX_TREES,
        false_alarm_goal=flags["maxfalsealarm"] ** flags["nstages"],
        **shared.own_settings(flags),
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
