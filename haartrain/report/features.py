"""Pictures of what a cascade looks at."""

import itertools

import cv2
import numpy as np

from haartrain.cascade import Cascade, Feature, HaarFeature, LbpFeature, Rect, corners

_TILE_SIDE = 168  # About this many pixels along the longer side.
_OPACITY = 0.55
_ADDED, _SUBTRACTED, _OUTLINE = (40, 165, 255), (200, 95, 20), (255, 255, 255)  # BGR.
_PLAIN = 160  # The grey of a missing backdrop.


def draw_features(
    cascade: Cascade, backdrop: np.ndarray | None = None, count: int = 12
) -> list[np.ndarray]:
    """BGR tiles of the first features: orange where pixels are added, blue where subtracted.

    `backdrop` is a grey or BGR picture of the object with values from 0 to 255, of any size.
    """
    width, height = cascade.window
    zoom = max(1, round(_TILE_SIDE / max(width, height)))
    picture = np.full((1, 1), _PLAIN) if backdrop is None else backdrop
    size = width * zoom, height * zoom
    smooth = cv2.resize(picture.clip(0, 255).astype(np.uint8), size, interpolation=cv2.INTER_CUBIC)
    canvas = np.broadcast_to(np.atleast_3d(smooth), (size[1], size[0], 3))
    return [_tile(canvas, feature, zoom) for feature in itertools.islice(cascade.features(), count)]


def _tile(canvas: np.ndarray, feature: Feature, zoom: int) -> np.ndarray:
    shape = _grid(feature) if isinstance(feature, LbpFeature) else feature
    last = np.array(canvas.shape[1::-1]) - 1  # Keeps outlines on the window's edge in sight.
    outlines = [
        np.minimum(np.array(corners(rect, shape.tilted))[[0, 1, 3, 2]] * zoom, last).astype(
            np.int32
        )
        for rect in shape.rects
    ]
    # Rectangles overlap, so a pixel's colour follows its net weight.
    weights = np.zeros(canvas.shape[:2])
    for rect, outline in zip(shape.rects, outlines, strict=True):
        weights += rect.weight * cv2.fillConvexPoly(np.zeros_like(weights), outline, (1,))
    tile = canvas.copy()
    for covered, colour in ((weights > 0, _ADDED), (weights < 0, _SUBTRACTED)):
        tile[covered] = (1 - _OPACITY) * tile[covered] + _OPACITY * np.array(colour)
    return cv2.polylines(tile, outlines, True, _OUTLINE, 1, cv2.LINE_AA)


def _grid(feature: LbpFeature) -> HaarFeature:
    """The nine cells, signed as each outer one is compared with the centre."""
    x, y, width, height = feature
    cells = (
        Rect(x + i * width, y + j * height, width, height, -1 if i == j == 1 else 1)
        for i, j in itertools.product(range(3), repeat=2)
    )
    return HaarFeature(tuple(cells))
