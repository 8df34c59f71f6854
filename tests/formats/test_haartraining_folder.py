import numpy as np
import pytest
from random_cascades import random_cascade

from haartrain import formats
from haartrain.cascade import HaarFeature, Node, Rect, Stage, Tree
from haartrain.errors import FileError
from haartrain.formats import haartraining_folder

BANDS = HaarFeature((Rect(8, 0, 6, 2, -1.0), Rect(10, 2, 2, 2, 3.0)), tilted=True)
STAGE = Stage((Tree((Node(BANDS, -0.125),), (0.75, -0.5)),), -0.25)
TEXT = """1
1
2
8 0 6 2 0 -1
10 2 2 2 0 3
tilted_haar_x3
-1.25000000e-01 0 -1
7.50000000e-01 -5.00000000e-01\x20
-2.50000000e-01

-1
-1
"""


def read(folder, text, encoding="utf-8"):
    path = haartraining_folder.stage_path(folder, 0)
    path.parent.mkdir()
    path.write_bytes(text.encode(encoding))
    return haartraining_folder.read_stages(folder, (20, 20))


def test_layout(tmp_path):
    haartraining_folder.write_stage(tmp_path, 0, STAGE)
    assert (tmp_path / "0" / "AdaBoostCARTHaarClassifier.txt").read_text() == TEXT


@pytest.mark.parametrize("seed", range(5))
def test_stages_come_back_unchanged(tmp_path, seed):
    cascade = random_cascade(np.random.default_rng(seed), "tilted", stages=3)
    for index, stage in enumerate(cascade.stages):
        haartraining_folder.write_stage(tmp_path, index, stage)
    assert formats.load(tmp_path, window=cascade.window) == cascade
    assert haartraining_folder.read_stages(tmp_path, cascade.window, 2) == list(cascade.stages[:2])
    with pytest.raises(FileError, match="--window"):
        formats.load(tmp_path)


def test_windows_text_without_links(tmp_path, caplog):
    text = TEXT.removesuffix("-1\n-1\n").replace("\n", "\r\n").replace("e-01", "e-001")
    assert read(tmp_path, text, "utf-16") == [STAGE]
    assert not caplog.messages


def test_branches_are_reported(tmp_path, caplog):
    assert read(tmp_path, TEXT.removesuffix("-1\n") + "1\n") == [STAGE]
    assert "branching stages" in caplog.text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TEXT[:20], "line 5: ends where a rectangle should be"),
        ("9" * 30 + TEXT[1:], "line 9: a tree's number of nodes should be here"),
        (TEXT.replace("1.25", "1,25"), "line 7: '-1,25000000e-01' is not a finite number"),
        (TEXT.replace("8 0 6", "18 0 6"), "does not fit the 20x20 window"),
        (TEXT + TEXT, "goes on after the 1 trees"),
    ],
    ids=["cut", "count", "comma", "window", "excess"],
)
def test_bad_files(tmp_path, text, message):
    with pytest.raises(FileError, match=message):
        read(tmp_path, text)


def test_a_users_folder_equals_the_xml_made_from_it(shared):
    run = shared / "data/userfiles/haartraining-run"
    assert formats.load(run / "cascades", window=(24, 24)) == formats.load(run / "myhaar.xml")
