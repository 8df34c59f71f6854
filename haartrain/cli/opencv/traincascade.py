"""opencv_traincascade's flags and console, on the one training engine."""

import dataclasses
import math
import time
from pathlib import Path
from typing import Any

import click

from haartrain import threads
from haartrain.cli.console import say
from haartrain.cli.flags import scheduler_flag
from haartrain.cli.opencv import shared
from haartrain.cli.opencv.shared import COUNT, DEFAULTS, flag
from haartrain.cli.opencv.words import OpenCVCommand
from haartrain.errors import FileError, refuse_if
from haartrain.features.enumeration import count_features
from haartrain.formats import stage_folder
from haartrain.training.events import Event, Resumed, Sampled, StageDone, Stop, TreeAdded
from haartrain.training.settings import OPENCV_RULES, Settings

_DEEPEST = 25  # OpenCV cuts -maxDepth to this.
_UNUSED = "Accepted, and not needed."
_RULE = "+----+---------+---------+"


@click.command(cls=OpenCVCommand)
@flag("-data", required=True, metavar="DIR", help="The output folder; a run in it is resumed.")
@shared.vec_flag
@shared.bg_flag
@flag("-numPos", type=COUNT, default=2000, metavar="N")
@flag("-numNeg", type=COUNT, default=1000, metavar="N")
@flag("-numStages", type=COUNT, default=20, metavar="N")
@flag("-precalcValBufSize", default=1024, help=_UNUSED)
@flag("-precalcIdxBufSize", default=1024, help=_UNUSED)
@flag("-numThreads", type=int, help="The same as --threads.")
@flag("-acceptanceRatioBreakValue", default=-1.0)
@flag("-baseFormatSave", is_flag=True, help="Write the old XML format.")
@flag("-stageType", type=click.Choice(["BOOST"], False), default="BOOST", lax=True)
@flag("-featureType", type=click.Choice(["HAAR", "LBP", "HOG"], False), default="HAAR", lax=True)
@flag("-w", default=24)
@flag("-h", default=24)
@flag("-bt", type=shared.ALGORITHM, default=DEFAULTS.boost_type)
@flag("-minHitRate", type=shared.HIT_RATE, default=DEFAULTS.min_hit_rate)
@flag("-maxFalseAlarmRate", type=shared.FALSE_ALARM, default=DEFAULTS.max_false_alarm)
@flag("-weightTrimRate", type=shared.TRIM_RATE, default=DEFAULTS.weight_trim_rate)
@flag("-maxDepth", type=COUNT, default=DEFAULTS.max_depth, metavar="N")
@flag("-maxWeakCount", type=COUNT, default=DEFAULTS.max_weak_count, metavar="N")
@flag("-mode", type=shared.MODE, default=DEFAULTS.mode)
@shared.own_flags
@scheduler_flag
def command(**flags: Any) -> None:
    """Train a cascade with opencv_traincascade's flags, files and console output."""
    shared.announce("opencv_traincascade")
    refuse_if(
        flags["featureType"] == "HOG",
        "no OpenCV since 3.0 can run a HOG cascade; use -featureType HAAR or LBP",
    )
    from haartrain.cli.opencv import training
    from haartrain.training.folders import common, opencv
    from haartrain.training.mining import cluster

    flags |= _recorded(Path(flags["data"]), flags)
    refuse_if(
        flags["baseFormatSave"] and flags["featureType"] != "HAAR",
        "the old format holds only Haar features; drop -baseFormatSave",
    )
    settings = _settings(flags)
    with threads.limit(flags["threads"] or min(max(flags["numThreads"] or 0, 0), 1024) or None):
        job, data = training.read_job(flags["vec"], flags["bg"], settings)
        _print_parameters(flags, settings)
        with (
            cluster.connect(flags["scheduler"]) as executor,
            common.locked(flags["data"]) as folder,
        ):
            job = dataclasses.replace(job, listener=_Console(), executor=executor)
            job, files = opencv.open_traincascade(
                job, folder, flags["band_weight"], flags["baseFormatSave"]
            )
            by_ratio = settings.stopping.false_alarm_goal == flags["acceptanceRatioBreakValue"]
            training.train("traincascade", job, data, files, lambda stop: _ending(stop, by_ratio))


def _ending(stop: Stop, by_ratio: bool) -> str:
    """OpenCV's last line, which wrappers look for."""
    if stop is Stop.GOAL and by_ratio:
        return (
            "The required acceptanceRatio for the model has been reached to avoid overfitting of "
            "trainingdata. Branch training terminated."
        )
    if stop is Stop.GOAL:
        return "Required leaf false alarm rate achieved. Branch training terminated."
    if stop in (Stop.NO_NEGATIVES, Stop.NO_POSITIVES):
        return "Train dataset for temp stage can not be filled. Branch training terminated."
    return ""


def _recorded(folder: Path, flags: dict[str, Any]) -> dict[str, Any]:
    """The flags that params.xml fixes. Giving one with another value is refused."""
    found = stage_folder.read_params(folder)
    if found is None:
        return {}
    family, params = found
    recorded: dict[str, Any] = {
        "featureType": family.feature_type,
        "w": family.window[0],
        "h": family.window[1],
        "bt": params.boost_type,
        "minHitRate": params.min_hit_rate,
        "maxFalseAlarmRate": params.max_false_alarm,
        "weightTrimRate": params.weight_trim_rate,
        "maxDepth": params.max_depth,
        "maxWeakCount": params.max_weak_count,
    } | ({"mode": family.mode} if family.feature_type == "HAAR" else {})
    # The file holds reals as float32; six digits give back what was typed.
    recorded = {k: float(f"{v:.6g}") if isinstance(v, float) else v for k, v in recorded.items()}
    same = {
        name
        for name, value in recorded.items()
        if value == flags[name]
        or (isinstance(value, float) and math.isclose(value, flags[name], rel_tol=1e-5))
    }
    conflicts = [
        f"\n  -{name}: {value} before, {flags[name]} now"
        for name, value in recorded.items()
        if name not in same and shared.was_typed(name)
    ]
    if conflicts:
        cause = "records other settings; drop these flags to resume, or use another folder:"
        raise FileError(folder / "params.xml", cause + "".join(conflicts))
    say("Training parameters are pre-loaded from the parameter file in data folder!")
    return {name: value for name, value in recorded.items() if name not in same}


def _settings(flags: dict[str, Any]) -> Settings:
    leaf_rate = flags["maxFalseAlarmRate"] ** flags["numStages"] / flags["maxDepth"]
    return OPENCV_RULES.having(
        window=(flags["w"], flags["h"]),
        features=flags["featureType"],
        mode=flags["mode"] if flags["featureType"] == "HAAR" else "BASIC",
        algorithm=flags["bt"],
        max_depth=min(flags["maxDepth"], _DEEPEST),
        trim_rate=flags["weightTrimRate"],
        num_pos=flags["numPos"],
        num_neg=flags["numNeg"],
        stages=flags["numStages"],
        hit_rate=flags["minHitRate"],
        false_alarm=flags["maxFalseAlarmRate"],
        max_trees=flags["maxWeakCount"],
        false_alarm_goal=min(max(leaf_rate, flags["acceptanceRatioBreakValue"]), 1.0),
        **shared.own_settings(flags),
    )


def _print_parameters(flags: dict[str, Any], settings: Settings) -> None:
    names = {
        "data": "cascadeDirName",
        "vec": "vecFileName",
        "bg": "bgFileName",
        "precalcValBufSize": "precalcValBufSize[Mb] ",
        "precalcIdxBufSize": "precalcIdxBufSize[Mb] ",
        "acceptanceRatioBreakValue": "acceptanceRatioBreakValue ",
        "w": "sampleWidth",
        "h": "sampleHeight",
        "bt": "boostType",
    }
    hidden = {
        "numThreads",
        "baseFormatSave",
        *(["mode"] if settings.features.type == "LBP" else []),
    }
    say("PARAMETERS:")
    for option in command.params:
        if option.name and not option.opts[0].startswith("--") and option.name not in hidden:
            value = flags[option.name]
            shown = f"{value:g}" if isinstance(value, float) else value
            say(f"{names.get(option.name, option.name)}: {shown}")
    size, count = "{},{}".format(*settings.window), count_features(settings.features.family)
    say(f"Number of unique features given windowSize [{size}] : {count}")


class _Console:
    """Prints events in the words and columns that wrappers parse."""

    def __init__(self) -> None:
        self._began = time.monotonic()

    def __call__(self, event: Event) -> None:
        match event:
            case Resumed(stages):
                say("\nStage 0 is loaded" if stages == 1 else f"\nStages 0-{stages - 1} are loaded")
            case Sampled(stage, positives, consumed, negatives, acceptance):
                say(f"\n===== TRAINING {stage}-stage =====\n<BEGIN")
                say(f"POS count : consumed   {positives} : {consumed}")
                say(f"NEG count : acceptanceRatio    {negatives} : {acceptance:g}")
            case TreeAdded(_, trees, hit_rate, false_alarm):
                if trees == 1:
                    say(f"Precalculation time: 0\n{_RULE}\n|  N |    HR   |    FA   |\n{_RULE}")
                say(f"|{trees:4}|{hit_rate:9g}|{false_alarm:9g}|\n{_RULE}")
            case StageDone():
                minutes, seconds = divmod(int(time.monotonic() - self._began), 60)
                clock = f"{minutes // 1440} days {minutes // 60 % 24} hours {minutes % 60} minutes"
                say(f"END>\nTraining until now has taken {clock} {seconds} seconds.")
