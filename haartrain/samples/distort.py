"""Many samples from one picture: turned in space, relit, and pasted onto backgrounds."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from haartrain import limits, threads
from haartrain.cascade import Window, check_window
from haartrain.errors import FileError
from haartrain.files import PathLike
from haartrain.images import read_with_alpha
from haartrain.options import Real, Whole
from haartrain.samples.backdrops import Backdrops, random_windows

_MARGIN = 2  # Around a cutout, for its softened edge.
_TASKS = 256  # Each decodes one background; more are used only to bound a task's memory.
_TASK_PIXELS = 200_000


@dataclass(frozen=True, eq=False)
class Cutout:
    """An object's picture and its opacity, both uint8 (H, W)."""

    grey: np.ndarray
    mask: np.ndarray

    @classmethod
    def read(cls, path: PathLike, background: int | None = None, tolerance: int = 80) -> "Cutout":
        """The mask is the image's alpha, else what differs from `background`, else opaque."""
        grey, mask = read_with_alpha(path)
        if mask is not None:
            way_out = "check its alpha channel"
        else:
            way_out = f"all of it is within {tolerance} of the background colour {background}"
            mask = np.full_like(grey, 255)
            if background is not None:
                mask[np.abs(grey.astype(np.int16) - background) <= tolerance] = 0
        if not mask.any():
            raise FileError(path, f"is wholly transparent; {way_out}")
        return cls(grey, mask)

    @property
    def size(self) -> tuple[int, int]:
        return self.grey.shape[1], self.grey.shape[0]


@dataclass(frozen=True)
class Distortion:
    """The greatest change of each kind. The defaults are opencv_createsamples'."""

    x_angle: float = 1.1  # Radians, about the horizontal axis.
    y_angle: float = 1.1  # About the vertical axis; tilting about x uses part of this up.
    z_angle: float = 0.5  # In the picture's plane.
    brightness: int = 40  # Grey levels.
    invert: float = 0.0  # The share of samples to turn into negatives of themselves.
    fill: int = 0  # The grey behind the object when there are no backgrounds.

    def __post_init__(self) -> None:
        for axis, angle in zip("xyz", (self.x_angle, self.y_angle, self.z_angle), strict=True):
            Real(0, 360).clean(f"the {axis} angle, in radians,", angle)
        Whole(0, 255).clean("the change of brightness", self.brightness)
        Real(0, 1).clean("the share to invert", self.invert)
        Whole(0, 255).clean("the background colour", self.fill)


class Painter:
    """Pastes random views of a cutout."""

    def __init__(self, cutout: Cutout, distortion: Distortion) -> None:
        self._size, self._distortion = np.array(cutout.size), distortion
        self._layers = _layers(cutout)

    def paste(self, behind: np.ndarray, random: np.random.Generator, whole: bool) -> np.ndarray:
        """A view on each background (n, h, w). Unless `whole`, corners may turn out of frame."""
        count, height, width = behind.shape
        views = np.empty((*behind.shape, 2), np.uint8)
        for view, matrix in zip(
            views, self._views(count, (width, height), random, whole), strict=True
        ):
            cv2.warpPerspective(self._layers, matrix, (width, height), view)
        most = self._distortion.brightness
        shift = random.integers(-most, most, (count, 1, 1), np.int16, endpoint=True)
        grey = np.clip(views[..., 0] + shift, 0, 255).astype(np.uint16)
        grey[random.random(count) < self._distortion.invert] ^= 255
        mask = views[..., 1].astype(np.uint16)
        return ((mask * grey + (255 - mask) * behind) // 255).astype(np.uint8)

    def _views(
        self, count: int, window: Window, random: np.random.Generator, whole: bool
    ) -> np.ndarray:
        """Homographies (count, 3, 3) from the layers' pixels straight to the window's."""
        # A camera this far from the turned picture sees the point (X, Y, Z) at (X, Y)/(1 + Z/d).
        distance = self._size.max() * random.uniform(2, 4, (count, 1))
        project = _rotations(self._distortion, count, random)
        project[:, 2] /= distance
        project[:, :, 2] = 0, 0, 1
        high = np.tile(self._size / 2, (count, 1))
        low = -high
        if whole:
            corners = [[x * high[0, 0], y * high[0, 1], 1] for x in (-1, 1) for y in (-1, 1)]
            seen = project @ np.transpose(corners)
            seen = seen[:, :2] / seen[:, 2:]
            low, high = seen.min(axis=2), seen.max(axis=2)
        scale = (window / (high - low)).min(axis=1)
        frame = np.eye(3) * scale[:, None, None]
        frame[:, :2, 2] = (np.array(window) - 1) / 2 - scale[:, None] * (low + high) / 2
        frame[:, 2, 2] = 1
        centre = np.eye(3)
        centre[:2, 2] = -(self._size - 1) / 2 - _MARGIN
        return frame @ project @ centre


def distorted_samples(
    cutout: Cutout,
    window: Window,
    count: int,
    backgrounds: Sequence[str],
    distortion: Distortion,
    seed: int,
) -> np.ndarray:
    """uint8 (count, h, w): views of the cutout, on parts of the backgrounds if there are any."""
    check_window(window)
    area = window[0] * window[1]
    Whole(1, limits.MAX_VEC_BYTES // (2 * area + 2)).clean("the number of samples", count)
    painter, backdrops = Painter(cutout, distortion), Backdrops(backgrounds, seed)
    samples = np.full((count, *window[::-1]), distortion.fill, np.uint8)
    tasks = min(count, max(_TASKS, math.ceil(count * area / _TASK_PIXELS)))

    def paint(task: int) -> None:
        # Interleaved, so that the first samples of the file already show many backgrounds.
        random, part = np.random.default_rng([seed, task, 1]), samples[task::tasks]
        if backgrounds:
            part[:] = random_windows(backdrops.image(task), window, len(part), random)
        part[:] = painter.paste(part, random, whole=False)

    threads.map_all(paint, range(tasks))
    backdrops.report()
    return samples


def _layers(cutout: Cutout) -> np.ndarray:
    """Grey and softened mask as (H, W, 2), with a margin."""
    grey, mask = (np.pad(layer, _MARGIN).astype(np.float32) for layer in (cutout.grey, cutout.mask))
    # Spread the object's greys outward, or the soft edge would show a halo of the old background.
    spread = cv2.blur(grey * mask, (5, 5)) / np.maximum(cv2.blur(mask, (5, 5)), 1e-3)
    layers = np.where(mask > 0, grey, spread), cv2.GaussianBlur(mask, (3, 3), 0)
    return np.rint(np.dstack(layers)).clip(0, 255).astype(np.uint8)


def _rotations(distortion: Distortion, count: int, random: np.random.Generator) -> np.ndarray:
    """Random rotation matrices (count, 3, 3), by Rodrigues' formula."""
    x, y, z = random.uniform(-1, 1, (3, count))
    y *= distortion.y_angle - np.abs(x) * min(distortion.x_angle, distortion.y_angle)
    vector = np.column_stack([x * distortion.x_angle, y, z * distortion.z_angle])
    turns = np.linalg.norm(vector, axis=1)[:, None, None] / np.pi
    cross = np.cross(np.eye(3), vector[:, None])
    return np.eye(3) + np.sinc(turns) * cross + np.sinc(turns / 2) ** 2 / 2 * (cross @ cross)
