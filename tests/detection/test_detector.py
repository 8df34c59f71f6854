import multiprocessing
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from random_cascades import random_cascade
from synthetic import textures

import haartrain
from haartrain.errors import HaartrainError

STOCK = sorted(Path(cv2.data.haarcascades).glob("*.xml"))
LIMITS = [
    (1.1, (0, 0), (0, 0)),
    (1.27, (30, 30), (0, 0)),
    (1.06, (40, 20), (70, 70)),
    (2.0, (33, 33), (34, 34)),
]


@pytest.fixture(autouse=True)
def one_opencv_thread():
    """With more, OpenCV's order of results varies."""
    before = cv2.getNumThreads()
    cv2.setNumThreads(1)
    yield
    cv2.setNumThreads(before)


def plain(result):
    return [np.asarray(part).ravel().tolist() for part in result]


def compare(path, cases):
    """Assert that all three calls agree to the bit, and return how many windows were accepted."""
    ours, theirs = haartrain.CascadeClassifier(path), cv2.CascadeClassifier(str(path))
    accepted = 0
    for image, factor, least, most in cases:
        raw, grouped = ((image, factor, count, 0, least, most) for count in (0, 2))
        windows = ours.detectMultiScale(*raw)
        assert plain([windows]) == plain([theirs.detectMultiScale(*raw)])
        if len(windows):
            assert plain(ours.detectMultiScale2(*grouped)) == plain(
                theirs.detectMultiScale2(*grouped)
            )
            scored = plain(ours.detectMultiScale3(*grouped, True))
            # With one stage, OpenCV reports flat windows too.
            assert (
                scored == plain(theirs.detectMultiScale3(*grouped, True))
                or len(haartrain.load(path).stages) == 1
            )
        accepted += len(windows)
    return accepted


@settings(max_examples=300)
@given(st.integers(0, 2**32))
def test_random_cascades_on_random_images(tmp_path_factory, seed):
    random, path = np.random.default_rng(seed), tmp_path_factory.getbasetemp() / "random.xml"
    haartrain.save(random_cascade(random), path)
    width, height = random.integers(1, 130, 2).tolist()
    image = textures(3, width, height, seed) // np.uint8(random.choice([1, 1, 3]))
    image = image[0] if random.random() < 0.7 else np.ascontiguousarray(image.transpose(1, 2, 0))
    least, most = (
        tuple((random.integers(0, 90, 2) * (random.random() < 0.4)).tolist()) for _ in "ab"
    )
    compare(path, [(image, random.uniform(1.08, 2.2), least, most)])


@pytest.fixture(scope="module")
def photos(shared):
    colour = cv2.imread(str(shared / "data/formats/imglab/2008_002506.jpg"))
    grey = [
        cv2.imread(str(shared / "data" / name), 0)
        for name in ("faces/test-low/Brazil.png", "cars/test/test-1.pgm")
    ]
    return [
        colour[40:220, 100:331],
        cv2.cvtColor(colour[40:200, 200:], cv2.COLOR_BGR2BGRA),
        grey[0][:150, :251],
        grey[1],
    ]


def compare_everywhere(paths, photos):
    cases = [(photo, *limits) for photo in photos for limits in LIMITS]
    return sum(compare(path, cases) for path in paths)


def test_stock_haar_cascades(photos):
    assert len(STOCK) == 17
    assert compare_everywhere(STOCK, photos) > 1000


def test_stock_lbp_cascades(photos, peer):
    paths = list(peer.glob("share/OpenCV/lbpcascades/*.xml"))
    assert len(paths) == 5
    assert compare_everywhere(paths, photos) > 100


def test_users_cascades(photos, shared):
    files = (shared / "data/userfiles").rglob("*.xml")
    paths = [path for path in files if not path.name.startswith(("stage", "params", "hog"))]
    assert len(paths) == 12
    assert compare_everywhere(paths, photos) > 1000


def test_a_large_image_on_several_threads(squares):
    image = np.tile(cv2.imread(str(squares / "00.png")), (9, 13, 1))
    theirs = cv2.CascadeClassifier(str(squares / "cascade.xml")).detectMultiScale(image, 1.2, 0)
    cv2.setNumThreads(4)
    assert (
        haartrain.CascadeClassifier(squares / "cascade.xml")
        .detectMultiScale(image, 1.2, 0)
        .tolist()
        == theirs.tolist()
    )


def test_cv2s_conventions():
    detector = haartrain.CascadeClassifier()
    assert detector.empty()
    assert not detector.load("no-such.xml")
    assert detector.empty()
    with pytest.raises(HaartrainError, match=r"no-such\.xml"):
        detector.detectMultiScale(np.zeros((50, 50), np.uint8))
    assert detector.load("frontalface_alt2")
    assert detector.getOriginalWindowSize() == (20, 20)
    assert detector.detectMultiScale(np.zeros((50, 50), np.uint8), minSize=(30, 30)) == ()
    assert detector.detectMultiScale2(np.zeros((0, 0), np.uint8)) == ((), ())


@pytest.mark.parametrize(
    ("image", "factor", "cause"),
    [
        ("a.png", 1.1, "not str"),
        (np.zeros((40, 40)), 1.1, "float64"),
        (np.zeros((40, 40), np.uint8), 1.0, "scale factor"),
    ],
)
def test_bad_arguments_get_a_clear_error(image, factor, cause):
    with pytest.raises(cv2.error, match=cause) as raised:
        haartrain.CascadeClassifier("frontalface_alt2").detectMultiScale(image, factor)
    assert isinstance(raised.value, HaartrainError)


def test_a_umat_and_the_none_that_ends_a_video(squares):
    detector = haartrain.CascadeClassifier(squares / "cascade.xml")
    image = cv2.imread(str(squares / "00.png"))
    assert (
        detector.detectMultiScale(cv2.UMat(image)).tolist()
        == detector.detectMultiScale(image).tolist()
    )
    assert detector.detectMultiScale(None) == ()


def test_it_works_in_a_thread_that_outlives_the_main_one():
    script = """
import threading, haartrain, numpy
def detect():
    threading.main_thread().join()
    print(haartrain.CascadeClassifier("smile").detectMultiScale(numpy.zeros((480, 640), "u1")))
threading.Thread(target=detect).start()
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "()\n"


def count_windows(seed):
    return len(DETECTOR.detectMultiScale(textures(1, 300 + 40 * seed, 200, seed)[0], 1.1, 0))


DETECTOR = haartrain.CascadeClassifier("smile")


def test_one_detector_serves_many_threads():
    cv2.setNumThreads(2)
    with ThreadPoolExecutor(6) as executor:
        assert (
            list(executor.map(count_windows, [*range(8)] * 4))
            == list(map(count_windows, range(8))) * 4
        )


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_it_works_after_a_fork():
    cv2.setNumThreads(2)
    expected = count_windows(3)
    child = multiprocessing.get_context("fork").Process(
        target=lambda: os._exit(count_windows(3) != expected)
    )
    child.start()
    child.join(60)
    child.kill()
    assert child.exitcode == 0
    assert expected > 0
