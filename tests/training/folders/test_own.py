import os
import signal
import subprocess
import sys

import pytest
from synthetic import faces, textures, write_job

import haartrain
from haartrain.errors import HaartrainError
from haartrain.training.folders.common import locked
from haartrain.training.settings import Settings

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
@pytest.mark.parametrize("writes", range(0, 7, 2))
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
        patch.setattr(os, "fsync", fsync)
        result = cli(command, *args, tmp_path / "broken")
    assert result.exit_code == 1
    assert "No space left" in result.stderr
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
    assert process.returncode != 0
    assert "Traceback" not in errors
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
        ({"positives": CROPS[::-1].copy()}, "crops: 200 with"),
        ({"negatives": BACKGROUNDS[1:]}, r"backgrounds: 20 with .* before, 19 with"),
        ({"augment": None}, "augment: 2 before, not given now"),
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
    with pytest.raises(HaartrainError, match=r"cascade\.xml: was not written"):
        train(tmp_path)
    assert (tmp_path / "cascade.xml").read_text() == "days of work"


def test_two_runs_cannot_share_a_folder(tmp_path):
    with locked(tmp_path), pytest.raises(HaartrainError, match="another run"):
        train(tmp_path)


def test_the_one_file_in_the_way_is_named_before_any_data_is_read(tmp_path):
    (tmp_path / "report.html").write_text("my notes")
    with pytest.raises(HaartrainError, match=r"report\.html: .* move this file") as refusal:
        train(tmp_path, positives="not even there")
    assert "delet" not in str(refusal.value)


def test_a_run_keeps_its_settings_when_a_default_changes(finished, tmp_path, monkeypatch):
    train(tmp_path, stages=2)
    monkeypatch.setattr("haartrain.api.training.Settings", lambda: Settings().having(effort=2))
    assert train(tmp_path).path.read_bytes() == (finished / "cascade.xml").read_bytes()
