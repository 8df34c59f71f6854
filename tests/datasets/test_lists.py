import os
from pathlib import Path

import pytest
from builders import text

from haartrain.datasets.account import Account
from haartrain.datasets.lists import read_lines
from haartrain.datasets.sources import read_images
from haartrain.errors import FileError
from haartrain.images import is_image


def found(*sources):
    account = Account()
    paths = read_images(sources, account)
    account.warn()
    return [Path(path).absolute() for path in paths]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_crlf_bom_utf16_blanks_comments_and_non_ascii_names(tmp_path, encoding, newline):
    paths = [text(tmp_path / name, "x") for name in ("neg/1.png", "neg/año 2.png", "neg/3#.png")]
    lines = ["# mine", "neg/1.png  ", "", "\tneg/año 2.png", '"neg/3#.png"', ""]
    assert found(text(tmp_path / "bg.txt", newline.join(lines), encoding)) == paths


@pytest.mark.parametrize(
    "name", ["./négatifs/1.png", "./背景/1.png", "фон/1.png", "背景.png", "a+b-c.png", "~{a.png"]
)
def test_a_very_short_utf8_list_is_not_misread(tmp_path, name):
    image = text(tmp_path / name, "x")
    assert found(text(tmp_path / "bg.txt", name + "\n")) == [image]


def test_entries_relative_to_the_list_or_the_working_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    paths = [text(tmp_path / name, "x") for name in ("lists/a.png", "neg/b.png", "c.png")]
    assert found(text(Path("lists/bg.txt"), f"a.png\nneg/b.png\n{paths[2]}")) == paths


def test_backslashes_and_another_case(tmp_path):
    image = text(tmp_path / "Neg" / "1.JPG", "x")
    (path,) = found(text(tmp_path / "bg.txt", ".\\neg\\1.jpg"))
    assert os.path.samefile(path, image)


def test_both_bases_holding_different_files_is_refused(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ours, theirs = text(tmp_path / "a.png", "1"), text(tmp_path / "lists/a.png", "1")
    listing = text(tmp_path / "lists/bg.txt", "\na.png")
    assert found(listing) == [theirs]
    text(ours, "2")
    with pytest.raises(FileError, match="line 2") as refusal:
        found(listing)
    assert f"{theirs} or {ours}" in str(refusal.value)


def test_some_images_missing_are_counted_and_named_once(tmp_path, caplog):
    image, listing = text(tmp_path / "a.png", "x"), text(tmp_path / "bg", "x.png\na.png\nno/y.png")
    assert found(listing) == [image]
    assert caplog.messages == ["left out missing images (2): x.png, no/y.png"]


def test_all_images_missing_shows_the_first_and_where_it_was_sought(tmp_path):
    with pytest.raises(FileError, match="line 1: none of its 2 images") as refusal:
        found(text(tmp_path / "bg.txt", "x.png\ny.png"))
    assert str(tmp_path / "x.png") in str(refusal.value)
    assert os.path.abspath("x.png") in str(refusal.value)


def test_folders_lists_and_images_are_joined_without_repeats(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    paths = [text(tmp_path / "neg" / name, "x") for name in ("a.png", "b.png")]
    listing = text(tmp_path / "bg.txt", "neg/a.png\n./neg/../neg/a.png")
    assert found(listing, "neg", paths[1]) == paths


def test_an_absent_or_empty_source_is_refused(tmp_path):
    with pytest.raises(FileError, match="has no images"):
        found(tmp_path)
    with pytest.raises(FileError, match="does not exist"):
        found(tmp_path / "neg")


def test_users_lists_give_an_image_on_every_line(shared):
    lists = [p for name in ("neg*.txt", "bg.txt") for p in shared.glob(f"data/userfiles/**/{name}")]
    assert len(lists) == 4
    for path in lists:
        entries = [entry for _, entry in read_lines(path)]
        assert sum(map(is_image, entries)) >= len(entries) - 1  # `dir` lists the list too.


def test_a_labelled_set_is_no_list_of_negatives(tmp_path):
    with pytest.raises(FileError, match="is a labelled set"):
        found(text(tmp_path / "info.txt", "a.png 1 0 0 5 5"))


def test_files_that_cannot_be_images_are_counted_and_named(tmp_path, caplog):
    image = text(tmp_path / "a.gif", "GIF89a")
    text(tmp_path / "b.HEIC", "....ftypheic")
    text(tmp_path / "c.jpg", "version https://git-lfs.github.com/spec/v1")
    assert found(tmp_path) == [image]
    for words in ("unreadable images (2)", "b.HEIC is HEIC", "c.jpg is a Git LFS pointer"):
        assert words in caplog.text
