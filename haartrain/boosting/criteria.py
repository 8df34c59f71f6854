"""How good a partition is, from the positive and negative mass in each of its cells.

Every score is convex in the masses, which is what lets `splits.py` bound it. Higher is better.
"""

import math

from haartrain.boosting.settings import CRITERIA
from haartrain.jit import inline

MISCLASS, GINI, ENTROPY, SQUARE, Z = range(len(CRITERIA))

_TINY = 1e-300  # Keeps an empty cell's score at 0.


@inline
def cell_score(criterion: int, positive: float, negative: float) -> float:
    """Minus the cell's impurity, give or take a term that is the same for every partition."""
    weight = positive + negative + _TINY
    if criterion == SQUARE:
        return (positive - negative) * (positive - negative) / weight
    if criterion == GINI:
        return (positive * positive + negative * negative) / weight
    if criterion == MISCLASS:
        return max(positive, negative)
    if criterion == Z:
        return -2 * math.sqrt(positive * negative)
    return positive * math.log(positive / weight + _TINY) + negative * math.log(
        negative / weight + _TINY
    )


@inline
def split_score(
    criterion: int, left_positive: float, left_negative: float, positive: float, negative: float
) -> float:
    """The score of two sides, given the left one's masses and the totals."""
    right_positive = max(positive - left_positive, 0.0)
    right_negative = max(negative - left_negative, 0.0)
    if criterion == MISCLASS:  # The sides must vote differently, as in opencv_traincascade.
        return max(left_positive + right_negative, left_negative + right_positive)
    return cell_score(criterion, left_positive, left_negative) + cell_score(
        criterion, right_positive, right_negative
    )
