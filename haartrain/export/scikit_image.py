"""`skimage.feature.Cascade`, which reads OpenCV's XML."""

from haartrain.cascade import Cascade
from haartrain.export.fit import Fit, unless_stumps, unless_type

NAME = "scikit-image"


def fit(cascade: Cascade) -> Fit:
    return Fit.of(unless_type(cascade, "LBP"), unless_stumps(cascade))
