"""Which booster and which weak learner."""

from dataclasses import dataclass

from haartrain import limits
from haartrain.boosting.boosters import BOOSTERS, Booster
from haartrain.errors import refuse_if
from haartrain.options import Choice, Group, Real, Switch, Whole, option

CRITERIA = ("misclass", "gini", "entropy", "square", "z")

_NODES = Whole(1, limits.MAX_TREE_NODES)
_TABLE_SMOOTHING = 1e-4


@dataclass(frozen=True)
class Boosting(Group):
    """Stumps, unless `max_depth`, `max_splits` or `cells` asks for more."""

    algorithm: str = option("algorithm", "GAB", Choice(BOOSTERS), "The booster.")
    criterion: str | None = option(
        "criterion", None, Choice(CRITERIA), "How splits are scored, if not the booster's own way."
    )
    max_depth: int | None = option("max_depth", None, _NODES, "Trees grown to this depth.")
    max_splits: int | None = option("max_splits", None, _NODES, "Best-first trees of this size.")
    cells: int = option("cells", 0, Whole(0, 256), "Look-up tables of this many cells.")
    smoothing: float | None = option(
        "smoothing", None, Real(0, 1), "Added to both class weights of a leaf."
    )
    trim_rate: float = option(
        "trim_rate", 0.95, Real(0, 1), "The share of the weight that a round trains on."
    )
    balanced: bool = option("balanced", False, Switch(), "Start each class with half the weight.")
    # The defaults of these two are OpenCV's.
    min_samples: int = option(
        "min_samples", 11, Whole(2), "The fewest that a node must hold to be split.", public=False
    )
    good_fit: float = option(
        "good_fit", 0.01, Real(0, 1), "A node with less residual is not split.", public=False
    )

    def check(self) -> None:
        refuse_if(self.cells == 1, "a look-up table needs at least 2 cells")
        refuse_if(
            self.cells and self.tree_splits > 1,
            "a weak learner is a look-up table (cells) or a tree (max_depth, max_splits), not both",
        )
        refuse_if(
            not self.booster.FITS_LABELS and self.criterion not in (None, "square"),
            f"{self.algorithm} fits real targets, so its criterion can only be 'square'",
        )

    @property
    def booster(self) -> Booster:
        return BOOSTERS[self.algorithm]

    @property
    def criterion_number(self) -> int:
        """The criterion in use, as kernels know it: its place in CRITERIA."""
        own = self.booster.TABLE_CRITERION if self.cells else self.booster.TREE_CRITERION
        return CRITERIA.index(self.criterion or own)

    @property
    def leaf_smoothing(self) -> float:
        """δ. A table needs some, because its outer cells hold few samples."""
        if self.smoothing is not None:
            return self.smoothing
        return _TABLE_SMOOTHING if self.cells else 0.0

    @property
    def tree_depth(self) -> int:
        return self.max_depth or self.max_splits or 1

    @property
    def tree_splits(self) -> int:
        return self.max_splits or min(2**self.tree_depth - 1, limits.MAX_TREE_NODES)
