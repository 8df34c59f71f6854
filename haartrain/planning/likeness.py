"""Whether two images show nearly the same thing, judged by tiny copies of them."""

import cv2
import numpy as np

_SIDE = 16
_LENGTH = 1000  # Whole numbers this small multiply and add exactly, on every processor.
_COPY = 0.97  # The likeness of an image to itself, resized and saved again.


def sketch(image: np.ndarray) -> np.ndarray:
    """A vector whose direction stays when the image is resized, relit or compressed."""
    tiny = cv2.resize(image, (_SIDE, _SIDE), interpolation=cv2.INTER_AREA).ravel().astype(float)
    tiny -= tiny.mean()
    return np.rint(_LENGTH * tiny / (np.sqrt(np.square(tiny).sum()) or 1)).astype(np.float32)


def likeness(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """The correlation of every sketch in `first` with every one in `second`."""
    return first @ second.T / _LENGTH**2


def is_copy(original: np.ndarray, boxes: np.ndarray, other: np.ndarray) -> bool:
    """Whether `other` is the original at any size. An empty view of the same place is not."""
    other = cv2.resize(other, original.shape[::-1], interpolation=cv2.INTER_AREA)
    whole = 0, 0, *original.shape[::-1]
    for x, y, width, height in np.vstack([whole, boxes]).astype(int):
        part = np.s_[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)]
        if original[part].size and likeness(sketch(original[part]), sketch(other[part])) < _COPY:
            return False
    return True
