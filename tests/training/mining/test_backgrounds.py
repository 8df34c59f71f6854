import numpy as np
from synthetic import faces, textures

from haartrain.training.mining.backgrounds import Background, grainy, in_view, mosaics


def test_the_eight_views_differ_and_boxes_follow_their_pixels():
    image, seen = textures(1, 50, 40)[0], set()
    for view in range(8):
        turned, background = in_view(image, Background(image, np.array([[5.0, 8, 20, 10]])), view)
        x, y, width, height = background.avoid[0].astype(int)
        assert sorted(turned[y : y + height, x : x + width].flat) == sorted(image[8:18, 5:25].flat)
        seen.add(turned.tobytes())
    assert len(seen) == 8


def test_a_mosaic_gives_halves_of_objects_and_a_photo_does_not():
    [mosaic] = mosaics(list(faces(5)), (12, 12), 1, np.random.default_rng(0))
    windows = np.array([[24, 24, 24, 24], [26, 22, 22, 22], [12, 24, 24, 24], [26, 26, 12, 12]])
    assert mosaic.allows(windows).tolist() == [False, False, True, True]
    assert not mosaic._replace(mosaic=False).allows(windows).any()


def test_grain_is_bounded_and_repeats_with_its_seed():
    flat = np.full((300, 600), 100, np.uint8)
    first, again = (grainy(flat, 16, np.random.default_rng(1)) for _ in range(2))
    assert (first == again).all()
    assert (0 < first.std() <= 16, abs(first.mean() - 100) < 0.5) == (True, True)
