"""opencv_traincascade's flags and console, on the one training engine."""

import math
import time
from pathlib import Path
from typing import Any

import click

from haartrain import threads
from haartrain.boosting.settings import Boosting
from haartrain.cli.console import say
from haartrain.cli.opencv import shared
from haartrain.cli.opencv.shared import COUNT, flag
from haartrain.cli.options import OpenCVCommand, scheduler_option, threads_option
from haartrain.errors import FileError, refuse_if
from haartrain.features.enumeration import count_features
from haartrain.formats import stage_folder
from haartrain.training.events import Event, Resumed, Sampled, StageDone, Stop, TreeAdded
from haartrain.training.settings import MIN_SAMPLES, Settings

_UNUSED = "Accepted, and not needed."
_RULE = "+----+---------+---------+"


@click.command(cls=OpenCVCommand)
@flag(
    "-data", "data", required=True, metavar="DIR", help="The output folder; a run in it is resumed."
)
@shared.vec_flag
@shared.bg_flag
@flag("-numPos", "numPos", type=COUNT, default=2000, metavar="N")
@flag("-numNeg", "numNeg", type=COUNT, default=1000, metavar="N")
@flag("-numStages", "numStages", type=COUNT, default=20, metavar="N")
@flag("-precalcValBufSize", "precalcValBufSize", default=1024, help=_UNUSED)
@flag("-precalcIdxBufSize", "precalcIdxBufSize", default=1024, help=_UNUSED)
@flag("-numThreads", "numThreads", type=int, help="The same as --threads.")
@flag("-acceptanceRatioBreakValue", "acceptanceRatioBreakValue", default=-1.0)
@flag("-baseFormatSave", "baseFormatSave", is_flag=True, help="Write the old XML format.")
@flag("-stageType", "stageType", type=click.Choice(["BOOST"]), default="BOOST")
@flag(
    "-featureType", "featureType", type=click.Choice(["HAAR", "LBP", "HOG"], False), default="HAAR"
)
@flag("-w", "w", default=24)
@flag("-h", "h", default=24)
@flag("-bt", "bt", type=shared.ALGORITHM, default="GAB")
@flag("-minHitRate", "minHitRate", type=shared.HIT_RATE, default=0.995)
@flag("-maxFalseAlarmRate", "maxFalseAlarmRate", type=shared.FALSE_ALARM, default=0.5)
@flag("-weightTrimRate", "weightTrimRate", type=click.FloatRange(0, 1), default=0.95)
@flag("-maxDepth", "maxDepth", type=COUNT, default=1, metavar="N")
@flag("-maxWeakCount", "maxWeakCount", type=COUNT, default=100, metavar="N")
@flag("-mode", "mode", type=shared.MODE, default="BASIC")
@shared.own_options
@threads_option()
@scheduler_option
def command(**flags: Any) -> None:
    """Train a cascade with opencv_traincascade's flags, files and console output."""
    shared.announce("opencv_traincascade")
    refuse_if(
        flags["featureType"] == "HOG",
        "no OpenCV since 3.0 can run a HOG cascade; use -featureType HAAR or LBP",
    )
    from haartrain.datasets.lists import read_backgrounds
    from haartrain.training import checkpoint, folders
    from haartrain.training.mining import cluster
    from haartrain.training.mining.backgrounds import Background

    flags |= _recorded(Path(flags["data"]), flags)
    refuse_if(
        flags["baseFormatSave"] and flags["featureType"] != "HAAR",
        "the old format holds only Haar features; drop -baseFormatSave",
    )
    settings = _settings(flags)
    positives = shared.read_positives(flags["vec"], settings.window, settings.positives)
    backgrounds = [Background(path) for path in read_backgrounds([flags["bg"]])]
    _print_parameters(flags, settings)
    console = _Console()
    with (
        threads.limit(flags["threads"] or max(flags["numThreads"] or 0, 0) or None),
        cluster.connect(flags["scheduler"]) as executor,
        checkpoint.locked(flags["data"]) as folder,
    ):
        job = folders.Job(positives, backgrounds, settings, console, executor)
        progress, stop = folders.run_as_traincascade(
            job, folder, flags["band_weight"], flags["baseFormatSave"]
        )
    if stop is Stop.GOAL and settings.false_alarm_goal == flags["acceptanceRatioBreakValue"]:
        say(
            "The required acceptanceRatio for the model has been reached to avoid overfitting of "
            "trainingdata. Branch training terminated."
        )
    elif stop is Stop.GOAL:
        say("Required leaf false alarm rate achieved. Branch training terminated.")
    elif stop in (Stop.NO_NEGATIVES, Stop.NO_POSITIVES):
        say("Train dataset for temp stage can not be filled. Branch training terminated.")
    say(f"Wrote {folder / stage_folder.CASCADE_NAME}, {len(progress.stages)} stages.")
    say(f"Stopped because {stop.value}.")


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
    source = click.get_current_context().get_parameter_source
    same = {
        name
        for name, value in recorded.items()
        if value == flags[name]
        or (isinstance(value, float) and math.isclose(value, flags[name], rel_tol=1e-5))
    }
    conflicts = [
        f"\n  -{name}: {value} before, {flags[name]} now"
        for name, value in recorded.items()
        if name not in same and source(name) is not click.core.ParameterSource.DEFAULT
    ]
    if conflicts:
        cause = "records other settings; drop these flags to resume, or use another folder:"
        raise FileError(folder / "params.xml", cause + "".join(conflicts))
    say("Training parameters are pre-loaded from the parameter file in data folder!")
    return {name: value for name, value in recorded.items() if name not in same}


def _settings(flags: dict[str, Any]) -> Settings:
    leaf_rate = flags["maxFalseAlarmRate"] ** flags["numStages"] / flags["maxDepth"]
    return Settings(
        window=(flags["w"], flags["h"]),
        feature_type=flags["featureType"],
        mode=flags["mode"] if flags["featureType"] == "HAAR" else "BASIC",
        boosting=Boosting(
            flags["bt"],
            max_depth=min(flags["maxDepth"], 25),
            trim_rate=flags["weightTrimRate"],
            min_samples=MIN_SAMPLES,
        ),
        search=flags["search"],
        positives=flags["numPos"],
        negatives=flags["numNeg"],
        stages=flags["numStages"],
        hit_rates=(flags["minHitRate"],),
        false_alarms=(flags["maxFalseAlarmRate"],),
        max_trees=flags["maxWeakCount"],
        false_alarm_goal=min(max(leaf_rate, flags["acceptanceRatioBreakValue"]), 1.0),
        seed=flags["seed"],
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
    hidden = {"numThreads", "baseFormatSave", *(["mode"] if settings.feature_type == "LBP" else [])}
    say("PARAMETERS:")
    for option in command.params:
        if option.name and not option.opts[0].startswith("--") and option.name not in hidden:
            value = flags[option.name]
            shown = f"{value:g}" if isinstance(value, float) else value
            say(f"{names.get(option.name, option.name)}: {shown}")
    size = "{},{}".format(*settings.window)
    say(f"Number of unique features given windowSize [{size}] : {count_features(settings.family)}")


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
