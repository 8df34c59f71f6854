"""What a training run produced, and how good it is."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from haartrain.cascade import Cascade
from haartrain.datasets.scene import scene_of
from haartrain.detection.crops import judge_crops
from haartrain.evaluation.curves import Evaluation, evaluate_cascades
from haartrain.planning.plan import Plan
from haartrain.training.events import Chosen, StageDone, Stop
from haartrain.training.loop import Progress

HELD_OUT = "Held-out images"

_HARDEST = 24
_STAND_IN_IMAGES = 20


@dataclass(frozen=True)
class Training:
    """The result of `haartrain.train`."""

    cascade: Cascade
    stop: Stop
    min_neighbors: int
    false_per_image: float  # At that setting.
    caveats: list[str]
    evaluations: dict[str, list[Evaluation]]  # By set of images: ours, then the references.
    seconds: float
    choices: Sequence[Chosen] = field(repr=False)
    history: Sequence[StageDone] = field(repr=False)
    mean_object: np.ndarray = field(repr=False)
    hardest_negatives: list[tuple[str, np.ndarray]] = field(repr=False)
    path: Path | None = None
    report: Path | None = None

    @property
    def validation(self) -> Evaluation | None:
        """The cascade on the images held out of training, if there were enough to hold any out."""
        return self.evaluations[HELD_OUT][0] if HELD_OUT in self.evaluations else None


def assess(
    plan: Plan,
    progress: Progress,
    stop: Stop,
    references: Sequence[tuple[str, Cascade]],
    seconds: float,
) -> Training:
    """Measure a trained cascade. Only the held-out images have a say in `min_neighbors`."""
    cascade, caveats = progress.cascade(plan.settings), list(plan.caveats)
    cascades, window = [("this cascade", cascade), *references], plan.settings.window
    sets = {HELD_OUT: plan.held_out} | {
        f"The data set's {name} split": s for name, s in plan.splits.items()
    }
    evaluations = {
        title: evaluate_cascades(cascades, [scene.ignoring_under(window[0]) for scene in scenes])
        for title, scenes in sets.items()
        if scenes
    }
    if not any(ours.objects for ours, *_ in evaluations.values()):
        caveats.append("Recall is unmeasured: no source image of the object was held out.")
    if HELD_OUT in evaluations:
        guide = evaluations[HELD_OUT][0]
    else:
        caveats.append(
            "False alarms are counted on images that training saw; expect more on others."
        )
        scenes = [
            scene_of("", image, () if avoid is None else avoid)
            for image, avoid, mosaic in plan.backgrounds[:_STAND_IN_IMAGES]
            if not mosaic
        ]
        [guide] = evaluate_cascades(
            cascades[:1], [scene.ignoring_under(np.inf) for scene in scenes]
        )
    return Training(
        cascade,
        stop,
        guide.min_neighbors,
        guide.at(guide.min_neighbors)["false_per_image"],
        caveats,
        evaluations,
        seconds,
        plan.choices,
        progress.history,
        plan.positives[:2000].mean(axis=0).astype(np.uint8),
        _hardest_negatives(plan, progress, cascade),
    )


def _hardest_negatives(
    plan: Plan, progress: Progress, cascade: Cascade
) -> list[tuple[str, np.ndarray]]:
    """The last negatives that scored best, one from each file."""
    real = np.array([not background.mosaic for background in plan.backgrounds])
    pool = progress.pool.take(real[progress.pool.images])
    # All stages have a say: an unlabelled object passes the early ones with room to spare.
    margins = judge_crops(pool.windows, cascade.feature_type, cascade.stages).margins
    order = np.argsort(-margins.sum(axis=0), kind="stable")
    firsts = np.sort(np.unique(pool.images[order], return_index=True)[1])
    hardest = []
    for row in order[firsts[:_HARDEST]]:
        image = plan.backgrounds[pool.images[row]].image
        hardest.append(
            (
                image if isinstance(image, str) else f"background {pool.images[row]}",
                pool.windows[row],
            )
        )
    return hardest
