"""The one boosting loop, for images and for plain arrays."""

from collections.abc import Iterator
from typing import Generic, NamedTuple

import numpy as np

from haartrain.boosting import discrete, gentle, logit, real
from haartrain.boosting.cart import Grown, Problem, grow_table, grow_tree
from haartrain.boosting.settings import CRITERIA, Boosting
from haartrain.boosting.source import F, Source
from haartrain.boosting.start import State
from haartrain.boosting.trim import trim_weights
from haartrain.cascade import Tree

_RULES = {"DAB": discrete, "RAB": real, "LB": logit, "GAB": gentle}
_TABLE_SMOOTHING = 1e-4
_TINY = 1e-300  # Makes an empty leaf neutral.
_CHANCE = 1e-9  # Outputs this small are rounding error.


class Round(NamedTuple, Generic[F]):
    tree: Tree[F]
    leaf_of: np.ndarray  # (n,): the leaf that each sample reaches.
    kept: float  # The share of samples that trimming kept.


def boost(source: Source[F], state: State, settings: Boosting) -> Iterator[Round[F]]:
    """Yield weak classifiers until none beats chance: trim, grow, fill the leaves, reweight."""
    rule = _RULES[settings.algorithm]
    table_criterion = "z" if settings.cells and settings.algorithm == "RAB" else None
    criterion = CRITERIA.index(settings.criterion or table_criterion or rule.CRITERION)
    smoothing = settings.smoothing
    if smoothing is None:
        smoothing = _TABLE_SMOOTHING if settings.cells else 0.0
    weights = state.weights  # As in opencv_traincascade, the first round is not trimmed.
    while True:
        problem = Problem.of(weights, state.targets)
        grown = _grow(source, problem, criterion, settings)
        if grown is None:
            return
        sides = (
            np.bincount(grown.leaf_of, side, len(grown.nodes) + 1) for side in problem.masses.T
        )
        leaves = problem.span * np.array(
            [rule.leaf_value(p, n, smoothing + _TINY) for p, n in zip(*sides, strict=True)]
        )
        scale = rule.next_weak_classifier(state, leaves[grown.leaf_of])
        if scale * np.abs(leaves).max() < _CHANCE:
            return
        kept = np.count_nonzero(weights) / len(weights)
        yield Round(Tree(grown.nodes, tuple((scale * leaves).tolist())), grown.leaf_of, kept)
        weights = trim_weights(state.weights, settings.trim_rate)


def _grow(
    source: Source[F], problem: Problem, criterion: int, settings: Boosting
) -> Grown[F] | None:
    if settings.cells:
        return grow_table(source, problem, criterion, settings.cells)
    return grow_tree(source, problem, criterion, *settings.tree_limits, settings.min_samples)
