"""The one training loop: sample, train a stage, save, until there is a reason to stop."""

import collections
import dataclasses
import logging
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from haartrain import limits
from haartrain.cascade import FeatureType, Stage
from haartrain.detection.crops import has_contrast, judge_crops
from haartrain.errors import refuse_if
from haartrain.training.events import Resumed, Sampled, StageDone, Started, Stop
from haartrain.training.goals import RateGoal
from haartrain.training.job import Job
from haartrain.training.mining.mined import Mined
from haartrain.training.mining.miner import Miner
from haartrain.training.search.source import FeatureSearch
from haartrain.training.settings import Settings
from haartrain.training.stage import train_stage

_FEWEST_NEGATIVES = 10  # A stage fitted to fewer would cost hits and teach little.
_STAGES_REMEMBERED = 4

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Run:
    """A run between two stages. With the same job, it determines the rest."""

    stages: tuple[Stage, ...]
    history: tuple[StageDone, ...]
    mined: Mined

    @classmethod
    def of_stages(cls, stages: Sequence[Stage], job: Job) -> "Run":
        """A run of which nothing is known but its stages, if it has any."""
        return cls(tuple(stages), (), Mined.nothing(job.settings.window, len(job.backgrounds)))


class Outcome(NamedTuple):
    run: Run
    stop: Stop
    new_stages: int
    last_mined: Sequence[Mined]  # The negatives of the last few stages.

    @property
    def acceptance(self) -> float | None:
        """The share of background windows that pass all the stages, if mining has shown it."""
        if self.stop in (Stop.STAGES, Stop.NO_POSITIVES):  # Nothing was mined after the last.
            last = self.run.history[-1] if self.run.history else None
            return last.acceptance * last.false_alarm if last else None
        return self.run.mined.acceptance


def train_cascade(
    job: Job, start: Run | None = None, save: Callable[[Run], None] = lambda run: None
) -> Outcome:
    """Train from `start`, calling `save` after every stage. Raises if there is no stage at all."""
    settings, run = job.settings, start or Run.of_stages((), job)
    job.listener(Started(settings.stopping.stages, settings.stopping.false_alarm_goal))
    if begun := len(run.stages):
        job.listener(Resumed(begun))
    positives, miner = _Positives(job), Miner(job)
    last_mined = collections.deque([run.mined], maxlen=_STAGES_REMEMBERED)
    while True:
        run, stop = _add_stage(job, run, positives, miner)
        last_mined.append(run.mined)
        if stop:
            return Outcome(run, stop, len(run.stages) - begun, last_mined)
        save(run)
        job.listener(run.history[-1])


def _add_stage(
    job: Job, run: Run, positives: "_Positives", miner: Miner
) -> tuple[Run, Stop | None]:
    """The run with one more stage, or else the reason why it gets none."""
    settings, index, began = job.settings, len(run.stages), time.perf_counter()
    if index >= settings.stopping.stages:
        return run, Stop.STAGES
    if not len(chosen := positives.passing(run.stages)):
        return run, Stop.NO_POSITIVES
    mined = miner.refill(run.mined, run.stages)
    negatives = mined.windows[: settings.negatives.per_stage]
    consumed = int(chosen[-1]) + 1
    job.listener(Sampled(index, len(chosen), consumed, len(negatives), mined.acceptance))
    ended = dataclasses.replace(run, mined=mined)
    if index and (stop := _reason_to_stop(mined, settings)):
        return ended, stop

    random = np.random.default_rng([settings.seed, index])
    search = FeatureSearch(job.positives[chosen], negatives, settings.features, random)
    goal = RateGoal.of_stage(index, settings.stages)
    trained = train_stage(search, settings.boosting, goal, index, job.listener)
    if trained is None:
        refuse_if(
            not index,
            f"no feature separates the {len(chosen)} positives from the {len(negatives)} "
            "negatives: they must differ, and number at least "
            f"{settings.boosting.min_samples} together",
        )
        return ended, Stop.NO_SPLIT
    stage, rates = trained
    if index and sum(each.nodes for each in (*run.stages, stage)) > limits.MAX_CASCADE_NODES:
        return ended, Stop.NODE_LIMIT
    done = StageDone(
        stage=index,
        trees=rates.trees,
        hit_rate=rates.hit_rate,
        false_alarm=rates.false_alarm,
        positives=len(chosen),
        negatives=len(negatives),
        acceptance=mined.acceptance,
        seconds=time.perf_counter() - began,
    )
    return Run((*run.stages, stage), (*run.history, done), mined), None


def _reason_to_stop(mined: Mined, settings: Settings) -> Stop | None:
    exhausted = not mined.unspent(settings.negatives.flips).any()
    if exhausted and len(mined) < min(_FEWEST_NEGATIVES, settings.negatives.per_stage):
        return Stop.NO_NEGATIVES
    return Stop.GOAL if mined.acceptance <= settings.stopping.false_alarm_goal else None


class _Positives:
    """Follows which positives pass, so that each stage judges them only once."""

    def __init__(self, job: Job) -> None:
        self._samples, self._settings = job.positives, job.settings
        self._passing = with_contrast(job.positives, job.settings.features.type)
        self._judged, self._warned = 0, False

    def passing(self, stages: Sequence[Stage]) -> np.ndarray:
        """The indices of the next stage's positives."""
        wanted = self._settings.positives.per_stage
        if newer := stages[self._judged :]:
            samples = self._samples[self._passing]
            verdicts = judge_crops(samples, self._settings.features.type, newer)
            self._passing, self._judged = self._passing[verdicts.accepted], len(stages)
        if 0 < len(self._passing) < wanted <= len(self._samples) and not self._warned:
            self._warned = True
            log.warning(
                "stage %d asks for %d positives, but only %d pass; training on those",
                *(len(stages), wanted, len(self._passing)),
            )
        return self._passing[:wanted]


def with_contrast(
    samples: np.ndarray, feature_type: FeatureType, kind: str = "positives"
) -> np.ndarray:
    """The indices of the samples that OpenCV's detector could accept. Most must be."""
    refuse_if(not len(samples), f"there are no {kind}")
    kept = np.flatnonzero(has_contrast(samples, feature_type))
    flat = (
        f"{len(samples) - len(kept)} of {len(samples)} {kind} have a standard deviation "
        "of 10 or less, and OpenCV's Haar detector rejects every such window"
    )
    refuse_if(2 * len(kept) < len(samples), f"{flat}; train LBP features, which have no such rule")
    if len(kept) < len(samples):
        log.warning("%s; they are left out", flat)
    return kept
