import os
import shutil
from pathlib import Path

import cv2
import numpy as np
import pytest
from builders import text
from synthetic import faces, square_photos, textures, write_images, write_photos

from haartrain.api import arguments
from haartrain.errors import HaartrainError
from haartrain.files import find_files
from haartrain.planning import inputs


def gather(positives, negatives=(), window=None):
    found = inputs.gather(
        arguments.inputs("", positives), arguments.inputs("", negatives), window, None
    )
    found.account.warn()
    return found


def test_every_file_is_accounted_for_once(cli, squares, here):
    write_photos("set", square_photos(3))
    write_images("set/later", textures(2, 50, 50))
    text(Path("set/README.md"), "mine")
    Path("set/01.png").write_bytes(b"damaged")
    cli("detect", squares, "set/00.png", "--draw", "set/found")
    items = gather("set").account.items()
    assert {(item.used, item.what): len(item.names) for item in items} == {
        (True, "label files"): 1,
        (True, "labelled photos"): 2,
        (False, "unreadable images"): 1,
        (False, "photos with no label file"): 2,
        (False, "marked copies that haartrain drew"): 1,
        (False, "files that are neither images nor labels"): 1,
    }
    assert sum(len(item.names) for item in items) == len(find_files("set"))


def test_marked_copies_are_never_negatives_wherever_they_were_moved(cli, squares, here):
    write_images("neg", textures(2, 50, 50))
    shutil.copy("neg/000.png", "neg/det-000.png")
    cli("detect", squares, squares / "00.png", "--draw", "found")
    shutil.move("found/00.png", "neg/renamed.png")
    assert len(gather(faces(5), "neg").backgrounds) == 2


@pytest.mark.parametrize("way", ["same", "parent", "link", "copy", "renamed", "resaved"])
def test_the_labelled_photos_are_left_out_of_the_negatives(here, caplog, way):
    write_photos("set", square_photos(3))
    write_images("neg", textures(2, 50, 50))
    for number, path in enumerate(sorted(Path("set").glob("*.png"))):
        if way == "link":
            os.symlink(path.resolve(), f"neg/link{number}.png")
        elif way in ("copy", "renamed"):
            shutil.copy(path, "neg" if way == "copy" else f"neg/x{number}.png")
        elif way == "resaved":
            cv2.imwrite(f"neg/{path.stem}.jpg", cv2.resize(cv2.imread(str(path)), (180, 135)))
    negatives = {"same": ["set", "neg"], "parent": "."}.get(way, "neg")
    assert len(gather("set", negatives).backgrounds) == 2
    assert "positives (3)" in caplog.text


def test_an_empty_view_from_the_same_camera_is_a_good_negative(here):
    empty = textures(1, 320, 240)[0]
    shown = empty.copy()
    shown[20:32, 20:32] = faces(1, strength=99)[0]
    write_photos("set", [(shown, [(20, 20, 12, 12)])])
    write_photos("neg", [(empty, [])])
    assert len(gather("set", "neg").backgrounds) == 1


def test_copies_of_test_images_are_not_trained_on(here, caplog):
    write_photos("set/train", square_photos(3))
    write_photos("set/test", square_photos(1))
    assert len(gather("set").photos) == 2
    assert "copies of test images (1)" in caplog.text


def test_labels_for_the_test_split_alone_are_refused(here):
    write_images("set/train", textures(2, 50, 50))
    write_photos("set/test", square_photos(2))
    with pytest.raises(HaartrainError, match="none for its training images"):
        gather("set")


@pytest.mark.parametrize("with_lists", [True, False])
def test_a_project_folder_gives_its_positives_and_its_negatives(here, with_lists):
    write_images("p", faces(4))
    write_images("n", textures(3, 50, 50))
    write_images("tests", textures(2, 50, 50, seed=1))
    if with_lists:
        text(Path("pos.lst"), "".join(f"p\\00{n}.png 1 0 0 12 12\n" for n in range(4)))
        text(Path("neg.lst"), "".join(f"n\\00{n}.png\n" for n in range(3)))
    found = gather(".")
    assert len(found.photos if with_lists else found.crops) == 4
    assert len(found.backgrounds) == 3


@pytest.mark.parametrize(("size", "warned"), [((640, 480), True), ((300, 300), False)])
def test_whole_photos_given_as_crops_get_a_warning(here, caplog, size, warned):
    gather(write_images("crops", textures(2, *size)), textures(1, 50, 50))
    assert ("A crop is a picture of the object alone" in caplog.text) == warned


@pytest.mark.parametrize(("window", "most"), [(None, 72), ((128, 128), 176)])
def test_large_crops_keep_only_what_the_window_needs(here, window, most):
    [crop] = gather(write_images("crops", textures(1, 300, 300)), textures(1, 50, 50), window).crops
    assert crop.pixels.shape == (most, most)
    assert crop.size == (300, 300)


def test_an_arrays_alpha_is_its_mask_and_an_invisible_picture_is_refused(here):
    picture = cv2.cvtColor(faces(1)[0], cv2.COLOR_GRAY2BGRA)
    picture[:3, :, 3] = 0
    assert np.array_equal(gather(picture, textures(1, 50, 50)).crops[0].alpha, picture[..., 3])
    picture[..., 3] = 0
    cv2.imwrite("clear.png", picture)
    for given in (picture, "clear.png"):
        with pytest.raises(HaartrainError, match="wholly transparent"):
            gather(given, textures(1, 50, 50))
