import numpy as np
import pytest
from builders import picture, smooth, text

from haartrain.datasets import info
from haartrain.datasets.dataset import Box, Photo
from haartrain.errors import FileError
from haartrain.samples.cut import cut_boxes


def test_a_box_partly_outside_is_padded_and_one_with_no_area_reported(tmp_path, caplog):
    picture(tmp_path / "a.png")
    path = text(tmp_path / "info.txt", "a.png 1 -3 55 10 10\na.png 2 5 5 0 9 500 500 9 9")
    (sample,) = cut_boxes(path, info.read(path), (10, 10))
    assert np.array_equal(sample, np.pad(smooth(80, 60)[55:, :7], ((0, 5), (3, 0)), "edge"))
    assert "boxes with no area (1)" in caplog.text
    assert "a.png (line 2)" in caplog.text
    assert "boxes outside their image (1)" in caplog.text


def test_some_images_unreadable_are_named_and_all_refused(tmp_path, caplog):
    boxes = (Box(0, 0, 9, 9), Box(9, 9, 9, 9, doubtful=True))
    paths = text(tmp_path / "bad.png", "no"), picture(tmp_path / "a.png")
    photos = [Photo(str(path), boxes) for path in paths]
    assert len(cut_boxes("set", photos, (9, 9))) == 1
    assert caplog.messages == [f"set: skipped unreadable images (1): {paths[0]}"]
    with pytest.raises(FileError, match="no box that can be cut"):
        cut_boxes("set", photos[:1], (9, 9))
