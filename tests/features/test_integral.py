import numpy as np
import oracles
import pytest
from synthetic import textures

from haartrain.cascade import Rect, corners
from haartrain.features.integral import SampleTable


@pytest.mark.parametrize("tilted", [False, True])
def test_four_corners_give_every_rectangles_sum(tilted):
    crops = textures(21, 9, 7)
    table = SampleTable(crops[:5], crops[5:], tilted=tilted)
    for x, y, width, height in np.ndindex(9, 7, 10, 8):
        rect = Rect(x, y, width, height, 1)
        if all(0 <= u <= 9 and 0 <= v <= 7 for u, v in corners(rect, tilted)):
            a, b, c, d = (
                table.sums[table.offset(*p, tilted) :][:21] for p in corners(rect, tilted)
            )
            assert (a - b - c + d == oracles.rect_sums(crops, rect, tilted)).all()


def test_norms_are_zero_for_flat_windows():
    crops = textures(40, 8, 8) // np.arange(1, 41, dtype=np.uint8)[:, None, None]
    deviations = crops[:, 1:-1, 1:-1].std(axis=(1, 2))
    expected = np.where(deviations > 10, 1 / (36 * deviations), 0)
    assert SampleTable(crops, tilted=False).norms[:40] == pytest.approx(expected)
