import errno
import os

import pytest

from haartrain import files
from haartrain.errors import FileError


def test_a_full_disk_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    files.write_atomically(tmp_path / "a", b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(FileError, match="No space left"):
        files.write_atomically(tmp_path / "a", b"new")
    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [("a", b"old")]


def test_an_input_is_recognised_under_another_name(tmp_path):
    (tmp_path / "a").write_text("x")
    os.link(tmp_path / "a", tmp_path / "b")
    with pytest.raises(FileError, match="also an input"):
        files.refuse_overwriting([tmp_path / "b"], [tmp_path / "a"])
