import re
import shutil
import subprocess

import cv2
import numpy as np
import pytest
from builders import text
from synthetic import faces, square_photos, textures, write_job

import haartrain
from haartrain.cascade import HaarFeature
from haartrain.features.enumeration import candidate_of
from haartrain.features.shapes import Family
from haartrain.samples.augment import Jitter, cut_samples
from haartrain.samples.vec import write_vec

COUNTS = ["-numPos", "300", "-numNeg", "200"]


@pytest.fixture(scope="module")
def flags(tmp_path_factory):
    return [
        *write_job(tmp_path_factory.mktemp("job"), faces(400, strength=22), textures(40, 90, 70)),
        *COUNTS,
    ]


@pytest.fixture
def train(cli, flags, tmp_path):
    return lambda *more, data=tmp_path / "out": cli(
        "traincascade", "-data", data, *flags, "-numStages", 3, *more
    )


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.xml")}


def band_weights(cascade):
    kinds = {weight: Family(cascade.window, band_weight=weight) for weight in (2, 3)}
    fits = [
        {w for w in kinds if candidate_of(kinds[w], f)}
        for f in cascade.features()
        if isinstance(f, HaarFeature)
    ]
    return set.intersection(*fits)


def test_files_and_console_are_opencvs(train, tmp_path):
    result = train("-precalcValBufSize", 2048, "-numThreads", 1, "-numStages", 2)
    assert result.exit_code == 0
    assert sorted(contents(tmp_path / "out")) == [
        "cascade.xml",
        "params.xml",
        "stage0.xml",
        "stage1.xml",
    ]
    assert not cv2.CascadeClassifier(str(tmp_path / "out/cascade.xml")).empty()
    assert re.match(r"This is haartrain.*\nPARAMETERS:\ncascadeDirName: ", result.stdout)
    assert "Number of unique features given windowSize [12,12] : 10344\n" in result.stdout
    stage = (
        r"===== TRAINING 1-stage =====\n<BEGIN\nPOS count : consumed   300 : 30\d\n"
        r"NEG count : acceptanceRatio    200 : 0\.\d+\nPrecalculation time: 0\n"
        r"(?P<rule>\+----\+---------\+---------\+\n)\|  N \|    HR   \|    FA   \|\n(?P=rule)"
        r"(\|[ \d]{4}\|[ \d.]{9}\|[ \d.]{9}\|\n(?P=rule))+END>\n"
        r"Training until now has taken 0 days 0 hours 0 minutes \d+ seconds\."
    )
    assert re.search(stage, result.stdout)


def test_no_arguments_print_the_usage(cli):
    result = cli("traincascade")
    assert result.exit_code == 0
    assert "-numStages" in result.stdout


def test_the_break_value_stops_it(train):
    result = train("-numStages", 20, "-acceptanceRatioBreakValue", 0.1)
    assert "The required acceptanceRatio for the model has been reached" in result.stdout


def test_the_old_format(train, tmp_path):
    train("-baseFormatSave")
    assert b"opencv-haar-classifier" in (tmp_path / "out/cascade.xml").read_bytes()
    assert not cv2.CascadeClassifier(str(tmp_path / "out/cascade.xml")).empty()


def test_more_positives_than_the_vec_holds(train, tmp_path):
    result = train("-numPos", 5000)
    assert result.exit_code == 0
    assert (tmp_path / "out/cascade.xml").exists()
    assert re.search("5000 positives.*holds 400", result.stderr)


def test_positives_that_run_short_in_a_later_stage(train):
    result = train("-numPos", 400, "-minHitRate", 0.9)
    assert result.exit_code == 0
    assert re.search(r"asks for 400 positives, but only 3\d\d pass", result.stderr)


def test_backgrounds_that_run_out(train, tmp_path):
    cv2.imwrite(str(tmp_path / "one.png"), textures(1, 66, 28)[0])
    result = train("-bg", tmp_path / "one.png", "-numNeg", 10000, "-numStages", 40)
    assert result.exit_code == 0
    assert "more varied backgrounds" in result.stdout
    assert haartrain.load(tmp_path / "out/cascade.xml").stages


def test_a_hit_rate_of_one_keeps_the_booster(train, tmp_path):
    result = train("-minHitRate", 1, "-bt", "DAB")
    assert "consumed   300 : 300" in result.stdout.split("TRAINING 2-stage")[1]
    assert all(
        abs(a) == abs(b)
        for a, b in (t.leaves for t in haartrain.load(tmp_path / "out/cascade.xml").trees())
    )


@pytest.mark.parametrize(
    ("width", "height", "more"), [(80, 40, "-mode ALL"), (100, 100, "-featureType HAAR")]
)
def test_large_windows(train, tmp_path, width, height, more):
    write_vec(tmp_path / "large.vec", faces(60, width, height))
    cv2.imwrite(str(tmp_path / "bg.png"), textures(1, 300, 200)[0])
    data = ["-vec", tmp_path / "large.vec", "-bg", tmp_path / "bg.png", "-numPos", 60]
    assert train(*data, "-w", width, "-h", height, *more.split()).exit_code == 0
    assert haartrain.load(tmp_path / "out/cascade.xml").window == (width, height)


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        (["-w", 3, "-h", 3], "Haar features need"),
        (["-featureType", "HOG"], "no OpenCV since 3.0"),
        (["-featureType", "LBP", "-baseFormatSave"], "only Haar"),
        (["-w", 24, "-h", 24], "12x12"),
        (["-vec", "missing.vec"], "missing.vec"),
        (["-bg", "missing.txt"], "missing.txt"),
        (["-maxFalseAlarmRate", 1.5], "-maxFalseAlarmRate"),
        (["-minHitRate", "nan"], "rate"),
        (["-numPos"], "-numPos"),
    ],
)
def test_bad_input_is_refused_before_anything_is_written(train, tmp_path, more, cause):
    result = train(*more)
    assert result.exit_code != 0
    assert cause.lower() in result.stderr.lower()
    assert not (tmp_path / "out").exists()


def test_an_output_that_cannot_be_a_folder_is_refused(train, tmp_path):
    (tmp_path / "file").write_text("mine")
    result = train(data=tmp_path / "file" / "out")
    assert result.exit_code == 1
    assert "cannot be used as a folder" in result.stderr


def test_more_stages_is_an_ordinary_resume(train, tmp_path):
    train("-bt", "RAB", "-numStages", 2)
    assert "Stages 0-1 are loaded" in train("-numStages", 4).stdout
    train("-bt", "RAB", "-numStages", 4, data=tmp_path / "whole")
    assert contents(tmp_path / "out") == contents(tmp_path / "whole")
    train("-numStages", 1)
    assert len(haartrain.load(tmp_path / "out/cascade.xml").stages) == 1


def test_only_a_flag_that_conflicts_with_params_xml_is_refused(train, tmp_path):
    train()
    before, result = (
        contents(tmp_path / "out"),
        train("-bt", "DAB", "-maxDepth", 2, "-minHitRate", 0.995),
    )
    assert result.exit_code == 1
    assert contents(tmp_path / "out") == before
    assert re.findall(r"-(\w+): .* before", result.stderr) == ["bt", "maxDepth"]
    assert train("-numNeg", 100, "-numStages", 4).exit_code == 0


@pytest.fixture(params=[2, 3])
def unmarked(request, train, tmp_path):
    """A half-finished folder as OpenCV 3.4 or 2.4 would leave it, and its true cascade."""
    folder = tmp_path / "out"
    train("--band-weight", request.param, "-numStages", 4, "-maxFalseAlarmRate", 0.2)
    (folder / "checkpoint.npz").unlink()
    for path in folder.glob("stage*.xml"):
        path.write_text(re.sub(r"<threeBandWeight.*?(/>|</threeBandWeight>)", "", path.read_text()))
    cascade = haartrain.load(folder / "cascade.xml")
    assert band_weights(cascade) == {request.param}
    return folder, cascade


@pytest.mark.parametrize("evidence", ["cascade.xml beside", "positives pass"])
def test_the_band_weight_comes_from_evidence(train, unmarked, evidence):
    folder, before = unmarked
    if evidence == "positives pass":
        (folder / "cascade.xml").unlink()
    assert evidence in train("-numStages", 5).stderr
    after = haartrain.load(folder / "cascade.xml")
    assert after.stages[: len(before.stages)] == before.stages
    assert band_weights(after) == band_weights(before)


def test_without_evidence_the_band_weight_is_asked_for(train, unmarked, tmp_path):
    (unmarked[0] / "cascade.xml").unlink()
    write_vec(tmp_path / "other.vec", textures(300, 12, 12))
    result = train("-vec", tmp_path / "other.vec", "-numStages", 5)
    assert result.exit_code == 1
    assert "--band-weight" in result.stderr


def test_we_resume_the_peers_folder(train, flags, peer, tmp_path):
    (folder := tmp_path / "out").mkdir()
    subprocess.run(
        [peer / "bin/opencv_traincascade", "-data", folder, *flags, "-numStages", "3"], check=True
    )
    theirs = haartrain.load(shutil.move(folder / "cascade.xml", tmp_path))
    assert train("-numStages", 5).exit_code == 0
    ours = haartrain.load(folder / "cascade.xml")
    count = len(theirs.stages)
    assert ours.stages[:count] == theirs.stages
    assert len(ours.stages) > count


@pytest.mark.parametrize(
    "more", [["--band-weight", "2"], ["--band-weight", "3"], ["-featureType", "LBP"]]
)
def test_the_peer_never_misreads_our_folder(train, flags, peer, tmp_path, more):
    train(*more)
    before, ours = contents(folder := tmp_path / "out"), haartrain.load(folder / "cascade.xml")
    done = subprocess.run(
        [peer / "bin/opencv_traincascade", "-data", folder, *flags, "-numStages", "4"]
    )
    if more[1] == "3":
        assert done.returncode != 0
        assert contents(folder) == before
    else:
        assert haartrain.load(folder / "cascade.xml").stages[: len(ours.stages)] == ours.stages


def test_a_lone_cascade_of_the_users_is_never_replaced(train, tmp_path):
    text(tmp_path / "out/cascade.xml", "days of work")
    assert "cascade.xml: was not written by this command" in train().stderr
    assert contents(tmp_path / "out") == {"cascade.xml": b"days of work"}


def test_deleting_the_last_stages_trains_them_again(train, tmp_path):
    train()
    for name in ("stage1.xml", "stage2.xml", "checkpoint.npz"):
        (tmp_path / "out" / name).unlink()
    assert "Stage 0 is loaded" in train().stdout


def test_a_weak_cascade_is_called_one_and_gets_no_advice(train, tmp_path):
    ending = train("-numStages", 2).stdout.split("seconds.")[-1].strip()
    assert re.match("Verdict: the cascade fires all over .* per image of 640x480", ending)
    assert "more stages" in ending
    assert "minNeighbors" not in ending + (tmp_path / "out/cascade.xml").read_text()


def test_a_good_cascade_has_its_advice_stored(train, tmp_path):
    random, jitter = np.random.default_rng(0), Jitter(shift=1, scale=0.1)
    photos = square_photos(100)
    crops = [cut_samples(image, boxes[0], (12, 12), 4, jitter, random) for image, boxes in photos]
    write_vec(tmp_path / "clear.vec", np.concatenate(crops))
    result = train("-vec", tmp_path / "clear.vec", "-numStages", 20, "-maxFalseAlarmRate", 0.1)
    assert "Verdict: the cascade works" in result.stdout
    assert f"Use minNeighbors={haartrain.load(tmp_path / 'out').min_neighbors}," in result.stdout


def test_new_data_in_a_finished_folder_is_said_to_be_unused(train, tmp_path):
    train()
    before = contents(tmp_path / "out")
    write_vec(tmp_path / "other.vec", faces(300, seed=9))
    ending = train("-vec", tmp_path / "other.vec").stdout.split("are loaded")[-1].strip()
    assert re.match("Nothing was trained.* new samples or backgrounds were not used", ending)
    assert "Wrote" not in ending
    assert contents(tmp_path / "out") == before


def test_more_negatives_than_small_backgrounds_hold_do_not_shorten_the_cascade(train, tmp_path):
    flags = write_job(tmp_path, faces(300, strength=14), textures(300, 12, 12))
    stages = []
    for count in (300, 3000):
        train(*flags, "-numNeg", count, "-numStages", 20, data=tmp_path / str(count))
        stages.append(haartrain.load(tmp_path / str(count)).stages)
    assert len(stages[1]) >= len(stages[0]) >= 4
