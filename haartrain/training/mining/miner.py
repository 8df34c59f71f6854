"""Hard-negative mining: keep the false alarms that survive a stage, and top them up.

Backgrounds are visited in a seeded cycle, and each gives only a few windows at a time, so every
stage draws on many images and scales. Harvests are taken in order until there are enough, which
makes the result independent of who computes them and how far ahead.
"""

import contextlib
import dataclasses
import itertools
import logging
import math
import os
import uuid
from collections.abc import Generator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass

import numpy as np

from haartrain import threads
from haartrain.cascade import Stage, Window
from haartrain.detection.crops import judge_crops
from haartrain.detection.program import Program
from haartrain.detection.scanner import Scanner
from haartrain.errors import HaartrainError
from haartrain.training.events import Listener, Mining
from haartrain.training.mining.backgrounds import Background
from haartrain.training.mining.harvest import PARTS, Harvest, Harvester, Visit, image_cache
from haartrain.training.settings import Settings

_QUOTA = 32  # Windows from one image at one visit. Fewer would waste more of each scan,
_IMAGES_PER_STAGE = 16, 250  # but the quota gives way to keep a stage's images in this range.
_EVIDENCE = 64  # Images to see before believing that the goal is reached.
_NAMED_FAILURES = 5

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Pool:
    """All that mining remembers between stages."""

    windows: np.ndarray  # (n, h, w): the negatives in hand,
    images: np.ndarray  # the backgrounds that they came from,
    keys: np.ndarray  # and their places there.
    spent: np.ndarray  # (backgrounds,) uint64: parts with nothing left to give.
    cursor: int = 0
    acceptance: float = 1.0  # The estimated share of background windows that pass.

    @classmethod
    def empty(cls, window: Window, backgrounds: int) -> "Pool":
        none = np.zeros(0, np.int64)
        return cls(
            np.zeros((0, *window[::-1]), np.uint8), none, none, np.zeros(backgrounds, np.uint64)
        )

    def unspent(self, views: int) -> np.ndarray:
        """Which backgrounds may have more to give."""
        return self.spent != np.uint64((1 << PARTS * views) - 1)

    def take(self, chosen: np.ndarray) -> "Pool":
        windows, images, keys = self.windows[chosen], self.images[chosen], self.keys[chosen]
        return dataclasses.replace(self, windows=windows, images=images, keys=keys)

    def plus(self, harvests: Sequence[Harvest]) -> "Pool":
        spent = self.spent.copy()
        for harvest in harvests:
            spent[harvest.number] = harvest.spent
        numbers = np.array([harvest.number for harvest in harvests], np.int64)
        return dataclasses.replace(
            self,
            windows=np.concatenate([self.windows, *(harvest.windows for harvest in harvests)]),
            images=np.concatenate([self.images, numbers.repeat([len(h.keys) for h in harvests])]),
            keys=np.concatenate([self.keys, *(harvest.keys for harvest in harvests)]),
            spent=spent,
        )


class Miner:
    """Fills pools from these backgrounds, on our threads or on any other executor."""

    def __init__(
        self,
        backgrounds: Sequence[Background],
        settings: Settings,
        executor: Executor | None = None,
    ) -> None:
        self._backgrounds, self._settings = backgrounds, settings
        self._executor, self._remote = executor or threads.pool(), executor is not None
        # Images per task, and tasks in flight. A remote task must be worth its round trip.
        self._group, self._ahead = (16, 64) if executor else (2, 2 * threads.count())
        self._order = np.random.default_rng(settings.seed).permutation(len(backgrounds))
        self._program = Program.of([])
        self._run = uuid.uuid4().hex
        self._failures: list[str] = []  # One message per unreadable image.

    def close(self) -> None:
        """Free the image cache, and sum up the images that could not be read."""
        image_cache.cache_clear()
        if len(self._failures) > _NAMED_FAILURES:
            log.warning("%d backgrounds in all could not be read", len(self._failures))

    def refill(self, pool: Pool, stages: Sequence[Stage], listener: Listener) -> Pool:
        """The pool's windows that pass the newest stage, and new ones up to the number wanted.

        It comes back short if the backgrounds run out, or once the goal is clearly reached.
        """
        settings, wanted = self._settings, self._settings.negatives
        self._program = self._program.then(stages[len(self._program.stages) :])
        scanner = Scanner(settings.window, settings.feature_type, self._program)
        acceptance = pool.acceptance
        if len(pool.keys):
            survives = judge_crops(pool.windows, settings.feature_type, stages[-1:]).accepted
            pool, acceptance = (
                pool.take(survives),
                acceptance * (survives.sum() + 1) / (len(survives) + 1),
            )
        missing = wanted - len(pool.keys)
        tally = _Tally(float(pool.unspent(settings.views).mean()), float(acceptance))
        images = min(np.clip(missing / _QUOTA, *_IMAGES_PER_STAGE), len(self._order) / 2)
        quota = math.ceil(missing / images)
        for lap in itertools.count():
            unspent = np.roll(self._order, -pool.cursor)
            unspent = unspent[pool.unspent(settings.views)[unspent]]
            if missing <= 0 or not len(unspent) or tally.proves(settings.false_alarm_goal):
                break
            budget = quota / max(acceptance, 1e-12)
            seed = settings.seed, len(stages), lap
            harvester = Harvester(
                scanner, settings.views, settings.grain, quota, budget, seed, self._run
            )
            harvests = []
            with contextlib.closing(self._harvests(harvester, unspent, pool)) as stream:
                for harvest in stream:
                    harvests.append(harvest)
                    self._note_failure(harvest.error)
                    tally.add(harvest, fair=not lap or len(unspent) == len(self._order))
                    missing -= len(harvest.keys)
                    listener(Mining(len(stages), wanted - max(missing, 0), wanted, tally.windows))
                    # Ever less often, since each check reads the whole tally.
                    due = len(harvests) % max(_EVIDENCE, 1 << len(harvests).bit_length() >> 4) == 0
                    if missing <= 0 or (due and tally.proves(settings.false_alarm_goal)):
                        break
            cursor = int(np.flatnonzero(self._order == harvests[-1].number)[0]) + 1
            pool, quota = (
                dataclasses.replace(pool.plus(harvests), cursor=cursor),
                min(4 * quota, wanted),
            )
        if not stages and not len(pool.keys):
            raise self._nothing_found()
        # Shuffled, so that any run of negatives is a fair sample of them.
        shuffle = np.random.default_rng([settings.seed, len(stages), 1]).permutation(len(pool.keys))
        return dataclasses.replace(pool.take(shuffle), acceptance=tally.rate())

    def _harvests(
        self, harvester: Harvester, numbers: np.ndarray, pool: Pool
    ) -> Generator[Harvest, None, None]:
        by_image = np.argsort(pool.images)
        images, keys = pool.images[by_image], pool.keys[by_image]

        def visit(number: int) -> Visit:
            first, end = images.searchsorted((number, number + 1))
            background = self._backgrounds[number]
            if self._remote and isinstance(background.image, str):  # Workers start elsewhere.
                background = background._replace(image=os.path.abspath(background.image))
            return Visit(number, background, int(pool.spent[number]), keys[first:end])

        groups = (
            numbers[i : i + self._group].tolist() for i in range(0, len(numbers), self._group)
        )
        tasks = ([visit(number) for number in group] for group in groups)
        with contextlib.closing(
            threads.stream(harvester, tasks, self._executor, self._ahead)
        ) as results:
            for harvests in results:
                yield from harvests

    def _nothing_found(self) -> HaartrainError:
        if len(self._failures) == len(self._backgrounds):
            return HaartrainError(f"no background can be read; the first: {self._failures[0]}")
        return HaartrainError(
            "the backgrounds hold no usable window: they are smaller than the {}x{} window, flat, "
            "or covered by labelled boxes; add larger, textured images".format(
                *self._settings.window
            )
        )

    def _note_failure(self, error: str) -> None:
        if error:
            self._failures.append(error)
            if len(self._failures) <= _NAMED_FAILURES:
                log.warning("%s; this background is skipped", error)


class _Tally:
    """The acceptance rate so far, with no one image allowed to dominate it.

    Only the `unspent` share of the backgrounds is visited, and those are the hard ones. For the
    rest, the `inherited` rate stands in.
    """

    def __init__(self, unspent: float, inherited: float) -> None:
        self._unspent, self._inherited = unspent, inherited
        self._counts: list[tuple[float, int]] = []
        self.windows = 0

    def add(self, harvest: Harvest, fair: bool) -> None:
        self.windows += harvest.tried
        if harvest.tried and fair:
            self._counts.append((harvest.passed, harvest.tried))

    def rate(self, doubt: float = 1.0, unseen: float = 0.0) -> float:
        if not self._counts:
            return self._inherited
        passed, tried = np.transpose(self._counts)
        weights = np.minimum(1, 4 * np.quantile(tried, 0.5, method="lower") / tried)
        seen = (doubt * (passed * weights).sum() + unseen) / (tried * weights).sum()
        return float(self._unspent * seen + (1 - self._unspent) * self._inherited)

    def proves(self, goal: float) -> bool:
        """Whether the rate is under `goal`. False alarms clump, so scant evidence is doubted."""
        expected = self.windows * goal
        return expected > 10 and self.rate(doubt=2 if expected < 300 else 1, unseen=10) <= goal
