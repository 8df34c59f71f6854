"""Cutting many window-sized samples of one object, as the detector will meet it.

The detector's window lands up to a pixel and half a scale step away from an object, on a level
shrunk by plain bilinear sampling. The samples are cut the same way, aliasing included.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from haartrain.cascade import Window

Box = Sequence[float] | np.ndarray  # x, y, width, height


@dataclass(frozen=True)
class Jitter:
    """The greatest change of each kind. Each sample draws its own."""

    shift: float = 0.0  # Window pixels.
    scale: float = 0.0  # The natural logarithm of the factor.
    angle: float = 0.0  # Degrees.
    occlusion: float = (
        0.0  # The width of a bar across a quarter of the samples, as a share of theirs.
    )
    sharpen: float = 0.0  # The gain on fine detail, in half of the samples.
    noise: float = 0.0  # As a share of the sample's standard deviation, in half of the samples.


def cut_samples(
    image: np.ndarray,
    box: Box,
    window: Window,
    count: int,
    jitter: Jitter,
    random: np.random.Generator,
) -> np.ndarray:
    """`count` samples (count, h, w) of a box in a grey image. The first is the box itself.

    Parts outside the image repeat its border.
    """
    draws = random.uniform(-1, 1, (count, 7))
    draws[0] = 0
    samples = np.empty((count, *window[::-1]), np.uint8)
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    warps = _warps(box, window, jitter, draws)
    for sample, warp, gain in zip(
        samples, warps, (jitter.sharpen * draws[:, 4]).tolist(), strict=True
    ):
        cv2.warpAffine(image, warp, window, sample, flags, cv2.BORDER_REPLICATE)
        if gain > 0:
            cv2.addWeighted(sample, 1 + gain, cv2.GaussianBlur(sample, (5, 5), 1), -gain, 0, sample)
    for number in np.flatnonzero(jitter.occlusion * (draws[:, 6] > 0.5)):
        _occlude(samples[number], jitter.occlusion, random)
    noisy = draws[:, 5] > 0
    spread = jitter.noise * draws[noisy, 5] * samples[0].std()
    noise = (
        random.standard_normal((len(spread), *samples.shape[1:]), np.float32)
        * spread[:, None, None]
    )
    samples[noisy] = (samples[noisy] + noise + 0.5).clip(0, 255)
    return samples


def _occlude(sample: np.ndarray, widest: float, random: np.random.Generator) -> None:
    """Draw an upright bar, like a post in front of the object, in one of the sample's own greys."""
    place, share, grey = random.random(3)
    first, width = int(place * sample.shape[1]), 1 + int(share * widest * sample.shape[1])
    sample[:, first : first + width] = sample.flat[int(grey * sample.size)]


def _warps(box: Box, window: Window, jitter: Jitter, draws: np.ndarray) -> np.ndarray:
    """The maps (count, 2, 3) from a sample's pixels to the image's."""
    x, y, width, height = box
    turn = np.exp(jitter.scale * draws[:, 0] + 1j * np.radians(jitter.angle) * draws[:, 1])
    across, down = turn * (width / window[0]), turn * (1j * height / window[1])
    middle = (np.array(window) - 1) / 2 + jitter.shift * draws[:, 2:4]
    origin = (
        complex(x + (width - 1) / 2, y + (height - 1) / 2)
        - across * middle[:, 0]
        - down * middle[:, 1]
    )
    columns = np.stack([across, down, origin], axis=1)
    return np.stack([columns.real, columns.imag], axis=1)
