"""Which detectors besides OpenCV's own can run a cascade."""

from typing import NamedTuple

from haartrain.cascade import Cascade, HaarFeature

_OPENMV_STAGE_SIZE = 255  # Its files count a stage's features in one byte.


class Verdict(NamedTuple):
    """`note` says why the runtime cannot take the cascade, or what to do so that it can."""

    runtime: str
    runs: bool
    note: str


def verdicts(cascade: Cascade) -> list[Verdict]:
    """The verdicts for scikit-image, OpenMV and cv::cuda."""
    haar = [feature for feature in cascade.features() if isinstance(feature, HaarFeature)]
    largest = max(len(stage.trees) for stage in cascade.stages)
    # Each of these is a reason, or False if it does not apply.
    not_lbp = bool(haar) and "it runs only LBP features"
    not_haar = not haar and "it runs only Haar features"
    trees = any(len(tree.nodes) > 1 for tree in cascade.trees()) and "it runs only stumps"
    tilted = any(feature.tilted for feature in haar) and "it has no tilted features"
    fractions = any(r.weight % 1 for f in haar for r in f.rects) and "it needs whole weights"
    large = largest > _OPENMV_STAGE_SIZE and (
        f"it takes at most {_OPENMV_STAGE_SIZE} trees a stage, not {largest}"
    )
    return [
        _verdict("scikit-image", "", not_lbp, trees),
        _verdict("OpenMV", "through its own converter", not_haar, trees, tilted, fractions, large),
        _verdict("cv::cuda", "in the old format: haartrain convert --old-format", tilted)
        if haar
        else _verdict("cv::cuda", "", trees),
    ]


def _verdict(runtime: str, how: str, *obstacles: str | bool) -> Verdict:
    reasons = [obstacle for obstacle in obstacles if isinstance(obstacle, str)]
    return Verdict(runtime, not reasons, "; ".join(reasons) or how)
