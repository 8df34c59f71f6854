import numpy as np
import pytest

from haartrain.boosting.arrays import ArraySource, apply_tree
from haartrain.boosting.cart import Problem, grow_table, grow_tree
from haartrain.boosting.settings import Boosting
from haartrain.cascade import Tree

RANDOM = np.random.default_rng(0)
MATRIX = RANDOM.normal(size=(500, 4))
LABELS = np.where(MATRIX[:, 0] * MATRIX[:, 1] + np.abs(MATRIX[:, 2]) > 0.7, 1.0, -1.0)
WEIGHTS = RANDOM.dirichlet(np.ones(500))
PROBLEM = Problem.of(WEIGHTS, LABELS)


def leaves_by_walking(grown):
    return apply_tree(Tree(grown.nodes, tuple(range(len(grown.nodes) + 1))), MATRIX)


@pytest.mark.parametrize(("depth", "splits"), [(3, 7), (9, 2), (9, 6)])
def test_trees_group_samples_as_scikit_learns_do(depth, splits):
    tree = pytest.importorskip("sklearn.tree")
    grown = grow_tree(
        ArraySource(MATRIX, 0), PROBLEM, Boosting("RAB", "gini", depth, splits, min_samples=2)
    )
    theirs = tree.DecisionTreeClassifier(max_depth=depth, max_leaf_nodes=splits + 1, random_state=0)
    groups = theirs.fit(MATRIX, LABELS, WEIGHTS).apply(MATRIX)
    assert (
        len(set(zip(groups, grown.leaf_of, strict=True)))
        == len(set(groups))
        == len(grown.nodes) + 1
    )
    assert (leaves_by_walking(grown) == grown.leaf_of).all()


def test_small_nodes_are_leaves():
    assert grow_tree(ArraySource(MATRIX, 0), PROBLEM, Boosting(min_samples=501)) is None


@pytest.mark.parametrize("cells", [2, 5, 8])
def test_a_table_is_equal_cells_of_the_feature_with_least_z(cells):
    def z(column):
        sides = [np.histogram(column, cells, weights=mass)[0] for mass in PROBLEM.masses.T]
        return np.sqrt(sides[0] * sides[1]).sum()

    grown = grow_table(ArraySource(MATRIX, cells), PROBLEM, Boosting("RAB", cells=cells))
    best = min(range(4), key=lambda feature: z(MATRIX[:, feature]))
    assert {node.feature for node in grown.nodes} == {best}
    edges = np.histogram_bin_edges(MATRIX[:, best], cells)[1:-1]
    assert sorted(node.threshold for node in grown.nodes) == pytest.approx(edges)
    assert (leaves_by_walking(grown) == grown.leaf_of).all()
