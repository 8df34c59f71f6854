"""`haartrain.train`: read the inputs, plan, train, assess and report."""

import contextlib
import dataclasses
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from typing import Any

import numpy as np

from haartrain import threads as parallel
from haartrain.api import arguments
from haartrain.cascade import Cascade
from haartrain.files import PathLike
from haartrain.planning.assessment import assess
from haartrain.planning.inputs import gather
from haartrain.planning.plan import Plan, identity_of, make_plan, trials_of
from haartrain.planning.result import Training, hardest_negatives
from haartrain.training.events import Listener, ignore
from haartrain.training.folders.common import locked
from haartrain.training.folders.own import OwnFolder
from haartrain.training.loop import Outcome, train_cascade
from haartrain.training.mining import cluster
from haartrain.training.settings import Settings

_MEAN_OF = 2000  # Samples that the mean object is taken from.


def train(
    positives: Any,
    negatives: Any = (),
    output: PathLike | None = None,
    *,
    compare: Any = (),
    progress: bool | Listener = False,
    threads: int | None = None,
    scheduler: str | Executor | None = None,
    **options: Any,
) -> Training:
    """Train a cascade, and measure it on images that it never saw.

    `positives` are labelled data sets, (image, boxes) pairs, .vec files, folders of crops, single
    pictures or arrays; `negatives` are images without the object, as folders, lists or arrays. With
    `output`, that folder gets cascade.xml after every stage and report.html at the end, and a run
    that was interrupted there continues. `compare` names cascades to measure beside this one.
    `progress` prints as training goes, or is a function to call with each event. `options` have
    the names of the command's flags, such as `window=(24, 24)`, `label` and `seed`.
    """
    began, given = time.perf_counter(), arguments.options(options)
    sources = arguments.inputs("positive", positives), arguments.inputs("negative", negatives)
    others = arguments.named_cascades(compare)
    folder = None if output is None else OwnFolder(arguments.path("output", output), given)
    settings = Settings().having(**(folder.recorded if folder else {}) | given)
    with (
        parallel.limit(threads),
        _listening(progress) as listener,
        cluster.connect(arguments.scheduler(scheduler)) as executor,
    ):
        inputs = gather(*sources, settings.window, settings.data.label)
        inputs.account.warn()
        plan = make_plan(inputs, settings, given, listener)
        job = dataclasses.replace(plan.job, executor=executor)
        if folder is None:
            return _training(plan, train_cascade(job), others, began)
        with locked(folder.path):
            outcome = folder.run(job, identity_of(plan, inputs, given))
            training = _training(plan, outcome, others, began)
            folder.publish(training.cascade)
            training = dataclasses.replace(
                training, path=folder.cascade_path, report=folder.report_path
            )
            from haartrain.report.page import write_training_report  # Slow to import.

            write_training_report(folder.report_path, training)
            return training


def _training(
    plan: Plan, outcome: Outcome, others: Sequence[tuple[str, Cascade]], began: float
) -> Training:
    job, seconds = plan.job, time.perf_counter() - began
    cascade = job.cascade(outcome.run.stages)
    cascades = [("this cascade", cascade), *others]
    assessment = assess(
        cascades, outcome.stop, trials_of(plan), plan.trained_on.splits, job.account
    )
    job.account.warn()
    return Training(
        cascade=dataclasses.replace(cascade, min_neighbors=assessment.min_neighbors),
        stop=outcome.stop,
        assessment=assessment,
        seconds=seconds,
        new_stages=outcome.new_stages,
        account=job.account.items(),
        left_out=plan.left_out,
        choices=plan.choices,
        history=outcome.run.history,
        mean_object=job.positives[:_MEAN_OF].mean(axis=0).astype(np.uint8),
        hardest_negatives=hardest_negatives(job, outcome),
        has_deep_images=plan.trained_on.has_deep_images,
    )


@contextlib.contextmanager
def _listening(progress: bool | Listener) -> Iterator[Listener]:
    if callable(progress) or not progress:
        yield progress if callable(progress) else ignore
        return
    from haartrain.report.progress import ProgressDisplay

    with ProgressDisplay() as display:
        yield display
