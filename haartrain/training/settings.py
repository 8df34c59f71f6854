"""Every setting of a training run, in one tree. docs/options.md describes the public ones."""

import functools
import math
from dataclasses import dataclass
from typing import Any

from haartrain import limits
from haartrain.boosting.settings import Boosting
from haartrain.cascade import FeatureType, Params, Window
from haartrain.errors import refuse_if
from haartrain.features.shapes import MODES, Family
from haartrain.options import (
    AUTO,
    Choice,
    Group,
    Kind,
    Real,
    Series,
    Size,
    Switch,
    Whole,
    group,
    option,
)

MAX_FLIPS = 8  # The symmetries of a square.

_TREES = Whole(1, limits.MAX_CASCADE_NODES)


@dataclass(frozen=True)
class Data(Group):
    label: str | None = option("label", None, Kind(), "The class to find, if there are several.")
    validate: bool = option("validate", True, Switch(), "Hold some images out, to measure on.")


@dataclass(frozen=True)
class Positives(Group):
    per_stage: int = option("num_pos", AUTO, Whole(1), "Positives a stage.")
    per_object: int = option(
        "augment", AUTO, Whole(1, 100_000), "Samples of each object; 1 is the object alone."
    )
    jitter: bool = option("jitter", AUTO, Switch(), "Shift, scale and turn the samples a little.")
    mirror: bool = option("mirror", AUTO, Switch(), "Also train on mirror images.")
    keep_outliers: bool = option(
        "keep_outliers", False, Switch(), "Train on objects that look like background too."
    )


@dataclass(frozen=True)
class Negatives(Group):
    per_stage: int = option("num_neg", AUTO, Whole(1), "Negatives a stage.")
    flips: int = option("views", AUTO, Whole(1, MAX_FLIPS), "Flips and turns of each background.")
    mosaics: bool = option("mosaics", True, Switch(), "Use parts of the crops as negatives.")
    noise: float = option(
        "background_noise", AUTO, Real(0, 64), "The most added, in grey levels.", public=False
    )


@dataclass(frozen=True)
class Features(Group):
    window: Window = option(
        "window",
        AUTO,
        Size(limits.MIN_WINDOW_SIDE, limits.MAX_WINDOW_SIDE),
        "The smallest object to find.",
    )
    type: FeatureType = option(
        "features", "HAAR", Choice(["HAAR", "LBP"]), "LBP finds objects of low contrast too."
    )
    mode: str | None = option("mode", None, Choice(MODES), "Which Haar shapes, if not all.")
    search: str = option("search", "fast", Choice(["fast", "exact"]), "exact tries every feature.")
    effort: int = option("effort", 1, Whole(1, 256), "Scales the fast search.")
    symmetric: bool = option(
        "symmetric", False, Switch(), "Take features from the left and right halves in turn."
    )
    band_weight: int = option(
        "band_weight",
        3,
        Choice([2, 3]),
        "Of the middle of three-band features: 2 as in OpenCV 3, or 3 as in OpenCV 2.4.",
        public=False,
    )

    def check(self) -> None:
        if self.window:
            size = "the window is {}x{}".format(*self.window)
            refuse_if(
                math.prod(self.window) > limits.MAX_TRAINING_AREA,
                f"{size}, and training takes at most {limits.MAX_TRAINING_AREA:,} pixels",
            )
            refuse_if(
                self.type == "HAAR" and max(self.window) < limits.MIN_HAAR_SIDE,
                f"{size}, and Haar features need a side of {limits.MIN_HAAR_SIDE} or more",
            )
        refuse_if(
            self.search == "exact" and self.type == "HAAR" and not self.family.enumerable,
            f"mode {self.mode} has too many features for the exact search; use BASIC, CORE or ALL",
        )

    @functools.cached_property
    def family(self) -> Family:
        widest = "BASIC" if self.search == "exact" else "FREE"
        return Family(self.window, self.type, self.mode or widest, self.band_weight)


@dataclass(frozen=True)
class Stages(Group):
    """What each stage must reach. In a series of rates, the last repeats."""

    hit_rates: tuple[float, ...] = option(
        "hit_rate", (0.999,), Series(Real(0.001, 1)), "Of each stage; the last repeats."
    )
    false_alarms: tuple[float, ...] = option(
        "false_alarm", (0.5, 0.5, 0.4, 0.3, 0.25), Series(Real(0, 0.999)), "Likewise."
    )
    sizes: tuple[int, ...] = option(
        "stage_sizes", (), Series(_TREES, True), "Exact numbers of trees for the first stages."
    )
    margin: bool = option(
        "margin", True, Switch(), "Give easy stages spare trees and a looser threshold."
    )
    max_trees: int = option("max_trees", 400, _TREES, "The most trees in one stage.")
    max_splits: int | None = option(
        "max_stage_splits", None, Whole(1), "The most splits in one stage."
    )


@dataclass(frozen=True)
class Stopping(Group):
    stages: int = option("stages", 40, Whole(1, 1000), "The most stages.", limit=True)
    false_alarm_goal: float = option(
        "false_alarm_goal",
        1e-5,
        Real(0, 1),
        "Stop when this share of background windows passes.",
        limit=True,
    )


@dataclass(frozen=True)
class Settings(Group):
    seed: int = option("seed", 0, Whole(0, 2**63 - 1), "The same seed gives the same file.")
    data: Data = group(Data)
    positives: Positives = group(Positives)
    negatives: Negatives = group(Negatives)
    features: Features = group(Features)
    boosting: Boosting = group(Boosting)
    stages: Stages = group(Stages)
    stopping: Stopping = group(Stopping)

    def check(self) -> None:
        refuse_if(
            self.features.type == "LBP" and self.boosting.cells,
            "look-up tables need Haar features: LBP codes have no order",
        )

    def recorded(self) -> dict[str, Any]:
        """The values that a run's result depends on: all but those that say when to stop."""
        return {n: value for n, value in self.values().items() if not self.options()[n].limit}

    @property
    def window(self) -> Window:
        return self.features.window

    @property
    def params(self) -> Params:
        """These settings as a cascade file records them."""
        family = self.features.family
        return Params(
            boost_type=self.boosting.algorithm,
            min_hit_rate=self.stages.hit_rates[-1],
            max_false_alarm=self.stages.false_alarms[-1],
            weight_trim_rate=self.boosting.trim_rate,
            max_depth=self.boosting.tree_depth,
            max_weak_count=self.stages.max_trees,
            mode=family.mode if family.enumerable else "ALL",
        )


# What a single strong classifier makes use of.
CLASSIFIER_OPTIONS = ("seed", *Features.options(), *Boosting.options())

# OpenCV's tools mine backgrounds as they are, and give a stage nothing beyond its two rates.
OPENCV_RULES = Settings().having(views=1, background_noise=0, margin=False, mode="BASIC")
