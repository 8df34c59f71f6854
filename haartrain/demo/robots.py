"""The demo's scenes: robot faces among clutter made of the same kinds of parts."""

import cv2
import numpy as np

_SIZE = 320, 240
_SPRITE = 97
_CELLS = 3, 2


def draw_scene(random: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """A BGR image, and the boxes (n, 4) of its one to three robots."""
    image = cv2.resize(
        random.integers(40, 220, (3, 4, 3), np.uint8), _SIZE, interpolation=cv2.INTER_CUBIC
    )
    for _ in range(70):
        _draw_clutter(image, random)
    cell, boxes = np.array(_SIZE) // _CELLS, []
    for place in random.choice(_CELLS[0] * _CELLS[1], random.integers(1, 4), replace=False):
        side = int(random.integers(30, 90))
        x, y = cell * divmod(place, _CELLS[1]) + random.integers(cell - side)
        sprite = cv2.resize(_robot(random), (side, side), interpolation=cv2.INTER_AREA)
        patch, opacity = image[y : y + side, x : x + side], sprite[..., 3:] / 255
        patch[:] = sprite[..., :3] + (1 - opacity) * patch  # The sprite is premultiplied.
        boxes.append((x, y, side, side))
    noisy = image + random.standard_normal((*image.shape[:2], 1), np.float32) * 4
    return noisy.clip(0, 255).astype(np.uint8), np.array(boxes)


def _draw_clutter(image: np.ndarray, random: np.random.Generator) -> None:
    x, y, width, height, kind, *colour = random.integers(
        [*_SIZE, 36, 36, 3, 256, 256, 256]
    ).tolist()
    if kind == 0:
        cv2.rectangle(image, (x, y), (x + width + 3, y + height + 3), colour, -1)
    elif kind == 1:
        cv2.circle(image, (x, y), 2 + width // 3, colour, -1, cv2.LINE_AA)
    else:
        cv2.line(image, (x, y), (x + 3 * width - 54, y + 3 * height - 54), colour, 2, cv2.LINE_AA)


def _robot(random: np.random.Generator) -> np.ndarray:
    """A BGRA sprite, each a little different."""
    sprite = np.zeros((_SPRITE, _SPRITE, 4), np.uint8)
    light, dark = ((*random.integers(*span, 3).tolist(), 255) for span in ((140, 250), (0, 80)))
    apart, eye, mouth, gape = random.integers([15, 7, 12, 5], [22, 12, 24, 12]).tolist()
    cv2.line(sprite, (48, 8), (48, 20), dark, 3)
    cv2.circle(sprite, (48, 8), 5, light, -1)
    cv2.rectangle(sprite, (4, 42), (92, 62), dark, -1)
    cv2.rectangle(sprite, (12, 20), (84, 88), light, -1)
    cv2.rectangle(sprite, (12, 20), (84, 88), dark, 2)
    cv2.rectangle(sprite, (48 - mouth, 66), (48 + mouth, 66 + gape), dark, -1)
    for side in (-1, 1):
        cv2.circle(sprite, (48 + side * apart, 43), eye, dark, -1)
        cv2.circle(sprite, (48 + side * apart, 42), 2, light, -1)
    turn = cv2.getRotationMatrix2D((48, 48), random.uniform(-10, 10), 1)
    return cv2.warpAffine(sprite, turn, (_SPRITE, _SPRITE))
