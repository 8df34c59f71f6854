import json

import cv2
import pytest
from random_cascades import EDGE, TILTED, cascade, stump, tree

from haartrain import formats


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
