"""The one judgement of a trained cascade, for `train` and for OpenCV's commands alike."""

import enum
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from haartrain.cascade import Cascade
from haartrain.datasets.account import Account
from haartrain.datasets.scene import Scene
from haartrain.detection.crops import judge_crops
from haartrain.detection.pyramid import plan_strips
from haartrain.evaluation.curves import Evaluation, evaluate_cascades
from haartrain.planning import advice
from haartrain.planning.advice import Curve, WorkingPoint
from haartrain.planning.trials import FRAME, Trials, pasted_trials
from haartrain.samples.crops import Crop
from haartrain.training.events import Stop
from haartrain.training.job import Job
from haartrain.training.loop import Outcome

HELD_OUT = "Held-out images"

_SPLIT_TITLES = {"valid": "The data set's valid split", "test": "The data set's test split"}
_FLOOD = 750  # Windows that are on no object, in a frame of 640×480: one in a thousand.
_SURELY = 5  # How far past that mining's estimate must be, to need no trial.
_TOO_MANY_FALSE = 3  # To an object, or to a frame without objects.
_NOTHING, _WEAK = 0.1, 0.6  # Recall.
_FEWEST_OBJECTS = 5  # To call a cascade good or bad by.
_STAND_IN_CROPS, _STAND_IN_BACKGROUNDS = 60, 12


class Verdict(enum.Enum):
    WORKS = "works"
    WEAK = "is weak"
    UNMEASURED = "is unproven"
    FINDS_NOTHING = "finds nothing"
    FIRES_EVERYWHERE = "fires all over a picture"


@dataclass(frozen=True)
class Assessment:
    verdict: Verdict
    finding: str  # What was measured, in a sentence.
    next_step: str  # The likely cause and what to do; empty if all is well.
    points: list[WorkingPoint]  # The advised one first. Empty for a cascade that is of no use.
    false_per_frame: float
    frame: tuple[int, int]
    caveats: list[str]
    evaluations: dict[str, list[Evaluation]]  # By set of images: this cascade, then the others.

    @property
    def min_neighbors(self) -> int | None:
        return self.points[0].min_neighbors if self.points else None

    @property
    def measures_recall(self) -> bool:
        return self.verdict in (Verdict.WORKS, Verdict.WEAK)


def assess(
    cascades: Sequence[tuple[str, Cascade]],
    stop: Stop,
    trials: Trials,
    splits: Mapping[str, Sequence[Scene]],
    account: Account,
) -> Assessment:
    """Judge the first cascade. The trials and a valid split have a say; a test split has none."""
    window = cascades[0][1].window

    def measure(scenes: Sequence[Scene]) -> list[Evaluation]:
        findable = [scene.ignoring_under(window[0]) for scene in scenes]
        return evaluate_cascades(cascades, findable, account)

    tried = measure(trials.scenes)
    results = {name: found for name in splits if (found := measure(splits[name]))}
    evaluations = {HELD_OUT: tried} if tried and trials.objects_are_new else {}
    evaluations |= {_SPLIT_TITLES[name]: found for name, found in results.items()}
    unseen = [found[0] for title, found in evaluations.items() if title != _SPLIT_TITLES["test"]]
    is_new = sum(evaluation.objects for evaluation in unseen) > 0
    witnesses = unseen if is_new else [*tried[:1], *(e for e in unseen if e not in tried)]
    if not witnesses:
        finding = "No image could be read to try it on."
        return Assessment(Verdict.UNMEASURED, finding, "", [], math.nan, trials.frame, [], {})

    curve = Curve.pooled(witnesses, trials.frame)
    density = 1.0 if trials.pasted or not curve.objects else curve.objects / curve.frames
    enough = is_new and curve.objects >= _FEWEST_OBJECTS
    advised = advice.balanced_setting(curve, density) if enough else advice.quiet_setting(curve)
    points = advice.working_points(curve, advised)
    strays = sum(e.stray_windows for e in witnesses) / sum(e.pixels for e in witnesses)
    verdict = _verdict(curve, points[0], strays * math.prod(FRAME), density, enough)
    useless = verdict in (Verdict.FINDS_NOTHING, Verdict.FIRES_EVERYWHERE)
    return Assessment(
        verdict,
        _finding(verdict, curve, points[0], strays * math.prod(trials.frame), trials.frame, is_new),
        _next_step(verdict, stop, is_new),
        [] if useless else points,
        points[0].false_per_frame,
        trials.frame,
        trials.caveats,
        evaluations,
    )


def assess_opencv_run(job: Job, outcome: Outcome) -> Assessment:
    """OpenCV's commands hold nothing out, but they often leave the end of the .vec file unread."""
    settings, run = job.settings, outcome.run
    strays = (outcome.acceptance or 0) * int(plan_strips(FRAME, settings.window)["windows"].sum())
    if strays > _SURELY * _FLOOD:  # Grouping so many windows would take longer than training did.
        verdict = Verdict.FIRES_EVERYWHERE
        advised = _next_step(verdict, outcome.stop, is_new=False)
        return Assessment(verdict, _flood(strays, FRAME), advised, [], math.nan, FRAME, [], {})
    passing = np.flatnonzero(
        judge_crops(job.positives, settings.features.type, run.stages).accepted
    )
    spare = passing[settings.positives.per_stage :]
    unread = job.positives[spare[0] :] if len(spare) else job.positives[:0]
    # Without its history, the first stages may have been trained on any part of the file.
    is_new = len(unread) >= _FEWEST_OBJECTS and len(run.history) == len(run.stages)
    random = np.random.default_rng(settings.seed)
    trials = stand_in_trials(unread if is_new else job.positives, job, random)
    caveats = [*trials.caveats, *([optimism_of("a .vec file records")] if is_new else [])]
    trials = trials._replace(objects_are_new=is_new, caveats=caveats)
    return assess([("", job.cascade(outcome.run.stages))], outcome.stop, trials, {}, job.account)


def stand_in_trials(samples: np.ndarray, job: Job, random: np.random.Generator) -> Trials:
    """Some of these samples, pasted into some of the backgrounds that training mined."""
    plain = [scene for scene in job.backgrounds if not len(scene.boxes)]
    chosen = [plain[n] for n in random.permutation(len(plain))[:_STAND_IN_BACKGROUNDS]]
    crops = [Crop.of("", pixels) for pixels in random.permutation(samples)[:_STAND_IN_CROPS]]
    trials = pasted_trials(crops, chosen, job.settings.window, random, job.account)
    return trials._replace(objects_are_new=False, caveats=[*trials.caveats, SEEN_BACKGROUNDS])


SEEN_BACKGROUNDS = "False alarms were counted on images that training saw; expect more on others."


def optimism_of(source_records: str) -> str:
    return (
        f"Recall was measured on crops pasted into backgrounds, and may be optimistic: "
        f"{source_records} no source images, so one picture may be on both sides."
    )


def _verdict(
    curve: Curve, point: WorkingPoint, strays: float, density: float, enough: bool
) -> Verdict:
    if strays > _FLOOD or point.false_per_frame > _TOO_MANY_FALSE * max(1.0, density):
        return Verdict.FIRES_EVERYWHERE
    if curve.objects >= _FEWEST_OBJECTS and curve.hits.max() <= _NOTHING * curve.objects:
        return Verdict.FINDS_NOTHING
    if not enough:
        return Verdict.UNMEASURED
    mostly_false = point.false_per_frame > point.recall * density
    return Verdict.WEAK if point.recall < _WEAK or mostly_false else Verdict.WORKS


def _finding(
    verdict: Verdict,
    curve: Curve,
    point: WorkingPoint,
    strays: float,
    frame: tuple[int, int],
    is_new: bool,
) -> str:
    image = "image of {}x{}".format(*frame)
    objects = "objects that it never saw" if is_new else "objects that it was trained on"
    if verdict is Verdict.FIRES_EVERYWHERE:
        return _flood(strays, frame)
    if verdict is Verdict.FINDS_NOTHING:
        return f"At best it found {curve.hits.max()} of {curve.objects} {objects}."
    false = f"{point.false_per_frame:.2f} false alarms per {image}"
    if verdict is Verdict.UNMEASURED:
        why = f"only {curve.objects} were held out" if is_new else "none was held out"
        return f"Recall is unmeasured: of its objects, {why}. It gave {false}."
    return f"It found {point.hits} of {point.objects} {objects}, with {false}."


def _flood(strays: float, frame: tuple[int, int]) -> str:
    size = "{}x{}".format(*frame)
    return f"It accepts about {strays:,.0f} windows per image of {size} that are not on the object."


def _next_step(verdict: Verdict, stop: Stop, is_new: bool) -> str:
    if verdict is Verdict.FIRES_EVERYWHERE:
        if stop is Stop.STAGES:
            return "It has too few stages: train more stages, in the same folder."
        if stop is Stop.GOAL:
            return "Its goal for false alarms was too easy: train more stages, to a lower goal."
        if stop is Stop.NO_NEGATIVES:
            return "It saw too little background: add many large photos without the object."
        return "Check that the positives show one object, and that the backgrounds do not."
    if verdict is Verdict.FINDS_NOTHING:
        return (
            "Check that each box or crop is tight around the same view of the object, and that "
            "no background shows it." + (" If they are right, add more objects." if is_new else "")
        )
    if verdict is Verdict.WEAK:
        return "Add more objects and backgrounds like those that it gets wrong, and train again."
    if verdict is Verdict.UNMEASURED:
        return "Try it on labelled photos of your own with `haartrain evaluate`."
    return ""
