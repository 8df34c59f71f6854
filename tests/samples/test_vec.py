import struct

import numpy as np
import pytest
from builders import smooth_samples
from hypothesis import given
from hypothesis.extra.numpy import array_shapes, arrays

from haartrain.errors import FileError
from haartrain.samples.vec import read_vec, read_vecs, write_vec


@pytest.fixture
def path(tmp_path):
    return tmp_path / "a.vec"


def test_layout_is_opencvs(path):
    write_vec(path, np.arange(9, dtype=np.uint8).reshape(1, 3, 3))
    assert path.read_bytes() == struct.pack("<iihhB9h", 1, 9, 0, 0, 0, *range(9))


@given(arrays(np.uint8, array_shapes(min_dims=3, max_dims=3, min_side=3, max_side=12)))
def test_any_samples_come_back(tmp_path_factory, samples):
    path = tmp_path_factory.getbasetemp() / "any.vec"
    write_vec(path, samples)
    assert np.array_equal(read_vec(path, samples.shape[:0:-1]), samples)


@pytest.mark.parametrize("announced", [1000, 2**31 - 1, -1, 5])
def test_header_count_differs_from_the_samples_held(path, caplog, announced):
    write_vec(path, smooth_samples(131, 12, 12))
    path.write_bytes(struct.pack("<i", announced) + path.read_bytes()[4:])
    assert len(read_vec(path, (12, 12))) == 131
    assert caplog.messages == [f"{path} announces {announced} samples and holds 131; using 131"]


def test_window_of_another_area_is_refused_with_the_sizes_that_fit(path):
    write_vec(path, smooth_samples(10, 20, 30))
    with pytest.raises(FileError, match=r"not 24x24.* 20x30, 24x25, .*look like 20x30"):
        read_vec(path, (24, 24))


@pytest.mark.parametrize(
    ("true", "given"),
    [((20, 30), (30, 20)), ((20, 40), (40, 20)), ((40, 20), (20, 40)), ((32, 18), (24, 24))],
)
def test_same_area_with_scrambled_rows_is_refused_and_the_width_named(path, true, given):
    samples = smooth_samples(20, *true)
    write_vec(path, samples)
    with pytest.raises(FileError, match="but do as {}x{}".format(*true)):
        read_vec(path, given)
    assert np.array_equal(read_vec(path, None), samples)


@pytest.mark.parametrize("window", [(24, 24), (20, 40), (40, 20), (12, 12)])
def test_noise_stripes_and_tiny_sets_keep_their_right_shape(path, window):
    random = np.random.default_rng(0)
    y, x = np.indices(window[::-1])
    sets = [random.integers(0, 256, (30, *x.shape)), smooth_samples(1, *window)]
    for across, down in [(0, 1 / 2), (1 / 4, 0), (1 / 2, 1 / 2), *random.uniform(-1, 1, (30, 2))]:
        waves = np.sin(2 * np.pi * (across * x + down * y) + random.uniform(0, 7, (12, 1, 1)))
        sets += [128 + 80 * w + random.uniform(-9, 9, w.shape) for w in (waves, np.sign(waves))]
    for samples in sets:
        write_vec(path, samples.astype(np.uint8))
        assert read_vec(path, window).shape == samples.shape


def test_a_shape_that_nothing_reveals_is_square_or_asked_for(path):
    write_vec(path, np.zeros((3, 8, 8), np.uint8))
    assert read_vec(path, None).shape == (3, 8, 8)
    write_vec(path, np.zeros((3, 4, 5), np.uint8))
    with pytest.raises(FileError, match="give one of 4x5, 5x4"):
        read_vec(path, None)


def test_several_files_one_empty_and_one_cut_off_mid_sample(tmp_path, caplog):
    samples = smooth_samples(10, 16, 12)
    empty, whole, cut = (tmp_path / f"{name}.vec" for name in ("empty", "whole", "cut"))
    empty.touch()
    write_vec(whole, samples)
    cut.write_bytes(whole.read_bytes()[:-5])
    assert np.array_equal(read_vecs([empty, whole, cut]), np.concatenate([samples, samples[:9]]))
    assert "empty.vec holds no samples" in caplog.text
    assert "cut.vec announces 10 samples and holds 9 and part of another" in caplog.text
    assert read_vec(empty, (16, 12)).shape == (0, 12, 16)


@pytest.mark.parametrize(
    "data", [b"abc", b"a.png 1 0 0 24 24\n", struct.pack("<ii4x", 1, 9) + b"\xff" * 19]
)
def test_other_files_are_refused(path, data):
    path.write_bytes(data)
    with pytest.raises(FileError, match=r"not a \.vec|damaged"):
        read_vec(path, None)


def test_users_files_reveal_their_shapes(shared):
    shapes = {read_vec(path, None).shape for path in shared.glob("data/userfiles/**/*.vec")}
    assert shapes == {(750, 32, 16), (72, 24, 24), (131, 24, 24), (347, 32, 32)}
