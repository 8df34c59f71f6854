import cv2
import numpy as np
import pytest
from synthetic import faces, textures

from haartrain import formats
from haartrain.detection.crops import judge_crops
from haartrain.training.events import Stop, ignore
from haartrain.training.loop import train_cascade
from haartrain.training.mining.backgrounds import Background
from haartrain.training.mining.miner import Miner, Pool
from haartrain.training.settings import Settings

IMAGES = textures(30, 90, 70)
BACKGROUNDS = [Background(image) for image in IMAGES]


def mine(backgrounds, stages=(), pool=None, **settings):
    settings = Settings((12, 12), **settings)
    return Miner(backgrounds, settings).refill(
        pool or Pool.empty((12, 12), len(backgrounds)), stages, ignore
    )


def places(pool):
    """(image, level, y, x) of each window."""
    fields = (
        pool.images,
        pool.keys >> 52 & 255,
        pool.keys >> 26 & (2**26 - 1),
        pool.keys & (2**26 - 1),
    )
    return list(zip(*(field.tolist() for field in fields), strict=True))


@pytest.fixture(scope="module")
def progress():
    return train_cascade(
        faces(300, strength=25), BACKGROUNDS, Settings((12, 12), stages=4, negatives=300)
    )[0]


def test_negatives_are_the_detectors_windows_from_many_images_and_scales():
    pool = mine(BACKGROUNDS, negatives=400)
    for window, (image, level, y, x) in zip(pool.windows, places(pool), strict=True):
        size = [round(side / np.float32(1.1**level)) for side in (90, 70)]
        resized = cv2.resize(IMAGES[image], size, interpolation=cv2.INTER_LINEAR_EXACT)
        assert (window == resized[y : y + 12, x : x + 12]).all()
    images, levels, *_ = zip(*places(pool), strict=True)
    assert (len(set(images)) >= 15, len(set(levels)) >= 8) == (True, True)


def test_survivors_are_kept_and_no_window_comes_twice(progress):
    before = progress.pool
    after = mine(BACKGROUNDS, progress.stages, before, negatives=300)
    survivors = before.take(judge_crops(before.windows, "HAAR", progress.stages).accepted)
    assert set(places(survivors)) < set(places(after))
    assert len(set(places(after))) == len(after.keys) >= 300
    assert judge_crops(after.windows, "HAAR", progress.stages).accepted.all()


def test_mining_to_the_end_finds_all_that_opencv_finds(progress, tmp_path):
    pool = mine(BACKGROUNDS[:3], progress.stages, negatives=10**6)
    formats.save(progress.cascade(Settings((12, 12))), tmp_path / "c.xml")
    detector = cv2.CascadeClassifier(str(tmp_path / "c.xml"))
    mined = {
        (i, *np.rint(np.float32(1.1**k) * np.float32([x, y])).tolist())
        for i, k, y, x in places(pool)
    }
    seen = {
        (i, x, y)
        for i in range(3)
        for x, y, _, _ in detector.detectMultiScale(IMAGES[i], 1.1, 0).tolist()
    }
    assert seen <= mined  # OpenCV skips some windows that mining does not.
    assert len(mined) < 2 * len(seen)
    assert not pool.unspent(1).any()


@pytest.mark.parametrize("views", [1, 8])
def test_labelled_boxes_are_kept_out_in_every_view(views):
    image = np.minimum(IMAGES[0], 200)
    image[10:40, 50:80] = 255
    pool = mine([Background(image, np.array([[50.0, 10, 30, 30]]))], negatives=10**6, views=views)
    assert len(pool.keys) > 1000 * views
    assert (pool.windows == 255).mean(axis=(1, 2)).max() < 0.15


def test_one_tiny_background_asked_for_many_negatives():
    settings = Settings((12, 12), negatives=10_000)
    progress, stop = train_cascade(faces(100), [Background(IMAGES[0, :28, :66].copy())], settings)
    assert (stop, len(progress.stages) >= 1) == (Stop.NO_NEGATIVES, True)
    assert len(set(places(progress.pool))) == len(progress.pool.keys)


def test_two_backgrounds_and_forty_stages_end():
    progress, stop = train_cascade(faces(200), BACKGROUNDS[:2], Settings((12, 12), stages=40))
    assert (stop, len(progress.stages) < 40) == (Stop.NO_NEGATIVES, True)


@pytest.mark.parametrize("feature_type", ["HAAR", "LBP"])
def test_a_large_flat_image_does_not_fake_a_low_rate(feature_type):
    settings = Settings((12, 12), feature_type, stages=3, negatives=300, false_alarm_goal=0.01)
    flat = Background(np.full((2000, 2000), 128, np.uint8))
    progress, stop = train_cascade(faces(300, strength=20), [flat, *BACKGROUNDS[:8]], settings)
    assert (stop, progress.history[-1].acceptance > 0.03) == (Stop.STAGES, True)


def test_unreadable_backgrounds_are_named_and_skipped(tmp_path, caplog):
    (tmp_path / "broken.jpg").write_text("no image")
    pool = mine([Background(str(tmp_path / "broken.jpg")), *BACKGROUNDS[:2]], negatives=5000)
    assert len(pool.keys) >= 5000
    assert caplog.text.count("broken.jpg") == 1
