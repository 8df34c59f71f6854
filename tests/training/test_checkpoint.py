"""Never regenerate the files in tests/data: they stand for the runs that users have."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from synthetic import QUICK, faces, textures, write_job

import haartrain
from haartrain.errors import HaartrainError
from haartrain.training import checkpoint

DATA = Path(__file__).parents[1] / "data"
CROPS, BACKGROUNDS = faces(200, strength=22), textures(20, 90, 70)
# The commands that 0.1.0 was running when it was killed, in its third stage.
COMMANDS = {
    "train": "train pos.vec --negatives bg --num-neg 200 --stages 4 -o run",
    "traincascade": "traincascade -data run -vec pos.vec -bg bg -w 12 -h 12 -numPos 180 "
    "-numNeg 200 -numStages 4",
}


def half_finished(name):
    write_job(Path(), CROPS, BACKGROUNDS)
    shutil.copytree(DATA / "runs-0.1.0" / name, "run")
    return checkpoint.load(Path("run"))


@pytest.mark.parametrize("name", COMMANDS)
def test_the_same_command_continues_a_run_of_0_1_0_and_keeps_its_stages(cli, here, name):
    before = half_finished(name).run
    assert [len(before.stages), len(before.history)] == [2, 2]
    assert len(before.mined) >= 200
    for _ in range(2):
        assert cli(*COMMANDS[name].split()).exit_code == 0
        after = haartrain.load("run")
        assert len(after.stages) == 4
        assert after.stages[:2] == before.stages


def test_a_run_of_0_1_0_goes_on_under_the_defaults_of_0_1_0(cli, here):
    half_finished("train")
    cli(*COMMANDS["train"].split())
    settings = checkpoint.load(Path("run")).identity.settings
    assert settings["hit_rate"] == [0.999]
    assert settings["false_alarm_goal"] == 1e-5


@pytest.mark.parametrize("change", ["--seed 1", "--window 10", "other objects"])
def test_a_run_of_0_1_0_refuses_other_settings_and_other_objects(cli, here, change):
    half_finished("train")
    if change == "other objects":
        write_job(Path(), 255 - CROPS, BACKGROUNDS)
    result = cli(*COMMANDS["train"].split(), *(change.split() if change[0] == "-" else []))
    assert "holds a run with other settings or data" in result.stderr


def test_a_lone_version_1_checkpoint_opens_whole_and_continues(cli, here):
    Path("run").mkdir()
    shutil.copy(DATA / "checkpoint-v1.npz", "run/checkpoint.npz")
    saved = checkpoint.load(Path("run")).run
    assert [len(saved.stages), len(saved.history)] == [1, 1]
    assert len(saved.mined) >= 50
    flags = write_job(here, CROPS, BACKGROUNDS[:3])
    result = cli(
        "traincascade", "-data", "run", *flags, "-numNeg", 50, "-numPos", 100, "-numStages", 2
    )
    assert "Stage 0 is loaded" in result.stdout
    assert haartrain.load("run").stages[:1] == saved.stages


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
    haartrain.train(CROPS, BACKGROUNDS, folder, **QUICK)
    return folder / checkpoint.FILE_NAME


def test_a_damaged_checkpoint_is_named(written, tmp_path):
    data = written.read_bytes()
    for damaged in (b"", data[: len(data) // 2], data[:200] + b"?" + data[201:]):
        (tmp_path / checkpoint.FILE_NAME).write_bytes(damaged)
        with pytest.raises(HaartrainError, match="is damaged"):
            checkpoint.load(tmp_path)


def test_renaming_an_option_needs_a_new_version_and_a_migration(written):
    header = json.loads(np.load(written)["header"].tobytes())
    names = """seed label validate num_pos augment jitter mirror keep_outliers num_neg views mosaics
        background_noise window features mode search effort symmetric band_weight algorithm
        criterion max_depth max_splits cells smoothing trim_rate balanced min_samples good_fit
        hit_rate false_alarm stage_sizes margin max_trees max_stage_splits"""
    assert header["version"] == 2
    assert set(header["settings"]) == set(names.split())
