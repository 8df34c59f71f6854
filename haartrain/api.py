"""The public calls: read inputs, train, evaluate, report."""

import contextlib
import dataclasses
import os
import time
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor
from pathlib import Path
from typing import Any

import numpy as np

from haartrain import formats
from haartrain import threads as pool
from haartrain.cascade import Cascade, Window
from haartrain.datasets.readers import read_splits
from haartrain.datasets.scene import Scene, scene_of
from haartrain.detection.detector import to_grey
from haartrain.errors import check_choice, refuse_if
from haartrain.evaluation.curves import Evaluation, evaluate_cascades
from haartrain.evaluation.matching import RULES
from haartrain.files import PathLike
from haartrain.images import shrink
from haartrain.planning.assessment import Training, assess
from haartrain.planning.inputs import Corpus, Crop, Inputs, each, gather, read_crops, select_label
from haartrain.planning.plan import choose_window, make_plan
from haartrain.training import checkpoint, folders
from haartrain.training.classifier import confidences, fit_classifier
from haartrain.training.events import Listener, ignore
from haartrain.training.mining import cluster
from haartrain.training.options import Options

Model = Cascade | PathLike

REPORT_NAME = "report.html"


def train(
    positives: Inputs,
    negatives: Inputs = (),
    output: PathLike | None = None,
    *,
    compare: Model | Iterable[Model] = (),
    progress: bool | Listener = False,
    threads: int | None = None,
    scheduler: str | Executor | None = None,
    **options: Any,
) -> Training:
    """Train a cascade, and measure it on images that it never saw.

    `positives` are labelled data sets, .vec files, folders of crops, single pictures or uint8
    arrays; `negatives` are images without the object, as folders, lists or arrays. With `output`,
    that folder gets cascade.xml after every stage and report.html at the end, and a run that was
    interrupted there continues. `compare` names cascades to measure beside this one. `progress`
    prints as training goes, or is a function to call with each event. `options` are the fields of
    `haartrain.training.options.Options`, such as `window=(24, 24)`, `label` and `seed`.
    """
    began, chosen, references = time.perf_counter(), Options.of(options), _named(compare)
    with (
        pool.limit(threads),
        _listening(progress) as listener,
        cluster.connect(scheduler) as executor,
    ):
        plan = make_plan(
            gather(positives, negatives, chosen.window, chosen.label), chosen, listener
        )
        job = folders.Job(plan.positives, plan.backgrounds, plan.settings, listener, executor)
        if output is None:
            return assess(plan, *job.run(), references, time.perf_counter() - began)
        with checkpoint.locked(output) as folder:
            names = "label", "mirror", "augment", "jitter", "mosaics", "keep_outliers", "validate"
            outcome = folders.run_in_own_folder(
                job, folder, **{n: getattr(chosen, n) for n in names}
            )
            training = assess(plan, *outcome, references, time.perf_counter() - began)
            training = dataclasses.replace(
                training, path=folder / folders.CASCADE_NAME, report=folder / REPORT_NAME
            )
            from haartrain.report.page import write_training_report  # Matplotlib is slow to import.

            write_training_report(folder / REPORT_NAME, training)
            return training


def evaluate(
    cascades: Model | Iterable[Model],
    data: PathLike | Iterable[tuple[np.ndarray, Sequence[Sequence[float]]]],
    *,
    label: str | None = None,
    split: str | None = None,
    min_size: float = 0,
    match: str = "centre",
    scale_factor: float = 1.1,
    report: PathLike | None = None,
    threads: int | None = None,
) -> list[Evaluation]:
    """Measure cascades, given as objects, files or names, on one labelled data set.

    `data` is a path, or (image, boxes) pairs. Of several splits, `split` chooses; the default is
    test, else valid. Boxes narrower than `min_size` count neither way. `match` is the rule,
    "centre" or "iou".
    """
    check_choice("match", match, list(RULES))
    models = _each_model(cascades)
    refuse_if(not models, "there is no cascade to evaluate")
    named, (title, scenes) = _named(models), _scenes(data, label, split)
    scenes = [scene.ignoring_under(min_size) for scene in scenes]
    refuse_if(all(scene.doubtful.all() for scene in scenes), f"{title} has no box to find")
    if report is not None:
        refuse_if(
            Path(report).suffix.lower() not in (".html", ".htm"),
            f"the report's name must end in .html: {report}",
        )
    with pool.limit(threads):
        evaluations = evaluate_cascades(named, scenes, RULES[match], scale_factor)
        if report is not None:
            from haartrain.report.page import write_evaluation_report

            write_evaluation_report(report, title, evaluations)
    return evaluations


def train_classifier(
    first: Inputs, second: Inputs, *, trees: int = 100, threads: int | None = None, **options: Any
) -> Cascade:
    """One strong classifier that accepts crops like `first` and rejects crops like `second`.

    `options` are those of `train` that concern the window, the features and the booster.
    """
    chosen = Options.of({"balanced": True, **options})
    with pool.limit(threads):
        sets = [_read_all(inputs, chosen.window) for inputs in (first, second)]
        refuse_if(not all(sets), "each of the two classes needs some crops")
        window = chosen.window or choose_window(Corpus(crops=[*sets[0], *sets[1]]))[0]
        accepted, rejected = (_resized(crops, window) for crops in sets)
        return fit_classifier(accepted, rejected, trees, chosen.settings(window, 1, 1))


def classify(classifier: Model, crops: Inputs) -> dict[str, float]:
    """Each crop's score, by name. From 0 up means accepted, and its size is the confidence."""
    [(_, cascade)] = _named(classifier)
    read = _read_all(crops, cascade.window)
    refuse_if(not read, "there are no crops to classify")
    scores = confidences(cascade, _resized(read, cascade.window))
    return dict(zip((crop.name for crop in read), scores.tolist(), strict=True))


@contextlib.contextmanager
def _listening(progress: bool | Listener) -> Iterator[Listener]:
    if callable(progress) or not progress:
        yield progress if callable(progress) else ignore
        return
    from haartrain.report.progress import ProgressDisplay

    with ProgressDisplay() as display:
        yield display


def _each_model(models: Model | Iterable[Model]) -> list[Model]:
    return [models] if isinstance(models, Cascade | str | os.PathLike) else list(models)


def _named(models: Model | Iterable[Model]) -> list[tuple[str, Cascade]]:
    return [
        (f"cascade {number}", model)
        if isinstance(model, Cascade)
        else (os.fspath(model), formats.load(model))
        for number, model in enumerate(_each_model(models), 1)
    ]


def _scenes(data: Any, label: str | None, split: str | None) -> tuple[str, list[Scene]]:
    if not isinstance(data, str | os.PathLike):
        pairs = enumerate(data)
        return "The images", [
            scene_of(f"image {n}", to_grey(image), boxes) for n, (image, boxes) in pairs
        ]
    splits = select_label({name: list(d.photos) for name, d in read_splits(data).items()}, label)
    split = split or next(name for name in ("test", "valid", "train") if name in splits)
    check_choice("split", split, list(splits))
    return os.fspath(data) + (f", {split} split" if len(splits) > 1 else ""), splits[split]


def _read_all(inputs: Inputs, window: Window | None) -> list[Crop]:
    return [
        crop
        for n, source in enumerate(each(inputs))
        for crop in read_crops(source, window, f"array {n}")
    ]


def _resized(crops: Sequence[Crop], window: Window) -> np.ndarray:
    return np.stack([shrink(crop.pixels, window) for crop in crops])
