"""The commands that run a cascade: detect, verify, evaluate, performance and classify."""

import csv
import io
import json
import re
import shutil

import cv2
import numpy as np
import pytest
from synthetic import faces, textures

import haartrain
from haartrain.detection.detector import Detector
from haartrain.samples.vec import write_vec


@pytest.fixture
def data(robots):
    return robots.picture.parent / "data"


def test_detect_gives_cv2s_boxes_in_each_format(cli, robots, data):
    cascade, image = robots.training.path, data / "03.jpg"
    expected = sorted(
        cv2.CascadeClassifier(str(cascade)).detectMultiScale(cv2.imread(str(image))).tolist()
    )
    as_json = json.loads(cli("detect", cascade, image, "--format", "json").stdout)
    as_csv = csv.DictReader(io.StringIO(cli("detect", cascade, image, "--format", "csv").stdout))
    for rows in (as_json, as_csv):
        assert (
            sorted([int(row[key]) for key in ("x", "y", "width", "height")] for row in rows)
            == expected
        )
    assert len(cli("detect", cascade, image).stdout.splitlines()) == 1 + len(expected)


def test_file_names_stay_text(cli, robots, data, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(data / "03.jpg", "=1+1.jpg")
    assert (
        "\n'=1+1.jpg," in cli("detect", robots.training.path, "=1+1.jpg", "--format", "csv").stdout
    )
    assert "\x1b" not in cli("detect", robots.training.path, "\x1b[2J.jpg").stderr


def test_annotated_copies_never_collide_or_replace_an_input(cli, robots, data, tmp_path):
    for folder in ("a", "b"):
        (tmp_path / "in" / folder).mkdir(parents=True)
        shutil.copy(data / "03.jpg", tmp_path / "in" / folder)
    assert (
        cli("detect", robots.training.path, tmp_path / "in", "--draw", tmp_path / "out").exit_code
        == 0
    )
    assert len(list((tmp_path / "out").rglob("03.jpg"))) == 2
    assert (
        cli("detect", robots.training.path, tmp_path / "in", "--draw", tmp_path / "in").exit_code
        == 1
    )
    assert (tmp_path / "in/a/03.jpg").read_bytes() == (data / "03.jpg").read_bytes()


def test_one_bad_image_fails_the_command_but_not_the_others(cli, robots, data):
    result = cli("detect", robots.training.path, data / "robots.txt", data / "03.jpg")
    assert (result.exit_code, "robots.txt" in result.stderr, "03.jpg" in result.stdout) == (
        1,
        True,
        True,
    )


@pytest.mark.parametrize(
    "name", ["frontalface_alt2", "license_plate_rus_16stages", "eye_tree_eyeglasses"]
)
def test_verify_makes_its_own_pictures(cli, name):
    result = cli("verify", name)
    assert (result.exit_code, "Verified" in result.stdout) == (0, True)


def test_verify_fails_when_nothing_is_compared_or_anything_differs(
    cli, robots, data, tmp_path, monkeypatch
):
    cv2.imwrite(str(tmp_path / "blank.png"), np.zeros((60, 60), np.uint8))
    result = cli("verify", robots.training.path, tmp_path / "blank.png")
    assert (result.exit_code, "nothing was compared" in result.stderr) == (1, True)
    honest = Detector.detect
    monkeypatch.setattr(Detector, "detect", lambda *args: honest(*args).take(slice(1, None)))
    result = cli("verify", robots.training.path, data / "03.jpg")
    assert (result.exit_code, "1 only in OpenCV" in result.stdout) == (1, True)


def test_verify_says_what_to_install(cli, robots, monkeypatch):
    monkeypatch.delattr(cv2, "CascadeClassifier")
    assert "opencv-contrib-python-headless" in cli("verify", robots.training.path).stderr


def test_evaluate_compares_cascades(cli, robots, data, tmp_path):
    args = "evaluate", robots.training.path, "frontalface_alt2", "--data", data / "robots.txt"
    ours, stock = json.loads(cli(*args, "--json", "--report", tmp_path / "r.html").stdout)
    assert ours["recall_at_false"]["5"] > 0.95 > stock["recall_at_false"]["5"]
    assert "frontalface_alt2" in (tmp_path / "r.html").read_text(encoding="utf-8")
    [large] = json.loads(
        cli(*args[:2], *args[3:], "--min-size", 60, "--match", "iou", "--json").stdout
    )
    assert 0 < large["objects"] < ours["objects"]
    assert re.search(r"frontalface_alt2( +\d+\.\d%){5}", cli(*args).stdout)


def test_performance_counts_as_opencvs_tool_did(cli, robots, data, tmp_path):
    shutil.copy(data / "03.jpg", tmp_path)
    line = next(
        line for line in (data / "robots.txt").read_text().splitlines() if line.startswith("03")
    )
    count, boxes = int(line.split()[1]), line.split()[2:]
    (tmp_path / "t.txt").write_text(f"03.jpg {count} {' '.join(boxes[4:])} 0 0 5 5\n")
    result = cli(
        "performance", "-data", robots.training.path, "-info", tmp_path / "t.txt", "-rs", 3
    )
    assert f"|{'Total':>32}|{count - 1:6}|{1:6}|{1:6}|" in result.stdout
    assert f"\t{count - 1}\t1\t{(count - 1) / count:f}\t{1 / count:f}\n" in result.stderr
    assert (tmp_path / "det-03.jpg").exists()


def test_classifying_crops(cli, tmp_path):
    write_vec(tmp_path / "a.vec", faces(300, strength=30))
    write_vec(tmp_path / "b.vec", textures(300, 12, 12))
    model = tmp_path / "model.xml"
    assert (
        cli(
            "classify",
            "train",
            tmp_path / "a.vec",
            tmp_path / "b.vec",
            "-o",
            model,
            "--trees",
            40,
            "--window",
            12,
        ).exit_code
        == 0
    )
    assert [len(stage.trees) for stage in haartrain.load(model).stages] == [40]
    unseen = np.concatenate(
        [faces(100, seed=5, strength=30), textures(100, 12, 12, 5), np.zeros((1, 12, 12), np.uint8)]
    )
    write_vec(tmp_path / "c.vec", unseen)
    rows = json.loads(
        cli("classify", "score", model, tmp_path / "c.vec", "--format", "json").stdout
    )
    assert (
        np.mean(
            [row["class"] for row in rows] == np.repeat(["first", "second", "flat"], [100, 100, 1])
        )
        > 0.9
    )
    scores = list(haartrain.classify(model, unseen).values())
    assert [row["confidence"] for row in rows[:-1]] == pytest.approx(np.abs(scores[:-1]), abs=1e-4)
