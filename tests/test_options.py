from dataclasses import dataclass

import numpy as np
import pytest

from haartrain.errors import HaartrainError
from haartrain.options import Choice, Group, Real, Series, Size, Switch, Whole, group, option


@dataclass(frozen=True)
class Inner(Group):
    size: tuple = option("window", None, Size(3, 99), "")
    secret: int = option("secret", 1, Whole(1), "", public=False)


@dataclass(frozen=True)
class Outer(Group):
    seed: int = option("seed", 0, Whole(0), "")
    inner: Inner = group(Inner)


@pytest.mark.parametrize(
    ("kind", "spellings", "normal"),
    [
        (Size(3, 99), [24, [24, 24], "24x24", "24 × 24", (24.0, 24), np.array([24, 24])], (24, 24)),
        (Whole(0), [7, "7", 7.0, np.int8(7)], 7),
        (Choice(["GAB", "LB"]), ["gab", "GAB"], "GAB"),
        (Series(Real(0, 1)), [0.5, "0.5", [0.5], np.array([0.5])], (0.5,)),
        (Switch(), [True, 1, np.True_], True),
    ],
)
def test_every_spelling_gives_one_value(kind, spellings, normal):
    for spelling in spellings:
        cleaned = kind.clean("x", spelling)
        assert cleaned == normal
        assert type(cleaned) is type(normal)


@pytest.mark.parametrize(
    ("kind", "values"),
    [
        (Size(3, 99), [2, (9, 9, 9), "9x", 9.5, {}]),
        (Whole(0), [-1, 1.5, "1.5", True, np.inf, np.nan, [1]]),
        (Real(0, 1), [np.nan, "nan", 2, None]),
        (Series(Real(0, 1)), [[], "0.5,", [[0.5]]]),
        (Switch(), ["no", 2]),
    ],
)
def test_other_values_are_refused_with_what_is_wanted(kind, values):
    for value in values:
        with pytest.raises(HaartrainError, match=f"^x must be {kind.wanted}"):
            kind.clean("x", value)


def test_options_are_set_and_read_by_name_wherever_they_stand():
    changed = Outer().having(window=8, seed="3")
    assert changed == Outer(3, Inner((8, 8)))
    assert changed.values() == {"seed": 3, "window": (8, 8), "secret": 1}


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"windw": 8}, "did you mean 'window'"),
        ({"secret": 2}, "no option"),
        ({"seed": 1}, "no effect"),
    ],
)
def test_a_users_keywords_must_be_public_and_of_use(keywords, cause):
    with pytest.raises(HaartrainError, match=cause):
        Outer.given(keywords, allowed=["window"])
