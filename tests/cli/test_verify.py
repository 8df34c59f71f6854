import cv2
import numpy as np
import pytest

from haartrain.detection.detector import Detector


@pytest.mark.parametrize("name", ["frontalface_alt2", "license_plate_rus_16stages"])
def test_verify_makes_its_own_pictures(cli, name):
    result = cli("verify", name)
    assert result.exit_code == 0
    assert "Verified" in result.stdout


def test_it_fails_when_nothing_is_compared(cli, squares, here):
    cv2.imwrite("blank.png", np.zeros((60, 60), np.uint8))
    result = cli("verify", squares, "blank.png")
    assert result.exit_code == 1
    assert "nothing was compared" in result.stderr


def test_it_fails_when_anything_differs(cli, squares, monkeypatch):
    honest = Detector.detect
    monkeypatch.setattr(Detector, "detect", lambda *args: honest(*args).take(slice(1, None)))
    result = cli("verify", squares, squares / "03.png")
    assert result.exit_code == 1
    assert "1 only in OpenCV" in result.stdout


def test_it_says_what_to_install(cli, squares, monkeypatch):
    monkeypatch.delattr(cv2, "CascadeClassifier")
    assert "opencv-contrib-python" in cli("verify", squares).stderr
