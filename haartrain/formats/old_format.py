"""The format of opencv_haartraining, `opencv-haar-classifier`, read as OpenCV 4 converts it."""

import logging
from collections.abc import Sequence

from haartrain.cascade import Cascade, Feature, HaarFeature, Node, Params, Stage, Tree, check_window
from haartrain.errors import refuse_if
from haartrain.files import PathLike
from haartrain.formats import parts
from haartrain.formats.element import Element
from haartrain.formats.emitting import Mapping, Row, spell

log = logging.getLogger(__name__)


def read(root: Element) -> Cascade:
    width, height = map(round, root["size"].numbers(2))
    with parts.blame(root["size"]):
        check_window((width, height))
    elements = root["stages"].children
    stages = [
        Stage(tuple(map(_read_tree, stage["trees"].children)), stage["stage_threshold"].real())
        for stage in elements
    ]
    cascade = parts.assemble(root, (width, height), stages, Params())
    links = [[e.integer() for e in (s.find("parent"), s.find("next")) if e] for s in elements]
    warn_of_branches(root.path, links)
    warn_of_features(root.path, cascade)
    return cascade


def write(cascade: Cascade) -> Mapping:
    refuse_if(cascade.feature_type != "HAAR", "the old format holds only Haar features, not LBP")
    stages = [
        {
            "trees": [_write_tree(tree) for tree in stage.trees],
            "stage_threshold": spell(stage.threshold),
            "parent": index - 1,
            "next": -1,
        }
        for index, stage in enumerate(cascade.stages)
    ]
    size = Row("{} {}".format(*cascade.window))
    content = {"@type_id": "opencv-haar-classifier", "size": size, "stages": stages}
    return content | parts.write_advice(cascade)


def warn_of_branches(path: PathLike, links: Sequence[list[int]]) -> None:
    """`links` holds each stage's parent and next sibling, or nothing where the file omits them."""
    if any(link not in ([], [index - 1, -1]) for index, link in enumerate(links)):
        log.warning(
            "%s has branching stages. OpenCV 3 and older followed the branches; here, as in "
            "OpenCV 4 and later, a window must pass every stage, so fewer objects are found.",
            path,
        )


def warn_of_features(path: PathLike, cascade: Cascade) -> None:
    """Name the features that mean something else to the old engine."""
    features = [feature for feature in cascade.features() if isinstance(feature, HaarFeature)]
    if any(feature.tilted for feature in features):
        log.warning(
            "%s has tilted features in the old format. OpenCV 3 and older halve their values; "
            "OpenCV 4 and later do not, and nor does haartrain.",
            path,
        )
    if any(abs(sum(r.width * r.height * r.weight for r in f.rects)) > 0.01 for f in features):
        log.warning(
            "%s has features in the old format whose weights do not sum to zero. OpenCV 3 and "
            "older rebalance them; OpenCV 4 and later do not, and nor does haartrain.",
            path,
        )


def _read_tree(element: Element) -> Tree[Feature]:
    leaves: list[float] = []

    def child(node: Element, side: str) -> int:
        if (leaf := node.find(f"{side}_val")) is not None:
            leaves.append(leaf.real())
            return 1 - len(leaves)
        if (branch := node.find(f"{side}_node")) is None or branch.integer() < 1:
            raise node.error(f"a node needs a <{side}_val>, or a <{side}_node> above 0")
        return branch.integer()

    nodes: list[Node[Feature]] = [
        Node(
            parts.read_haar_feature(node["feature"]),
            node["threshold"].real(),
            left=child(node, "left"),
            right=child(node, "right"),
        )
        for node in element.children
    ]
    return Tree(tuple(nodes), tuple(leaves))


def _write_tree(tree: Tree[Feature]) -> list[Mapping]:
    # Leaves are written in place, and OpenCV takes it that there are n + 1 of them.
    ends = sum(child <= 0 for node in tree.nodes for child in (node.left, node.right))
    refuse_if(ends != len(tree.leaves), "the old format cannot hold trees with shared nodes")

    def child(side: str, index: int) -> Mapping:
        return {f"{side}_node": index} if index > 0 else {f"{side}_val": spell(tree.leaves[-index])}

    return [
        {"feature": parts.write_feature(node.feature), "threshold": spell(node.threshold)}
        | child("left", node.left)
        | child("right", node.right)
        for node in tree.nodes
    ]
