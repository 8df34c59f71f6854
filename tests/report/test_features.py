import numpy as np
import pytest
from random_cascades import EDGE, GRID, TILTED, cascade, stump

from haartrain.report.features import draw_features


@pytest.mark.parametrize(
    ("feature", "signs"),
    [(EDGE, [-1, 1, 1, 0]), (TILTED, [0, 0, -1, -1]), (GRID, [1, 1, 1, 1])],
)
def test_tiles_are_warm_where_pixels_are_added(feature, signs):
    (tile,) = draw_features(cascade([stump(feature)] * 2), np.full((5, 7), 90.0), count=1)
    zoom = len(tile) // 12
    blue, _, red = np.array(
        [tile[y * zoom, x * zoom] for x, y in [(1, 1), (11, 1), (7, 3), (5, 9)]], int
    ).T
    assert np.sign(red - blue).tolist() == signs
