"""A plain feature matrix as a source of partitions, and trees applied to one."""

import collections

import numpy as np

from haartrain import threads
from haartrain.boosting.source import Partition, choose_cuts, cut_values
from haartrain.boosting.splits import Workspace, beats, best_ordered, bin_count
from haartrain.cascade import Tree
from haartrain.jit import kernel

_VALUES_PER_TASK = 200_000  # Below this, waking a thread costs more than it saves.


class ArraySource:
    """The columns of `matrix` (samples, features), binned once and searched exactly."""

    def __init__(self, matrix: np.ndarray, cells: int) -> None:
        self._columns = np.array(matrix.T, np.float64, order="C")
        self._count = cells or bin_count(len(matrix))
        self._bins = np.array(threads.map_all(lambda c: self._bin(c, cells), list(self._columns)))
        tasks = max(1, min(matrix.size // _VALUES_PER_TASK, matrix.shape[1], threads.count()))
        self._winners: collections.deque[int] = collections.deque(maxlen=3)
        self._tasks = [(first, tasks, Workspace.allocate(len(matrix))) for first in range(tasks)]

    def _bin(self, column: np.ndarray, cells: int) -> np.ndarray:
        if cells:
            edges = choose_cuts(column, 0, 0, cells)
        else:
            edges = np.sort(column)[np.arange(1, self._count) * len(column) // self._count]
        return np.searchsorted(edges, column, side="right").astype(np.uint8)

    def best_partition(
        self, masses: np.ndarray, criterion: int, cells: int
    ) -> Partition[int] | None:
        shared = self._columns, self._bins, self._count, masses.ravel(), criterion, cells > 0
        # A recent winner sets a score that spares poor columns their sorting, wherever they stand.
        floor, work = -np.inf, self._tasks[0][2]
        if self._winners and self._columns.size > _VALUES_PER_TASK:
            floor = _best_column(*shared, floor, self._winners[0], len(self._columns), work)[1]
        found = threads.map_all(lambda task: _best_column(*shared, floor, *task), self._tasks)
        column, score, below, above = max(sorted(found), key=lambda result: np.float32(result[1]))
        if column < 0:
            return None
        self._winners.append(column)
        values = self._columns[column]
        return cut_values(column, score, values, choose_cuts(values, below, above, cells))


def apply_tree(tree: Tree[int], matrix: np.ndarray) -> np.ndarray:
    """A tree's output for each row. Its nodes must come after their parents."""
    below: dict[int, np.ndarray] = {}
    for index, node in reversed(list(enumerate(tree.nodes))):
        sides = [below.pop(c) if c > 0 else tree.leaves[-c] for c in (node.left, node.right)]
        below[index] = np.where(matrix[:, node.feature] < node.threshold, *sides)
    return below[0]


@kernel
def _best_column(
    columns: np.ndarray,
    bins: np.ndarray,
    count: int,
    masses: np.ndarray,
    criterion: int,
    table: bool,
    floor: float,
    first: int,
    step: int,
    work: Workspace,
) -> tuple[int, float, float, float]:
    best = (-1, -np.inf, 0.0, 0.0)
    for c in range(first, len(columns), step):
        score, below, above = best_ordered(
            columns[c], bins[c], count, masses, criterion, table, 0.0, max(floor, best[1]), work
        )
        if beats(score, best[1]):
            best = (c, score, below, above)
    return best
