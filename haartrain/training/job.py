"""What to train on, how, and who watches."""

from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field

import numpy as np

from haartrain.cascade import Cascade, Stage
from haartrain.datasets.account import Account
from haartrain.datasets.cache import ImageCache
from haartrain.datasets.scene import Scene
from haartrain.training.events import Listener, ignore
from haartrain.training.settings import Settings


@dataclass(frozen=True)
class Job:
    positives: np.ndarray  # (n, h, w). Each stage takes the first of them that pass so far.
    backgrounds: Sequence[Scene]
    settings: Settings
    account: Account = field(default_factory=Account)  # Told of unreadable backgrounds.
    cache: ImageCache = field(default_factory=ImageCache)
    listener: Listener = ignore
    executor: Executor | None = None

    def cascade(self, stages: Sequence[Stage]) -> Cascade:
        return Cascade(self.settings.window, tuple(stages), self.settings.params)
