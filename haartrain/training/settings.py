"""Everything that decides what the training loop does with its data."""

import functools
from dataclasses import dataclass
from typing import NamedTuple

from haartrain import limits
from haartrain.boosting.settings import Boosting
from haartrain.cascade import FeatureType, Params, Window, check_window
from haartrain.errors import check_choice, check_range, refuse_if
from haartrain.features.shapes import MODES, Family

SEARCHES = ("fast", "exact")
MAX_VIEWS = 8
MIN_SAMPLES = 11  # OpenCV does not split a node of ten samples or fewer.

_OPENCVS_BOOSTING = Boosting(trim_rate=0.95, min_samples=MIN_SAMPLES)
_MARGIN_TREES = 3  # With a margin, each stage has at least this many more than the one before.


class StageGoal(NamedTuple):
    hit_rate: float
    false_alarm: float  # The stage ends once no more than this share of its negatives pass.
    fewest_trees: int
    most_trees: int


@dataclass(frozen=True)
class Settings:
    """The defaults are opencv_traincascade's. In a schedule of rates, the last entry repeats."""

    window: Window = (24, 24)
    feature_type: FeatureType = "HAAR"
    mode: str = "BASIC"
    band_weight: int = 3
    boosting: Boosting = _OPENCVS_BOOSTING
    search: str = "fast"
    effort: int = 1  # How many features the fast search scores, in units of about a thousand.
    symmetric: bool = False
    positives: int = 2000
    negatives: int = 1000
    views: int = 1  # How many flips and turns of each background may be mined.
    grain: float = 0.0  # The most noise, in grey levels, to add to half of those views.
    stages: int = 20
    hit_rates: tuple[float, ...] = (0.995,)
    false_alarms: tuple[float, ...] = (0.5,)
    stage_sizes: tuple[int, ...] = ()  # Exact numbers of trees, for the first stages.
    margin: bool = False  # Whether easy stages get spare trees, and a looser threshold for them.
    max_trees: int = 100
    max_stage_splits: int | None = None
    false_alarm_goal: float = 0.0  # Training ends when this share of background windows pass.
    seed: int = 0

    def __post_init__(self) -> None:
        check_window(self.window)
        check_choice("the feature type", self.feature_type, ("HAAR", "LBP"))
        check_choice("mode", self.mode, list(MODES))
        check_choice("the band weight", self.band_weight, (2, 3))
        check_choice("search", self.search, SEARCHES)
        check_range("effort", self.effort, 1, 256)
        check_range("views", self.views, 1, MAX_VIEWS)
        check_range("seed", self.seed, 0, 2**63 - 1)
        check_range("the number of stages", self.stages, 1, 1000)
        check_range("the number of positives", self.positives, 1, 2**31)
        check_range("the number of negatives", self.negatives, 1, 2**31)
        check_range("the false alarm goal", self.false_alarm_goal, 0.0, 1.0)
        check_range("max_stage_splits", self.max_stage_splits, 1, 2**31, optional=True)
        for size in (*self.stage_sizes, self.max_trees):
            check_range("a stage's number of trees", size, 1, limits.MAX_CASCADE_NODES)
        refuse_if(not (self.hit_rates and self.false_alarms), "a schedule of rates is empty")
        for rate in self.hit_rates:
            check_range("a hit rate", rate, 0.001, 1.0)
        for rate in self.false_alarms:
            check_range("a false alarm rate", rate, 0.0, 0.999)
        lbp = self.feature_type == "LBP"
        refuse_if(
            lbp and self.boosting.cells,
            "look-up tables need Haar features: LBP codes have no order",
        )
        refuse_if(
            self.search == "exact" and not self.family.enumerable,
            f"mode {self.mode} has too many features for the exact search; use BASIC, CORE or ALL",
        )

    @functools.cached_property
    def family(self) -> Family:
        return Family(self.window, self.feature_type, self.mode, self.band_weight)

    @property
    def params(self) -> Params:
        """These settings as a cascade file records them."""
        return Params(
            self.boosting.algorithm,
            self.hit_rates[-1],
            self.false_alarms[-1],
            self.boosting.trim_rate,
            self.boosting.tree_limits[0],
            self.max_trees,
            self.mode if self.family.enumerable else "ALL",
        )

    def goal(self, stage: int) -> StageGoal:
        hit_rate, false_alarm = (
            s[min(stage, len(s) - 1)] for s in (self.hit_rates, self.false_alarms)
        )
        if stage < len(self.stage_sizes):
            return StageGoal(
                hit_rate, false_alarm, self.stage_sizes[stage], self.stage_sizes[stage]
            )
        fewest = _MARGIN_TREES * (stage + 1) if self.margin else 1
        return StageGoal(hit_rate, false_alarm, fewest, self.max_trees)
