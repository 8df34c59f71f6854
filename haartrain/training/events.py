"""What training reports as it goes."""

import enum
from collections.abc import Callable
from dataclasses import dataclass


class Stop(enum.Enum):
    """Why training ended."""

    STAGES = "it has all the stages that were asked for"
    GOAL = "it reached its false alarm goal"
    NO_NEGATIVES = (
        "the backgrounds ran out of windows that it still accepts; "
        "more or more varied backgrounds would allow more stages"
    )
    NO_POSITIVES = "no positive passes its stages"
    NODE_LIMIT = "another stage would take it past the limit on a cascade's size"
    NO_SPLIT = (
        "no feature separates the remaining samples; there may be too few of them, "
        "or the backgrounds may contain the object"
    )


@dataclass(frozen=True)
class Chosen:
    """A setting that was decided before training."""

    name: str
    value: str
    reason: str


@dataclass(frozen=True)
class Started:
    """The loop is about to run until either limit."""

    stages: int
    false_alarm_goal: float


@dataclass(frozen=True)
class Resumed:
    stages: int


@dataclass(frozen=True)
class Mining:
    """Negatives are being gathered."""

    stage: int
    found: int
    wanted: int
    windows: int  # Scanned so far for this stage.


@dataclass(frozen=True)
class Sampled:
    """A stage's samples are ready, or mining gave up."""

    stage: int
    positives: int
    consumed: int  # How many were read to find that many that pass.
    negatives: int
    acceptance: float  # The share of background windows that pass the earlier stages.


@dataclass(frozen=True)
class TreeAdded:
    stage: int
    trees: int
    hit_rate: float
    false_alarm: float
    threshold: float
    kept: float  # The share of samples that trimming kept.
    error: float  # The share misclassified at a threshold of zero.
    mirrored: bool


@dataclass(frozen=True)
class StageDone:
    """A stage has been trained and saved. Its rates are on its own samples."""

    stage: int
    trees: int
    hit_rate: float
    false_alarm: float
    positives: int
    negatives: int
    acceptance: float
    seconds: float


Event = Chosen | Started | Resumed | Mining | Sampled | TreeAdded | StageDone
Listener = Callable[[Event], None]


def ignore(event: Event) -> None:
    """The listener of a run that nobody watches."""
