"""From a user's inputs and options to a job: all that is settled before the first stage."""

import dataclasses
from collections.abc import Callable, Collection, Sized
from dataclasses import dataclass
from typing import Any

import numpy as np

from haartrain.datasets.scene import Scene
from haartrain.detection.crops import has_contrast
from haartrain.planning import choices
from haartrain.planning.assessment import SEEN_BACKGROUNDS, optimism_of, stand_in_trials
from haartrain.planning.choices import Choice
from haartrain.planning.examples import Examples, LeftOut, cut_examples, mosaics
from haartrain.planning.holdout import HeldOut, hold_out
from haartrain.planning.inputs import Inputs
from haartrain.planning.trials import Trials, frame_of, pasted_trials
from haartrain.training.checkpoint import Identity
from haartrain.training.events import Chosen, Listener, ignore
from haartrain.training.folders import own
from haartrain.training.folders.common import scenes_checksum
from haartrain.training.job import Job
from haartrain.training.loop import with_contrast
from haartrain.training.mining.mined import Mined
from haartrain.training.mining.miner import Miner
from haartrain.training.settings import Settings

_STAND_IN_PHOTOS = 20


@dataclass(frozen=True)
class Plan:
    job: Job
    trained_on: Inputs
    held_out: HeldOut
    choices: list[Chosen]
    left_out: list[LeftOut]


class _Chooser:
    """Fills in the settings that are open, and tells the listener of each."""

    def __init__(self, settings: Settings, given: Collection[str], listener: Listener) -> None:
        self.settings, self._given, self._listener = settings, given, listener
        self.made: list[Chosen] = []

    def choose(self, name: str, title: str, choice: Callable[[], Choice], form: str = "{}") -> None:
        """Set the option `name`, unless it has a value. `form` shows the value to the user."""
        if (value := self.settings.values()[name]) is None:
            value, reason = choice()
            self.settings = self.settings.having(**{name: value})
        else:
            reason = "as given" if name in self._given else "as when this run began"
        self.tell(title, form.format(_shown(value)), reason)

    def tell(self, title: str, value: str, reason: str) -> None:
        self.made.append(Chosen(title, value, reason))
        self._listener(self.made[-1])


def make_plan(
    inputs: Inputs, settings: Settings, given: Collection[str] = (), listener: Listener = ignore
) -> Plan:
    """Decide whatever `settings` leaves open. `given` names the options that the user set."""
    chooser, random = _Chooser(settings, given, listener), np.random.default_rng(settings.seed)
    chooser.choose("window", "window", lambda: choices.window(inputs))
    window, held = chooser.settings.window, HeldOut([], [], [])
    if settings.data.validate:
        inputs, held = hold_out(inputs, random)
    aside = _counted(photos=held.photos, crops=held.crops, backgrounds=held.backgrounds)
    chooser.tell("held out", aside, "never trained on; they measure the result")
    backgrounds = [photo.doubting(True) for photo in inputs.photos] + inputs.backgrounds
    kinds = _counted(photos=inputs.photos, negatives=inputs.backgrounds)
    chooser.tell("backgrounds", f"{len(backgrounds)} images", f"from {kinds}")

    examples = _examples(inputs, backgrounds, chooser)
    chooser.choose("mirror", "mirror", lambda: choices.mirror(examples, chooser.settings))
    positives = _positives(examples.samples, chooser.settings, random)
    chooser.choose(
        "views", "flips", lambda: choices.flips(chooser.settings), "{} of each background"
    )
    chooser.choose(
        "background_noise",
        "noise",
        lambda: choices.background_noise(chooser.settings),
        "up to {} greys",
    )
    if count := choices.mosaic_count(inputs, len(backgrounds), settings):
        backgrounds += mosaics([crop.pixels for crop in inputs.crops], window, count, random)
        chooser.tell("mosaics", str(count), "of the crops, so that parts of objects are negatives")
    chooser.choose(
        "num_pos", "positives", lambda: choices.positives_per_stage(window), "{} a stage"
    )
    chooser.choose(
        "num_neg", "negatives", lambda: choices.negatives_per_stage(inputs, window), "{} a stage"
    )
    stopping = settings.stopping
    chooser.tell(
        "stop",
        f"at {stopping.false_alarm_goal:g} false alarms per window",
        f"or at {stopping.stages} stages, or when the backgrounds run out",
    )
    job = Job(positives, backgrounds, chooser.settings, inputs.account, inputs.cache, listener)
    return Plan(job, inputs, held, chooser.made, examples.left_out)


def identity_of(plan: Plan, inputs: Inputs, given: Collection[str]) -> Identity:
    """What the run's checkpoint records. `inputs` are all of them, held out or not."""
    settings, files = plan.job.settings, inputs.fingerprints
    return Identity(
        command=own.COMMAND,
        settings=settings.recorded(),
        given=tuple(name for name in given if name in settings.recorded()),
        data=inputs.checksums(),
        mined_from=scenes_checksum(plan.job.backgrounds, files),
        photos=tuple(files[p.name] for p in plan.trained_on.photos if p.name in files),
    )


def trials_of(plan: Plan) -> Trials:
    """The held-out images or, if they show no object, some that were trained on."""
    held, inputs, job = plan.held_out, plan.trained_on, plan.job
    random, frame = np.random.default_rng([job.settings.seed, 2]), frame_of(inputs.photos)
    if not held.crops and not any(len(photo.objects) for photo in held.photos):
        if inputs.photos:
            photos = inputs.photos[:: len(inputs.photos) // _STAND_IN_PHOTOS + 1]
            return Trials(
                [*photos, *held.backgrounds], frame, [SEEN_BACKGROUNDS], objects_are_new=False
            )
        if not held.backgrounds:
            return stand_in_trials(job.positives, job, random)
        unseen = dataclasses.replace(job, backgrounds=held.backgrounds)
        trials = stand_in_trials(job.positives, unseen, random)
        return trials._replace(caveats=[c for c in trials.caveats if c != SEEN_BACKGROUNDS])
    caveats = []
    if held.all_alike:
        caveats.append(
            "The photos are all alike, as the frames of one video are, so the last of them were "
            "held out. Expect less in other scenes."
        )
    if not held.crops:
        return Trials([*held.photos, *held.backgrounds], frame, caveats)
    behind = (
        held.backgrounds
        or inputs.backgrounds[:_STAND_IN_PHOTOS]
        or inputs.photos[:_STAND_IN_PHOTOS]
    )
    trials = pasted_trials(held.crops, behind, job.settings.window, random, job.account)
    caveats += [optimism_of("a .vec file records" if inputs.vec_window else "crops record")]
    caveats += trials.caveats + ([] if held.backgrounds else [SEEN_BACKGROUNDS])
    return trials._replace(scenes=[*held.photos, *trials.scenes], frame=frame, caveats=caveats)


def _examples(inputs: Inputs, backgrounds: list[Scene], chooser: _Chooser) -> Examples:
    """Samples of the objects that are worth training on."""
    window = chooser.settings.window
    chooser.choose(
        "augment",
        "samples",
        lambda: choices.samples_per_object(inputs, window),
        "{} of each object",
    )
    chooser.choose("jitter", "jitter", lambda: choices.jitter(inputs))
    settings = chooser.settings
    count = min(choices.FEWEST_NEGATIVES, choices.negatives_per_stage(inputs, window).value)
    plain = settings.having(num_neg=count, views=settings.negatives.flips or 1, background_noise=0)
    miner = Miner(Job(np.zeros(0), backgrounds, plain, inputs.account, inputs.cache))
    negatives = miner.refill(Mined.nothing(window, len(backgrounds)), []).windows
    jitter = choices.JITTER if settings.positives.jitter else choices.GRAIN
    examples = cut_examples(inputs, negatives, settings.positives.per_object, jitter, settings.seed)
    lively = with_contrast(examples.samples[:, 0], settings.features.type, "objects")
    flat = np.setdiff1d(np.arange(len(examples.samples)), lively)
    examples = examples.without(flat, "too flat for OpenCV's Haar detector")
    examples = examples.without(choices.outliers(examples, negatives, settings), "like background")
    chooser.tell("objects", str(len(examples.samples)), f"{len(examples.left_out)} left out")
    return examples


def _positives(samples: np.ndarray, settings: Settings, random: np.random.Generator) -> np.ndarray:
    """All samples, shuffled so that every object has had its nth before any has its next."""
    if settings.positives.mirror:
        samples = np.tile(samples, (1, 2, 1, 1)) if samples.shape[1] == 1 else samples.copy()
        samples[:, 1::2] = samples[:, 1::2, :, ::-1]
    rounds = [samples[random.permutation(len(samples)), n] for n in range(samples.shape[1])]
    positives = np.concatenate(rounds)
    return positives[has_contrast(positives, settings.features.type)]


def _shown(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "{}x{}".format(*value) if isinstance(value, tuple) else f"{value:g}"


def _counted(**things: Sized) -> str:
    return ", ".join(f"{len(some)} {noun}" for noun, some in things.items() if some) or "nothing"
