"""A cascade flattened into arrays, and the one routine that runs a stage of it.

A stage is a straight run of nodes with parents first. Each window carries the number of the node
that it waits for, and a leaf sends it on to the next tree, so windows that take different
branches still advance side by side.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from haartrain.cascade import Feature, HaarFeature, Stage, Tree
from haartrain.features.values import MAX_CORNERS, corner_points, haar_value, lbp_code
from haartrain.jit import inline
from haartrain.jit.simd import Vector, convert, fill, look_up, where

STAGE_EPSILON = np.float32(1e-5)

NODE = np.dtype(
    [
        ("offsets", np.uint32, MAX_CORNERS),
        ("weights", np.float32, 3),
        ("threshold", np.float32),
        ("codes", np.int32, 8),
        ("leaves", np.float32, 2),  # Left and right; 0 where the child is a node.
        ("targets", np.int32, 2),  # The node to wait for next, left and right.
    ]
)
STAGE = np.dtype(
    [("first", np.int64), ("end", np.int64), ("threshold", np.float64), ("branches", np.int64)]
)

Layout = Callable[[np.ndarray, np.ndarray, np.ndarray], np.ndarray]
"""Maps a corner's x, y and whether it is tilted to its offset in an integral table."""


@dataclass(frozen=True)
class Program:
    """Stages as arrays, not yet tied to a table's layout."""

    stages: np.ndarray  # (stages,) STAGE
    nodes: np.ndarray  # (nodes,) NODE, without offsets
    points: np.ndarray  # (nodes, MAX_CORNERS, 3): x, y, tilted

    @classmethod
    def of(cls, stages: Sequence[Stage]) -> "Program":
        return cls(np.zeros(0, STAGE), np.zeros(0, NODE), _points([])).then(stages)

    def then(self, stages: Sequence[Stage]) -> "Program":
        """This program followed by more stages."""
        heads, rows, features = [], [], []  # type: ignore[var-annotated]
        for stage in stages:
            first = len(self.nodes) + len(rows)
            for tree in stage.trees:
                order = tree.order()
                rows += _node_rows(tree, order, len(self.nodes) + len(rows))
                features += [tree.nodes[index].feature for index in order]
            branches = any(len(tree.nodes) > 1 for tree in stage.trees)
            threshold = np.float32(stage.threshold) - STAGE_EPSILON
            heads.append((first, len(self.nodes) + len(rows), threshold, branches))
        return Program(
            np.concatenate([self.stages, np.array(heads, STAGE)]),
            np.concatenate([self.nodes, np.array(rows, NODE)]),
            np.concatenate([self.points, _points(features)]),
        )

    @property
    def tilted(self) -> bool:
        return bool(self.points[:, 0, 2].any())

    def placed(self, layout: Layout) -> np.ndarray:
        """The nodes, with their offsets into a table of this layout."""
        nodes = self.nodes.copy()
        nodes["offsets"] = layout(*np.moveaxis(self.points, -1, 0))
        return nodes


def _node_rows(tree: Tree[Feature], order: list[int], first: int) -> list[tuple]:
    place = {index: first + position for position, index in enumerate(order)}
    rows = []
    for index in order:
        node = tree.nodes[index]
        rects = node.feature.rects if isinstance(node.feature, HaarFeature) else ()
        weights = [rect.weight for rect in rects] + [0.0] * (3 - len(rects))
        codes = np.frombuffer(node.codes.to_bytes(32, "little"), "<i4")
        children = node.left, node.right
        leaves = [0.0 if child > 0 else tree.leaves[-child] for child in children]
        targets = [place[child] if child > 0 else first + len(order) for child in children]
        rows.append((0, weights, node.threshold, codes, leaves, targets))
    return rows


def _points(features: Sequence[Feature]) -> np.ndarray:
    points = np.zeros((len(features), MAX_CORNERS, 3), np.int64)
    for row, feature in zip(points, features, strict=True):
        used = corner_points(feature)
        row[: len(used), :2] = used
        row[:, 2] = isinstance(feature, HaarFeature) and feature.tilted
    return points


@inline
def stage_sum(
    table: np.ndarray, origin: int, norm: Vector, nodes: np.ndarray, stage: np.void, lbp: bool
) -> Vector:
    """The float64 sum of a stage's leaves, in file order, for `LANES` windows."""
    total = fill(0.0)
    awaited = fill(np.int32(stage["first"]))
    for index in range(stage["first"], stage["end"]):
        node = nodes[np.uint64(index)]
        if lbp:
            left = _in_set(lbp_code(table, origin, node["offsets"]), node["codes"])
        else:
            value = haar_value(table, origin, node["offsets"], node["weights"], norm)
            left = value < node["threshold"]
        leaf = where(left, node["leaves"][0], node["leaves"][1])
        if stage["branches"]:
            here = awaited == index
            leaf = where(here, leaf, 0.0)
            awaited = where(here, where(left, node["targets"][0], node["targets"][1]), awaited)
        total += convert(leaf, np.float64)
    return total


@inline
def _in_set(code: Vector, words: np.ndarray) -> Vector:
    """Whether bit `code` of eight 32-bit words is set."""
    return ((look_up(words, code >> 5) >> (code & 31)) & 1) > 0
