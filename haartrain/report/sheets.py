"""Many small images laid out as one."""

import math
from collections.abc import Sequence

import numpy as np

from haartrain import limits
from haartrain.errors import refuse_if

_GAP = 2
_PAPER = 255


def contact_sheet(
    images: Sequence[np.ndarray] | np.ndarray, columns: int | None = None, zoom: int = 1
) -> np.ndarray:
    """Grey or BGR tiles in rows, each pixel `zoom` wide. The sheet is BGR if any tile is.

    By default it is about square. Tiles of unequal size sit in the corners of equal cells.
    """
    height = max((image.shape[0] for image in images), default=0) * zoom + _GAP
    width = max((image.shape[1] for image in images), default=0) * zoom + _GAP
    columns = columns or max(1, min(len(images), round(math.sqrt(len(images) * height / width))))
    rows = math.ceil(len(images) / columns)
    colour = any(image.ndim == 3 for image in images)
    shape = (rows * height + _GAP, columns * width + _GAP, 3 if colour else 1)
    sheet = np.full(shape, _PAPER, np.uint8)
    for index, image in enumerate(images):
        tile = np.atleast_3d(image).repeat(zoom, axis=0).repeat(zoom, axis=1)
        top, left = _GAP + index // columns * height, _GAP + index % columns * width
        sheet[top : top + tile.shape[0], left : left + tile.shape[1]] = tile
    return sheet if colour else sheet[..., 0]


def sheet_of(samples: np.ndarray, zoom: int, columns: int | None = None) -> np.ndarray:
    """A contact sheet of grey samples (n, h, w), if it is within the limit."""
    refuse_if(not len(samples), "there are no samples to show")
    refuse_if(
        samples.size * zoom**2 > limits.MAX_IMAGE_PIXELS,
        "the contact sheet would be too large; show fewer samples, or zoom less",
    )
    return contact_sheet(samples, columns and min(columns, len(samples)), zoom)
