"""OpenCV's .vec files of grey samples. The header gives a count and an area, but no shape."""

import logging
import struct
from collections.abc import Sequence

import numpy as np

from haartrain import limits
from haartrain.cascade import Window
from haartrain.errors import FileError, refuse_if
from haartrain.files import PathLike, read_bytes
from haartrain.outputs import write_file
from haartrain.samples import rows

_HEADER = struct.Struct("<ii4x")

log = logging.getLogger(__name__)


def read_vec(path: PathLike, window: Window | None = None) -> np.ndarray:
    """Every whole sample, as uint8 (n, h, w). With no window, the samples reveal their shape."""
    flat = _read_flat(path)
    if not len(flat):
        log.warning("%s holds no samples", path)
        return np.empty((0, *(window or (0, 0))[::-1]), np.uint8)
    area = flat.shape[1]
    if window is None:
        width = rows.likely_width(flat)
        if width is None:
            raise FileError(path, f"its samples' shape is unclear; give one of {_sizes(area)}")
        return flat.reshape(len(flat), -1, width)
    asked = "{}x{}".format(*window)
    if window[0] * window[1] != area:
        width = rows.likely_width(flat)
        hint = f"; they look like {width}x{area // width}" if width else ""
        cause = f"its samples have {area} pixels, so they are not {asked}"
        raise FileError(path, f"{cause}. Sizes that fit: {_sizes(area)}{hint}")
    if width := rows.better_width(flat, window[0]):
        cause = f"its rows do not line up as {asked}, but do as {width}x{area // width}"
        raise FileError(path, f"{cause}; use that size")
    return flat.reshape(len(flat), window[1], window[0])


def read_vecs(paths: Sequence[PathLike], window: Window | None = None) -> np.ndarray:
    """The samples of several files, in order. With no window, the first samples set it."""
    parts = []
    for path in paths:
        if len(part := read_vec(path, window)):
            parts.append(part)
            window = part.shape[2], part.shape[1]
    refuse_if(not parts, "none of the .vec files holds a sample")
    return np.concatenate(parts)


def write_vec(path: PathLike, samples: np.ndarray) -> None:
    """Write uint8 samples (n, h, w) atomically."""
    count, height, width = samples.shape
    records = np.zeros(count, _record(width * height))
    records["pixels"] = samples.reshape(count, width * height)
    write_file(path, _HEADER.pack(count, width * height) + records.data)


def _record(area: int) -> np.dtype:
    return np.dtype([("gap", "u1"), ("pixels", "<u2", (area,))])


def _read_flat(path: PathLike) -> np.ndarray:
    """The samples as (n, area). The file's length decides n: the header is often wrong."""
    data = read_bytes(path, limits.MAX_VEC_BYTES)
    if not data:
        return np.empty((0, 0), np.uint8)
    announced, area = _HEADER.unpack_from(data) if len(data) >= _HEADER.size else (0, 0)
    if not rows.widths(area):
        sides = f"{limits.MIN_WINDOW_SIDE} to {limits.MAX_WINDOW_SIDE} pixels a side"
        raise FileError(path, f"is not a .vec file of samples from {sides}")
    count, spare = divmod(len(data) - _HEADER.size, _record(area).itemsize)
    pixels = np.frombuffer(data, _record(area), count, _HEADER.size)["pixels"]
    if pixels.max(initial=0) > 255:
        number = int(np.argmax(pixels.max(axis=1) > 255)) + 1
        raise FileError(path, f"is damaged: sample {number} has pixels above 255; make it again")
    if count and (spare or count != announced):
        held = f"{count} and part of another" if spare else count
        log.warning("%s announces %d samples and holds %s; using %d", path, announced, held, count)
    return pixels.astype(np.uint8)


def _sizes(area: int) -> str:
    return ", ".join(f"{width}x{area // width}" for width in rows.widths(area))
