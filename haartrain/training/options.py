"""What a user can set in `haartrain.train`. None means that it is chosen from the data."""

import dataclasses
import difflib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from haartrain.boosting.settings import Boosting
from haartrain.cascade import Window
from haartrain.errors import HaartrainError, check_range
from haartrain.training.settings import MIN_SAMPLES, Settings


@dataclass(frozen=True)
class Options:
    """docs/training.md describes each one."""

    window: Window | None = None
    label: str | None = None
    seed: int = 0
    mirror: bool | None = None
    augment: int | None = None
    jitter: bool | None = None
    mosaics: bool = True
    keep_outliers: bool = False
    validate: bool = True
    num_pos: int | None = None
    num_neg: int | None = None
    views: int | None = None
    features: str = "HAAR"
    mode: str = "FREE"
    search: str = "fast"
    effort: int = 1
    symmetric: bool = False
    algorithm: str = "GAB"
    criterion: str | None = None
    max_depth: int | None = None
    max_splits: int | None = None
    cells: int = 0
    smoothing: float | None = None
    trim_rate: float = 0.95
    balanced: bool = False
    stages: int = 40
    hit_rate: float | Sequence[float] = 0.999
    false_alarm: float | Sequence[float] = (0.5, 0.5, 0.4, 0.3, 0.25)
    stage_sizes: Sequence[int] = ()
    margin: bool = True
    max_trees: int = 400
    max_stage_splits: int | None = None
    false_alarm_goal: float = 1e-5

    @classmethod
    def of(cls, given: dict[str, Any]) -> "Options":
        """Options from keywords, checked before any data is read."""
        names = [field.name for field in dataclasses.fields(cls)]
        for name in given.keys() - names:
            near = "".join(
                f"; did you mean {n!r}?" for n in difflib.get_close_matches(name, names, 1)
            )
            raise HaartrainError(f"there is no option {name!r}{near}")
        options = cls(**given)
        check_range("augment", options.augment, 1, 100_000, optional=True)
        counts = (1 if count is None else count for count in (options.num_pos, options.num_neg))
        options.settings(options.window or (24, 24), *counts)
        return options

    def settings(self, window: Window, positives: int, negatives: int) -> Settings:
        """The loop's settings, once the open choices are made."""
        same = {field.name for field in dataclasses.fields(Options)}
        boosting = {
            f.name: getattr(self, f.name) for f in dataclasses.fields(Boosting) if f.name in same
        }
        return Settings(
            window=window,
            feature_type=self.features.upper(),  # type: ignore[arg-type]
            mode="BASIC"
            if self.search == "exact" and self.mode == Options.mode
            else self.mode.upper(),
            boosting=Boosting(**boosting, min_samples=MIN_SAMPLES),
            search=self.search,
            effort=self.effort,
            symmetric=self.symmetric,
            positives=positives,
            negatives=negatives,
            views=1 if self.views is None else self.views,
            stages=self.stages,
            hit_rates=tuple(np.ravel(self.hit_rate).tolist()),
            false_alarms=tuple(np.ravel(self.false_alarm).tolist()),
            stage_sizes=tuple(self.stage_sizes),
            margin=self.margin,
            max_trees=self.max_trees,
            max_stage_splits=self.max_stage_splits,
            false_alarm_goal=self.false_alarm_goal,
            seed=self.seed,
        )
