"""The immutable model. A `Cascade` that exists is valid, so kernels need no bounds checks."""

from __future__ import annotations

import graphlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Generic, Literal, NamedTuple, TypeVar

from haartrain import limits
from haartrain.errors import HaartrainError

FeatureType = Literal["HAAR", "LBP"]
Window = tuple[int, int]  # Width, height.

_FLOAT32_MAX = 3.4028234663852886e38


class Rect(NamedTuple):
    """One weighted rectangle of a Haar feature."""

    x: int
    y: int
    width: int
    height: int
    weight: float


class HaarFeature(NamedTuple):
    """One to three rectangles, all upright or all turned 45° about their top corner."""

    rects: tuple[Rect, ...]
    tilted: bool = False


class LbpFeature(NamedTuple):
    """A 3×3 grid of cells, given by its top-left cell."""

    x: int
    y: int
    width: int
    height: int


Feature = HaarFeature | LbpFeature
F = TypeVar("F")


@dataclass(frozen=True, slots=True)
class Node(Generic[F]):
    """A test of one feature. As in OpenCV, a child c > 0 is node c and c ≤ 0 is leaf −c.

    An ordered value goes left if it is below `threshold`; an LBP code goes left if its bit is
    set in the 256-bit integer `codes`.
    """

    feature: F
    threshold: float = 0.0
    codes: int = 0
    left: int = 0
    right: int = -1


@dataclass(frozen=True, slots=True)
class Tree(Generic[F]):
    """A weak classifier: n nodes, root first, and n + 1 leaf values."""

    nodes: tuple[Node[F], ...]
    leaves: tuple[float, ...]

    def order(self) -> list[int]:
        """Node indices with every parent before its children, and the root first."""
        if len(self.nodes) == 1:
            return [0]
        children = {i: [c for c in (n.left, n.right) if c > 0] for i, n in enumerate(self.nodes)}
        upward = graphlib.TopologicalSorter(children).static_order()
        return [0, *(i for i in reversed(list(upward)) if i)]


@dataclass(frozen=True, slots=True)
class Stage:
    """A window passes if its trees' leaves sum to at least `threshold` − 1e-5."""

    trees: tuple[Tree[Feature], ...]
    threshold: float

    @property
    def nodes(self) -> int:
        return sum(len(tree.nodes) for tree in self.trees)


@dataclass(frozen=True)
class Params:
    """The training settings that OpenCV's files record. They do not affect detection."""

    boost_type: str = "GAB"
    min_hit_rate: float = 0.995
    max_false_alarm: float = 0.5
    weight_trim_rate: float = 0.95
    max_depth: int = 1
    max_weak_count: int = 100
    mode: str = "BASIC"


@dataclass(frozen=True, repr=False)
class Cascade:
    """Stages that a window must all pass. Its reals are float32 values, as in OpenCV."""

    window: Window
    stages: tuple[Stage, ...]
    params: Params = field(default=Params(), compare=False)
    min_neighbors: int | None = field(default=None, compare=False)  # What training advised.

    def __post_init__(self) -> None:
        check_window(self.window)
        if not self.stages:
            raise HaartrainError("the cascade has no stages")
        if self.nodes > limits.MAX_CASCADE_NODES:
            raise HaartrainError(f"more nodes than the limit of {limits.MAX_CASCADE_NODES:,}")
        for number, stage in enumerate(self.stages):
            try:
                _check_stage(stage, self.window)
            except HaartrainError as error:
                raise HaartrainError(f"stage {number}: {error}") from None
        if len({type(feature) for feature in self.features()}) > 1:
            raise HaartrainError("a cascade cannot mix Haar and LBP features")

    @property
    def feature_type(self) -> FeatureType:
        return "LBP" if isinstance(next(self.features()), LbpFeature) else "HAAR"

    @property
    def nodes(self) -> int:
        """The model's size: one for each stump, or for each split of a tree."""
        return sum(stage.nodes for stage in self.stages)

    def trees(self) -> Iterator[Tree[Feature]]:
        """Every weak classifier, in order."""
        return (tree for stage in self.stages for tree in stage.trees)

    def features(self) -> Iterator[Feature]:
        """Every node's feature, in order, with repeats."""
        return (node.feature for tree in self.trees() for node in tree.nodes)

    def __repr__(self) -> str:
        return (
            f"<Cascade {self.feature_type} {self.window[0]}x{self.window[1]}, "
            f"{len(self.stages)} stages, {sum(1 for _ in self.trees())} weak classifiers>"
        )


def check_window(window: Window) -> None:
    """Raise unless both sides are within the stated limits."""
    if not all(limits.MIN_WINDOW_SIDE <= side <= limits.MAX_WINDOW_SIDE for side in window):
        raise HaartrainError(
            f"the window is {window[0]}x{window[1]}; each side must be from "
            f"{limits.MIN_WINDOW_SIDE} to {limits.MAX_WINDOW_SIDE} pixels"
        )


def corners(rect: Rect, tilted: bool) -> tuple[tuple[int, int], ...]:
    """The integral-image points p₀…p₃ for which the rectangle's sum is p₀ − p₁ − p₂ + p₃."""
    x, y, w, h, _ = rect
    if tilted:
        return (x, y), (x - h, y + h), (x + w, y + w), (x + w - h, y + w + h)
    return (x, y), (x + w, y), (x, y + h), (x + w, y + h)


def _check_stage(stage: Stage, window: Window) -> None:
    if not stage.trees:
        raise HaartrainError("it has no weak classifiers")
    _check_reals(stage.threshold)
    for tree in stage.trees:
        _check_tree(tree)
        for node in tree.nodes:
            _check_feature(node.feature, window)


def _check_tree(tree: Tree[Feature]) -> None:
    count = len(tree.nodes)
    if not 1 <= count <= limits.MAX_TREE_NODES:
        raise HaartrainError(f"a tree has {count} nodes, not 1 to {limits.MAX_TREE_NODES}")
    if len(tree.leaves) != count + 1:
        raise HaartrainError(f"a tree of {count} nodes has {len(tree.leaves)} leaf values")
    _check_reals(*tree.leaves)
    for node in tree.nodes:
        _check_reals(node.threshold)
        if not (-count <= node.left < count and -count <= node.right < count):
            raise HaartrainError(f"children {node.left} and {node.right} lie outside their tree")
        if not 0 <= node.codes < 1 << 256:
            raise HaartrainError("an LBP code set has more than 256 bits")
    try:
        tree.order()
    except graphlib.CycleError:
        raise HaartrainError("a tree's nodes form a cycle") from None


def _check_feature(feature: Feature, window: Window) -> None:
    if isinstance(feature, LbpFeature):
        x, y, width, height = feature
        feature = HaarFeature((Rect(x, y, 3 * width, 3 * height, 0.0),))
    if not 1 <= len(feature.rects) <= 3:
        raise HaartrainError(f"a feature has {len(feature.rects)} rectangles, not 1 to 3")
    for rect in feature.rects:
        _check_reals(rect.weight)
        points = corners(rect, feature.tilted)
        inside = all(0 <= x <= window[0] and 0 <= y <= window[1] for x, y in points)
        if not inside or min(rect.width, rect.height) < 0:
            raise HaartrainError(
                f"a feature at {rect[:4]} does not fit the {window[0]}x{window[1]} window"
            )


def _check_reals(*values: float) -> None:
    for value in values:
        if not abs(value) <= _FLOAT32_MAX:
            raise HaartrainError(f"{value} is not a finite float32")
