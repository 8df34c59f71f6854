import cv2
import numpy as np
import pytest
from synthetic import faces, job_of, textures

from haartrain import formats
from haartrain.datasets.scene import Scene
from haartrain.detection.crops import judge_crops
from haartrain.training.events import Stop
from haartrain.training.loop import train_cascade
from haartrain.training.mining.mined import Mined
from haartrain.training.mining.miner import Miner

IMAGES = textures(30, 90, 70)
JOB = job_of(faces(300, strength=25), IMAGES, stages=4, num_neg=300)


def mine(backgrounds, stages=(), mined=None, **options):
    miner = Miner(job_of(JOB.positives, backgrounds, **options))
    return miner.refill(mined or Mined.nothing((12, 12), len(backgrounds)), stages)


def places(mined):
    """(image, level, y, x) of each window."""
    fields = (
        mined.backgrounds,
        mined.keys >> 52 & 255,
        mined.keys >> 26 & (2**26 - 1),
        mined.keys & (2**26 - 1),
    )
    return list(zip(*(field.tolist() for field in fields), strict=True))


@pytest.fixture(scope="module")
def run():
    return train_cascade(JOB).run


def test_negatives_are_the_detectors_windows_from_many_images_and_scales():
    mined = mine(IMAGES, num_neg=400)
    for window, (image, level, y, x) in zip(mined.windows, places(mined), strict=True):
        size = [round(side / np.float32(1.1**level)) for side in (90, 70)]
        resized = cv2.resize(IMAGES[image], size, interpolation=cv2.INTER_LINEAR_EXACT)
        assert (window == resized[y : y + 12, x : x + 12]).all()
    images, levels, *_ = zip(*places(mined), strict=True)
    assert len(set(images)) >= 15
    assert len(set(levels)) >= 8


def test_survivors_are_kept_and_no_window_comes_twice(run):
    before = run.mined
    after = mine(IMAGES, run.stages, before, num_neg=300)
    survivors = before.take(judge_crops(before.windows, "HAAR", run.stages).accepted)
    assert set(places(survivors)) < set(places(after))
    assert len(set(places(after))) == len(after.keys) >= 300
    assert judge_crops(after.windows, "HAAR", run.stages).accepted.all()


def test_mining_to_the_end_finds_all_that_opencv_finds(run, tmp_path):
    mined = mine(IMAGES[:3], run.stages, num_neg=10**6)
    formats.save(JOB.cascade(run.stages), tmp_path / "c.xml")
    detector = cv2.CascadeClassifier(str(tmp_path / "c.xml"))
    taken = {
        (i, *np.rint(np.float32(1.1**k) * np.float32([x, y])).tolist())
        for i, k, y, x in places(mined)
    }
    seen = {
        (i, x, y)
        for i in range(3)
        for x, y, _, _ in detector.detectMultiScale(IMAGES[i], 1.1, 0).tolist()
    }
    assert seen <= taken  # OpenCV skips some windows that mining does not.
    assert len(taken) < 2 * len(seen)
    assert not mined.unspent(1).any()


@pytest.mark.parametrize("views", [1, 8])
def test_labelled_boxes_are_kept_out_in_every_view(views):
    image = np.minimum(IMAGES[0], 200)
    image[10:40, 50:80] = 255
    mined = mine(
        [Scene.of("", image, [(50, 10, 30, 30)]).doubting(True)], num_neg=10**6, views=views
    )
    assert len(mined.keys) > 1000 * views
    assert (mined.windows == 255).mean(axis=(1, 2)).max() < 0.15


def test_one_tiny_background_asked_for_many_negatives():
    run, stop, *_ = train_cascade(job_of(faces(100), [IMAGES[0, :28, :66].copy()], num_neg=10_000))
    assert stop is Stop.NO_NEGATIVES
    assert len(run.stages) >= 1
    assert len(set(places(run.mined))) == len(run.mined)


def test_two_backgrounds_and_forty_stages_end():
    run, stop, *_ = train_cascade(job_of(faces(200), IMAGES[:2], stages=40))
    assert stop is Stop.NO_NEGATIVES
    assert len(run.stages) < 40


@pytest.mark.parametrize("features", ["HAAR", "LBP"])
def test_a_large_flat_image_does_not_fake_a_low_rate(features):
    backgrounds = [np.full((2000, 2000), 128, np.uint8), *IMAGES[:8]]
    options = {"features": features, "stages": 3, "num_neg": 300, "false_alarm_goal": 0.01}
    run, stop, *_ = train_cascade(job_of(faces(300, strength=20), backgrounds, **options))
    assert stop is Stop.STAGES
    assert run.history[-1].acceptance > 0.03


def test_unreadable_backgrounds_are_named_and_skipped(tmp_path):
    (path := tmp_path / "broken.jpg").write_text("no image")
    job = job_of(JOB.positives, [Scene(str(path), str(path)), *IMAGES[:2]], num_neg=5000)
    assert len(Miner(job).refill(Mined.nothing((12, 12), 3), ())) >= 5000
    assert job.account.explanation().count("broken.jpg") == 1
