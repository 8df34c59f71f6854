"""Which booster and which weak learner."""

from dataclasses import dataclass

from haartrain import limits
from haartrain.errors import check_choice, check_range, refuse_if

ALGORITHMS = ("DAB", "RAB", "LB", "GAB")
CRITERIA = ("misclass", "gini", "entropy", "square", "z")


@dataclass(frozen=True)
class Boosting:
    """Stumps, unless `max_depth`, `max_splits` or `cells` asks for more."""

    algorithm: str = "GAB"
    criterion: str | None = None  # None is the algorithm's own.
    max_depth: int | None = None  # Trees grown to a depth.
    max_splits: int | None = None  # Best-first trees.
    cells: int = 0  # Look-up tables.
    smoothing: float | None = None  # δ; None is 0 for trees and 1e-4 for tables.
    trim_rate: float = 1.0
    balanced: bool = False
    min_samples: int = 2  # The fewest that a node must hold to be split.

    def __post_init__(self) -> None:
        check_choice("algorithm", self.algorithm, ALGORITHMS)
        check_choice("criterion", self.criterion, (None, *CRITERIA))
        check_range("max_depth", self.max_depth, 1, limits.MAX_TREE_NODES, optional=True)
        check_range("max_splits", self.max_splits, 1, limits.MAX_TREE_NODES, optional=True)
        check_range("cells", self.cells or None, 2, 256, optional=True)
        check_range("smoothing", self.smoothing, 0.0, 1.0, optional=True)
        check_range("trim_rate", self.trim_rate, 0.0, 1.0)
        check_range("min_samples", self.min_samples, 2, 2**31)
        refuse_if(
            self.cells and self.tree_limits[1] > 1,
            "a weak learner is a look-up table (cells) or a tree (max_depth, max_splits), not both",
        )
        refuse_if(
            self.algorithm == "LB" and self.criterion not in (None, "square"),
            "LB fits real targets by least squares, so its criterion can only be 'square'",
        )

    @property
    def tree_limits(self) -> tuple[int, int]:
        """The greatest depth and number of splits of a tree."""
        depth = self.max_depth or self.max_splits or 1
        return depth, self.max_splits or min(2**depth - 1, limits.MAX_TREE_NODES)
