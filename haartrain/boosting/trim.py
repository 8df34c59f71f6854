"""cvTrimWeights: leave the lightest samples out of the next weak learner's training."""

import numpy as np


def trim_weights(weights: np.ndarray, rate: float) -> np.ndarray:
    """The weights, with zeros for the lightest samples that together hold 1 − `rate` of the total.

    As in opencv_traincascade, the sample that crosses that share goes too, and ties with the
    lightest survivor all stay. A rate outside (0, 1) trims nothing.
    """
    if not 0 < rate < 1:
        return weights
    ascending = np.sort(weights)
    running = np.cumsum(ascending)
    crossing = int(np.searchsorted(running, (1 - rate) * running[-1]))
    return weights * (weights >= ascending[min(crossing + 1, len(weights) - 1)])
