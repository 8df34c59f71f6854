"""OpenCV 2.4 and 3.4 weight three-band features differently, and neither records which it was."""

import dataclasses
import logging
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from haartrain.cascade import Stage
from haartrain.detection.crops import judge_crops
from haartrain.detection.program import STAGE_EPSILON
from haartrain.errors import FileError
from haartrain.features.enumeration import candidate_of
from haartrain.features.shapes import Family
from haartrain.formats import stage_folder
from haartrain.training.job import Job

_MOST = 0.8  # The share of stages, or of positives, that counts as evidence.
_CLEAR_LEAD = 0.3  # In the share of positives that pass.
_BY_CHANCE = 0.5  # The share of thresholds that a wrong weight may still meet.

log = logging.getLogger(__name__)


class _Evidence(NamedTuple):
    """How the positives fare under one weight."""

    # OpenCV sets a stage's threshold to one positive's sum, so with the right weight some positive
    # just passes every stage. That is firmer than how many pass, which a wrong weight can raise.
    thresholds_met: float
    passing: float

    @classmethod
    def of(cls, positives: np.ndarray, stages: Sequence[Stage]) -> "_Evidence":
        accepted, margins = judge_crops(positives, "HAAR", stages)
        on_threshold = abs(margins - STAGE_EPSILON) < STAGE_EPSILON / 2
        return cls(on_threshold.any(axis=1).mean(), accepted.mean())

    def outweighs(self, other: "_Evidence") -> bool:
        if self.thresholds_met >= _MOST and self.thresholds_met > other.thresholds_met:
            return True
        uncontradicted = other.thresholds_met <= max(self.thresholds_met, _BY_CHANCE)
        return uncontradicted and self.passing >= max(_MOST, other.passing + _CLEAR_LEAD)


def read_stages(job: Job, folder: Path, given: int | None) -> list[Stage]:
    """A traincascade folder's stages, under the weight that is given or that the evidence shows."""
    family, limit = job.settings.features.family, job.settings.stopping.stages
    if given or not stage_folder.needs_band_weight(folder, family, limit):
        return stage_folder.read_stages(folder, family, limit, given)
    if weight := stage_folder.band_weight_from_cascade(folder, family):
        log.info("The three-band weight is %d, by the cascade.xml beside the stages.", weight)
        return stage_folder.read_stages(folder, family, limit, weight)
    readings = {w: stage_folder.read_stages(folder, family, limit, w) for w in (2, 3)}
    evidence = {w: _Evidence.of(job.positives, stages) for w, stages in readings.items()}
    for weight, other in ((2, 3), (3, 2)):
        if evidence[weight].outweighs(evidence[other]):
            log.info("The three-band weight is %d, by how the positives pass the stages.", weight)
            return readings[weight]
    raise FileError(
        folder,
        "its stages use three-band features, and the positives do not show which weight they had; "
        "give --band-weight 2 if OpenCV 3 made them, or --band-weight 3 for OpenCV 2.4",
    )


def used_by(stages: Sequence[Stage], family: Family) -> int:
    """2 if the stages already use it, so that OpenCV 3.4 can still resume them; otherwise 3."""
    zero_sum = dataclasses.replace(family, band_weight=3)
    nodes = (node for stage in stages for tree in stage.trees for node in tree.nodes)
    return 3 if all(candidate_of(zero_sum, node.feature) for node in nodes) else 2
