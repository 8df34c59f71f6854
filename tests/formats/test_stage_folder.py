import dataclasses
import struct
import subprocess

import cv2
import numpy as np
import pytest

from haartrain import formats
from haartrain.cascade import Cascade, Node, Params, Stage, Tree
from haartrain.errors import FileError, HaartrainError
from haartrain.features.enumeration import feature_at
from haartrain.features.shapes import Family
from haartrain.formats import stage_folder

FAMILY = Family((12, 12))
EDGE, BANDS = 0, 2  # Feature numbers.


def stage_of(*numbers, band_weight=3):
    """A stage that passes every window."""
    family = dataclasses.replace(FAMILY, band_weight=band_weight)
    return Stage(tuple(Tree((Node(feature_at(family, n), 0.5),), (1, 2)) for n in numbers), 0.25)


def write_run(folder, *stages):
    stage_folder.write_params(folder, FAMILY, Params())
    for index, stage in enumerate(stages):
        stage_folder.write_stage(folder, index, stage, FAMILY)
    return list(stages)


def unmark(path):
    lines = path.read_text().splitlines(keepends=True)
    path.write_text("".join(line for line in lines if "threeBandWeight" not in line))


def test_params(tmp_path):
    assert stage_folder.read_params(tmp_path) is None
    family, params = Family((20, 9), "HAAR", "ALL"), Params("LB", 0.999, 0.3, 0.9, 2, 7, "ALL")
    stage_folder.write_params(tmp_path, family, params)
    assert stage_folder.read_params(tmp_path) == (family, params)


def test_stages_are_read_up_to_the_limit_or_the_first_gap(tmp_path):
    stages = write_run(tmp_path, *(stage_of(n) for n in (0, 1, 3, 4)))
    (tmp_path / "stage2.xml").unlink()
    assert stage_folder.read_stages(tmp_path, FAMILY) == stages[:2]
    assert stage_folder.read_stages(tmp_path, FAMILY, limit=1) == stages[:1]


def test_a_marked_file_is_read_by_its_marker(tmp_path):
    stages = write_run(tmp_path, stage_of(EDGE), stage_of(BANDS), stage_of(BANDS, band_weight=2))
    texts = [(tmp_path / f"stage{index}.xml").read_text() for index in range(3)]
    assert "threeBandWeight" not in texts[0]
    assert '<threeBandWeight value="3"/>' in texts[1]
    assert "<threeBandWeight>2</threeBandWeight>" in texts[2]
    assert not stage_folder.needs_band_weight(tmp_path, FAMILY)
    for weight in (None, 2, 3):
        assert stage_folder.read_stages(tmp_path, FAMILY, band_weight=weight) == stages


def test_the_weight_of_an_unmarked_file_is_never_guessed(tmp_path):
    write_run(tmp_path, stage_of(EDGE), stage_of(BANDS))
    unmark(tmp_path / "stage1.xml")
    assert stage_folder.needs_band_weight(tmp_path, FAMILY)
    assert not stage_folder.needs_band_weight(tmp_path, FAMILY, limit=1)
    with pytest.raises(FileError, match=r"stage1\.xml: .* give --band-weight"):
        formats.load(tmp_path)
    for weight in (2, 3):
        cascade = formats.load(tmp_path, band_weight=weight)
        assert cascade.stages[1] == stage_of(BANDS, band_weight=weight)


@pytest.mark.parametrize("weight", [2, 3])
def test_only_a_matching_cascade_is_evidence(tmp_path, caplog, weight):
    stages = write_run(tmp_path, stage_of(EDGE), stage_of(BANDS, band_weight=weight))
    unmark(tmp_path / "stage1.xml")
    assert stage_folder.band_weight_from_cascade(tmp_path, FAMILY) is None
    for beside, expected in ((stages, weight), (stages[::-1], None), (stages[:1], None)):
        formats.save(Cascade(FAMILY.window, tuple(beside)), tmp_path / "cascade.xml")
        assert stage_folder.band_weight_from_cascade(tmp_path, FAMILY) == expected
    assert list(formats.load(tmp_path).stages) == stages[:1]
    assert "lacks the folder's last stages" in caplog.text


def test_features_without_a_number_are_refused(tmp_path):
    mixed = Stage(stage_of(BANDS).trees + stage_of(BANDS, band_weight=2).trees, 0.0)
    with pytest.raises(HaartrainError, match="no number for"):
        stage_folder.write_stage(tmp_path, 0, mixed, FAMILY)
    with pytest.raises(HaartrainError, match="cannot number the features of FREE"):
        stage_folder.write_params(tmp_path, Family((12, 12), mode="FREE"), Params())


def test_users_folders(shared):
    folders = [path.parent for path in (shared / "data/userfiles").rglob("stage0.xml")]
    assert len(folders) >= 4
    for folder in folders:
        family, _ = stage_folder.read_params(folder)
        weight = stage_folder.band_weight_from_cascade(folder, family)
        stages = formats.load(folder, band_weight=weight or 2).stages
        assert len(stages) == len(list(folder.glob("stage*.xml")))
        if (folder / "cascade.xml").exists():
            assert stages == formats.load(folder).stages


@pytest.fixture
def traincascade(peer, tmp_path):
    """Runs OpenCV 3.4's trainer on faint bars in noise, in a folder of `tmp_path`."""
    rng = np.random.default_rng(0)
    samples = rng.integers(0, 200, (150, 12, 12)).astype("<i2")
    samples[:, :, 4:8] += 20
    records = b"".join(b"\0" + sample.tobytes() for sample in samples)
    (tmp_path / "pos.vec").write_bytes(struct.pack("<iihh", 150, 144, 0, 0) + records)
    cv2.imwrite(str(tmp_path / "bg.png"), rng.integers(0, 212, (400, 400), np.uint8))
    (tmp_path / "bg.txt").write_text("bg.png\n")

    def run(name, stages, *flags):
        (tmp_path / name).mkdir(exist_ok=True)
        usual = "-vec pos.vec -bg bg.txt -numPos 100 -numNeg 100 -w 12 -h 12 -numThreads 1"
        memory = "-precalcValBufSize 16 -precalcIdxBufSize 16"
        command = f"-data {name} -numStages {stages} {usual} {memory}".split()
        program = peer / "bin" / "opencv_traincascade"
        return subprocess.run([program, *command, *flags], cwd=tmp_path, capture_output=True)

    return run


@pytest.mark.parametrize("flags", ["-mode ALL -maxDepth 3", "-featureType LBP -maxDepth 2"])
def test_we_write_opencvs_own_files_and_it_resumes_them(tmp_path, traincascade, flags):
    theirs, ours = tmp_path / "theirs", tmp_path / "ours"
    traincascade("theirs", 2, *flags.split(), "-maxFalseAlarmRate", "0.1")
    family, params = stage_folder.read_params(theirs)
    stages = stage_folder.read_stages(theirs, family, band_weight=2)
    assert tuple(stages) == formats.load(theirs).stages
    stage_folder.write_params(ours, family, params)
    for index, stage in enumerate(stages):
        stage_folder.write_stage(ours, index, stage, family)

    assert traincascade("ours", len(stages)).returncode == 0
    assert (ours / "cascade.xml").read_bytes() == (theirs / "cascade.xml").read_bytes()
    for path in theirs.iterdir():
        unmark(ours / path.name)
        assert (ours / path.name).read_text() == path.read_text()


def test_opencv_continues_from_weight_two(tmp_path, traincascade):
    stages = write_run(tmp_path / "run", stage_of(EDGE), stage_of(BANDS, band_weight=2))
    assert traincascade("run", 3).returncode == 0
    resumed = formats.load(tmp_path / "run").stages
    assert list(resumed[:2]) == stages
    assert len(resumed) == 3


def test_opencv_stops_at_weight_three_and_changes_nothing(tmp_path, traincascade):
    write_run(folder := tmp_path / "run", stage_of(EDGE), stage_of(BANDS))
    before = {path: path.read_bytes() for path in folder.iterdir()}
    assert traincascade("run", 3).returncode != 0
    assert {path: path.read_bytes() for path in folder.iterdir()} == before
