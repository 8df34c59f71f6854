"""Hard-negative mining: keep the false alarms that survive a stage, and top them up.

Backgrounds are visited in a seeded cycle, and each gives only a few windows at a time, so every
stage draws on many images and scales. Harvests are taken in order until there are enough, which
makes the result independent of who computes them and how far ahead.
"""

import contextlib
import dataclasses
import itertools
import math
import os
from collections.abc import Callable, Generator, Sequence

import numpy as np

from haartrain import images, threads
from haartrain.cascade import Stage
from haartrain.detection.crops import judge_crops
from haartrain.detection.program import Program
from haartrain.detection.scanner import Scanner
from haartrain.errors import FileError, HaartrainError
from haartrain.training.events import Mining
from haartrain.training.job import Job
from haartrain.training.mining.harvest import Harvest, Harvester, Visit
from haartrain.training.mining.mined import Mined
from haartrain.training.mining.tally import Tally

_QUOTA = 32  # Windows from one image at one visit. Fewer would waste more of each scan,
_IMAGES_PER_STAGE = 16, 250  # but the quota gives way to keep a stage's images in this range.
_QUOTA_GROWTH = 4  # From one lap of the backgrounds to the next.
_EVIDENCE = 64  # Images to see before believing that the goal is reached.


class Miner:
    """Mines a job's backgrounds, on our threads or on any other executor."""

    def __init__(self, job: Job) -> None:
        self._job, self._backgrounds, self._settings = job, job.backgrounds, job.settings
        executor = job.executor
        self._executor, self._remote = executor or threads.pool(), executor is not None
        # Images per task, and tasks in flight. A remote task must be worth its round trip.
        self._group, self._ahead = (16, 64) if executor else (2, 2 * threads.count())
        self._order = np.random.default_rng(job.settings.seed).permutation(len(job.backgrounds))
        self._program = Program.of([])
        self._failures: list[FileError] = []

    def refill(self, mined: Mined, stages: Sequence[Stage]) -> Mined:
        """The windows that pass the newest stage, and new ones up to the number wanted.

        It comes back short if the backgrounds run out, or once the goal is clearly reached.
        """
        settings, wanted = self._settings, self._settings.negatives.per_stage
        flips, goal = settings.negatives.flips, settings.stopping.false_alarm_goal
        self._program = self._program.then(stages[len(self._program.stages) :])
        scanner = Scanner(settings.window, settings.features.type, self._program)
        mined = self._survivors(mined, stages)
        tally = Tally(float(mined.unspent(flips).mean()), mined.acceptance)
        spread = np.clip((wanted - len(mined)) / _QUOTA, *_IMAGES_PER_STAGE)
        quota = math.ceil((wanted - len(mined)) / min(spread, len(self._order) / 2))

        def report(found: int) -> None:
            self._job.listener(Mining(len(stages), min(found, wanted), wanted, tally.windows))

        for lap in itertools.count():
            if len(mined) >= wanted or not mined.unspent(flips).any() or tally.proves(goal):
                break
            budget, seed = quota / max(mined.acceptance, 1e-12), (settings.seed, len(stages), lap)
            harvester = Harvester(scanner, settings.negatives, quota, budget, seed, self._job.cache)
            mined = self._lap(harvester, mined, tally, report, first=not lap)
            quota = min(_QUOTA_GROWTH * quota, wanted)
        if not stages and not len(mined):
            raise self._nothing_found()
        # Shuffled, so that any run of negatives is a fair sample of them.
        shuffle = np.random.default_rng([settings.seed, len(stages), 1]).permutation(len(mined))
        return dataclasses.replace(mined.take(shuffle), acceptance=tally.rate())

    def _survivors(self, mined: Mined, stages: Sequence[Stage]) -> Mined:
        if not len(mined):
            return mined
        survives = judge_crops(mined.windows, self._settings.features.type, stages[-1:]).accepted
        acceptance = mined.acceptance * (survives.sum() + 1) / (len(survives) + 1)
        return dataclasses.replace(mined.take(survives), acceptance=float(acceptance))

    def _lap(
        self,
        harvester: Harvester,
        mined: Mined,
        tally: Tally,
        report: Callable[[int], None],
        first: bool,
    ) -> Mined:
        """Visit each unspent background at most once, going on from the cursor."""
        settings = self._settings
        cycle = np.roll(self._order, -mined.cursor)
        numbers = cycle[mined.unspent(settings.negatives.flips)[cycle]]
        harvests, found = [], len(mined)
        with contextlib.closing(self._harvests(harvester, numbers, mined)) as stream:
            for harvest in stream:
                harvests.append(harvest)
                self._note_failure(harvest)
                tally.add(harvest, fair=first or len(numbers) == len(cycle))
                found += len(harvest.keys)
                report(found)
                if found >= settings.negatives.per_stage:
                    break
                if _is_check_due(len(harvests)) and tally.proves(
                    settings.stopping.false_alarm_goal
                ):
                    break
        cursor = int(np.flatnonzero(self._order == harvests[-1].number)[0]) + 1
        return dataclasses.replace(mined.plus(harvests), cursor=cursor)

    def _harvests(
        self, harvester: Harvester, numbers: np.ndarray, mined: Mined
    ) -> Generator[Harvest, None, None]:
        by_background = np.argsort(mined.backgrounds)
        origins, keys = mined.backgrounds[by_background], mined.keys[by_background]

        def visit(number: int) -> Visit:
            first, end = origins.searchsorted((number, number + 1))
            scene = self._backgrounds[number]
            if self._remote and isinstance(scene.image, str):  # Workers start elsewhere.
                scene = dataclasses.replace(scene, image=os.path.abspath(scene.image))
            return Visit(number, scene, int(mined.spent[number]), keys[first:end])

        starts = range(0, len(numbers), self._group)
        tasks = (list(map(visit, numbers[at : at + self._group].tolist())) for at in starts)
        results = threads.stream(harvester, tasks, self._executor, self._ahead)
        with contextlib.closing(results):
            for harvests in results:
                yield from harvests

    def _note_failure(self, harvest: Harvest) -> None:
        if harvest.error is None:
            return
        name = self._backgrounds[harvest.number].name
        if self._remote and _is_readable(name):  # Skipping it would change the cascade.
            raise HaartrainError(
                f"a worker cannot read what this machine can: {harvest.error}; "
                "every worker must see the backgrounds under the same paths"
            )
        self._failures.append(FileError(name, harvest.error.cause))
        self._job.account.leave_out_unreadable(self._failures[-1])

    def _nothing_found(self) -> HaartrainError:
        if len(self._failures) == len(self._backgrounds):
            return HaartrainError(f"no background can be read; the first: {self._failures[0]}")
        return HaartrainError(
            "the backgrounds hold no usable window: they are smaller than the {}x{} window, flat, "
            "or covered by labelled boxes; give larger, textured images without the object as "
            "negatives (--negatives)".format(*self._settings.window)
        )


def _is_check_due(visits: int) -> bool:
    """Eight times between one power of two and the next, as each check reads the whole tally."""
    next_power = 2 ** visits.bit_length()
    return visits % max(_EVIDENCE, next_power // 16) == 0


def _is_readable(path: str) -> bool:
    try:
        images.read_grey(path)
    except FileError:
        return False
    return True
