"""`cv::cuda::CascadeClassifier`, which has one engine for old Haar files and one for LBP."""

from haartrain.cascade import Cascade
from haartrain.export.fit import Fit, unless_stumps, unless_upright

NAME = "cv::cuda"


def fit(cascade: Cascade) -> Fit:
    if cascade.feature_type == "LBP":
        return Fit.of(unless_stumps(cascade))
    return Fit.of(unless_upright(cascade), how="in the old format: haartrain convert --old-format")
