"""Running the loop in an output folder, for each of the three layouts, and resuming there."""

import dataclasses
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from pathlib import Path
from typing import Any

import numpy as np

from haartrain import formats
from haartrain.cascade import Stage
from haartrain.detection.crops import judge_crops
from haartrain.detection.program import STAGE_EPSILON
from haartrain.errors import FileError
from haartrain.features.enumeration import candidate_of
from haartrain.features.shapes import Family
from haartrain.files import write_atomically
from haartrain.formats import haartraining_folder, stage_folder
from haartrain.formats.stage_folder import CASCADE_NAME
from haartrain.training import checkpoint
from haartrain.training.events import Listener, Resumed, Started, Stop, ignore
from haartrain.training.loop import Progress, train_cascade
from haartrain.training.mining.backgrounds import Background
from haartrain.training.mining.miner import Pool
from haartrain.training.settings import Settings

log = logging.getLogger(__name__)


@dataclasses.dataclass(frozen=True)
class Job:
    """Data and settings, ready to train in a locked folder."""

    positives: np.ndarray
    backgrounds: Sequence[Background]
    settings: Settings
    listener: Listener = ignore
    executor: Executor | None = None

    def run(
        self, start: Progress | None = None, save: Callable[[Progress], None] = lambda _: None
    ) -> tuple[Progress, Stop]:
        self.listener(Started(self.settings.stages, self.settings.false_alarm_goal))
        if start:
            self.listener(Resumed(len(start.stages)))
        data = self.positives, self.backgrounds, self.settings
        return train_cascade(*data, start, save, self.listener, self.executor)

    def identity(self, command: str, **more: Any) -> checkpoint.Identity:
        return checkpoint.identify(command, self.settings, self.positives, self.backgrounds, **more)


def run_in_own_folder(job: Job, folder: Path, **choices: Any) -> tuple[Progress, Stop]:
    """`haartrain train`'s layout. It continues only a run with the same settings and data."""
    identity, saved = job.identity("train", **choices), checkpoint.load(folder)
    way_out = "choose another folder, or delete this one to start afresh"
    if saved:
        changes = checkpoint.differences(saved.identity, identity)
        if (done := len(saved.progress.stages)) > job.settings.stages:
            changes.append(f"stages: {done} already trained, {job.settings.stages} asked for now")
        if changes:
            listed = "".join(f"\n  {change}" for change in changes)
            raise FileError(folder, f"holds a run with other settings or data; {way_out}:{listed}")
    elif any((folder / name).exists() for name in (CASCADE_NAME, "params.xml", "report.html")):
        raise FileError(folder, f"holds results that this command cannot continue; {way_out}")

    def save(progress: Progress) -> None:
        xml = formats.dumps(progress.cascade(job.settings))
        checkpoint.save(folder, identity, progress, xml)
        write_atomically(folder / CASCADE_NAME, xml)

    if saved:  # A kill may have come between the two writes.
        formats.save(saved.progress.cascade(job.settings), folder / CASCADE_NAME)
    return job.run(saved.progress if saved else None, save)


def run_as_traincascade(
    job: Job, folder: Path, band_weight: int | None, old_format: bool
) -> tuple[Progress, Stop]:
    """params.xml, stageN.xml and cascade.xml. `job.settings` must agree with any params.xml."""
    settings, stages = job.settings, []
    started = stage_folder.read_params(folder) is not None
    if started:
        stages = _read_stage_files(job, folder, band_weight)
    elif (folder / "stage0.xml").exists():
        raise FileError(
            folder, "has stage files but no params.xml; restore it or use another folder"
        )
    band_weight = band_weight or _band_weight_of(stages, settings.family)
    job = dataclasses.replace(job, settings=dataclasses.replace(settings, band_weight=band_weight))

    def write_stage(index: int, stage: Stage) -> None:
        if not started and not index:
            stage_folder.write_params(folder, job.settings.family, job.settings.params)
        stage_folder.write_stage(folder, index, stage, job.settings.family)

    return _run_on_stage_files(
        job, "traincascade", folder, stages, write_stage, folder / CASCADE_NAME, old_format
    )


def run_as_haartraining(job: Job, folder: Path) -> tuple[Progress, Stop]:
    """A text file per stage, and FOLDER.xml in the old format."""
    stages = haartraining_folder.read_stages(folder, job.settings.window, job.settings.stages)

    def write_stage(index: int, stage: Stage) -> None:
        haartraining_folder.write_stage(folder, index, stage)

    whole = folder.resolve()
    return _run_on_stage_files(
        job, "haartraining", folder, stages, write_stage, whole.with_name(f"{whole.name}.xml"), True
    )


def _run_on_stage_files(
    job: Job,
    command: str,
    folder: Path,
    stages: Sequence[Stage],
    write_stage: Callable[[int, Stage], None],
    model: Path,
    old_format: bool,
) -> tuple[Progress, Stop]:
    """The stage files rule. The checkpoint adds mining's memory, while it still belongs to them."""
    identity, saved, settings = job.identity(command), checkpoint.load(folder), job.settings
    if saved and saved.identity["command"] != command:
        raise FileError(
            folder, f"holds a run of `haartrain {saved.identity['command']}`; use another folder"
        )
    if saved and stages and saved.identity["window"] != identity["window"]:
        raise FileError(
            folder,
            "holds stages for a {}x{} window; give that size".format(*saved.identity["window"]),
        )

    def publish(progress: Progress) -> None:
        formats.save(progress.cascade(settings), model, old_format=old_format)

    start = None
    if stages:
        start = Progress(tuple(stages), (), Pool.empty(settings.window, len(job.backgrounds)))
    same = saved and not checkpoint.differences(saved.identity, identity)
    if saved and same and len(saved.progress.stages) <= settings.stages:
        known = saved.progress.stages
        if list(known) == stages:
            start = saved.progress
        elif list(known[:-1]) == stages:  # A kill came between the checkpoint and the stage file.
            start = saved.progress
            write_stage(len(stages), known[-1])
    if start:
        publish(start)

    def save(progress: Progress) -> None:
        checkpoint.save(folder, identity, progress, formats.dumps(progress.cascade(settings)))
        write_stage(len(progress.stages) - 1, progress.stages[-1])
        publish(progress)

    return job.run(start, save)


def _read_stage_files(job: Job, folder: Path, band_weight: int | None) -> list[Stage]:
    """OpenCV 2.4 and 3.4 weight three-band features differently, and neither says which it was."""
    family, limit = job.settings.family, job.settings.stages
    if band_weight or not stage_folder.needs_band_weight(folder, family, limit):
        return stage_folder.read_stages(folder, family, limit, band_weight)
    if weight := stage_folder.band_weight_from_cascade(folder, family):
        log.info("The three-band weight is %d, by the cascade.xml beside the stages.", weight)
        return stage_folder.read_stages(folder, family, limit, weight)
    readings = {
        weight: stage_folder.read_stages(folder, family, limit, weight) for weight in (2, 3)
    }
    verdicts = {w: judge_crops(job.positives, "HAAR", stages) for w, stages in readings.items()}
    # OpenCV sets a stage's threshold to one positive's sum, so with the right weight some positive
    # just passes every stage. That is firmer than how many pass, which a wrong weight can raise.
    met = {
        w: (abs(v.margins - STAGE_EPSILON) < STAGE_EPSILON / 2).any(axis=1).mean()
        for w, v in verdicts.items()
    }
    passing = {w: v.accepted.mean() for w, v in verdicts.items()}
    for weight, other in ((2, 3), (3, 2)):
        exact = met[weight] >= 0.8 and met[weight] > met[other]
        clear = met[other] <= max(met[weight], 0.5) and passing[weight] >= max(
            0.8, passing[other] + 0.3
        )
        if exact or clear:
            log.info("The three-band weight is %d, by how the positives pass the stages.", weight)
            return readings[weight]
    raise FileError(
        folder,
        "its stages use three-band features, and the positives do not show which weight they had; "
        "give --band-weight 2 if OpenCV 3 made them, or --band-weight 3 for OpenCV 2.4",
    )


def _band_weight_of(stages: Sequence[Stage], family: Family) -> int:
    """2 if the stages already use it, so that OpenCV 3.4 can still resume them; otherwise 3."""
    zero_sum = dataclasses.replace(family, band_weight=3)
    nodes = (node for stage in stages for tree in stage.trees for node in tree.nodes)
    return 3 if all(candidate_of(zero_sum, node.feature) for node in nodes) else 2
