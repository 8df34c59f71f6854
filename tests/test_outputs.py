import errno
import os
import stat
from pathlib import Path

import pytest

from haartrain import outputs
from haartrain.errors import FileError
from haartrain.outputs import OutputFolder, write_file

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


def test_a_full_disk_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    write_file(tmp_path / "a", b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(FileError, match="No space left"):
        write_file(tmp_path / "a", b"new")
    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [("a", b"old")]


def test_an_input_is_recognised_under_another_name(tmp_path):
    (tmp_path / "a").write_text("x")
    os.link(tmp_path / "a", tmp_path / "b")
    with pytest.raises(FileError, match="also an input"):
        outputs.protect_inputs([tmp_path / "b"], [tmp_path / "a"])


@posix
def test_a_link_is_followed_and_a_private_file_stays_private(here):
    Path("real").touch(0o600)
    os.symlink("real", "link")
    write_file("link", b"new")
    assert Path("link").is_symlink()
    assert Path("real").read_bytes() == b"new"
    assert stat.S_IMODE(os.stat("real").st_mode) == 0o600


@posix
def test_a_pipe_is_written_to(here):
    os.mkfifo("pipe")
    with open(os.open("pipe", os.O_RDWR), "rb", buffering=0) as reader:
        write_file("pipe", b"new")
        assert reader.read(9) == b"new"
    assert Path("pipe").is_fifo()


def test_a_file_that_is_held_open_for_a_moment_is_tried_again(here, monkeypatch):
    refusals, replace = [PermissionError()] * 2, Path.replace

    def held(*paths):
        if refusals:
            raise refusals.pop()
        return replace(*paths)

    monkeypatch.setattr(Path, "replace", held)
    write_file("a", b"new")
    assert Path("a").read_bytes() == b"new"


def test_the_longest_name_can_be_written(here):
    write_file("n" * 255, b"new")
    assert os.listdir() == ["n" * 255]


def run(job, *names):
    with OutputFolder("out", [job]) as folder:
        folder.claim(names)
        for name in names:
            folder.write(name, name.encode(), job)
    return sorted(path.name for path in Path("out").rglob("[!.]*") if path.is_file())


def test_a_rerun_sweeps_up_after_its_own_job_only(here):
    run("first", "a", "sub/b")
    run("second", "c")
    assert run("first", "a") == ["a", "c"]


def test_a_file_that_the_user_has_changed_is_the_users(here):
    run("job", "a", "b")
    Path("out/b").write_text("corrected by hand")
    with pytest.raises(FileError, match="b: was not written by this command"):
        run("job", "b")
    assert run("job", "a") == ["a", "b"]


def test_a_killed_run_still_owns_what_it_wrote(here):
    OutputFolder("out", ["job"]).write("a", b"half", "job")
    assert run("job", "b") == ["b"]


def test_a_ledger_cannot_point_out_of_its_folder(here):
    run("job", "a")
    Path("a").write_bytes(b"a")
    ledger = Path("out", outputs.LEDGER_NAME)
    ledger.write_text(ledger.read_text().replace('"a"', '"../a"') + "[cut sho")
    run("job", "b")
    assert Path("a").exists()
