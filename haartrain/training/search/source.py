"""A stage's samples as the booster's source: which features to score, and which one won."""

import threading
from typing import NamedTuple

import numpy as np

from haartrain import threads
from haartrain.boosting.source import Partition, choose_cuts, cut_values
from haartrain.boosting.splits import bin_count
from haartrain.cascade import Feature, HaarFeature
from haartrain.features.enumeration import candidates_at
from haartrain.features.integral import SampleTable
from haartrain.features.shapes import CANDIDATE_FIELDS
from haartrain.features.values import LBP_CODES, corner_points
from haartrain.jit.simd import aligned_zeros
from haartrain.training.search.climbing import Team, search
from haartrain.training.search.placement import Space
from haartrain.training.search.scoring import Samples, Scratch, best_candidate, feature_values
from haartrain.training.search.screening import Coarse, coarse_table, quantise_weights
from haartrain.training.settings import Features

# The teams are fixed by the settings, not by the threads, so that every machine gets one result.
_DRAWS_PER_TEAM, _CLIMBERS, _FINALISTS = 400, 4, 2
_POOLING = 0.5  # Of similar LBP codes. The exact search does none, to match OpenCV.
_KEPT = _DRAWS_PER_TEAM // 10


class _Question(NamedTuple):
    masses: np.ndarray  # Flat.
    criterion: int
    bins: int
    table: bool
    pooling: float


class _Winner(NamedTuple):
    candidate: np.ndarray | None
    score: float
    below: float
    above: float


class FeatureSearch:
    """Finds the feature that best partitions weighted positives and negatives."""

    def __init__(
        self,
        positives: np.ndarray,
        negatives: np.ndarray,
        settings: Features,
        random: np.random.Generator,
    ) -> None:
        self.positives, self.samples = len(positives), len(positives) + len(negatives)
        self.mirrored = False  # Whether to swap the winner for its mirror image.
        self._family = family = settings.family
        self._exact, self._random = settings.search == "exact", random
        self._crops, self._symmetric = (positives, negatives), settings.symmetric
        table, self._space, self._samples = self._lay_out(positives, negatives)
        self._table = table
        # A feature that does not sum to zero also responds to brightness, so it needs more range.
        largest = 2.0 if family.band_weight == 3 else 8.0
        self._coarse = Coarse(
            np.zeros(0, np.int16) if self._samples.lbp else coarse_table(table, largest),
            aligned_zeros(2 * table.stride, np.uint16).reshape(2, -1),
            len(positives),
            table.count,
        )
        self._teams = [self._new_team() for _ in range(2 * settings.effort)]
        self._kept = 0

    def _lay_out(self, *groups: np.ndarray) -> tuple[SampleTable, Space, Samples]:
        family = self._family
        table = SampleTable(*groups, tilted=family.tilted)
        space = Space(family.templates, *family.window, table.stride, self._symmetric)
        return (
            table,
            space,
            Samples(table.sums, table.norms, table.count, family.feature_type == "LBP"),
        )

    def _new_team(self) -> tuple[Team, Scratch]:
        team = Team(
            np.zeros((_DRAWS_PER_TEAM, CANDIDATE_FIELDS), np.int32),
            np.zeros(_DRAWS_PER_TEAM),
            np.zeros((_CLIMBERS, CANDIDATE_FIELDS), np.int32),
            np.zeros(_CLIMBERS),
            np.zeros(CANDIDATE_FIELDS, np.int32),
            aligned_zeros(self._table.stride, np.int16),
        )
        return team, Scratch.allocate(self._table.stride)

    def change_sides(self) -> None:
        """In a symmetric search, take the next tree's features from the other half."""
        self.mirrored = self._symmetric and not self.mirrored

    def best_partition(
        self, masses: np.ndarray, criterion: int, cells: int
    ) -> Partition[Feature] | None:
        question = _Question(
            masses.ravel(),
            criterion,
            cells or bin_count(len(masses)),
            cells > 0,
            0.0 if self._exact else _POOLING,
        )
        winner = self._search_fast(question)
        if self._exact:
            winner = self._search_all(question, floor=winner.score)
        scratch = self._teams[0][1]
        if winner.candidate is not None and self.mirrored:
            mirror = self._family.mirror(winner.candidate)
            winner = self._judge(mirror[None], question, scratch)
        if winner.candidate is None:
            return None
        feature = self._family.feature(winner.candidate)
        if isinstance(feature, HaarFeature):
            values = self._values(feature, scratch)
            cuts = choose_cuts(values, winner.below, winner.above, cells)
            return cut_values(feature, winner.score, values, cuts)
        self._judge(winner.candidate[None], question, scratch)
        left = np.zeros(LBP_CODES, np.bool_)
        left[scratch.work.order[: int(winner.above)]] = True
        codes = int.from_bytes(np.packbits(left, bitorder="little").tobytes(), "little")
        sides = (~left).view(np.uint8).take(scratch.bins[: len(masses)])
        return Partition(feature, winner.score, sides, codes=codes)

    def _search_fast(self, question: _Question) -> _Winner:
        quantise_weights(question.masses, self._coarse.positives, self._coarse.weights)
        shared = self._space, self._samples, self._coarse, question.masses, question.criterion

        def run(job: tuple[tuple[Team, Scratch], int]) -> _Winner:
            (team, scratch), seed = job
            search(team, self._kept, seed, *shared, scratch)
            team.candidates[:_KEPT] = team.candidates[
                np.argsort(-team.scores, kind="stable")[:_KEPT]
            ]
            best = np.argsort(-team.finalist_scores, kind="stable")[:_FINALISTS]
            return _best_of(team.finalists[best], self._space, self._samples, question, scratch)

        seeds = self._random.integers(2**63, size=len(self._teams)).tolist()
        winners = threads.map_all(run, list(zip(self._teams, seeds, strict=True)))
        self._kept = _KEPT
        return _first_best(winners)

    def _search_all(self, question: _Question, floor: float) -> _Winner:
        """Every feature in OpenCV's order. A good `floor` spares most of them any sorting."""
        masses, scratches = question.masses.reshape(-1, 2), threading.local()
        # Trimmed samples have no say in a cut, though they do set the range of a table's cells.
        present = masses.any(axis=1) | question.table
        table, space, samples = self._lay_out(np.concatenate(self._crops)[present])
        question = question._replace(masses=masses[present].ravel())
        if not question.table:
            question = question._replace(bins=bin_count(table.count))

        def run(origin: tuple[int, int]) -> _Winner:
            if not hasattr(scratches, "own"):
                scratches.own = Scratch.allocate(table.stride)
            candidates = candidates_at(self._family, *origin)
            return _best_of(candidates, space, samples, question, scratches.own, floor)

        return _first_best(threads.map_all(run, list(np.ndindex(self._family.window))))

    def _judge(self, candidates: np.ndarray, question: _Question, scratch: Scratch) -> _Winner:
        """The best of candidates that may lie anywhere in the window."""
        space = self._space._replace(left_half=False)
        return _best_of(candidates, space, self._samples, question, scratch)

    def _values(self, feature: HaarFeature, scratch: Scratch) -> np.ndarray:
        offsets = [self._table.offset(x, y, feature.tilted) for x, y in corner_points(feature)]
        scratch.offsets[: len(offsets)] = offsets
        weights = np.array([*(rect.weight for rect in feature.rects), 0][:3], np.float32)
        feature_values(self._samples, scratch.offsets, weights, scratch.values)
        return scratch.values[: self._table.count]


def _best_of(
    candidates: np.ndarray,
    space: Space,
    samples: Samples,
    question: _Question,
    scratch: Scratch,
    floor: float = -np.inf,
) -> _Winner:
    row, *found = best_candidate(candidates, space, samples, *question, floor, scratch)
    return _Winner(candidates[row] if row >= 0 else None, *found)


def _first_best(winners: list[_Winner]) -> _Winner:
    return max(winners, key=lambda winner: np.float32(winner.score))
