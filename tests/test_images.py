import struct
from pathlib import Path

import cv2
import numpy as np
import pytest
from builders import phone_jpeg, picture, smooth, text
from PIL import Image

from haartrain import images
from haartrain.errors import FileError
from haartrain.files import find_files


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".bmp", ".ppm", ".tif", ".webp", ".jfif"])
def test_pixels_are_those_of_imread(tmp_path, suffix):
    path = str(tmp_path / f"a{suffix}")
    images.write_image(path, np.dstack([smooth(30, 20, seed) for seed in range(3)]))
    assert np.array_equal(images.read_grey(path), cv2.imread(path, cv2.IMREAD_GRAYSCALE))
    assert np.array_equal(images.read_colour(path), cv2.imread(path))
    assert images.size_and_orientation(path)[0] == (30, 20)
    assert images.read_with_alpha(path)[1] is None


@pytest.mark.parametrize("suffix", [".jpg", ".png"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_size_follows_exif_as_the_pixels_do(tmp_path, suffix, orientation):
    path = phone_jpeg(tmp_path / f"a{suffix}", smooth(30, 20), orientation)
    assert images.size_and_orientation(path)[0] == images.read_grey(path).shape[::-1]


@pytest.mark.parametrize(("gain", "offset"), [(257, 0), (16, 0), (4, 7800)])
@pytest.mark.parametrize("suffix", [".png", ".tif"])
def test_deep_images_keep_their_contrast_by_the_printed_rule(tmp_path, gain, offset, suffix):
    deep = smooth(30, 20).astype(np.uint16) * gain + offset
    deep[5, 5], deep[9, 9] = 0, 65535  # Dead pixels.
    images.write_image(path := tmp_path / f"фото{suffix}", deep)
    names = {"cv2": cv2, "image": deep}
    exec("\n".join(images.STRETCH_CODE), names)
    assert np.array_equal(images.read_grey(path), names["image"])
    assert np.array_equal(images.read_colour(path)[..., 1], names["image"])
    assert names["image"].std() > 40


@pytest.mark.parametrize("suffix", [".gif", ".avif", ".jpg"])
def test_what_imread_reads_is_read(tmp_path, suffix):
    path = tmp_path / f"a{suffix}"
    if not cv2.haveImageWriter(path.name):
        pytest.skip(f"this OpenCV has no {suffix}")
    images.write_image(path, np.dstack([smooth(64, 48)] * 3))
    if suffix == ".jpg":
        path.write_bytes(path.read_bytes()[:-2])  # Its end marker.
    assert np.array_equal(images.read_grey(path), cv2.imread(str(path), cv2.IMREAD_GRAYSCALE))


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".pgm", ".bmp", ".tif", ".webp", ".jp2"])
def test_a_marked_picture_is_known_and_looks_the_same(tmp_path, suffix):
    plain, marked = tmp_path / f"a{suffix}", tmp_path / f"b{suffix}"
    for path in (plain, marked):
        images.write_image(path, smooth(64, 48), marked=path is marked)
    assert images.is_marked(marked)
    assert not images.is_marked(plain)
    assert np.array_equal(cv2.imread(str(marked)), cv2.imread(str(plain)))


def test_alpha_is_read_from_palette_images_too(tmp_path):
    image = Image.new("P", (4, 2))
    image.putpalette([0, 0, 0, 9, 9, 9])
    image.putpixel((1, 0), 1)
    image.save(tmp_path / "a.png", transparency=0)
    assert images.read_with_alpha(tmp_path / "a.png")[1].tolist() == [[0, 255, 0, 0], [0] * 4]


def test_huge_images_are_refused_from_their_header(tmp_path):
    data = bytearray(picture(tmp_path / "a.jpg").read_bytes())
    struct.pack_into(">HH", data, data.index(b"\xff\xc0") + 5, 30000, 20000)
    (tmp_path / "a.jpg").write_bytes(data)
    for path in (tmp_path / "a.jpg", text(tmp_path / "a.pgm", "P5 20000 30000 255 ")):
        with pytest.raises(FileError, match="20000x30000, past the limit"):
            images.read_grey(path)


@pytest.mark.parametrize(
    "read", [images.read_grey, images.size_and_orientation, images.read_with_alpha]
)
@pytest.mark.parametrize(
    "content", [b"", b"<html>", b"\xff\xd8\xff\xe0", b"\x89PNG\r\n\x1a\n", None]
)
def test_unreadable_files_are_named(tmp_path, read, content):
    if content is not None:
        (tmp_path / "bad.jpg").write_bytes(content)
    with pytest.raises(FileError, match=r"bad\.jpg"):
        read(tmp_path / "bad.jpg")


def test_an_unknown_suffix_is_not_written(tmp_path):
    with pytest.raises(FileError, match=r"end the name in \.png"):
        picture(tmp_path / "a.xyz")


def test_images_are_found_in_a_fixed_order_without_hidden_ones(tmp_path):
    wanted = ["B.JPG", "a.png", "z.pgm", "sub/c.Jpeg"]
    for name in [*wanted, "._a.png", ".cache/d.png", "notes.txt"]:
        text(tmp_path / name, "")
    assert [Path(path) for path in find_files(tmp_path) if images.is_image(path)] == [
        tmp_path / name for name in wanted
    ]
