"""Image files. OpenCV decodes, so pixels match `cv2.imread`; Pillow reads headers and alpha."""

import contextlib
import io
import os
import struct
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
from PIL import ExifTags, Image, ImageOps

from haartrain import limits
from haartrain.cascade import Window
from haartrain.errors import FileError
from haartrain.files import PathLike, read_bytes, write_atomically

SUFFIXES = (
    *(".jpg", ".jpeg", ".jpe", ".jfif", ".png", ".bmp", ".dib", ".tif", ".tiff"),
    *(".pgm", ".ppm", ".pbm", ".pnm", ".webp", ".jp2"),
)
SIDEWAYS = (5, 6, 7, 8)  # The EXIF orientations that swap width and height.
_FORMATS = ("JPEG", "PNG", "BMP", "PPM", "TIFF", "WEBP", "JPEG2000", "GIF")
_MAX_BYTES = 8 * limits.MAX_IMAGE_PIXELS  # Four uncompressed 16-bit channels.
_JPEG_FRAMES = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_DAMAGED = "is damaged, or is not a JPEG, PNG, BMP, PGM, TIFF or WebP image"


def read_grey(path: PathLike) -> np.ndarray:
    """The image as uint8 (H, W), turned upright by its EXIF orientation."""
    return _decode(path, read_bytes(path, _MAX_BYTES), cv2.IMREAD_GRAYSCALE)


def read_colour(path: PathLike) -> np.ndarray:
    """The image as uint8 BGR (H, W, 3), turned upright by its EXIF orientation."""
    return _decode(path, read_bytes(path, _MAX_BYTES), cv2.IMREAD_COLOR)


def read_with_alpha(path: PathLike) -> tuple[np.ndarray, np.ndarray | None]:
    """The grey image and its uint8 opacity, which is None if no pixel is transparent."""
    data = read_bytes(path, _MAX_BYTES)
    grey = _decode(path, data, cv2.IMREAD_GRAYSCALE)
    # OpenCV gives either alpha or the EXIF orientation, never both.
    with _opened(path, data) as image:
        if not image.has_transparency_data:
            return grey, None
        ImageOps.exif_transpose(image, in_place=True)
        alpha = np.array(image.convert("RGBA").getchannel("A"))
    if alpha.shape != grey.shape:
        raise FileError(path, "is stored rotated; save it upright as a PNG")
    return grey, alpha if alpha.min() < 255 else None


def image_size(path: PathLike) -> tuple[int, int]:
    """The width and height that `read_grey` would give."""
    return size_and_orientation(path)[0]


def size_and_orientation(path: PathLike) -> tuple[tuple[int, int], int]:
    """The upright size and the EXIF orientation, 1 if there is none. Reads only the header."""
    with _opened(path) as image:
        exif = Image.Exif()
        with contextlib.suppress(SyntaxError, struct.error):  # OpenCV ignores broken EXIF too.
            exif.load(image.info.get("exif", b""))
        orientation = exif.get(ExifTags.Base.Orientation, 1)
        size = (image.height, image.width) if orientation in SIDEWAYS else image.size
        # Whether OpenCV turns formats other than JPEG depends on its version, so ask it.
        if image.format == "TIFF" or (image.format != "JPEG" and orientation in SIDEWAYS):
            size = read_grey(path).shape[::-1]
    return size, orientation


def write_image(path: PathLike, image: np.ndarray) -> None:
    """Write a grey or BGR image atomically, in the format that its suffix names."""
    try:
        done, encoded = cv2.imencode(Path(path).suffix, image)
    except cv2.error:
        done = False
    if not done:
        raise FileError(path, "cannot be written in that format; end the name in .png")
    write_atomically(path, encoded.tobytes())


def is_image(path: PathLike) -> bool:
    """Whether the name is an image's."""
    return os.fspath(path).lower().endswith(SUFFIXES)


def find_images(folder: PathLike) -> list[str]:
    """Every image in and below a folder, in the same order on every system."""
    return find_files(folder, SUFFIXES)


def find_files(folder: PathLike, suffixes: tuple[str, ...]) -> list[str]:
    """Visible files with these suffixes: a folder's own by name, then each subfolder's."""
    found, seen = [], set()
    for parent, folders, names in os.walk(folder, followlinks=True):
        if (real := os.path.realpath(parent)) in seen:  # Links can form a loop.
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        wanted = (name for name in names if name.lower().endswith(suffixes) and name[0] != ".")
        prefix = os.path.join(parent, "")
        found += [prefix + name for name in sorted(wanted)]
    return found


def shrink(image: np.ndarray, window: Window) -> np.ndarray:
    """Stretch an image to the window as opencv_createsamples does."""
    smaller = image.shape[1] >= window[0] and image.shape[0] >= window[1]
    method = cv2.INTER_AREA if smaller else cv2.INTER_LINEAR_EXACT
    return cv2.resize(image, window, interpolation=method)


def _decode(path: PathLike, data: bytes, flags: int) -> np.ndarray:
    size = _jpeg_size(data)
    if size is None:
        with _opened(path, data) as header:
            size = header.size
    if size[0] * size[1] > limits.MAX_IMAGE_PIXELS:
        limit = f"the limit of {limits.MAX_IMAGE_PIXELS:,} pixels"
        raise FileError(path, f"is {size[0]}x{size[1]}, past {limit}; scale it down")
    try:
        # Not imread, which cannot open non-ASCII paths on Windows.
        image = cv2.imdecode(np.frombuffer(data, np.uint8), flags)
    except cv2.error:
        image = None
    if image is None:
        raise FileError(path, _DAMAGED)
    return image


def _jpeg_size(data: bytes) -> tuple[int, int] | None:
    """A plain JPEG's stored size. Mining reads thousands, and Pillow would hold the GIL longer."""
    at = 2 if data.startswith(b"\xff\xd8") else len(data)
    while at + 9 <= len(data):
        lead, marker, length, height, width = struct.unpack_from(">BBHxHH", data, at)
        if lead != 0xFF or not (0xC0 <= marker <= 0xCF or 0xDB <= marker <= 0xFE):
            break
        if marker in _JPEG_FRAMES:
            return width, height
        at += 2 + length
    return None


@contextlib.contextmanager
def _opened(path: PathLike, data: bytes | None = None) -> Iterator[Image.Image]:
    """`Image.open` without Pillow's own pixel limit, which is global and lower than ours."""
    Image.init()
    try:
        with open(path, "rb") if data is None else io.BytesIO(data) as stream:
            magic = stream.read(16)
            stream.seek(0)
            for opener, accepts in (Image.OPEN[name] for name in _FORMATS if name in Image.OPEN):
                if accepts and accepts(magic) is True:
                    yield opener(stream, "")
                    return
    except FileError:
        raise
    except (OSError, SyntaxError, ValueError, struct.error, Image.DecompressionBombError) as error:
        reason = getattr(error, "strerror", None)
        raise FileError(path, f"cannot be read ({reason})" if reason else _DAMAGED) from error
    raise FileError(path, _DAMAGED)
