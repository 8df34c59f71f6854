import cv2
import numpy as np
import pytest
from builders import picture, smooth, text

from haartrain import threads
from haartrain.errors import FileError, HaartrainError
from haartrain.images import write_image
from haartrain.samples.distort import Cutout, Distortion, Painter, distorted_samples

STILL = {"x_angle": 0, "y_angle": 0, "z_angle": 0, "brightness": 0}


def opaque(grey):
    return Cutout(grey, np.full_like(grey, 255))


def test_without_distortion_a_sample_is_the_picture():
    grey = smooth(24, 16)
    for invert, expected in ((0, grey), (1, 255 - grey)):
        samples = distorted_samples(
            opaque(grey), (24, 16), 2, [], Distortion(**STILL, invert=invert), 0
        )
        assert (samples == expected)[:, 1:-1, 1:-1].all()


def test_png_alpha_is_the_mask_when_pasting_and_leaves_no_halo(tmp_path):
    image = np.full((24, 24, 4), (255, 255, 255, 0), np.uint8)
    image[6:18, 6:18] = 0, 0, 0, 255
    write_image(tmp_path / "logo.png", image)
    write_image(tmp_path / "bg.png", np.full((50, 50), 100, np.uint8))
    cutout, backgrounds = Cutout.read(tmp_path / "logo.png", 0), [str(tmp_path / "bg.png")]
    (sample,) = distorted_samples(cutout, (24, 24), 1, backgrounds, Distortion(**STILL), 0)
    assert sample[12, 12] == 0
    assert sample[2, 2] == 100
    assert sample.max() == 100


def test_without_alpha_the_mask_comes_from_a_colour_or_is_opaque(tmp_path):
    write_image(path := tmp_path / "a.png", np.array([[0, 80, 81, 255]], np.uint8))
    assert Cutout.read(path).mask.tolist() == [[255] * 4]
    assert Cutout.read(path, 0).mask.tolist() == [[0, 0, 255, 255]]
    with pytest.raises(FileError, match="wholly transparent"):
        Cutout.read(path, 128, 200)


def test_a_y_angle_of_zero_turns_nothing_about_y():
    distortion = Distortion(**STILL | {"x_angle": 1.1})
    white = opaque(np.full((24, 24), 255, np.uint8))
    samples = distorted_samples(white, (24, 24), 50, [], distortion, 0).astype(int)
    assert np.abs(samples - samples[:, :, ::-1]).max() <= 8
    assert np.ptp(samples.mean(axis=(1, 2))) > 50


def test_a_whole_view_touches_its_frame_and_keeps_its_corners():
    grey = np.zeros((60, 60), np.uint8)
    grey[:9, :9] = grey[:9, -9:] = grey[-9:, :9] = grey[-9:, -9:] = 255
    painter, black = Painter(opaque(grey), Distortion(brightness=0)), np.zeros((40, 90, 90), "u1")
    for view in painter.paste(black, np.random.default_rng(0), whole=True):
        corners = (view > 100).astype(np.uint8)
        assert cv2.connectedComponents(corners)[0] == 1 + 4
        assert max(cv2.boundingRect(corners)[2:]) >= 86


def test_only_the_seed_decides_the_samples(tmp_path):
    backgrounds = [str(picture(tmp_path / f"{i}.png", (20 + 30 * i, 50), i)) for i in range(3)]

    def make(workers, seed):
        with threads.limit(workers):
            cutout = opaque(smooth(30, 30))
            return distorted_samples(cutout, (24, 24), 300, backgrounds, Distortion(), seed)

    assert np.array_equal(make(1, 5), make(3, 5))
    assert len(np.unique(np.concatenate([make(1, 5), make(1, 6)]), axis=0)) == 600


def test_unreadable_backgrounds_are_passed_over_unless_all_are(tmp_path, caplog):
    paths = [str(text(tmp_path / "bad.png", "")), str(picture(tmp_path / "a.png"))]
    cutout = opaque(smooth(9, 9))
    assert len(distorted_samples(cutout, (9, 9), 4, paths, Distortion(), 0)) == 4
    assert "bad.png" in caplog.text
    with pytest.raises(HaartrainError, match=r"no background can be used.*bad\.png"):
        distorted_samples(cutout, (9, 9), 4, paths[:1], Distortion(), 0)
