import numpy as np
import pytest

from haartrain.boosting.trim import trim_weights


@pytest.mark.parametrize(
    ("weights", "rate", "kept"),
    [
        ([0.5, 0.01, 0.3, 0.06, 0.13], 0.95, [0.5, 0, 0.3, 0, 0.13]),
        ([0.25] * 4, 0.5, [0.25] * 4),
        ([0.999, 0.001], 1.0, [0.999, 0.001]),
        ([0.999, 0.001], 0.9, [0.999, 0]),
    ],
)
def test_the_lightest_go_and_ties_stay(weights, rate, kept):
    assert trim_weights(np.array(weights), rate).tolist() == kept
