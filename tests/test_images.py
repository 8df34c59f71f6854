import struct
from pathlib import Path

import cv2
import numpy as np
import pytest
from builders import phone_jpeg, picture, smooth, text
from PIL import Image

from haartrain import images
from haartrain.errors import FileError


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".bmp", ".ppm", ".tif", ".webp"])
def test_pixels_are_those_of_imread(tmp_path, suffix):
    path = str(tmp_path / f"a{suffix}")
    images.write_image(path, np.dstack([smooth(30, 20, seed) for seed in range(3)]))
    assert np.array_equal(images.read_grey(path), cv2.imread(path, cv2.IMREAD_GRAYSCALE))
    assert np.array_equal(images.read_colour(path), cv2.imread(path))
    assert images.image_size(path) == (30, 20)
    assert images.read_with_alpha(path)[1] is None


@pytest.mark.parametrize("suffix", [".jpg", ".png"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_size_follows_exif_as_the_pixels_do(tmp_path, suffix, orientation):
    path = phone_jpeg(tmp_path / f"a{suffix}", smooth(30, 20), orientation)
    assert images.image_size(path) == images.read_grey(path).shape[::-1]


def test_16_bit_png_keeps_its_range(tmp_path):
    grey = smooth(30, 20)
    images.write_image(tmp_path / "фото.png", grey.astype(np.uint16) * 257)
    assert np.array_equal(images.read_grey(tmp_path / "фото.png"), grey)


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


@pytest.mark.parametrize("read", [images.read_grey, images.image_size, images.read_with_alpha])
@pytest.mark.parametrize(
    "content", [b"", b"<html>", b"\xff\xd8\xff\xe0", b"\x89PNG\r\n\x1a\n", None]
)
def test_unreadable_files_are_named_without_codec_noise(tmp_path, capfd, read, content):
    if content is not None:
        (tmp_path / "bad.jpg").write_bytes(content)
    with pytest.raises(FileError, match=r"bad\.jpg"):
        read(tmp_path / "bad.jpg")
    assert capfd.readouterr().err == ""


def test_an_unknown_suffix_is_not_written(tmp_path):
    with pytest.raises(FileError, match=r"end the name in \.png"):
        picture(tmp_path / "a.xyz")


def test_images_are_found_in_a_fixed_order_without_hidden_ones(tmp_path):
    wanted = ["B.JPG", "a.png", "z.pgm", "sub/c.Jpeg"]
    for name in [*wanted, "._a.png", ".cache/d.png", "notes.txt"]:
        text(tmp_path / name, "")
    assert list(map(Path, images.find_images(tmp_path))) == [tmp_path / name for name in wanted]
