import cv2
import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from haartrain.detection.grouping import Detections, group


@given(st.integers(0, 2**32), st.integers(0, 600), st.integers(1, 5))
def test_groups_are_opencvs_in_the_same_order(seed, count, neighbors):
    random = np.random.default_rng(seed)
    seeds = random.integers([0, 0, 5, 5], [200, 200, 90, 90], (12, 4))
    boxes = (seeds[random.integers(12, size=count)] + random.integers(0, 14, (count, 4))).astype(
        np.int32
    )
    ours = group(Detections(boxes, np.ones(count, np.int32), np.zeros(count)), neighbors)
    theirs, counts = cv2.groupRectangles(boxes.tolist(), neighbors, 0.2)
    assert ours.boxes.tolist() == np.reshape(theirs, (-1, 4)).tolist()
    assert ours.neighbors.tolist() == np.ravel(counts).tolist()
