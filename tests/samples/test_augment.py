import cv2
import numpy as np
from synthetic import textures

from haartrain.samples.augment import Jitter, cut_samples

IMAGE = textures(1, 120, 90)[0]


def cut_box(image, box, window):
    return cut_samples(image, box, window, 1, Jitter(), np.random.default_rng(0))[0]


def test_a_box_is_sampled_as_the_detector_samples_it():
    level = cv2.resize(IMAGE, (48, 36), interpolation=cv2.INTER_LINEAR_EXACT)
    assert (
        np.abs(cut_box(IMAGE, (25, 10, 50, 40), (20, 16)).astype(int) - level[4:20, 10:30]).max()
        <= 1
    )


def test_views_stay_within_the_jitter_and_the_first_is_plain():
    spot = cv2.circle(np.zeros((200, 200), np.uint8), (100, 100), 20, 255, -1)
    box, jitter = (52.5, 52.5, 96, 96), Jitter(shift=1, scale=0.06, angle=4)
    views = cut_samples(spot, box, (24, 24), 200, jitter, np.random.default_rng(0))
    across = (views.sum(axis=1) * np.arange(24)).sum(axis=1) / views.sum(axis=(1, 2)) - 11.5
    assert (views[0] == cut_box(spot, box, (24, 24))).all()
    assert 0.8 < np.abs(across).max() < 1.25
