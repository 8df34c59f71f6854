"""The automatic choices: from a corpus and the user's options to samples and settings."""

import contextlib
import dataclasses
import logging
import math
import os
from dataclasses import dataclass

import numpy as np

from haartrain.cascade import Window
from haartrain.datasets.scene import Scene
from haartrain.detection.crops import judge_crops
from haartrain.planning import probes
from haartrain.planning.examples import Examples, cut_examples, is_pasted, object_sizes
from haartrain.planning.holdout import hold_out
from haartrain.planning.inputs import Corpus
from haartrain.samples.augment import Jitter
from haartrain.training.events import Chosen, Listener, ignore
from haartrain.training.loop import usable
from haartrain.training.mining.backgrounds import Background, mosaics
from haartrain.training.mining.miner import Miner, Pool
from haartrain.training.options import Options
from haartrain.training.settings import MAX_VIEWS, Settings

_WINDOW_AREA = 12 * 12, 24 * 24  # The least and the most that is chosen for boxes,
_LARGEST_KEPT = 32 * 32  # though crops of one size up to this are used as they are.
_SAMPLES_PER_OBJECT = 20
_SAMPLES = 4000, 40_000
_NEGATIVES = 3000, 10_000
_NEGATIVES_PER_OBJECT = 4
_GRAIN = Jitter(sharpen=1.0, noise=0.3)
_JITTER = dataclasses.replace(_GRAIN, shift=1.0, scale=0.06, angle=4, occlusion=0.15)
_BACKGROUND_GRAIN = 16.0
_MOSAIC_SHARE, _MOST_MOSAICS = 0.05, 200
_SELF_VARIED = 2000  # So many objects cover the detector's steps by their own misalignment.
_TELLTALE_ACCURACY = 0.75  # At telling objects from their mirror images.
_OUTLIER_LIKENESS = 0.05
_FEWEST_OUTLIERS, _MOST_OUTLIERS = 0.02, 0.2  # Shares. Fewer are just the hard examples.

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Plan:
    """All that is settled before the first stage."""

    positives: np.ndarray
    backgrounds: list[Background]
    settings: Settings
    choices: list[Chosen]
    held_out: list[Scene]
    splits: dict[str, list[Scene]]
    caveats: list[str]


def make_plan(corpus: Corpus, options: Options, listener: Listener = ignore) -> Plan:
    """Decide whatever `options` leaves open, telling `listener` of each choice."""
    choices: list[Chosen] = []

    def choose(name: str, value: object, reason: str, given: object = None) -> None:
        choices.append(Chosen(name, str(value), reason if given is None else "as given"))
        listener(choices[-1])

    random = np.random.default_rng(options.seed)
    window, reason = choose_window(corpus)
    window = options.window or window
    choose("window", "{}x{}".format(*window), reason, options.window)
    corpus, held_out, caveats = (
        hold_out(corpus, window, random) if options.validate else (corpus, [], [])
    )
    backgrounds = [Background(photo.image, photo.boxes) for photo in corpus.photos]
    backgrounds += [Background(image) for image in corpus.backgrounds]
    choose("held out", f"{len(held_out)} images", "never trained on; they measure the result")
    choose(
        "backgrounds",
        f"{len(backgrounds)} images",
        f"{len(corpus.photos)} photos outside their boxes, and {len(corpus.backgrounds)} more"
        if corpus.photos
        else "the negatives",
    )

    objects = len(object_sizes(corpus))
    samples = min(max(_SAMPLES_PER_OBJECT * objects, _SAMPLES[0]), _SAMPLES[1])
    count = options.augment or 2 * max(1, round(samples / objects / 2))
    probing = options.settings(window, 1, _NEGATIVES[0])
    with contextlib.closing(Miner(backgrounds, probing)) as miner:
        negatives = miner.refill(Pool.empty(window, len(backgrounds)), [], ignore).windows
    jittered = objects < _SELF_VARIED if options.jitter is None else options.jitter
    examples = cut_examples(corpus, negatives, count, _JITTER if jittered else _GRAIN, options.seed)
    views = _without_outliers(examples, negatives, probing, options.keep_outliers)
    dropped = len(examples.views) - len(views)
    choose(
        "objects",
        len(views),
        f"left out: {examples.too_small} too small to detect, {dropped} flat or unlike the rest",
    )
    how = "turned and pasted onto backgrounds" if is_pasted(corpus) else "some sharpened or noisy"
    choose("augment", f"{count} views of each", how, options.augment)
    why = (
        "to cover the detector's steps" if jittered else "so many objects vary enough by themselves"
    )
    choose("jitter", "yes" if jittered else "no", why, options.jitter)
    mirror, reason = _mirror(views, probing) if options.mirror is None else (options.mirror, "")
    choose("mirror", "yes" if mirror else "no", reason, options.mirror)
    if mirror and count == 1:
        views = np.concatenate([views, views], axis=1)
    if mirror:
        views[:, 1::2] = views[:, 1::2, :, ::-1]

    positives = _interleave(views, random)
    positives = positives[judge_crops(positives, probing.feature_type, []).accepted]
    wanted = int(np.clip(_NEGATIVES_PER_OBJECT * objects, *_NEGATIVES))
    settings = options.settings(window, options.num_pos or _SAMPLES[1], options.num_neg or wanted)
    # A background may hold the object's mirror image, unless that is the object too.
    turns = options.views or (MAX_VIEWS if mirror else 1)
    if len(corpus.crops) >= probes.FEWEST_OBJECTS and options.mosaics:
        made = min(math.ceil(_MOSAIC_SHARE * len(backgrounds)), _MOST_MOSAICS)
        backgrounds += mosaics([crop.pixels for crop in corpus.crops], window, made, random)
        choose("mosaics", made, "of the crops, so that parts of objects become negatives")
    # If only positives were noisy, the cascade would take noise for a sign of the object.
    settings = dataclasses.replace(
        settings, views=turns, grain=_BACKGROUND_GRAIN if count > 1 else 0.0
    )
    choose(
        "positives",
        f"{min(settings.positives, len(positives))} a stage",
        f"of {len(positives)} samples",
        options.num_pos,
    )
    choose(
        "negatives",
        f"{settings.negatives} a stage",
        "false alarms of the stages before",
        options.num_neg,
    )
    goal = f"at {settings.false_alarm_goal:g} false alarms per window"
    choose("stop", goal, f"or at {settings.stages} stages, or when the backgrounds run out")
    return Plan(positives, backgrounds, settings, choices, held_out, corpus.splits, caveats)


def choose_window(corpus: Corpus) -> tuple[Window, str]:
    if corpus.vec_window:
        return corpus.vec_window, "the size of the .vec's samples, found from their rows"
    sizes = object_sizes(corpus)
    same = not corpus.photos and (sizes == sizes[0]).all()
    if same and sizes[0].prod() <= _LARGEST_KEPT and sizes[0].min() >= 8:
        return (int(sizes[0, 0]), int(sizes[0, 1])), "the size of the crops"
    aspect = float(np.clip(np.median(sizes[:, 0] / sizes[:, 1]), 1 / 12, 12))
    area = float(np.clip(np.quantile(sizes.prod(axis=1), 0.1), *_WINDOW_AREA))
    window = round(math.sqrt(area * aspect)), round(math.sqrt(area / aspect))
    return window, f"the objects' median shape is {aspect:.2f} to 1"


def _without_outliers(
    examples: Examples, negatives: np.ndarray, settings: Settings, keep: bool
) -> np.ndarray:
    """The views of the objects that are neither flat nor more like background than the rest."""
    kept = usable(examples.views[:, 0], settings)
    views = examples.views[kept]
    if keep or len(views) < probes.FEWEST_OBJECTS or len(negatives) < 100:
        return views
    likeness = probes.background_likeness(views, negatives, settings)
    worst = np.argsort(-likeness, kind="stable")[: int(_MOST_OUTLIERS * len(views))]
    outliers = worst[likeness[worst] > _OUTLIER_LIKENESS]
    if len(outliers) < _FEWEST_OUTLIERS * len(views):
        return views
    names = ", ".join(os.path.basename(examples.names[kept[i]]) for i in outliers[:3])
    log.info(
        "%d examples look like background and are left out, such as in %s.", len(outliers), names
    )
    return np.delete(views, outliers, axis=0)


def _mirror(views: np.ndarray, settings: Settings) -> tuple[bool, str]:
    if len(views) < probes.FEWEST_OBJECTS:
        return False, "too few objects to test for it"
    accuracy = probes.mirror_accuracy(views, settings)
    return (
        accuracy < _TELLTALE_ACCURACY,
        f"a small classifier tells {accuracy:.0%} of them from their mirror images",
    )


def _interleave(views: np.ndarray, random: np.random.Generator) -> np.ndarray:
    """All views, shuffled so that every object has had its nth before any has its next."""
    rounds = [views[random.permutation(len(views)), n] for n in range(views.shape[1])]
    return np.concatenate(rounds)
