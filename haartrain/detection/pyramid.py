"""Which scales and rows OpenCV's detector visits, cut into strips for the scanner."""

import numpy as np

from haartrain import limits
from haartrain.cascade import Window
from haartrain.errors import HaartrainError

# A strip is the window rows top, top + step, … before `bottom`, on a level of width × height.
STRIP = np.dtype(
    [(name, np.int64) for name in ("level", "width", "height", "step", "top", "bottom")]
    + [("windows", np.int64), ("scale", np.float32)],
    align=True,
)

_STRIP_PIXELS = 1 << 18
_BATCH_WINDOWS = 1 << 14, 1 << 20  # Enough to be worth a call; few enough for Ctrl-C and memory.


def plan_strips(
    size: tuple[int, int],
    window: Window,
    scale_factor: float = 1.1,
    min_size: tuple[int, int] = (0, 0),
    max_size: tuple[int, int] = (0, 0),
) -> np.ndarray:
    """The strips of an image of `size` (width, height), in OpenCV's order."""
    scales = _scales(size, window, scale_factor, min_size, max_size)
    strips: list[tuple] = []
    stripes = 0
    for level, scale in enumerate(scales):
        width, height = (round(float(np.float32(side) / scale)) for side in size)
        step = 2 if scale < 2 else 1
        across, down = width - window[0] + 1, height - window[1] + 1
        # OpenCV shares each level's rows among as many stripes as the first level has, and its
        # rounding can lose the last row.
        stripes = stripes or max(1, -(-across // 32))
        down = min(down, stripes * step * max(1, -(-(down // step) // stripes)))
        tall = 2 * max(2 * window[1], _STRIP_PIXELS // (2 * width))
        for top in range(0, down if across > 0 else 0, tall):
            bottom = min(top + tall, down)
            windows = len(range(0, across, step)) * len(range(top, bottom, step))
            strips.append((level, width, height, step, top, bottom, windows, scale))
    return np.array(strips, STRIP)


def batches(strips: np.ndarray, wanted: int = 1) -> list[np.ndarray]:
    """The strips in about `wanted` runs of similar work, each fit for one call of the scanner."""
    if not len(strips):
        return []
    before = np.cumsum(strips["windows"]) - strips["windows"]
    least, most = _BATCH_WINDOWS
    batch = before // min(max(int(before[-1]) // wanted + 1, least), most)
    return np.split(strips, np.flatnonzero(np.diff(batch)) + 1) if batch[-1] else [strips]


def to_boxes(scales: np.ndarray, points: np.ndarray, window: Window) -> np.ndarray:
    """Image boxes (n, 4) for windows at `points` (n, 2) on levels of these float32 scales."""
    boxes = np.empty((len(points), 4), np.float32)
    boxes[:, :2], boxes[:, 2:] = points, window
    return np.rint(boxes * scales[:, None]).astype(np.int32)


def _scales(
    size: tuple[int, int],
    window: Window,
    factor: float,
    min_size: tuple[int, int],
    max_size: tuple[int, int],
) -> np.ndarray:
    if not limits.MIN_SCALE_FACTOR <= factor < 1e30:
        raise HaartrainError(
            f"the scale factor must be at least {limits.MIN_SCALE_FACTOR}, not {factor}"
        )
    fitting, scale = [], 1.0
    while round(window[0] * scale) <= size[0] and round(window[1] * scale) <= size[1]:
        fitting.append(scale)
        scale *= factor
    scales = np.array(fitting, np.float32)
    boxes = to_boxes(scales, np.zeros((len(scales), 2)), window)[:, 2:]
    within = (boxes >= min_size) & (boxes <= (max_size if all(max_size) else size))
    kept = within[:, 0] & within[:, 1]
    if len(scales) and not kept.any():  # OpenCV then takes the nearest scale, limits or not.
        kept[np.argmin(np.square(boxes - np.array(min_size, float)).sum(axis=1))] = True
    return scales[kept]
