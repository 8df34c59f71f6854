import cv2
import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from haartrain.detection.resize import PLACE, cut_windows


@given(st.integers(0, 2**32))
def test_windows_are_those_of_opencvs_exact_resize(seed):
    random = np.random.default_rng(seed)
    width, height = random.integers(1, 200, 2).tolist()
    image = random.integers(0, 256, (height, width), np.uint8)
    level = random.integers(1, [width + 1, height + 1])
    window = random.integers(1, level + 1)
    x, y = random.integers(0, level - window + 1)
    expected = cv2.resize(image, level.tolist(), interpolation=cv2.INTER_LINEAR_EXACT)
    [cut] = cut_windows(image, np.array([(0, *level, x, y)], PLACE), tuple(window.tolist()))
    assert (cut == expected[y : y + window[1], x : x + window[0]]).all()
