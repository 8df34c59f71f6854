"""Image files. OpenCV decodes them, so an 8-bit image has the pixels that `cv2.imread` gives."""

import io
import os
import zlib
from typing import NamedTuple

import cv2
import imagesize
import numpy as np

from haartrain import limits
from haartrain.cascade import Window
from haartrain.errors import FileError, reason_for
from haartrain.files import PathLike, read_bytes
from haartrain.outputs import write_file

_JPEG_SUFFIXES = (".jpg", ".jpeg", ".jpe", ".jfif")
_GREY_SUFFIXES = (".pgm", ".pbm")
# The last two are listed so that they are named as unreadable, and do not vanish in silence.
SUFFIXES = (
    *_JPEG_SUFFIXES,
    *_GREY_SUFFIXES,
    *(".png", ".bmp", ".dib", ".tif", ".tiff", ".ppm", ".pnm", ".pam", ".pfm", ".webp", ".jp2"),
    *(".gif", ".avif", ".hdr", ".ras", ".heic", ".heif"),
)
SIDEWAYS = (5, 6, 7, 8)  # The EXIF orientations that swap width and height.

# The lines of Python that do what `to_eight_bits` does.
STRETCH_CODE = (
    "low, high = cv2.minMaxLoc(cv2.medianBlur(image.astype('float32'), 3))[:2]",
    "image = ((image - low) * (255 / (high - low or 1))).clip(0, 255).round().astype('uint8')",
)

# Ends every picture that is meant for people, such as a photo with boxes drawn on it, so that it
# is never taken for data. Decoders ignore it; to JPEG 2000 and AVIF it is a valid, empty box.
_MARK = b"\0\0\0\x20freemarked copy by haartrain"
_MAX_BYTES = 8 * limits.MAX_IMAGE_PIXELS  # Four uncompressed 16-bit channels.
_JPEG_START, _JPEG_END = b"\xff\xd8", b"\xff\xd9"
_GLANCE_BYTES = 2048


class Glance(NamedTuple):
    """What a file's two ends tell, without decoding it."""

    fingerprint: int  # Equal for equal files, and seldom for others.
    marked: bool
    fault: str  # Why it cannot be an image, or empty.


def read_grey(path: PathLike) -> np.ndarray:
    """The image as uint8 (H, W), turned upright by its EXIF orientation."""
    return to_eight_bits(read_at_depth(path))


def read_at_depth(path: PathLike) -> np.ndarray:
    """As `read_grey`, but with as many bits as the file has."""
    image = _decode(path, cv2.IMREAD_GRAYSCALE | cv2.IMREAD_ANYDEPTH)
    return image if image.ndim == 2 else cv2.cvtColor(image, cv2.COLOR_BGR2GRAY)  # As PFM does.


def read_colour(path: PathLike) -> np.ndarray:
    """The image as uint8 BGR (H, W, 3). One of more than 8 bits gives `read_grey`'s greys."""
    image = _decode(path, cv2.IMREAD_COLOR | cv2.IMREAD_ANYDEPTH)
    return image if image.dtype == np.uint8 else cv2.cvtColor(read_grey(path), cv2.COLOR_GRAY2BGR)


def read_with_alpha(path: PathLike) -> tuple[np.ndarray, np.ndarray | None]:
    """The grey image and its uint8 opacity, which is None if no pixel is transparent."""
    grey = read_grey(path)
    if _is_jpeg(path) or _decode(path, cv2.IMREAD_UNCHANGED).shape[2:] != (4,):
        return grey, None
    from PIL import Image, ImageOps  # OpenCV gives either alpha or the EXIF orientation.

    try:
        with Image.open(path) as image:
            alpha = np.array(ImageOps.exif_transpose(image).convert("RGBA").getchannel("A"))
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
        raise FileError(path, f"has an alpha channel that cannot be read ({error})") from error
    if alpha.shape != grey.shape:
        raise FileError(path, "is stored rotated; save it upright as a PNG")
    return grey, alpha if alpha.min() < 255 else None


def to_eight_bits(image: np.ndarray) -> np.ndarray:
    """A grey image as uint8. One of more bits is stretched from its darkest to its brightest.

    Cameras fill only a part of 16 bits. The median keeps a lone dead pixel from setting the range.
    """
    if image.dtype == np.uint8:
        return image
    image = np.nan_to_num(image)
    low, high = cv2.minMaxLoc(cv2.medianBlur(image.astype(np.float32), 3))[:2]
    return ((image - low) * (255 / (high - low or 1))).clip(0, 255).round().astype(np.uint8)


def size_and_orientation(path: PathLike) -> tuple[tuple[int, int], int]:
    """The width and height that `read_grey` gives, and a JPEG's EXIF orientation or else 1."""
    if not _is_jpeg(path):  # Whether OpenCV turns other formats depends on its version.
        return read_at_depth(path).shape[::-1], 1
    data = read_bytes(path, _MAX_BYTES)
    size = imagesize.get(io.BytesIO(data))
    if min(size) <= 0:
        raise FileError(path, _fault(data) or _DAMAGED)
    return size, imagesize.get_info(io.BytesIO(data), dpi=False, colors=False).rotation


def glance(path: PathLike) -> Glance:
    try:
        with open(path, "rb", buffering=0) as file:
            start = file.read(_GLANCE_BYTES)
            size = file.seek(0, os.SEEK_END)
            file.seek(size // 2)
            middle = file.read(_GLANCE_BYTES)
            file.seek(max(0, size - _GLANCE_BYTES))
            end = file.read(_GLANCE_BYTES)
    except OSError as error:
        return Glance(0, False, f"cannot be read ({reason_for(error)})")
    return Glance(size << 32 | zlib.crc32(start + middle + end), end.endswith(_MARK), _fault(start))


def is_marked(path: PathLike) -> bool:
    """Whether haartrain wrote this picture for people to look at."""
    return glance(path).marked


def encode(image: np.ndarray, name: PathLike, marked: bool = False) -> bytes:
    """A grey or BGR image in the format that the name's suffix stands for."""
    suffix = ".jpg" if _is_jpeg(name) else os.path.splitext(name)[1].lower()
    if suffix in _GREY_SUFFIXES and image.ndim == 3:
        image = cv2.cvtColor(image, cv2.COLOR_BGR2GRAY)
    if not cv2.haveImageWriter(f"a{suffix}"):
        raise FileError(name, "cannot be written in that format; end the name in .png")
    try:
        done, encoded = cv2.imencode(suffix, image)
    except cv2.error:
        done = False
    if not done:
        raise FileError(name, "cannot hold an image of this size or kind; end the name in .png")
    return encoded.tobytes() + (_MARK if marked else b"")


def write_image(path: PathLike, image: np.ndarray, marked: bool = False) -> None:
    """`marked` is for a picture that people look at, and that must never be trained on."""
    write_file(path, encode(image, path, marked))


def is_image(path: PathLike) -> bool:
    """Whether the name is an image's."""
    return os.fspath(path).lower().endswith(SUFFIXES)


def shrink(image: np.ndarray, window: Window) -> np.ndarray:
    """Stretch an image to the window as opencv_createsamples does."""
    smaller = image.shape[1] >= window[0] and image.shape[0] >= window[1]
    method = cv2.INTER_AREA if smaller else cv2.INTER_LINEAR_EXACT
    return cv2.resize(image, window, interpolation=method)


_DAMAGED = "is damaged, or is in no format that this OpenCV reads"


def _is_jpeg(path: PathLike) -> bool:
    return os.fspath(path).lower().endswith(_JPEG_SUFFIXES)


def _decode(path: PathLike, flags: int) -> np.ndarray:
    data = read_bytes(path, _MAX_BYTES)
    width, height = imagesize.get(io.BytesIO(data), exif_rotation=False)
    if width * height > limits.MAX_IMAGE_PIXELS:
        limit = f"the limit of {limits.MAX_IMAGE_PIXELS:,} pixels"
        raise FileError(path, f"is {width}x{height}, past {limit}; scale it down")
    if data.startswith(_JPEG_START) and width > 0:
        data += _JPEG_END  # As imread supplies it, for a file that was cut short.
    try:
        # Not imread, which cannot open non-ASCII paths on Windows.
        image = cv2.imdecode(np.frombuffer(data, np.uint8), flags)
    except cv2.error:
        image = None
    if image is None:
        raise FileError(path, _fault(data) or _DAMAGED)
    return image


def _fault(start: bytes) -> str:
    """What is wrong with a file that starts like this, if it is a common mishap."""
    if not start:
        return "is empty"
    if start.startswith(b"version https://git-lfs"):
        return "is a Git LFS pointer; run `git lfs pull`"
    if start[4:8] == b"ftyp" and b"avif" not in start[8:32]:
        return "is HEIC, which OpenCV cannot read; convert it to JPEG"
    return ""
