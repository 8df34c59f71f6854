"""Seeded random cascades: valid, unlike any trained one, and lax enough to accept many windows."""

import numpy as np

from haartrain.cascade import Cascade, HaarFeature, LbpFeature, Node, Rect, Stage, Tree

KINDS = ("upright", "tilted", "lbp")

_PASS_RATE = 0.75  # Of each stage, if every leaf were equally likely.
_MEAN_OVER_DEVIATION = 2.5  # Of a typical window's pixels.


def random_cascade(rng, kind=None, *, window=None, stages=None, max_nodes=None):
    """A cascade of one of `KINDS`, with trees of up to `max_nodes`. What is not given is drawn.

    The tilted kind mixes tilted and upright features.
    """
    kind = kind or KINDS[rng.integers(len(KINDS))]
    window = window or (int(rng.integers(6, 31)), int(rng.integers(6, 31)))
    max_nodes = max_nodes or int(rng.choice([1, 1, 3, 7]))
    count = stages or rng.integers(1, 6)
    return Cascade(window, tuple(_stage(rng, kind, window, max_nodes) for _ in range(count)))


def _stage(rng, kind, window, max_nodes):
    sizes = rng.integers(1, max_nodes + 1, rng.integers(1, 7))
    trees = tuple(_tree(rng, kind, window, int(size)) for size in sizes)
    sums = sum(rng.choice(tree.leaves, 64) for tree in trees)
    return Stage(trees, _real(np.quantile(sums, 1 - _PASS_RATE, method="lower")))


def _tree(rng, kind, window, size):
    """Nodes come breadth-first and leaves are numbered as met, so that every format can hold it."""
    nodes, placed, leaves = [], 1, 0
    for index in range(size):
        children = []
        for last_chance in (False, placed == index + 1):
            if placed < size and (rng.random() < 0.5 or (last_chance and children[0] <= 0)):
                children.append(placed)
                placed += 1
            else:
                children.append(-leaves)
                leaves += 1
        nodes.append(Node(*_test(rng, kind, window), *children))
    return Tree(tuple(nodes), tuple(map(_real, rng.uniform(-1, 1, size + 1))))


def _test(rng, kind, window):
    """A feature, with a threshold or set of codes that sends windows both ways."""
    if kind == "lbp":
        cell = [int(rng.integers(1, side // 3 + 1)) for side in window]
        x, y = (int(rng.integers(side - 3 * c + 1)) for side, c in zip(window, cell, strict=True))
        return LbpFeature(x, y, *cell), 0.0, int.from_bytes(rng.bytes(32))
    tilted = bool(kind == "tilted" and rng.random() < 0.6)
    rects = tuple(_rect(rng, window, tilted) for _ in range(rng.choice([1, 2, 2, 3])))
    weighted_area = sum(rect.width * rect.height * rect.weight for rect in rects) * (1 + tilted)
    typical = weighted_area * _MEAN_OVER_DEVIATION / ((window[0] - 2) * (window[1] - 2))
    return HaarFeature(rects, tilted), _real(typical * rng.uniform(0.6, 1.4)), 0


def _rect(rng, window, tilted):
    weight = _real(rng.choice([-1, 2, 3, rng.uniform(-3, 3)]))
    if tilted:
        width = int(rng.integers(1, min(window)))
        height = int(rng.integers(1, min(window) - width + 1))
        x = rng.integers(height, window[0] - width + 1)
        y = rng.integers(window[1] - width - height + 1)
    else:
        width, height = (int(rng.integers(1, side + 1)) for side in window)
        x, y = rng.integers(window[0] - width + 1), rng.integers(window[1] - height + 1)
    return Rect(int(x), int(y), width, height, weight)


def _real(value):
    return float(np.float32(value))


# Parts from which to build a cascade by hand.
EDGE = HaarFeature((Rect(0, 0, 12, 6, -1.0), Rect(6, 0, 6, 6, 2.0)))
TILTED = HaarFeature((Rect(6, 0, 6, 6, -1.0),), tilted=True)
FRACTION = HaarFeature((Rect(0, 0, 6, 6, 0.5),))
GRID = LbpFeature(0, 0, 4, 4)


def stump(feature):
    return Tree((Node(feature),), (-1.0, 1.0))


def tree(feature):
    return Tree((Node(feature, left=1, right=0), Node(feature, left=-1, right=-2)), (0, 1, 2))


def cascade(*stages):
    return Cascade((12, 12), tuple(Stage(tuple(trees), 0.5) for trees in stages))
