import json

import cv2
import numpy as np
import pytest

from haartrain import formats
from haartrain.cascade import Cascade, HaarFeature, LbpFeature, Node, Rect, Stage, Tree
from haartrain.export.runtimes import verdicts
from haartrain.report.features import draw_features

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


@pytest.fixture
def path(tmp_path):
    formats.save(cascade([stump(EDGE)] * 2, [tree(TILTED)] * 5), tmp_path / "a.xml")
    return tmp_path / "a.xml"


def test_text(cli, path):
    lines = [" ".join(line.split()) for line in cli("inspect", path).stdout.splitlines()]
    assert lines[:5] == [
        "Window 12x12",
        "Stages 2",
        "Trees 7 (up to 2 nodes each)",
        "Features 2 distinct HAAR, 1 of them tilted",
        "Cost 2 to 7 trees a window; 4.5 on average if each stage rejects half",
    ]
    assert "1 5 10 0.5000" in lines
    assert "cv::cuda no it has no tilted features" in lines


def test_json_and_picture(cli, path):
    picture = path.with_name("features.png")
    facts = json.loads(cli("inspect", path, "--json", "--picture", picture).stdout)
    assert facts["window"] == [12, 12]
    assert facts["stages"][1] == {"trees": 5, "nodes": 10, "threshold": 0.5}
    assert cv2.imread(str(picture)).shape[0] > 400


def test_the_picture_never_replaces_the_cascade(cli, path):
    path = path.rename(path.with_suffix(".png"))
    assert "is also an input" in cli("inspect", path, "--picture", path).stderr


@pytest.mark.parametrize(
    ("trees", "able"),
    [
        ([stump(EDGE)] * 255, ["OpenMV", "cv::cuda"]),
        ([stump(EDGE)] * 256, ["cv::cuda"]),
        ([stump(FRACTION)], ["cv::cuda"]),
        ([tree(EDGE)], ["cv::cuda"]),
        ([stump(TILTED)], []),
        ([stump(GRID)], ["scikit-image", "cv::cuda"]),
        ([tree(GRID)], []),
    ],
)
def test_runtimes(trees, able):
    found = verdicts(cascade(trees))
    assert [verdict.runtime for verdict in found if verdict.runs] == able
    assert all(verdict.note for verdict in found if not verdict.runs)


@pytest.mark.parametrize(
    ("feature", "signs"),
    [(EDGE, [-1, 1, 1, 0]), (TILTED, [0, 0, -1, -1]), (GRID, [1, 1, 1, 1])],
)
def test_tiles_are_warm_where_pixels_are_added(feature, signs):
    (tile,) = draw_features(cascade([stump(feature)] * 2), np.full((5, 7), 90.0), count=1)
    zoom = len(tile) // 12
    blue, _, red = np.array(
        [tile[y * zoom, x * zoom] for x, y in [(1, 1), (11, 1), (7, 3), (5, 9)]], int
    ).T
    assert np.sign(red - blue).tolist() == signs
