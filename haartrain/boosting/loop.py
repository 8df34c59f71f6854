"""The one boosting loop, for images and for plain arrays."""

from collections.abc import Iterator
from typing import Generic, NamedTuple

import numpy as np

from haartrain.boosting.cart import Problem, grow_table, grow_tree
from haartrain.boosting.settings import Boosting
from haartrain.boosting.source import F, Source
from haartrain.boosting.start import State
from haartrain.boosting.trim import trim_weights
from haartrain.cascade import Tree

_TINY = 1e-300  # Makes an empty leaf neutral.
_CHANCE = 1e-9  # Outputs this small are rounding error.


class Round(NamedTuple, Generic[F]):
    tree: Tree[F]
    leaf_of: np.ndarray  # (n,): the leaf that each sample reaches.
    kept: float  # The share of samples that trimming kept.


def boost(source: Source[F], state: State, settings: Boosting) -> Iterator[Round[F]]:
    """Yield weak classifiers until none beats chance: trim, grow, fill the leaves, reweight."""
    booster, smoothing = settings.booster, settings.leaf_smoothing + _TINY
    grow = grow_table if settings.cells else grow_tree
    weights = state.weights  # As in opencv_traincascade, the first round is not trimmed.
    while True:
        problem = Problem.of(weights, state.targets)
        grown = grow(source, problem, settings)
        if grown is None:
            return
        sides = [np.bincount(grown.leaf_of, m, len(grown.nodes) + 1) for m in problem.masses.T]
        values = [booster.leaf_value(p, n, smoothing) for p, n in zip(*sides, strict=True)]
        leaves = problem.span * np.array(values)
        leaves *= booster.next_weak_classifier(state, leaves, grown.leaf_of)
        if np.abs(leaves).max() < _CHANCE:
            return
        kept = np.count_nonzero(weights) / len(weights)
        yield Round(Tree(grown.nodes, tuple(leaves.tolist())), grown.leaf_of, kept)
        weights = trim_weights(state.weights, settings.trim_rate)
