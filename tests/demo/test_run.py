import shutil

import cv2
import pytest

from haartrain.demo.run import run_demo
from haartrain.errors import HaartrainError


def test_the_demo_finds_its_robots(robots):
    assert robots.judge == "OpenCV's detector"
    assert robots.hits / robots.objects > 0.9
    assert robots.false < 4
    assert all(p.exists() for p in (robots.picture, robots.training.path, robots.training.report))


@pytest.mark.parametrize("name", ["report.html", "detections.png", "data/07.jpg"])
def test_the_demo_leaves_a_users_files_alone(tmp_path, name):
    (tmp_path / "data").mkdir()
    (tmp_path / name).write_text("mine")
    with pytest.raises(HaartrainError, match="was not written by this command"):
        run_demo(tmp_path)
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [tmp_path / name]


def test_the_demo_resumes_and_falls_back_to_our_detector(robots, cli, tmp_path, monkeypatch):
    monkeypatch.delattr(cv2, "CascadeClassifier")
    result = cli("demo", "-o", shutil.copytree(robots.picture.parent, tmp_path / "copy"))
    assert f"has no cascade detector; haartrain's found {robots.hits} of" in result.stdout
    assert (tmp_path / "copy/cascade.xml").read_bytes() == robots.training.path.read_bytes()
