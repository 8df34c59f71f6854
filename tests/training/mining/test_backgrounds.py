import numpy as np
from synthetic import textures

from haartrain.datasets.scene import Scene
from haartrain.training.mining.backgrounds import flipped, may_be_negatives, noisy


def test_the_eight_flips_differ_and_boxes_follow_their_pixels():
    image, seen = textures(1, 50, 40)[0], set()
    for flip in range(8):
        scene, turned = flipped(Scene.of("", image, [(5, 8, 20, 10)]), image, flip)
        x, y, width, height = scene.boxes[0].astype(int)
        assert sorted(turned[y : y + height, x : x + width].flat) == sorted(image[8:18, 5:25].flat)
        seen.add(turned.tobytes())
    assert len(seen) == 8


def test_a_window_may_miss_an_object_narrowly_but_must_avoid_a_doubtful_box():
    scene = Scene.of("", "", [(24, 24, 24, 24)])
    windows = np.array([[24, 24, 24, 24], [26, 22, 22, 22], [12, 24, 24, 24], [26, 26, 12, 12]])
    assert may_be_negatives(windows, scene).tolist() == [False, False, True, True]
    assert not may_be_negatives(windows, scene.doubting(True)).any()


def test_noise_is_bounded_and_repeats_with_its_seed():
    flat = np.full((300, 600), 100, np.uint8)
    first, again = (noisy(flat, 16, np.random.default_rng(1)) for _ in range(2))
    assert (first == again).all()
    assert 0 < first.std() <= 16
    assert abs(first.mean() - 100) < 0.5
