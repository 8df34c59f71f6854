"""Training events for a person to follow: a live line on a terminal, plain lines in a log."""

import math
import sys
import time
from types import TracebackType
from typing import Self

from rich.console import Console
from rich.live import Live
from rich.text import Text

from haartrain.training.events import (
    Chosen,
    Event,
    Mining,
    Resumed,
    Sampled,
    StageDone,
    Started,
    TreeAdded,
)

_HEADER = "stage  trees  hit rate  false alarms  positives  negatives  windows passing  seconds"
_TYPICAL_STAGE = 0.55  # The share of background windows that one more stage lets through.


class ProgressDisplay:
    """A listener, and a context manager that clears its live line."""

    def __init__(self) -> None:
        self._console = Console(
            file=sys.stdout, markup=False, highlight=False, emoji=False, soft_wrap=True
        )
        self._limits = Started(0, 0.0)
        self._latest: Event | None = None
        self._headed = False
        self._stage_began = self._sampled = time.monotonic()
        self._ends: float | None = None
        self._live = Live(
            console=self._console, transient=True, refresh_per_second=8, get_renderable=self._status
        )

    def __enter__(self) -> Self:
        if self._console.is_terminal:
            self._live.start()
        return self

    def __exit__(self, *_: type[BaseException] | BaseException | TracebackType | None) -> None:
        self._live.stop()

    def __call__(self, event: Event) -> None:
        self._latest, now = event, time.monotonic()
        match event:
            case Chosen(name, value, reason):
                self._console.print(f"{name + ':':<13}{value} ({reason})")
            case Started():
                self._limits, self._stage_began = event, now
            case Resumed(stages):
                self._console.print(f"Continuing after stage {stages - 1}.")
            case Sampled():
                self._sampled = now
            case StageDone():
                if not self._headed:
                    self._console.print(f"\n{_HEADER}")
                self._console.print(
                    f"{event.stage:5}{event.trees:7}{event.hit_rate:10.4f}{event.false_alarm:14.3f}"
                    f"{event.positives:11}{event.negatives:11}{event.acceptance:17.1e}{event.seconds:9.2f}"
                )
                self._headed, self._ends, self._stage_began = (
                    True,
                    now + self._time_left(event, now),
                    now,
                )

    def _time_left(self, done: StageDone, now: float) -> float:
        """Boosting takes about as long each stage; mining grows as false alarms become rare."""
        stages = self._limits.stages - done.stage - 1
        if self._limits.false_alarm_goal and done.acceptance:
            to_goal = math.log(self._limits.false_alarm_goal / done.acceptance, _TYPICAL_STAGE)
            stages = min(stages, max(1, round(to_goal)))
        mining, boosting = self._sampled - self._stage_began, now - self._sampled
        floors = (max(done.acceptance * _TYPICAL_STAGE**k, 1e-12) for k in range(1, stages + 1))
        # Above one window in a thousand, mining's time goes on reading images instead.
        slowdowns = (max(1, min(done.acceptance, 1e-3) / floor) for floor in floors)
        return stages * boosting + mining * sum(slowdowns)

    def _status(self) -> Text:
        now = time.monotonic()
        match self._latest:
            case Mining(stage, found, wanted, windows):
                speed = windows / max(now - self._stage_began, 1e-3) / 1e6
                doing = f"{found:,} of {wanted:,} negatives, {speed:.0f} million windows/s"
            case TreeAdded(stage, trees, hit_rate, false_alarm):
                doing = f"{trees} trees, hit rate {hit_rate:.4f}, false alarms {false_alarm:.3f}"
            case _:
                return Text("working…", "dim")
        left = "" if self._ends is None else f"; about {max(self._ends - now, 1):.0f} s left"
        return Text(f"stage {stage}: {doing}{left}", "cyan")
