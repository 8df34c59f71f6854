import pytest

from haartrain.datasets.scene import Box, Scene, select_class
from haartrain.errors import HaartrainError

SIGN, POLE, REGION = Box(0, 0, 1, 1, "Sign"), Box(0, 0, 1, 1, "Pole"), Box(0, 0, 1, 1, "", True)
STREET = {"train": [Scene.of("a", "a", [SIGN, POLE, REGION])], "test": [Scene.of("b", "b", [POLE])]}


def test_several_classes_and_no_label_lists_them_with_counts():
    with pytest.raises(HaartrainError, match=r"--label: 'Pole' \(2\), 'Sign' \(1\)$"):
        select_class(STREET, None)


def test_a_misspelt_label_gets_a_suggestion():
    with pytest.raises(HaartrainError, match="did you mean 'Sign'"):
        select_class(STREET, "signs")


def test_selecting_keeps_every_photo_and_unnamed_ignored_regions():
    signs = select_class(STREET, "Sign")
    assert [scenes[0].rows() for scenes in signs.values()] == [[SIGN, REGION], []]
    assert select_class(signs, None) is signs


def test_a_set_without_class_names_suits_any_label():
    plain = {"train": [Scene.of("a", "a", [(0, 0, 1, 1)])]}
    assert select_class(plain, "Sign") is plain


def test_a_class_spelt_another_way_is_never_background():
    slip = {"train": [Scene.of("a", "a", [SIGN, SIGN._replace(label="sign"), POLE])]}
    assert select_class(slip, "Sign")["train"][0].doubtful.tolist() == [False, True]
