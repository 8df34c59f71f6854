import csv
import io
import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import cv2
import pytest
from synthetic import square_cascade

import haartrain


@pytest.fixture
def detect(cli, squares, here):
    return lambda *args: cli("detect", squares / "cascade.xml", *args)


def copy(squares, *names):
    for name in names:
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(squares / "03.png", name)


def test_detect_gives_cv2s_boxes_in_each_format(detect, squares):
    image, theirs = squares / "03.png", cv2.CascadeClassifier(str(squares / "cascade.xml"))
    expected = sorted(theirs.detectMultiScale(cv2.imread(str(image))).tolist())
    as_json = json.loads(detect(image, "--format", "json").stdout)
    as_csv = csv.DictReader(io.StringIO(detect(image, "--format", "csv").stdout))
    for rows in (as_json, as_csv):
        boxes = ([int(row[key]) for key in ("x", "y", "width", "height")] for row in rows)
        assert sorted(boxes) == expected
    assert len(detect(image).stdout.splitlines()) == 1 + len(expected) > 1


def test_the_advice_that_is_stored_with_a_cascade_is_the_default(cli, squares, here):
    haartrain.save(replace(square_cascade(), min_neighbors=999), "strict.xml")
    assert not cv2.CascadeClassifier("strict.xml").empty()
    args = "detect", "strict.xml", squares / "03.png", "--format", "json"
    assert json.loads(cli(*args).stdout) == []
    assert json.loads(cli(*args, "--min-neighbors", 3).stdout)


def test_file_names_stay_text(detect, squares):
    copy(squares, "=1+1.png")
    assert "\n'=1+1.png," in detect("=1+1.png", "--format", "csv").stdout
    assert "\x1b" not in detect("\x1b[2J.jpg").stderr


def test_copies_never_collide_or_replace_an_input(detect, squares):
    copy(squares, "in/a/03.png", "in/b/03.png")
    assert detect("in", "--draw", "out").exit_code == 0
    assert len(list(Path("out").rglob("03.png"))) == 2
    assert detect("in", "--draw", "in").exit_code == 1
    assert Path("in/a/03.png").read_bytes() == (squares / "03.png").read_bytes()


def test_another_folders_photos_are_never_replaced(detect, squares):
    copy(squares, "day1/a.png", "day1/b.png", "day2/b.png")
    assert "b.png: was not written by this command" in detect("day1", "--draw", "day2").stderr
    assert os.listdir("day2") == ["b.png"]


def test_a_rerun_replaces_its_copies_drops_stale_ones_and_does_not_read_them(detect, squares):
    copy(squares, "a.png", "b.png")
    detect(".", "--draw", "found")
    os.remove("b.png")
    assert "found" not in detect(".", "--draw", "found").stdout
    assert [path.name for path in Path("found").rglob("*.png")] == ["a.png"]


@pytest.mark.parametrize("name", ["a.pgm", "a.pbm", "a.jfif", "n" * 246 + ".png"])
def test_whatever_is_read_can_be_drawn(detect, squares, name):
    copy(squares, name)
    assert detect(name, "--draw", "out").exit_code == 0
    assert cv2.imread(f"out/{name}").shape[:2] == (90, 120)


def test_one_bad_image_fails_the_command_but_not_the_others(detect, squares):
    result = detect(squares / "info.txt", squares / "03.png")
    assert result.exit_code == 1
    assert "info.txt" in result.stderr
    assert "03.png" in result.stdout


def test_csv_is_utf8_on_any_console(squares, here):
    copy(squares, "背景.png")
    command = [sys.executable, "-m", "haartrain", "detect", squares, ".", "--format", "csv"]
    output = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "背景.png" in output.decode("utf-8")


def test_a_closed_standard_output_gives_no_traceback(squares, monkeypatch):
    from haartrain.cli.main import haartrain as main

    monkeypatch.setattr(sys, "stdout", None)
    with pytest.raises(SystemExit) as ended:
        main(["detect", str(squares), str(squares)])
    sys.stdout.close()
    assert ended.value.code == 0
