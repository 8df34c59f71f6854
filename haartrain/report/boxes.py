"""Boxes drawn on images."""

import cv2
import numpy as np

GREEN, RED = (60, 220, 60), (50, 50, 230)


def draw_boxes(
    image: np.ndarray, boxes: np.ndarray, colour: tuple[int, int, int] = GREEN
) -> np.ndarray:
    """A BGR copy of a grey or BGR image, with the boxes (n, 4) outlined."""
    canvas = cv2.cvtColor(image, cv2.COLOR_GRAY2BGR) if image.ndim == 2 else image.copy()
    thickness = max(2, max(image.shape[:2]) // 400)
    for x, y, width, height in np.rint(boxes).astype(int).tolist():
        cv2.rectangle(canvas, (x, y), (x + width - 1, y + height - 1), colour, thickness)
    return canvas
