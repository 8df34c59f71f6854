"""The format of opencv_traincascade: its header, its stages and whole cascades."""

import contextlib
import dataclasses
import struct
from collections.abc import Callable
from typing import Any

from haartrain.cascade import (
    Cascade,
    Feature,
    FeatureType,
    Node,
    Params,
    Stage,
    Tree,
    Window,
    check_window,
)
from haartrain.errors import FileError, HaartrainError
from haartrain.features.shapes import MODES
from haartrain.formats import parts
from haartrain.formats.element import Element, float32
from haartrain.formats.emitting import Mapping, Row, spell

_CATEGORIES = {"HAAR": 0, "LBP": 256}
_MASKS = struct.Struct("<8i")  # An LBP node's set of codes.


def read(root: Element) -> Cascade:
    feature_type, window = read_header(root)
    params = Params()
    with contextlib.suppress(FileError):  # The detector ignores them, whatever they hold.
        params = read_params(root)
    stage_elements = root["stages"].children
    read_feature = parts.read_lbp_feature if feature_type == "LBP" else parts.read_haar_feature
    features = [read_feature(element) for element in root["features"].children]

    def feature_at(index: int) -> Feature:
        if not 0 <= index < len(features):
            raise HaartrainError(f"feature {index} does not exist: the file lists {len(features)}")
        return features[index]

    stages = [read_stage(element, feature_type, feature_at) for element in stage_elements]
    if all(len(tree.nodes) == 1 for stage in stages for tree in stage.trees):
        stages = [Stage(tuple(map(_without_children, s.trees)), s.threshold) for s in stages]
    return parts.assemble(root, window, stages, params)


def write(cascade: Cascade) -> Mapping:
    numbers: dict[Feature, int] = {}

    def number(feature: Feature) -> int:
        return numbers.setdefault(feature, len(numbers))

    feature_type = cascade.feature_type
    return write_header(feature_type, cascade.window, cascade.params) | {
        "stageNum": len(cascade.stages),
        "stages": [write_stage(stage, feature_type, number) for stage in cascade.stages],
        "features": [parts.write_feature(feature) for feature in numbers],
        **parts.write_advice(cascade),
    }


def read_header(root: Element) -> tuple[FeatureType, Window]:
    if root["featureType"].words == ["HOG"]:
        raise root["featureType"].error(
            "is a HOG cascade, which no OpenCV since 3.0 can run; train with HAAR or LBP features"
        )
    root["stageType"].choice(["BOOST"])
    is_lbp = root["featureType"].choice(list(_CATEGORIES)) == "LBP"
    feature_type: FeatureType = "LBP" if is_lbp else "HAAR"
    categories = _settings(root).get("maxCatCount")  # scikit-image's file has none.
    if categories and categories.integer() != _CATEGORIES[feature_type]:
        raise categories.error(f"<maxCatCount> must be {_CATEGORIES[feature_type]} for this type")
    window = root["width"].integer(), root["height"].integer()
    with parts.blame(root["width"]):
        check_window(window)
    return feature_type, window


def read_params(root: Element) -> Params:
    """The training settings, with OpenCV's defaults for those that are absent."""

    def rate(element: Element) -> float:
        return float(f"{element.real():.7g}")  # 0.995 as it was typed, not 0.99500000477.

    readers: dict[str, tuple[str, Callable[[Element], Any]]] = {
        "boostType": ("boost_type", Element.word),
        "minHitRate": ("min_hit_rate", rate),
        "maxFalseAlarm": ("max_false_alarm", rate),
        "weightTrimRate": ("weight_trim_rate", rate),
        "maxDepth": ("max_depth", Element.integer),
        "maxWeakCount": ("max_weak_count", Element.integer),
        "mode": ("mode", lambda element: element.choice(list(MODES))),
    }
    found = _settings(root)
    return Params(**{name: get(found[tag]) for tag, (name, get) in readers.items() if tag in found})


def write_header(feature_type: FeatureType, window: Window, params: Params) -> Mapping:
    hit_rate, false_alarm = float32([params.min_hit_rate, params.max_false_alarm])
    mode = {"mode": params.mode} if feature_type == "HAAR" else {}
    return {
        "stageType": "BOOST",
        "featureType": feature_type,
        "height": window[1],
        "width": window[0],
        "stageParams": {
            "boostType": params.boost_type,
            "minHitRate": spell(hit_rate),
            "maxFalseAlarm": spell(false_alarm),
            "weightTrimRate": spell(params.weight_trim_rate),
            "maxDepth": params.max_depth,
            "maxWeakCount": params.max_weak_count,
        },
        "featureParams": {"maxCatCount": _CATEGORIES[feature_type], "featSize": 1, **mode},
    }


def read_stage(
    element: Element, feature_type: FeatureType, feature_at: Callable[[int], Feature]
) -> Stage:
    """A stage whose feature numbers `feature_at` resolves. It is not validated yet."""
    threshold = element.find("stageThreshold")
    trees = [_read_tree(t, feature_type, feature_at) for t in element["weakClassifiers"].children]
    return Stage(tuple(trees), 0.0 if threshold is None else threshold.real())


def write_stage(
    stage: Stage, feature_type: FeatureType, number: Callable[[Feature], int]
) -> Mapping:
    return {
        "maxWeakCount": len(stage.trees),
        "stageThreshold": spell(stage.threshold),
        "weakClassifiers": [_write_tree(tree, feature_type, number) for tree in stage.trees],
    }


def _settings(root: Element) -> dict[str, Element]:
    groups = root.find("stageParams"), root.find("featureParams")
    return {element.name: element for group in groups if group for element in group.children}


def _read_tree(
    element: Element, feature_type: FeatureType, feature_at: Callable[[int], Feature]
) -> Tree[Feature]:
    row = element["internalNodes"]
    values, step = row.numbers(), 11 if feature_type == "LBP" else 4
    if len(values) % step:
        raise row.error(f"<internalNodes> holds {len(values)} values, but a node takes {step}")
    nodes = []
    with parts.blame(row):
        for start in range(0, len(values), step):
            left, right, index, *test = values[start : start + step]
            threshold, codes = 0.0, 0
            if feature_type == "LBP":
                codes = sum(round(mask) % 2**32 << 32 * i for i, mask in enumerate(test))
            else:
                (threshold,) = float32(test)
            nodes.append(
                Node(feature_at(round(index)), threshold, codes, round(left), round(right))
            )
    return Tree(tuple(nodes), float32(element["leafValues"].numbers(len(nodes) + 1)))


def _write_tree(
    tree: Tree[Feature], feature_type: FeatureType, number: Callable[[Feature], int]
) -> Mapping:
    root = tree.nodes[0]
    if len(tree.nodes) == 1 and (root.left, root.right) != (0, -1):
        # The leaves must say what the children do, in case the reader ignores those.
        leaves = tree.leaves[-root.left], tree.leaves[-root.right]
        tree = _without_children(Tree(tree.nodes, leaves))
    rows = []
    for node in tree.nodes:
        if feature_type == "LBP":
            test = " ".join(map(str, _MASKS.unpack(node.codes.to_bytes(32, "little"))))
        else:
            test = spell(node.threshold)
        rows.append(f"{node.left} {node.right} {number(node.feature)} {test}")
    return {
        "internalNodes": Row(" ".join(rows)),
        "leafValues": Row(" ".join(map(spell, tree.leaves))),
    }


def _without_children(stump: Tree[Feature]) -> Tree[Feature]:
    """A stump as OpenCV sees it in a file of only stumps: left is leaf 0 and right is leaf 1."""
    (node,) = stump.nodes
    if (node.left, node.right) == (0, -1):
        return stump
    return Tree((dataclasses.replace(node, left=0, right=-1),), stump.leaves)
