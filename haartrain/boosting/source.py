"""What the booster asks of its data: the best partition of some weighted samples."""

from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

import numpy as np

F = TypeVar("F")


@dataclass(frozen=True)
class Partition(Generic[F]):
    """One feature's values cut into cells: by ascending `cuts`, or in two by a set of `codes`."""

    feature: F
    score: float
    cells: np.ndarray  # (n,) uint8: the cell of every sample, weighted or not.
    cuts: tuple[float, ...] = ()
    codes: int = 0  # The codes of cell 0, as bits.


class Source(Protocol[F]):
    def best_partition(self, masses: np.ndarray, criterion: int, cells: int) -> Partition[F] | None:
        """The highest-scoring partition, or None if no feature separates the samples.

        `masses` (n, 2) is each sample's positive and negative mass; a sample with neither is
        absent. With `cells` of 0 the cut is free; otherwise there are that many equal cells.
        """


def cut_values(feature: F, score: float, values: np.ndarray, cuts: np.ndarray) -> Partition[F]:
    """The partition of ordered `values`. One equal to a cut goes right, as in the detector."""
    cells = values >= cuts[0] if len(cuts) == 1 else np.searchsorted(cuts, values, side="right")
    return Partition(feature, score, cells.astype(np.uint8), tuple(cuts.tolist()))


def choose_cuts(values: np.ndarray, below: float, above: float, cells: int) -> np.ndarray:
    """The edges of equal `cells`, or else the one cut between two values, in the values' type."""
    if cells:
        shares = np.arange(1, cells) / cells
        return ((1 - shares) * values.min() + shares * values.max()).astype(values.dtype)
    middle = values.dtype.type(below / 2 + above / 2)
    return np.array([middle if middle > below else above], values.dtype)
