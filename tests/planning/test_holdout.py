import numpy as np
import pytest
from synthetic import faces, square_photos, textures

from haartrain.datasets.scene import Scene
from haartrain.planning.holdout import hold_out
from haartrain.planning.inputs import gather
from haartrain.samples.crops import Crop

PHOTOS = square_photos(60)


def held_names(named_photos, seed):
    inputs = gather([Scene.of(name, *photo) for name, photo in named_photos], [], None, None)
    left, held = hold_out(inputs, np.random.default_rng(seed))
    assert len(left.photos) + len(held.photos) == len(named_photos)
    return {photo.name for photo in held.photos}, held.all_alike


def shaken(photo, shift):
    return np.roll(photo[0], shift, axis=1) + np.uint8(shift), photo[1]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    "twin",
    [
        lambda n: (f"{n * 7 % 60}.png", PHOTOS[n // 3]),
        lambda n: (f"frame{n}.png", shaken(PHOTOS[n // 3], n % 3)),
        lambda n: (f"photo{n // 3}_jpg.rf.{n}.jpg", PHOTOS[n]),
    ],
    ids=["identical", "neighbouring frames", "Roboflow's copies"],
)
def test_twins_stay_on_one_side(twin, seed):
    photos = [twin(n) for n in range(60)]
    held, all_alike = held_names(photos, seed)
    sides = np.reshape([name in held for name, _ in photos], (20, 3))
    assert (sides == sides[:, :1]).all()
    assert 6 <= len(held) <= 12
    assert not all_alike


def test_of_one_long_video_the_end_is_held_out():
    held, all_alike = held_names([(f"f{n}.png", shaken(PHOTOS[0], n)) for n in range(40)], 0)
    assert held == {f"f{n}.png" for n in range(36, 40)}
    assert all_alike


def test_with_few_photos_nothing_is_held_out():
    assert held_names([(str(n), PHOTOS[n]) for n in range(7)], 0)[0] == set()


def test_identical_crops_stay_on_one_side():
    crops = [Crop.of(str(n), pixels) for n, pixels in enumerate(faces(20).repeat(2, axis=0))]
    inputs = gather(crops, [Crop.of("", textures(1, 50, 50)[0])], None, None)
    left, held = hold_out(inputs, np.random.default_rng(0))
    assert len(held.crops) == 4
    assert not {c.pixels.tobytes() for c in held.crops} & {c.pixels.tobytes() for c in left.crops}
