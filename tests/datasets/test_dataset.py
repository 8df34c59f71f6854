import pytest

from haartrain.datasets.dataset import Box, Dataset, Photo
from haartrain.errors import HaartrainError

SIGN, POLE, REGION = Box(0, 0, 1, 1, "Sign"), Box(0, 0, 1, 1, "Pole"), Box(0, 0, 1, 1, "", True)
STREET = Dataset("street", (Photo("a", (SIGN, POLE, REGION)), Photo("b", (POLE,))))


def test_several_classes_and_no_label_lists_them_with_counts():
    with pytest.raises(HaartrainError, match=r"street .*--label: 'Pole' \(2\), 'Sign' \(1\)$"):
        STREET.select(None)


def test_a_misspelt_label_gets_a_suggestion():
    with pytest.raises(HaartrainError, match="Did you mean 'Sign'"):
        STREET.select("signs")


def test_selecting_keeps_every_photo_and_unnamed_ignored_regions():
    signs = STREET.select("Sign")
    assert signs.photos == (Photo("a", (SIGN, REGION)), Photo("b", ()))
    assert signs.select(None) == signs


def test_a_set_without_class_names_suits_any_label():
    plain = Dataset("plain", (Photo("a", (Box(0, 0, 1, 1),)),))
    assert plain.select("Sign") == plain
