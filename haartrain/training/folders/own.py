"""`haartrain train`'s folder: cascade.xml, report.html and the checkpoint.

A run's settings are recorded when it begins. The same command continues it under those, whatever
today's defaults are.
"""

import dataclasses
import logging
import math
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from haartrain import formats, outputs
from haartrain.cascade import Cascade
from haartrain.detection.crops import judge_crops
from haartrain.errors import FileError
from haartrain.files import PathLike
from haartrain.formats.stage_folder import CASCADE_NAME, PARAMS_NAME
from haartrain.training import checkpoint
from haartrain.training.checkpoint import Checkpoint, Identity
from haartrain.training.folders.common import is_made_of
from haartrain.training.job import Job
from haartrain.training.loop import Outcome, Run, train_cascade
from haartrain.training.settings import Settings

COMMAND = "train"
REPORT_NAME = "report.html"

_REPORT_TITLE = "<title>Training report · haartrain</title>".encode()
_LEAST_PASSING = 0.5  # Of the share of its own positives that a run's stages passed.

log = logging.getLogger(__name__)


class OwnFolder:
    """Looks at the folder, and refuses if it cannot be used. Nothing is written until `run`."""

    def __init__(self, path: PathLike, given: Mapping[str, Any]) -> None:
        self.path, self._given = Path(path), dict(given)
        self.cascade_path, self.report_path = self.path / CASCADE_NAME, self.path / REPORT_NAME
        self._saved = self._look()

    @property
    def recorded(self) -> dict[str, Any]:
        """The settings of the run that is here, if one is."""
        recorded = self._saved.identity.settings if self._saved else {}
        return {name: value for name, value in recorded.items() if value is not None}

    def run(self, job: Job, identity: Identity) -> Outcome:
        """Train, or go on training. The folder must be locked."""
        saved = self._look()  # Another run may have written here since the first look.
        start = saved and self._continued(saved, job, identity)
        # A limit that an old run recorded stays with it; today's are given anew each time.
        limits = {n: v for n, v in self.recorded.items() if Settings.options()[n].limit}
        identity = dataclasses.replace(identity, settings=limits | identity.settings)

        def save(run: Run) -> None:
            xml = formats.dumps(job.cascade(run.stages))
            checkpoint.save(self.path, identity, run, xml)
            outputs.write_file(self.cascade_path, xml)

        return train_cascade(job, start, save)

    def publish(self, cascade: Cascade) -> None:
        outputs.update_file(self.cascade_path, formats.dumps(cascade))

    def _look(self) -> Checkpoint | None:
        saved = checkpoint.load(self.path)
        if (saved and saved.identity.command != COMMAND) or (self.path / PARAMS_NAME).exists():
            raise FileError(
                self.path, "holds a run of one of OpenCV's commands; use another folder"
            )
        stages = saved.run.stages if saved else ()
        outputs.claim([self.cascade_path], lambda path: is_made_of(path, stages))
        outputs.claim([self.report_path], _is_our_report)
        if saved:
            self._refuse(self._other_settings(saved))
        return saved

    def _other_settings(self, saved: Checkpoint) -> list[str]:
        changes = []
        for name, option in Settings.options().items():
            before = option.clean(saved.identity.settings.get(name, option.default))
            now = self._given.get(name, option.default)
            is_given = name in saved.identity.given or name in self._given
            if is_given and not option.limit and before != now:
                changes.append(f"{name}: {_shown(before)} before, {_shown(now)} now")
        wanted = self._given.get("stages", len(saved.run.stages))
        if wanted < len(saved.run.stages):
            changes.append(
                f"stages: {len(saved.run.stages)} already trained, {wanted} asked for now"
            )
        return changes

    def _continued(self, saved: Checkpoint, job: Job, identity: Identity) -> Run:
        before, now = saved.identity.data, identity.data
        if not before:
            self._refuse(_unlike_its_positives(saved.run, job))
            log.info("This run was begun by haartrain 0.1.0. Its stages and settings are kept.")
        self._refuse(
            [
                f"{k}: {before[k]} before, {now.get(k)} now"
                for k in before
                if before[k] != now.get(k)
            ]
        )
        return saved.continued(identity.mined_from, len(job.backgrounds))

    def _refuse(self, changes: list[str]) -> None:
        if changes:
            way_out = (
                f"choose another folder, or move {checkpoint.FILE_NAME} and {CASCADE_NAME} away"
            )
            listed = "".join(f"\n  {change}" for change in changes)
            raise FileError(
                self.path, f"holds a run with other settings or data; {way_out}:{listed}"
            )


def _shown(value: Any) -> str:
    if isinstance(value, tuple):
        return ",".join(map(str, value)) or "not given"
    return "not given" if value is None else str(value)


def _is_our_report(path: Path) -> bool:
    with path.open("rb") as file:
        return _REPORT_TITLE in file.read(1024)


def _unlike_its_positives(run: Run, job: Job) -> list[str]:
    """With no checksums to go by, the stages themselves say whether the data is the same."""
    verdicts = judge_crops(job.positives, job.settings.features.type, run.stages)
    now, before = verdicts.accepted.mean(), math.prod(done.hit_rate for done in run.history)
    if now >= _LEAST_PASSING * before:
        return []
    return [f"positives that pass its stages: {before:.0%} before, {now:.0%} now"]
