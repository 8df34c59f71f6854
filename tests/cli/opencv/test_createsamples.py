import subprocess
from pathlib import Path

import numpy as np
import pytest
from builders import picture, read, smooth, smooth_samples, text

from haartrain.images import read_grey, write_image
from haartrain.samples.vec import read_vec, write_vec


@pytest.fixture
def run(cli, tmp_path, monkeypatch):
    """Run a command line in a folder with logo.png, pos.txt and a CRLF bg.txt."""
    monkeypatch.chdir(tmp_path)
    write_image("logo.png", np.full((30, 30), 255, np.uint8))
    for index, size in enumerate([(200, 150), (40, 30), (90, 300)]):
        write_image(f"neg/{index}.png", smooth(*size) // 2)
    text(Path("bg.txt"), "neg/0.png\r\nneg/1.png\r\nneg/2.png\r\n")
    text(Path("pos.txt"), "neg/0.png 2 0 0 48 48 9 9 30 30\nneg/1.png 0\n")
    return lambda line: cli("createsamples", *line.split())


def test_cutting_counts_the_samples_that_it_wrote(run, caplog):
    lines = run("-info pos.txt -vec out/a.vec -num 1000").stdout.splitlines()
    assert "haartrain" in lines[0]
    assert lines[-1] == "Done. Created 2 samples"
    assert len(read_vec("out/a.vec", (24, 24))) == 2
    assert not caplog.messages
    assert "Created 1 samples" in run("-info pos.txt -vec out/a.vec -num 1").stdout


@pytest.mark.parametrize("size", ["-w 24 -h 24", "-w 40 -h 16"])
def test_cutting_is_byte_identical_to_opencv(run, peer, size):
    random, lines = np.random.default_rng(0), []
    write_image("a.bmp", smooth(200, 200))  # Grey: 3.4.9 swaps a colour BMP's red and blue.
    for suffix in ("png", "jpg"):
        write_image(f"a.{suffix}", np.dstack([smooth(200, 200, seed) for seed in range(3)]))
    for suffix in ("png", "jpg", "bmp") * 30:
        x, y, width, height = random.integers(4, 100, 4)
        lines.append(f"a.{suffix} 2 {x} {y} {width} {height} {x} {y} 48 48\n")
    text(Path("pos.txt"), "".join(lines))
    flags = f"-info pos.txt -num 179 {size} -vec"
    program = peer / "bin" / "opencv_createsamples"
    subprocess.run([program, *flags.split(), "theirs.vec"], check=True, capture_output=True)
    run(f"{flags} ours.vec")
    assert Path("ours.vec").read_bytes() == Path("theirs.vec").read_bytes()


def test_distorting_follows_either_seed_flag(run):
    def made(flags):
        assert run(f"-img logo.png -bg bg.txt -vec a.vec -num 20 {flags}").stdout.endswith("Done\n")
        return read_vec("a.vec", (24, 24)).tobytes()

    assert made("") == made("--search exact --band-weight 2 --threads 1 -maxscale -1")
    assert made("") != made("-rngseed 7") == made("--seed 7") != made("--seed 7 -inv")


def test_scenes_are_named_and_boxed_as_opencvs_even_with_an_oversized_maxscale(run):
    result = run("-img logo.png -bg bg.txt -info info/info.lst -pngoutput info -maxscale 50")
    assert "there are 3 backgrounds" in result.stderr
    photos = read("info/info.lst")["train"]
    assert len(photos) == 3
    for number, photo in enumerate(photos, 1):
        ((x, y, w, h),) = photo.boxes.astype(int)
        assert Path(photo.name).name == f"{number:04}_{x:04}_{y:04}_{w:04}_{h:04}.jpg"
        bright = read_grey(photo.name) > 170
        assert bright.sum() == bright[y : y + h, x : x + w].sum() > w * h / 8


def test_the_viewer_finds_the_shape_and_writes_a_sheet(run):
    write_vec("logo.vec", smooth_samples(1, 20, 30))
    assert "logo.vec.png" in run("-vec logo.vec").stdout
    assert read_grey("logo.vec.png").shape == (124, 84)
    run("-vec logo.vec -show 1.0 -w 20 -h 30")
    assert read_grey("logo.vec.png").shape == (34, 24)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("-num 5", "Nothing to do"),
        ("-img logo.png -vec a.vec -num many", "-num"),
        ("-img logo.png -bg bg.txt -info pos.txt", "pos.txt: was not written by this command"),
        ("-img gone.png -vec a.vec", "gone.png: cannot be read"),
        ("-img logo.png -bg gone.txt -vec a.vec", "gone.txt: does not exist"),
        ("-img logo.png -vec a.vec -w 0", "each side must be"),
        ("-img logo.png -vec a.vec -num 2000000000", "number of samples"),
        ("-img logo.png -vec a.vec -maxxangle nan", "x angle"),
        ("-img logo.png -vec logo.png", "is also an input"),
        ("-img logo.png -bg bg.txt -info bg.txt", "is also an input"),
        ("-info pos.txt -vec neg/0.png", "is also an input"),
    ],
)
def test_failures_exit_non_zero_and_write_nothing(run, line, cause):
    def files():
        return {path: path.read_bytes() for path in Path().rglob("*.*")}

    before, result = files(), run(line)
    assert result.exit_code != 0
    assert cause in result.stderr
    assert files() == before


def test_scenes_never_replace_backgrounds_that_are_earlier_scenes(run):
    picture(Path("old/0001_0001_0001_0024_0024.jpg"))
    assert "is also an input" in run("-img logo.png -bg old -info old/info.txt").stderr


def test_with_no_num_every_box_is_cut(run):
    text(Path("pos.txt"), "neg/1.png 1 0 0 24 24\n" * 1500)
    assert "Created 1500 samples" in run("-info pos.txt -vec a.vec").stdout


def test_a_users_picture_is_not_replaced_by_the_sheet(run):
    picture(Path("a.vec.png"))
    assert "a.vec.png: was not written" in run("-info pos.txt -vec a.vec -show").stderr
    assert not Path("a.vec").exists()


def test_one_folder_takes_the_scenes_of_many_pictures(run):
    picture(Path("other.png"))
    for seed, name in enumerate(("logo", "other", "logo")):
        assert (
            run(f"-img {name}.png -bg bg.txt -info out/i.lst -num 2 -rngseed {seed}").exit_code == 0
        )
    assert len(list(Path("out").glob("*.jpg"))) == 4
