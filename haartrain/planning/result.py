"""What `haartrain.train` gives back."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np

from haartrain.cascade import Cascade
from haartrain.datasets.account import Item
from haartrain.detection.crops import judge_crops
from haartrain.evaluation.curves import Evaluation
from haartrain.planning.assessment import HELD_OUT, Assessment
from haartrain.planning.examples import LeftOut
from haartrain.training.events import Chosen, StageDone, Stop
from haartrain.training.job import Job
from haartrain.training.loop import Outcome

_HARDEST = 24


class Negative(NamedTuple):
    name: str  # Of its background.
    pixels: np.ndarray


@dataclass(frozen=True)
class Training:
    """A trained cascade, how good it is, and how it came about."""

    cascade: Cascade
    stop: Stop
    assessment: Assessment = field(repr=False)
    seconds: float
    new_stages: int  # Those that this call added.
    account: Sequence[Item] = field(repr=False)  # What became of every input file.
    left_out: Sequence[LeftOut] = field(repr=False)  # The objects that were not trained on.
    choices: Sequence[Chosen] = field(repr=False)
    history: Sequence[StageDone] = field(repr=False)
    mean_object: np.ndarray = field(repr=False)
    hardest_negatives: Sequence[Negative] = field(repr=False)
    has_deep_images: bool = field(repr=False)
    path: Path | None = None
    report: Path | None = None

    @property
    def min_neighbors(self) -> int | None:
        """The setting to use, or None if no setting makes the cascade useful."""
        return self.assessment.min_neighbors

    @property
    def false_per_image(self) -> float:
        """At that setting, in an image of the size `assessment.frame`."""
        return self.assessment.false_per_frame

    @property
    def caveats(self) -> list[str]:
        return self.assessment.caveats

    @property
    def evaluations(self) -> dict[str, list[Evaluation]]:
        return self.assessment.evaluations

    @property
    def validation(self) -> Evaluation | None:
        """The cascade on the images held out of training, if there were enough to hold any out."""
        return self.evaluations[HELD_OUT][0] if HELD_OUT in self.evaluations else None


def hardest_negatives(job: Job, outcome: Outcome) -> list[Negative]:
    """The last negatives that scored best, one from each of the user's backgrounds."""
    named = np.array([bool(scene.name) for scene in job.backgrounds])  # Mosaics have no name.
    recent = [mined.take(named[mined.backgrounds]) for mined in outcome.last_mined]
    windows = np.concatenate([mined.windows for mined in recent])
    origins = np.concatenate([mined.backgrounds for mined in recent])
    # All stages have a say: an unlabelled object passes the early ones with room to spare.
    margins = judge_crops(windows, job.settings.features.type, outcome.run.stages).margins
    order = np.argsort(-margins.sum(axis=0), kind="stable")
    rows = order[np.sort(np.unique(origins[order], return_index=True)[1])[:_HARDEST]]
    return [Negative(job.backgrounds[origins[row]].name, windows[row]) for row in rows]
