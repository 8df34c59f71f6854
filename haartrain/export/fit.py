"""How well a cascade suits a runtime, and the obstacles that several runtimes share."""

from typing import NamedTuple

from haartrain.cascade import Cascade, HaarFeature


class Fit(NamedTuple):
    obstacles: list[str]  # Why it cannot run there.
    cautions: list[str]  # Why it would load, and then work badly.
    how: str = ""  # The way to get it there.

    @classmethod
    def of(cls, *obstacles: str, cautions: tuple[str, ...] = (), how: str = "") -> "Fit":
        """Empty reasons are those that do not apply."""
        return cls(list(filter(None, obstacles)), list(filter(None, cautions)), how)

    @property
    def runs(self) -> bool:
        return not self.obstacles

    @property
    def note(self) -> str:
        return "; ".join(self.obstacles or self.cautions) or self.how


def haar_features(cascade: Cascade) -> list[HaarFeature]:
    return [feature for feature in cascade.features() if isinstance(feature, HaarFeature)]


def unless_type(cascade: Cascade, feature_type: str) -> str:
    return "" if cascade.feature_type == feature_type else f"it runs only {feature_type} features"


def unless_stumps(cascade: Cascade) -> str:
    return "it runs only stumps" if any(len(tree.nodes) > 1 for tree in cascade.trees()) else ""


def unless_upright(cascade: Cascade) -> str:
    tilted = any(feature.tilted for feature in haar_features(cascade))
    return "it has no tilted features" if tilted else ""
