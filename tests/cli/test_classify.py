import json

import numpy as np
import pytest
from synthetic import faces, textures

import haartrain
from haartrain.samples.vec import write_vec


def test_classifying_crops(cli, here):
    write_vec("a.vec", faces(300, strength=30))
    write_vec("b.vec", textures(300, 12, 12))
    assert cli("classify", "train", "a.vec", "b.vec", "-o", "m.xml", "--trees", 40).exit_code == 0
    assert [len(stage.trees) for stage in haartrain.load("m.xml").stages] == [40]
    parts = faces(100, seed=5, strength=30), textures(100, 12, 12, 5), np.zeros((1, 12, 12), "u1")
    write_vec("c.vec", unseen := np.concatenate(parts))
    rows = json.loads(cli("classify", "score", "m.xml", "c.vec", "--format", "json").stdout)
    truth = np.repeat(["first", "second", "flat"], [100, 100, 1])
    assert np.mean([row["class"] for row in rows] == truth) > 0.9
    scores = list(haartrain.classify("m.xml", unseen).values())
    assert [row["confidence"] for row in rows[:-1]] == pytest.approx(np.abs(scores[:-1]), abs=1e-4)


def test_labelled_photos_are_not_taken_for_crops(cli, squares):
    assert "labelled photos, not crops" in cli("classify", "score", squares, squares).stderr
