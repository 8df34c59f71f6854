"""OpenMV's cameras."""

from haartrain.cascade import Cascade
from haartrain.export.fit import Fit, haar_features, unless_stumps, unless_type, unless_upright

NAME = "OpenMV"

_STAGE_SIZE = 255  # Its files count a stage's features in one byte.


def fit(cascade: Cascade) -> Fit:
    largest = max(len(stage.trees) for stage in cascade.stages)
    fractions = any(rect.weight % 1 for feature in haar_features(cascade) for rect in feature.rects)
    return Fit.of(
        unless_type(cascade, "HAAR"),
        unless_stumps(cascade),
        unless_upright(cascade),
        "it needs whole weights" if fractions else "",
        f"it takes at most {_STAGE_SIZE} trees a stage" if largest > _STAGE_SIZE else "",
        how="through its own converter",
    )
