"""The negatives in hand, with all else that mining remembers between stages."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from haartrain.cascade import Window
from haartrain.training.mining.harvest import Harvest, all_spent


@dataclass(frozen=True)
class Mined:
    windows: np.ndarray  # (n, h, w): the negatives,
    backgrounds: np.ndarray  # (n,): the numbers of the backgrounds that they came from,
    keys: np.ndarray  # (n,): and their places there.
    spent: np.ndarray  # (backgrounds,) uint64: the parts with nothing left to give.
    cursor: int = 0  # Where the cycle through the backgrounds goes on.
    acceptance: float = 1.0  # The estimated share of background windows that pass.

    @classmethod
    def nothing(cls, window: Window, backgrounds: int) -> "Mined":
        windows, none = np.zeros((0, *window[::-1]), np.uint8), np.zeros(0, np.int64)
        return cls(windows, none, none, np.zeros(backgrounds, np.uint64))

    def __len__(self) -> int:
        return len(self.keys)

    def unspent(self, flips: int) -> np.ndarray:
        """Which backgrounds may have more to give."""
        return self.spent != np.uint64(all_spent(flips))

    def take(self, chosen: np.ndarray) -> "Mined":
        return dataclasses.replace(
            self,
            windows=self.windows[chosen],
            backgrounds=self.backgrounds[chosen],
            keys=self.keys[chosen],
        )

    def plus(self, harvests: Sequence[Harvest]) -> "Mined":
        spent = self.spent.copy()
        for harvest in harvests:
            spent[harvest.number] = harvest.spent
        numbers = np.array([harvest.number for harvest in harvests], np.int64)
        origins = numbers.repeat([len(harvest.keys) for harvest in harvests])
        return dataclasses.replace(
            self,
            windows=np.concatenate([self.windows, *(harvest.windows for harvest in harvests)]),
            backgrounds=np.concatenate([self.backgrounds, origins]),
            keys=np.concatenate([self.keys, *(harvest.keys for harvest in harvests)]),
            spent=spent,
        )
