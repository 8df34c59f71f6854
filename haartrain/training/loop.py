"""The one training loop: sample, train a stage, save, until there is a reason to stop."""

import contextlib
import logging
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass

import numpy as np

from haartrain.cascade import Cascade, Stage
from haartrain.detection.crops import judge_crops
from haartrain.errors import refuse_if
from haartrain.training.events import Listener, Sampled, StageDone, Stop, ignore
from haartrain.training.mining.backgrounds import Background
from haartrain.training.mining.miner import Miner, Pool
from haartrain.training.settings import Settings
from haartrain.training.stage import train_stage

_FEWEST_NEGATIVES = (
    0.1  # Of those wanted. A stage fitted to fewer would cost hits and teach little.
)

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Progress:
    """A run between two stages. With the same data and settings, it determines the rest."""

    stages: tuple[Stage, ...]
    history: tuple[StageDone, ...]
    pool: Pool

    def cascade(self, settings: Settings) -> Cascade:
        return Cascade(settings.window, self.stages, settings.params)


def train_cascade(
    positives: np.ndarray,
    backgrounds: Sequence[Background],
    settings: Settings,
    start: Progress | None = None,
    save: Callable[[Progress], None] = lambda progress: None,
    listener: Listener = ignore,
    executor: Executor | None = None,
) -> tuple[Progress, Stop]:
    """Train from `start`, calling `save` after every stage. Raises if there is no stage at all.

    Each stage uses the first `settings.positives` of `positives` (n, h, w) that pass so far.
    """
    progress = start or Progress((), (), Pool.empty(settings.window, len(backgrounds)))
    passing = usable(positives, settings)
    judged, warned = 0, False
    with contextlib.closing(Miner(backgrounds, settings, executor)) as miner:
        while (index := len(progress.stages)) < settings.stages:
            began = time.perf_counter()
            if index:
                newer = progress.stages[judged:]
                passing = passing[
                    judge_crops(positives[passing], settings.feature_type, newer).accepted
                ]
                judged = index
            chosen = passing[: settings.positives]
            if not len(chosen):
                return progress, Stop.NO_POSITIVES
            if len(chosen) < settings.positives <= len(positives) and not warned:
                warned = True
                log.warning(
                    "stage %d asks for %d positives, but only %d pass; training on those",
                    *(index, settings.positives, len(chosen)),
                )
            pool = miner.refill(progress.pool, progress.stages, listener)
            negatives = pool.windows[: settings.negatives]
            listener(
                Sampled(index, len(chosen), int(chosen[-1]) + 1, len(negatives), pool.acceptance)
            )
            stop = _reason_to_stop(pool, settings) if index else None
            trained = (
                None
                if stop
                else train_stage(positives[chosen], negatives, index, settings, listener)
            )
            if trained is None:
                refuse_if(
                    not index,
                    f"no feature separates the {len(chosen)} positives from the {len(negatives)} "
                    "negatives: they must differ, and number at least "
                    f"{settings.boosting.min_samples} together",
                )
                last = pool if len(negatives) else progress.pool
                return Progress(progress.stages, progress.history, last), stop or Stop.NO_SPLIT
            stage, rates = trained
            counts = len(chosen), len(negatives), pool.acceptance, time.perf_counter() - began
            done = StageDone(index, rates.trees, rates.hit_rate, rates.false_alarm, *counts)
            progress = Progress((*progress.stages, stage), (*progress.history, done), pool)
            save(progress)
            listener(done)
    return progress, Stop.STAGES


def usable(samples: np.ndarray, settings: Settings, kind: str = "positives") -> np.ndarray:
    """The indices of the samples that OpenCV's detector could accept."""
    refuse_if(not len(samples), f"there are no {kind}")
    kept = np.flatnonzero(judge_crops(samples, settings.feature_type, []).accepted)
    flat = (
        f"{len(samples) - len(kept)} of {len(samples)} {kind} have a standard deviation "
        "of 10 or less, and OpenCV's Haar detector rejects every such window"
    )
    refuse_if(2 * len(kept) < len(samples), f"{flat}; train LBP features, which have no such rule")
    if len(kept) < len(samples):
        log.warning("%s; they are left out", flat)
    return kept


def _reason_to_stop(pool: Pool, settings: Settings) -> Stop | None:
    found, exhausted = len(pool.keys), not pool.unspent(settings.views).any()
    if exhausted and found < max(1, _FEWEST_NEGATIVES * settings.negatives):
        return Stop.NO_NEGATIVES
    return Stop.GOAL if pool.acceptance <= settings.false_alarm_goal else None
