"""Estimating the share of background windows that a cascade accepts, as mining goes."""

import numpy as np

from haartrain.training.mining.harvest import Harvest

_HEAVIEST_IMAGE = 4  # No image counts for more than so many of the median size.
# False alarms come in clumps, so a low rate is believed only on enough evidence. These are
# numbers of false alarms that the goal itself would give among the windows seen:
_FEWEST_EXPECTED = 10  # below this, nothing is proved; so many are also added, as if unseen;
_AMPLE_EXPECTED = 300  # and below this, those that were seen count double.


class Tally:
    """Only the `unspent` share of the backgrounds is visited, and those are the hard ones.

    For the rest, the `inherited` rate stands in.
    """

    def __init__(self, unspent: float, inherited: float) -> None:
        self._unspent, self._inherited = unspent, inherited
        self._counts: list[tuple[float, int]] = []
        self.windows = 0

    def add(self, harvest: Harvest, fair: bool) -> None:
        """Count a visit. One that is not a `fair` draw from the backgrounds adds only its work."""
        self.windows += harvest.tried
        if harvest.tried and fair:
            self._counts.append((harvest.passed, harvest.tried))

    def rate(self) -> float:
        return self._rate(doubt=1, unseen=0)

    def proves(self, goal: float) -> bool:
        """Whether the rate is surely under `goal`."""
        expected = self.windows * goal
        doubt = 2 if expected < _AMPLE_EXPECTED else 1
        return expected > _FEWEST_EXPECTED and self._rate(doubt, _FEWEST_EXPECTED) <= goal

    def _rate(self, doubt: float, unseen: float) -> float:
        if not self._counts:
            return self._inherited
        passed, tried = np.transpose(self._counts)
        median = np.quantile(tried, 0.5, method="lower")
        weights = np.minimum(1, _HEAVIEST_IMAGE * median / tried)
        seen = (doubt * (passed * weights).sum() + unseen) / (tried * weights).sum()
        return float(self._unspent * seen + (1 - self._unspent) * self._inherited)
