import numpy as np
import oracles
import pytest
from synthetic import textures

from haartrain.features.shapes import MODES, Family


@pytest.mark.parametrize("mode", MODES)
def test_a_mirrored_feature_sees_mirrored_samples_alike(mode):
    family, crops = Family((30, 24), "HAAR", mode), textures(5, 30, 24)
    for shape in range(len(family.shapes)):
        candidate = np.array([shape, 12, 5, 2, 3, 4, 2])
        values = oracles.feature_values(crops, family.feature(candidate))
        mirrored = oracles.feature_values(
            crops[..., ::-1], family.feature(family.mirror(candidate))
        )
        if family.shapes[shape].tilted:  # Their pixels lie half a column off their corners.
            assert family.mirror(family.mirror(candidate)).tolist() == candidate.tolist()
        else:
            assert np.abs(mirrored) == pytest.approx(np.abs(values))
