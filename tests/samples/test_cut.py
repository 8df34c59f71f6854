import numpy as np
import pytest
from builders import picture, smooth, text

from haartrain.datasets.account import Account
from haartrain.datasets.labelled import read_records
from haartrain.datasets.scene import Box, Scene
from haartrain.errors import FileError
from haartrain.samples.cut import cut_boxes


def test_a_box_partly_outside_is_padded_and_one_with_no_area_reported(tmp_path):
    picture(tmp_path / "a.png")
    path = text(tmp_path / "info.txt", "a.png 1 -2 53 10 10\na.png 2 5 5 0 9 500 500 9 9")
    account = Account()
    (sample,) = cut_boxes(path, read_records(path, account), (10, 10), None, account)
    assert np.array_equal(sample, np.pad(smooth(80, 60)[53:, :8], ((0, 3), (2, 0)), "edge"))
    for words in ("boxes with no area (1)", "a.png (line 2)", "boxes outside their image (1)"):
        assert words in account.explanation()


def test_some_images_unreadable_are_named_and_all_refused(tmp_path):
    boxes, account = (Box(0, 0, 9, 9), Box(9, 9, 9, 9, doubtful=True)), Account()
    paths = text(tmp_path / "bad.png", "no"), picture(tmp_path / "a.png")
    photos = [Scene.of(str(path), str(path), boxes) for path in paths]
    assert len(cut_boxes("set", photos, (9, 9), None, account)) == 1
    assert f"unreadable images (1): {paths[0]}" in account.explanation()
    with pytest.raises(FileError, match="no box that can be cut"):
        cut_boxes("set", photos[:1], (9, 9), None, account)
