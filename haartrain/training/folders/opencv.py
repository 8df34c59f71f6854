"""The folders of opencv_traincascade and opencv_haartraining, which have a file for each stage.

The stage files rule: users delete some to train them again, and change the data between runs. The
checkpoint adds mining's memory, for as long as it belongs to them.
"""

import dataclasses
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from haartrain import formats, outputs
from haartrain.cascade import Cascade, Stage
from haartrain.errors import FileError
from haartrain.formats import haartraining_folder, stage_folder
from haartrain.training import checkpoint
from haartrain.training.checkpoint import Checkpoint, Identity
from haartrain.training.folders import band_weight
from haartrain.training.folders.common import is_made_of
from haartrain.training.job import Job
from haartrain.training.loop import Outcome, Run, train_cascade


class StageFiles(NamedTuple):
    """One tool's way of keeping a run."""

    folder: Path
    stages: Sequence[Stage]  # Those that are there, up to the number asked for.
    write_stage: Callable[[int, Stage], None]
    cascade_path: Path
    old_format: bool

    def publish(self, cascade: Cascade) -> None:
        outputs.update_file(self.cascade_path, formats.dumps(cascade, self.old_format))

    def holds(self, cascade: Cascade) -> bool:
        """Whether the cascade's file is there, in the right format, with just these stages."""
        if not self.cascade_path.is_file() or not (data := self.cascade_path.read_bytes()):
            return False
        same_format = (b"opencv-haar-classifier" in data) == self.old_format
        return same_format and len(formats.loads(data, "").stages) == len(cascade.stages)


def open_traincascade(
    job: Job, folder: Path, given_weight: int | None, old_format: bool
) -> tuple[Job, StageFiles]:
    """params.xml, stageN.xml and cascade.xml. The job comes back with the band weight in force."""
    started = stage_folder.read_params(folder) is not None
    if not started and stage_folder.stage_path(folder, 0).exists():
        cause = "has stage files but no params.xml; restore it or use another folder"
        raise FileError(folder, cause)
    stages = band_weight.read_stages(job, folder, given_weight) if started else []
    weight = given_weight or band_weight.used_by(stages, job.settings.features.family)
    settings = job.settings.having(band_weight=weight)

    def write_stage(index: int, stage: Stage) -> None:
        if not started and not index:
            stage_folder.write_params(folder, settings.features.family, settings.params)
        stage_folder.write_stage(folder, index, stage, settings.features.family)

    files = StageFiles(folder, stages, write_stage, folder / stage_folder.CASCADE_NAME, old_format)
    return dataclasses.replace(job, settings=settings), files


def open_haartraining(job: Job, folder: Path) -> StageFiles:
    """A text file for each stage, and FOLDER.xml in the old format."""
    settings, whole = job.settings, folder.resolve()
    stages = haartraining_folder.read_stages(folder, settings.window, settings.stopping.stages)

    def write_stage(index: int, stage: Stage) -> None:
        haartraining_folder.write_stage(folder, index, stage)

    return StageFiles(folder, stages, write_stage, whole.with_name(f"{whole.name}.xml"), True)


def run(job: Job, files: StageFiles, identity: Identity) -> Outcome:
    """Train, or go on training. The folder must be locked."""
    saved = checkpoint.load(files.folder)
    if saved and saved.identity.command != identity.command:
        cause = f"holds a run of `haartrain {saved.identity.command}`; use another folder"
        raise FileError(files.folder, cause)
    if saved and files.stages and saved.cascade.window != job.settings.window:
        cause = "holds stages for a {}x{} window; give that size".format(*saved.cascade.window)
        raise FileError(files.folder, cause)
    known = files.stages, saved.run.stages if saved else ()
    outputs.claim([files.cascade_path], lambda path: is_made_of(path, *known))

    def save(run: Run) -> None:
        cascade = job.cascade(run.stages)
        checkpoint.save(files.folder, identity, run, formats.dumps(cascade))
        files.write_stage(len(run.stages) - 1, run.stages[-1])
        files.publish(cascade)

    start = _remembered(saved, files, identity, job) or Run.of_stages(files.stages, job)
    return train_cascade(job, start, save)


def _remembered(
    saved: Checkpoint | None, files: StageFiles, identity: Identity, job: Job
) -> Run | None:
    """The checkpoint's run, if it is this job's and agrees with the stage files."""
    if not saved or len(saved.run.stages) > job.settings.stopping.stages:
        return None
    if job.settings.having(**saved.identity.settings) != job.settings:
        return None
    stages = list(saved.run.stages)
    if saved.identity.data not in ({}, identity.data) or files.stages not in (stages, stages[:-1]):
        return None
    if files.stages != stages:  # A kill came between the checkpoint and the stage file.
        files.write_stage(len(stages) - 1, stages[-1])
    return saved.continued(identity.mined_from, len(job.backgrounds))
