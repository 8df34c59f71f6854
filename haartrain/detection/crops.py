"""Running stages on window-sized samples, with the detector's arithmetic."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from haartrain import threads
from haartrain.cascade import FeatureType, Stage
from haartrain.detection.program import Program, stage_sum
from haartrain.features.integral import SampleTable
from haartrain.jit import kernel
from haartrain.jit.simd import LANES, load, store

_CHUNK_PIXELS = 1 << 18  # Keeps a chunk's table in cache.


class Verdicts(NamedTuple):
    accepted: np.ndarray  # (n,) bool
    margins: np.ndarray  # (stages, n): each stage's sum, less what it needs to pass.


def judge_crops(crops: np.ndarray, feature_type: FeatureType, stages: Sequence[Stage]) -> Verdicts:
    """What the detector would make of each crop (n, h, w)."""
    program, lbp = Program.of(stages), feature_type == "LBP"

    def judge(chunk: np.ndarray) -> Verdicts:
        table = SampleTable(chunk, tilted=program.tilted)
        sums = np.zeros((len(stages), table.stride))
        _sum_stages(
            table.sums, table.norms, program.placed(table.offset), program.stages, lbp, sums
        )
        margins = sums[:, : len(chunk)] - program.stages["threshold"][:, None]
        usable = lbp | (table.norms[: len(chunk)] > 0)
        return Verdicts(usable & (margins >= 0).all(axis=0), margins)

    size = max(4 * LANES, _CHUNK_PIXELS // (crops.shape[1] * crops.shape[2]))
    parts = threads.map_all(judge, [crops[i : i + size] for i in range(0, len(crops) or 1, size)])
    return Verdicts(*(np.concatenate(column, axis=-1) for column in zip(*parts, strict=True)))


def has_contrast(crops: np.ndarray, feature_type: FeatureType) -> np.ndarray:
    """Which crops the detector would look at. With Haar features it passes over flat ones."""
    return judge_crops(crops, feature_type, stages=()).accepted


@kernel
def _sum_stages(
    table: np.ndarray,
    norms: np.ndarray,
    nodes: np.ndarray,
    stages: np.ndarray,
    lbp: bool,
    sums: np.ndarray,
) -> None:
    for origin in range(0, len(norms), LANES):
        for s in range(len(stages)):
            store(
                sums[s],
                origin,
                stage_sum(table, origin, load(norms, origin), nodes, stages[s], lbp),
            )
