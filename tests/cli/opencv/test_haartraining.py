import cv2
import pytest
from synthetic import faces, textures, write_job

import haartrain
from haartrain.samples.vec import write_vec


@pytest.fixture(scope="module")
def flags(tmp_path_factory):
    data = write_job(tmp_path_factory.mktemp("job"), faces(300, strength=22), textures(20, 90, 70))
    return [*data, "-npos", 250, "-nneg", 200, "-nstages", 3, "-mem", 512]


@pytest.mark.parametrize(
    "more", ["", "-nonsym -eqw -nsplits 3", "-bt RAB -err entropy -mode ALL -sym"]
)
def test_stage_folders_and_the_old_format(cli, flags, tmp_path, more):
    result = cli("haartraining", "-data", tmp_path / "run", *flags, *more.split())
    assert result.exit_code == 0
    assert "|  N |%SMP|F|  ST.THR |" in result.stdout
    assert ("|+|" in result.stdout) == ("-nonsym" not in more)
    cascade = haartrain.load(tmp_path / "run.xml")
    assert haartrain.load(tmp_path / "run", window=(12, 12)) == cascade
    assert max(len(tree.nodes) for tree in cascade.trees()) == (3 if "-nsplits" in more else 1)
    assert b"opencv-haar-classifier" in (tmp_path / "run.xml").read_bytes()
    assert not cv2.CascadeClassifier(str(tmp_path / "run.xml")).empty()


def test_it_resumes_to_the_same_file(cli, flags, tmp_path):
    for folder, stages in (("a", 1), ("a", 3), ("b", 3)):
        cli("haartraining", "-data", tmp_path / folder, *flags, "-nstages", stages)
    assert (tmp_path / "a.xml").read_bytes() == (tmp_path / "b.xml").read_bytes()


def test_negatives_from_a_vec(cli, flags, tmp_path):
    write_vec(tmp_path / "neg.vec", textures(500, 12, 12))
    result = cli(
        "haartraining",
        "-data",
        tmp_path / "run",
        *flags,
        "-bg",
        tmp_path / "neg.vec",
        "-bg-vecfile",
    )
    assert result.exit_code == 0
    assert "NEG: 200 1\n" in result.stdout


def test_branching_is_refused_with_the_reason(cli, flags, tmp_path):
    result = cli("haartraining", "-data", tmp_path / "run", *flags, "-maxtreesplits", 2)
    assert result.exit_code == 1
    assert "cannot run a branching cascade" in result.stderr


def test_the_users_file_beside_the_folder_is_never_replaced(cli, flags, tmp_path):
    (tmp_path / "run.xml").write_text("mine")
    assert (
        "run.xml: was not written" in cli("haartraining", "-data", tmp_path / "run", *flags).stderr
    )
    assert (tmp_path / "run.xml").read_text() == "mine"
