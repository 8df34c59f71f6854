"""The part of opencv_traincascade and opencv_haartraining that lies between flags and files."""

import dataclasses
import logging
from collections.abc import Callable

from haartrain.cli.console import say
from haartrain.datasets.account import Account
from haartrain.datasets.scene import Scene
from haartrain.datasets.sources import read_images
from haartrain.errors import FileError
from haartrain.planning.assessment import assess_opencv_run
from haartrain.report.summary import assessment_lines
from haartrain.samples.vec import read_vec
from haartrain.training import checkpoint
from haartrain.training.checkpoint import Identity
from haartrain.training.events import Stop
from haartrain.training.folders import opencv
from haartrain.training.folders.common import checksum, scenes_checksum
from haartrain.training.job import Job
from haartrain.training.settings import Settings

log = logging.getLogger(__name__)


def read_job(
    vec: str, bg: str, settings: Settings, bg_is_vec: bool = False
) -> tuple[Job, dict[str, str]]:
    """The job, and the checksums of its data."""
    positives, account = read_vec(vec, settings.window), Account()
    if not len(positives):
        raise FileError(vec, "holds no samples")
    if len(positives) < (wanted := settings.positives.per_stage):
        message = "%d positives were asked for, but %s holds %d; training on those"
        log.warning(message, wanted, vec, len(positives))
    files = {} if bg_is_vec else read_images([bg], account)
    backgrounds = [Scene(path, path) for path in files]
    if bg_is_vec:
        backgrounds = [Scene(bg, pixels) for pixels in read_vec(bg, settings.window)]
    if not backgrounds:
        raise FileError(bg, "holds no samples")
    account.warn()
    data = {
        "crops": checksum(len(positives), [positives]),
        "backgrounds": scenes_checksum(backgrounds, files),
    }
    return Job(positives, backgrounds, settings, account), data


def train(
    command: str,
    job: Job,
    data: dict[str, str],
    files: opencv.StageFiles,
    opencvs_ending: Callable[[Stop], str] = lambda stop: "",
) -> None:
    """Train in a locked folder, and end with OpenCV's own last line and then with our verdict."""
    saved = checkpoint.load(files.folder)
    identity = Identity(command, job.settings.recorded(), (), data, data["backgrounds"])
    outcome = opencv.run(job, files, identity)
    assessment = assess_opencv_run(job, outcome)
    cascade = job.cascade(outcome.run.stages)
    is_other_data = saved is not None and saved.identity.data not in ({}, data)
    changed = outcome.new_stages > 0 or not files.holds(cascade)
    if changed or (saved and saved.identity.data == data):  # Advice from other data is not stored.
        files.publish(dataclasses.replace(cascade, min_neighbors=assessment.min_neighbors))
    news = f"Wrote {files.cascade_path}" if changed else f"{files.cascade_path} is unchanged"
    news += f", {len(cascade.stages)} stages."
    job.account.warn()
    if ending := opencvs_ending(outcome.stop):
        say(ending)
    say()
    if not outcome.new_stages:
        unused = "The new samples or backgrounds were not used. " if is_other_data else ""
        say(
            f"Nothing was trained: {files.folder} already holds its stages. {unused}"
            "To train on this data, choose another -data folder."
        )
    say("\n".join(assessment_lines(assessment, f"{news} Stopped because {outcome.stop.value}.")))
