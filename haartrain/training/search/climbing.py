"""The fast search's kernel: screen a random draw, then walk the best few uphill.

Good features have good neighbours, so this finds nearly all of the best feature's gain from a
small fraction of the family, at a cost that barely depends on the window.
"""

from typing import NamedTuple

import numpy as np

from haartrain.boosting.splits import MAX_BINS, fill_histogram
from haartrain.features.shapes import SHAPE, X
from haartrain.jit import inline, int64, kernel
from haartrain.training.search.placement import Space, draw, place
from haartrain.training.search.scoring import Samples, Scratch, fill_codes
from haartrain.training.search.screening import Coarse, class_weights, screen_codes, screen_haar

# Changes to (x, y, a, b, u, v): shift, grow from one edge, grow about a point, displace.
_STEPS = np.array(
    [
        [1, 0, 0, 0, 0, 0],
        [0, 1, 0, 0, 0, 0],
        [0, 0, 1, 0, 0, 0],
        [0, 0, 0, 1, 0, 0],
        [-1, 0, 1, 0, 0, 0],
        [0, -1, 0, 1, 0, 0],
        [-2, 0, 1, 0, 0, 0],
        [0, -2, 0, 1, 0, 0],
        [0, 0, 0, 0, 1, 0],
        [0, 0, 0, 0, 0, 1],
        [1, 0, 0, 0, -1, 0],
        [0, 1, 0, 0, 0, -1],
    ]
)
_MOVES = np.stack([_STEPS, -_STEPS], axis=1).reshape(-1, 6)
_FIXED_SHAPE_MOVES = 16
_MAX_TRIALS = 200


class Team(NamedTuple):
    """One independent search. Its candidates starts with the best of its previous round."""

    candidates: np.ndarray  # (n, 7) candidates
    scores: np.ndarray  # (n,)
    finalists: np.ndarray  # (climbers, 7)
    finalist_scores: np.ndarray
    trial: np.ndarray  # (7,)
    values: np.ndarray  # int16, one per sample.


@kernel
def search(
    team: Team,
    kept: int,
    seed: int,
    space: Space,
    samples: Samples,
    coarse: Coarse,
    masses: np.ndarray,
    criterion: int,
    scratch: Scratch,
) -> None:
    """Redraw the candidates after its first `kept` rows, score it, and fill in the finalists.

    Each finalist also replaces its starting point in the candidates.
    """
    candidates, scores, trial = team.candidates, team.scores, team.trial
    context = (
        space,
        samples,
        coarse,
        masses,
        criterion,
        class_weights(coarse),
        scratch,
        team.values,
    )
    state = np.uint64(seed)
    for i in range(len(candidates)):
        if i >= kept:
            state = draw(candidates[i], space, scratch.offsets, state)
        scores[i] = _score(candidates[i], *context)
    ceiling = np.inf
    for climber in range(len(team.finalists)):
        start = _best_below(scores, ceiling, team.finalist_scores[:climber])
        here, ceiling = candidates[start], scores[start]
        moves = len(_MOVES) if space.templates.displaced[here[SHAPE]] else _FIXED_SHAPE_MOVES
        stride = max(1, min(space.width, space.height) // 16)
        move = failures = 0
        for _ in range(_MAX_TRIALS):
            trial[SHAPE] = here[SHAPE]
            for k in range(6):
                trial[X + k] = here[X + k] + stride * _MOVES[move, k]
            score = _score(trial, *context)
            if score > scores[start]:  # Keep going the same way.
                scores[start], failures = score, 0
                _copy(trial, here)
                continue
            move, failures = (move + 1) % moves, failures + 1
            if failures == moves:
                stride, failures = stride // 2, 0
                if not stride:
                    break
        _copy(here, team.finalists[climber])
        team.finalist_scores[climber] = scores[start]


@inline
def _best_below(scores: np.ndarray, ceiling: float, taken: np.ndarray) -> int:
    """The best row under `ceiling`, passing over duplicates of the peaks already reached."""
    best, top = 0, -np.inf
    for i in range(len(scores)):
        if top < scores[i] < ceiling:
            fresh = True
            for peak in taken:
                fresh &= peak != scores[i]
            if fresh:
                best, top = i, scores[i]
    return best


@inline
def _copy(source: np.ndarray, target: np.ndarray) -> None:
    for k in range(len(source)):
        target[k] = source[k]


@inline
def _score(
    candidate: np.ndarray,
    space: Space,
    samples: Samples,
    coarse: Coarse,
    masses: np.ndarray,
    criterion: int,
    totals: tuple[float, float],
    scratch: Scratch,
    values: np.ndarray,
) -> float:
    if not place(candidate, space, scratch.offsets):
        return -np.inf
    if samples.lbp:
        fill_codes(candidate, space, samples, scratch)
        histogram = scratch.work.histogram
        positive, negative = fill_histogram(scratch.bins, int64(MAX_BINS), masses, histogram)
        return screen_codes(histogram, criterion, positive, negative)
    factors, corners = (
        space.templates.factors[candidate[SHAPE]],
        space.templates.counts[candidate[SHAPE]],
    )
    return screen_haar(coarse, scratch.offsets, factors, corners, criterion, totals, values)
