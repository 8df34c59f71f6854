"""The working folder of opencv_haartraining: a text file for each stage, and no window size."""

import itertools
from collections.abc import Iterator
from pathlib import Path

from haartrain import limits
from haartrain.cascade import Feature, HaarFeature, Node, Stage, Tree, Window, check_window
from haartrain.errors import FileError, HaartrainError
from haartrain.features.enumeration import candidate_of
from haartrain.features.shapes import Family
from haartrain.files import PathLike, read_text
from haartrain.formats import old_format, parts
from haartrain.formats.element import Element
from haartrain.outputs import write_file

_MAX_BYTES = limits.MAX_CASCADE_BYTES // 16  # 40,000 nodes in one stage.
# Only for naming shapes, in which the window plays no part.
_FAMILIES = [Family((0, 0), "HAAR", "ALL", band_weight) for band_weight in (3, 2)]


def stage_path(folder: PathLike, index: int) -> Path:
    return Path(folder, str(index), "AdaBoostCARTHaarClassifier.txt")


def read_stages(folder: PathLike, window: Window, limit: int | None = None) -> list[Stage]:
    """Stages from 0 to the first missing file."""
    check_window(window)
    stages, links = [], []
    for path in parts.until_missing(lambda index: stage_path(folder, index), limit):
        words = _Words(path)
        trees = tuple(_read_tree(words) for _ in words.count("the number of trees"))
        stage = Stage(trees, words.take("the stage's threshold").real())
        stages.append(parts.check_stage(stage, window, Element(str(path), None, "stage")))
        links.append([word.integer() for word in itertools.islice(words.rest, 3)])
        if len(links[-1]) > 2:
            raise FileError(path, f"goes on after the {len(trees)} trees that it announces")
    old_format.warn_of_branches(folder, links)
    return stages


def write_stage(folder: PathLike, index: int, stage: Stage) -> None:
    """Reals get nine digits, which is what float32 needs to come back unchanged."""
    lines: list[object] = [len(stage.trees)]
    for tree in stage.trees:
        lines.append(len(tree.nodes))
        for node in tree.nodes:
            if not isinstance(feature := node.feature, HaarFeature):
                raise HaartrainError("haartraining's files hold only Haar features, not LBP")
            lines.append(len(feature.rects))
            lines += (f"{x} {y} {w} {h} 0 {weight:.9g}" for x, y, w, h, weight in feature.rects)
            lines += [_name(feature), f"{node.threshold:.8e} {node.left} {node.right}"]
        lines.append("".join(f"{leaf:.8e} " for leaf in tree.leaves))
    lines += [f"{stage.threshold:.8e}", "", index - 1, -1]
    write_file(stage_path(folder, index), "".join(f"{line}\n" for line in lines).encode())


class _Words:
    """A file's words in turn. As for `fscanf`, line breaks mean nothing."""

    def __init__(self, path: Path) -> None:
        self._path, self._lines = str(path), read_text(path, _MAX_BYTES).splitlines()
        self.rest: Iterator[Element] = (
            Element(self._path, number, "word", [word])
            for number, line in enumerate(self._lines, 1)
            for word in line.split()
        )

    def take(self, what: str) -> Element:
        if (word := next(self.rest, None)) is None:
            raise FileError(self._path, f"ends where {what} should be", len(self._lines) or None)
        return word

    def count(self, what: str) -> range:
        word = self.take(what)
        if not word.words[0].isdecimal() or not word.integer():
            raise word.error(f"{what} should be here, not {word.words[0][:40]!r}")
        return range(word.integer())


def _read_tree(words: _Words) -> Tree[Feature]:
    nodes = tuple(_read_node(words) for _ in words.count("a tree's number of nodes"))
    return Tree(nodes, tuple(words.take("a leaf value").real() for _ in range(len(nodes) + 1)))


def _read_node(words: _Words) -> Node[Feature]:
    rows = []
    for _ in words.count("a feature's number of rectangles"):
        x, y, width, height, _band, weight = (words.take("a rectangle").real() for _ in range(6))
        rows.append((x, y, width, height, weight))
    tilted = words.take("a feature's name").words[0].startswith("t")
    threshold = words.take("a node's threshold").real()
    left, right = (words.take("a node's child").integer() for _ in range(2))
    return Node(parts.haar_feature(rows, tilted), threshold, left=left, right=right)


def _name(feature: HaarFeature) -> str:
    """Readers look only at the first letter, so a shape that OpenCV lacks can be `other`."""
    shapes = (f.shapes[found[0]].name for f in _FAMILIES if (found := candidate_of(f, feature)))
    return f"{'tilted_' if feature.tilted else ''}haar_{next(shapes, 'other')}"
