import itertools

import pytest

from haartrain.cascade import HaarFeature, Rect, corners
from haartrain.errors import HaartrainError
from haartrain.features.enumeration import count_features, feature_at, index_of
from haartrain.features.shapes import Family


@pytest.mark.parametrize(
    ("window", "counts"),
    [
        ((24, 24), (162336, 210400, 261600, 8464)),
        ((20, 20), (78460, 101329, 125199, 3969)),
        ((50, 20), (487255, 633334, 732384, 25704)),
    ],
)
def test_counts_are_opencvs(window, counts):
    families = [Family(window, "HAAR", mode) for mode in ("BASIC", "CORE", "ALL")]
    assert tuple(map(count_features, [*families, Family(window, "LBP")])) == counts


def test_numbering_equals_the_nested_loops():
    family = Family((7, 6), "HAAR", "ALL")
    listed = []
    for x, y, a, b, shape in itertools.product(*map(range, (7, 6, 7, 6, 14))):
        feature = family.feature((shape, x, y, a + 1, b + 1, 0, 0))
        if all(0 <= u <= 7 and 0 <= v <= 6 for u, v in corners(feature.rects[0], feature.tilted)):
            listed.append(feature)
    assert [feature_at(family, i) for i in range(count_features(family))] == listed
    assert [index_of(family, feature) for feature in listed] == list(range(len(listed)))


def test_foreign_features_have_no_number():
    assert index_of(Family((8, 8)), HaarFeature((Rect(0, 0, 2, 2, 1.0),))) is None
    with pytest.raises(HaartrainError, match="does not exist"):
        feature_at(Family((8, 8)), 10**9)


def test_haar_features_sum_to_zero():
    family = Family((24, 24), "HAAR", "ALL")
    for shape in range(len(family.shapes)):
        rects = family.feature((shape, 12, 0, 2, 3, 0, 0)).rects
        assert sum(r.width * r.height * r.weight for r in rects) == 0
