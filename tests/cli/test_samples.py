from pathlib import Path

import numpy as np
import pytest
from builders import FORMATS, data_set, picture, smooth, smooth_samples, text

from haartrain.files import find_files
from haartrain.images import read_grey
from haartrain.samples.vec import read_vec, write_vec

SAMPLES = smooth_samples(10, 16, 12)


@pytest.fixture
def run(cli, tmp_path, monkeypatch):
    """Run a command line in a folder that holds `SAMPLES` as a.vec."""
    monkeypatch.chdir(tmp_path)
    write_vec("a.vec", SAMPLES)
    return lambda line: cli("samples", *line.split())


@pytest.mark.parametrize("kind", FORMATS)
def test_cut_from_any_format(run, kind):
    data_set(Path("set"), kind)
    assert run("cut set -o b.vec --window 20x30").stdout == "Wrote 3 samples of 20x30 to b.vec\n"
    assert np.array_equal(read_vec("b.vec", (20, 30))[0], smooth(80, 60)[:30, :20])


def test_distort(run):
    picture(Path("logo.png"))
    picture(Path("neg/a.png"))
    run("distort logo.png -o b.vec -n 7 --window 16x12 --backgrounds neg --tilt 20")
    assert read_vec("b.vec", (16, 12)).shape == (7, 12, 16)


def test_scenes_are_a_data_set(run):
    picture(Path("logo.png"))
    run("scenes logo.png -o out -n 4 --backgrounds logo.png")
    assert run("describe out").stdout == "out: 4 photos, 0 of them without boxes\n  4 boxes\n"


def test_merge_and_describe(run):
    Path("empty.vec").touch()
    run("merge empty.vec a.vec a.vec -o b.vec")
    assert np.array_equal(read_vec("b.vec", None), np.concatenate([SAMPLES, SAMPLES]))
    assert run("describe b.vec").stdout == "b.vec: 20 samples of 16x12, 10 of them repeats\n"


def test_unpack(run):
    run("unpack a.vec -o out")
    assert np.array_equal([read_grey(path) for path in find_files("out")], SAMPLES)


def test_sheet(run):
    run("sheet a.vec -o a.png --columns 5 --zoom 1")
    assert np.array_equal(read_grey("a.png")[16:28, 2:18], SAMPLES[5])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("merge a.vec -o ./a.vec", "is also an input"),
        ("sheet a.vec -o a.vec", "is also an input"),
        ("sheet a.vec -o a.png --zoom 9999", "too large"),
        ("cut set -o set/labels.json", "must end in .vec"),
        ("cut set -o b.vec --split test", "no test split"),
        ("cut set -o b.vec --label cats", "did you mean 'cat'"),
        ("cut set -o b.vec --label cat --label dog", "one class at a time"),
        ("scenes set/a.png -o out", "--backgrounds"),
    ],
)
def test_refusals(run, line, cause):
    data_set(Path("set"), "coco")
    result = run(line)
    assert result.exit_code != 0
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("unpack a.vec -o out", "000002.png"),
        ("scenes b.png -o out -n 2 --backgrounds b.png", "info.txt"),
    ],
)
def test_a_users_file_under_a_name_that_we_choose_stops_everything(run, line, name):
    picture(Path("b.png"))
    text(Path("out", name), "mine.png 1 0 0 5 5")
    assert f"{name}: was not written by this command" in run(line).stderr
    assert [path.read_text() for path in Path("out").iterdir()] == ["mine.png 1 0 0 5 5"]


def test_a_rerun_replaces_its_own_files_and_leaves_no_stale_ones(run):
    picture(Path("b.png"))
    text(Path("out/notes.txt"), "mine")
    write_vec("two.vec", SAMPLES[8:])
    for count, vec in ((5, "a.vec"), (2, "two.vec")):
        assert run(f"unpack {vec} -o out").exit_code == 0
        assert (
            run(f"scenes b.png -o out -n {count} --seed {count} --backgrounds b.png").exit_code == 0
        )
    assert (
        sorted(Path(path).suffix for path in find_files("out"))
        == [".jpg"] * 2 + [".png"] * 2 + [".txt"] * 2
    )
