import cv2
import pytest

from haartrain.errors import FileError
from haartrain.formats import stock

needs_stock = pytest.mark.skipif(
    not hasattr(cv2, "CascadeClassifier"), reason="needs an OpenCV with stock cascades"
)


@needs_stock
@pytest.mark.parametrize("name", ["eye", "eye.xml", "haarcascade_eye", "haarcascade_eye.xml"])
def test_spellings(name):
    assert stock.locate(name).samefile(cv2.data.haarcascades + "haarcascade_eye.xml")


def test_an_existing_path_wins(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "eye").touch()
    assert stock.locate("eye").samefile(tmp_path / "eye")


@pytest.mark.parametrize("models", ["models", "haartrain/models"])
def test_our_models_come_first(tmp_path, monkeypatch, models):
    monkeypatch.setattr(stock, "__file__", str(tmp_path / "haartrain/formats/stock.py"))
    (tmp_path / models).mkdir(parents=True)
    (tmp_path / models / "smile.xml").touch()
    assert stock.names()[0] == "smile"
    assert stock.locate("smile").samefile(tmp_path / models / "smile.xml")


@needs_stock
def test_near_names_are_suggested():
    with pytest.raises(FileError, match="did you mean frontalface_alt2"):
        stock.locate("frontface_alt2")


def test_a_missing_path_is_never_taken_for_a_name():
    with pytest.raises(FileError, match=r"no such file or folder$"):
        stock.locate("missing/haarcascade_eye.xml")


def test_an_opencv_without_cascades(monkeypatch):
    monkeypatch.setattr(stock, "_opencv_files", list)
    with pytest.raises(FileError, match="install opencv-contrib-python-headless"):
        stock.locate("frontalface_alt2")
