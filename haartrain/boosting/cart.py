"""cvCreateCARTClassifier: grow one weak learner from a source's partitions.

The result is a tree's nodes and the leaf of every sample; the booster gives the leaves values.
"""

import collections
import dataclasses
import math
from dataclasses import dataclass, field
from typing import Generic, NamedTuple

import numpy as np

from haartrain.boosting.criteria import SQUARE, cell_score
from haartrain.boosting.settings import Boosting
from haartrain.boosting.source import F, Partition, Source
from haartrain.cascade import Node


class Problem(NamedTuple):
    """Weighted targets, as a positive and a negative mass per sample.

    A target z with weight w is the mass w(1 ± z/span)/2 on each side, so labels and LogitBoost's
    real targets look the same to a source, and least squares is a function of the masses.
    """

    masses: np.ndarray  # (n, 2)
    weights: np.ndarray
    targets: np.ndarray
    span: float

    @classmethod
    def of(cls, weights: np.ndarray, targets: np.ndarray) -> "Problem":
        span = float(np.abs(targets).max())
        masses = np.empty((len(weights), 2))
        np.multiply(weights, targets * (0.5 / span) + 0.5, out=masses[:, 0])
        np.maximum(weights - masses[:, 0], 0, out=masses[:, 1])
        return cls(masses, weights, targets, span)


class Grown(NamedTuple, Generic[F]):
    nodes: tuple[Node[F], ...]
    leaf_of: np.ndarray  # (n,)


@dataclass
class _Branch(Generic[F]):
    """A leaf, or a node once it has children."""

    members: np.ndarray | None  # None stands for all samples.
    depth: int = 0
    partition: Partition[F] | None = None
    gain: float = 0.0
    children: list["_Branch[F]"] = field(default_factory=list)


def grow_tree(source: Source[F], problem: Problem, settings: Boosting) -> Grown[F] | None:
    """Split the leaf that gains most, until the tree is full or no leaf is left to split.

    None if the root cannot be split.
    """
    criterion, depth, splits = settings.criterion_number, settings.tree_depth, settings.tree_splits

    def propose(branch: _Branch[F]) -> list[_Branch[F]]:
        masses, weights = problem.masses, problem.weights
        if branch.members is not None:
            masses, weights = masses * branch.members[:, None], weights * branch.members
        positive, negative = float(masses[:, 0].sum()), float(masses[:, 1].sum())
        if np.count_nonzero(weights) < settings.min_samples or not min(positive, negative) > 0:
            return []
        if (
            criterion == SQUARE
            and _residual(weights, problem, positive, negative) < settings.good_fit
        ):
            return []
        branch.partition = source.best_partition(masses, criterion, 0)
        if branch.partition is None:
            return []
        if splits > 1:
            branch.gain = branch.partition.score - cell_score(criterion, positive, negative)
        return [branch]

    root: _Branch[F] = _Branch(None)
    candidates, made = propose(root), 0
    while candidates and made < splits:
        branch = candidates.pop(max(range(len(candidates)), key=lambda i: candidates[i].gain))
        made += 1
        assert branch.partition
        for side in (branch.partition.cells == 0, branch.partition.cells != 0):
            members = side if branch.members is None else side & branch.members
            branch.children.append(_Branch(members, branch.depth + 1))
            if made < splits and branch.depth + 1 < depth:
                candidates += propose(branch.children[-1])
    return _number(root, len(problem.weights)) if made else None


def grow_table(source: Source[F], problem: Problem, settings: Boosting) -> Grown[F] | None:
    """A look-up table (Wu et al.), as a balanced tree whose nodes all test one feature."""
    table = source.best_partition(problem.masses, settings.criterion_number, settings.cells)
    if table is None:
        return None

    def halve(low: int, high: int) -> _Branch[F]:
        if high - low == 1:
            return _Branch(table.cells == low)
        middle = (low + high) // 2
        cut = dataclasses.replace(table, cuts=(table.cuts[middle - 1],))
        return _Branch(None, partition=cut, children=[halve(low, middle), halve(middle, high)])

    return _number(halve(0, settings.cells), len(problem.weights))


def _residual(weights: np.ndarray, problem: Problem, positive: float, negative: float) -> float:
    """√(Σ w(z − f)²) / Σw, by which OpenCV judges whether a node fits well enough."""
    weight, moment = positive + negative, problem.span * (positive - negative)
    squares = float((weights * np.square(problem.targets)).sum()) - moment**2 / weight
    return math.sqrt(max(squares, 0)) / weight


def _number(root: _Branch[F], samples: int) -> Grown[F]:
    """Number nodes breadth first and leaves as they are met, as OpenCV's files do."""
    nodes: list[Node[F]] = []
    leaf_of = np.zeros(samples, np.intp)
    queue, leaves = collections.deque([root]), 0
    while queue:
        branch, links = queue.popleft(), []
        for child in branch.children:
            if child.children:
                queue.append(child)
                links.append(len(nodes) + len(queue))
            else:
                assert child.members is not None
                if leaves:
                    leaf_of += leaves * child.members
                links.append(-leaves)
                leaves += 1
        split = branch.partition
        assert split
        nodes.append(Node(split.feature, split.cuts[0] if split.cuts else 0.0, split.codes, *links))
    return Grown(tuple(nodes), leaf_of)
