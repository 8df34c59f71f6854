import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from synthetic import faces, textures, write_job

import haartrain
from haartrain import files
from haartrain.errors import HaartrainError
from haartrain.training import checkpoint

CROPS, BACKGROUNDS = faces(200, strength=22), textures(20, 90, 70)
QUICK = {"stages": 3, "num_neg": 200, "augment": 2}


def train(folder, positives=CROPS, negatives=BACKGROUNDS, **changes):
    return haartrain.train(positives, negatives, folder, **{**QUICK, **changes})


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    return train(tmp_path_factory.mktemp("finished")).path.parent


@pytest.mark.parametrize("command", ["train", "traincascade"])
@pytest.mark.parametrize("writes", range(7))
def test_a_failure_at_any_write_loses_nothing(cli, tmp_path, monkeypatch, command, writes):
    flags = write_job(tmp_path, CROPS, BACKGROUNDS[:6])
    args = {
        "train": [
            flags[1],
            "--negatives",
            flags[3],
            "--window",
            12,
            "--stages",
            3,
            "--num-neg",
            200,
            "--augment",
            2,
            "-o",
        ],
        "traincascade": [*flags, "-numStages", 3, "-numNeg", 200, "-data"],
    }[command]
    allowed = iter(range(writes))

    def fsync(_):
        if next(allowed, None) is None:
            raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(files.os, "fsync", fsync)
        result = cli(command, *args, tmp_path / "broken")
    assert (result.exit_code, "No space left" in result.stderr) == (1, True)
    for folder in ("broken", "whole"):
        assert cli(command, *args, tmp_path / folder).exit_code == 0
    assert (tmp_path / "broken/cascade.xml").read_bytes() == (
        tmp_path / "whole/cascade.xml"
    ).read_bytes()


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_a_signal_leaves_a_working_cascade_that_resumes(cli, tmp_path, name):
    flags = write_job(tmp_path, CROPS, BACKGROUNDS)
    args = [
        "traincascade",
        *flags,
        "-numStages",
        "5",
        "-numNeg",
        "300",
        "--search",
        "exact",
        "-data",
    ]
    command = [sys.executable, "-m", "haartrain", *args, tmp_path / "stopped"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as process:
        next(line for line in process.stdout if "TRAINING 2-stage" in line)
        process.send_signal(getattr(signal, name))
        _, errors = process.communicate(timeout=60)
    assert (process.returncode != 0, "Traceback" in errors) == (True, False)
    assert len(haartrain.load(tmp_path / "stopped/cascade.xml").stages) >= 2
    for folder in ("stopped", "whole"):
        cli(*args, tmp_path / folder)
    assert (tmp_path / "stopped/cascade.xml").read_bytes() == (
        tmp_path / "whole/cascade.xml"
    ).read_bytes()


def test_more_stages_is_an_ordinary_resume(finished, tmp_path):
    train(tmp_path, stages=2)
    assert train(tmp_path).path.read_bytes() == (finished / "cascade.xml").read_bytes()


@pytest.mark.parametrize(
    ("changes", "listed"),
    [
        (
            {"algorithm": "RAB", "seed": 4},
            r"seed: 0 before, 4 now\s+algorithm: GAB before, RAB now",
        ),
        ({"positives": CROPS[::-1].copy()}, "positive samples: "),
        ({"negatives": BACKGROUNDS[1:]}, r"backgrounds: 19 with .* before, 18 with"),
        ({"stages": 2}, "3 already trained"),
    ],
)
def test_other_settings_or_data_are_refused_and_listed(finished, changes, listed):
    before = contents(finished)
    with pytest.raises(HaartrainError, match=listed):
        train(finished, **changes)
    assert contents(finished) == before


def test_another_tools_cascade_is_not_overwritten(tmp_path):
    (tmp_path / "cascade.xml").write_text("days of work")
    with pytest.raises(HaartrainError, match="cannot continue"):
        train(tmp_path)
    assert (tmp_path / "cascade.xml").read_text() == "days of work"


def test_two_runs_cannot_share_a_folder(tmp_path):
    with checkpoint.locked(tmp_path), pytest.raises(HaartrainError, match="another run"):
        train(tmp_path)


def test_a_damaged_checkpoint_is_named(finished, tmp_path):
    data = (finished / checkpoint.FILE_NAME).read_bytes()
    for damaged in (b"", data[: len(data) // 2], data[:200] + b"?" + data[201:]):
        (tmp_path / checkpoint.FILE_NAME).write_bytes(damaged)
        with pytest.raises(HaartrainError, match="is damaged"):
            checkpoint.load(tmp_path)


def test_a_version_1_checkpoint_opens_whole_and_continues(cli, tmp_path):
    """Never regenerate this file: it stands for the checkpoints that users have."""
    (folder := tmp_path / "run").mkdir()
    shutil.copy(Path(__file__).parents[1] / "data/checkpoint-v1.npz", folder / checkpoint.FILE_NAME)
    saved = checkpoint.load(folder).progress
    assert (len(saved.stages), len(saved.history), len(saved.pool.windows) >= 50) == (1, 1, True)
    flags = write_job(tmp_path, CROPS, BACKGROUNDS[:3])
    result = cli(
        "traincascade", "-data", folder, *flags, "-numNeg", 50, "-numPos", 100, "-numStages", 2
    )
    assert "Stage 0 is loaded" in result.stdout
    assert haartrain.load(folder / "cascade.xml").stages[:1] == saved.stages
