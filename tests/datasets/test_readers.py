from pathlib import Path

import numpy as np
import pytest
from builders import (
    BOXES,
    FORMATS,
    boxes_of,
    coco_json,
    data_set,
    phone_jpeg,
    picture,
    text,
    voc_xml,
)

from haartrain.datasets.dataset import Box
from haartrain.datasets.readers import is_labelled, read_splits
from haartrain.errors import FileError
from haartrain.images import read_grey
from haartrain.samples.cut import crop

each_format = pytest.mark.parametrize("kind", FORMATS)


def only_boxes(path):
    (photo,) = read_splits(path)["train"].photos
    return list(photo.boxes)


def sizes(path):
    return {split: len(dataset.photos) for split, dataset in read_splits(path).items()}


@each_format
def test_all_five_formats_give_the_same_boxes(tmp_path, kind, caplog):
    for path in (data_set(tmp_path, kind), tmp_path):
        assert is_labelled(path)
        ((split, dataset),) = read_splits(path).items()
        assert split == "train"
        assert [Path(photo.path) for photo in dataset.photos] == [tmp_path / n for n in BOXES]
        assert boxes_of(dataset.select("cat")) == list(BOXES.values())
    assert not caplog.messages


@each_format
def test_a_root_gives_every_split_and_a_split_only_itself(tmp_path, kind):
    for split in ("train", "val"):
        data_set(tmp_path / split, kind)
    assert sizes(tmp_path) == {"train": 3, "valid": 3}
    ((split, dataset),) = read_splits(tmp_path / "val").items()
    assert (split, {Path(p.path).parent.name for p in dataset.photos}) == ("train", {"val"})


@each_format
def test_missing_images_are_named_and_all_missing_refused(tmp_path, kind, caplog):
    path = data_set(tmp_path, kind)
    (tmp_path / "b b.png").unlink()
    assert sizes(path) == {"train": 2}
    (warning,) = caplog.messages
    assert "missing images (1)" in warning
    assert "b b." in warning
    for image in tmp_path.glob("*.png"):
        image.unlink()
    with pytest.raises(FileError):
        read_splits(path)


def test_samples_images_and_plain_lists_are_not_labelled(tmp_path):
    image, listing = picture(tmp_path / "1.png"), text(tmp_path / "bg.txt", "1.png\n2.png\n")
    text(tmp_path / "1.txt", "a caption")
    others = text(tmp_path / "a.vec", "a.png 0"), text(tmp_path / "c.xml", "<opencv_storage/>")
    for path in (image, listing, *others, tmp_path, tmp_path / "absent"):
        assert not is_labelled(path)
        with pytest.raises(FileError, match=r"not a labelled data set|does not exist"):
            read_splits(path)


def test_rival_label_files_are_named_and_variants_passed_over(tmp_path):
    for name in ("training", "testing", "training_with_landmarks"):
        picture(tmp_path / f"{name}.png")
        text(tmp_path / f"{name}.txt", f"{name}.png 0")
    assert sizes(tmp_path) == {"train": 1, "test": 1}
    text(tmp_path / "mine.txt", "testing.png 0")
    with pytest.raises(FileError, match=r"several sets.*mine\.txt.*training\.txt"):
        read_splits(tmp_path)


def test_an_image_in_two_records_is_one_photo_and_in_one_split(tmp_path, caplog):
    picture(tmp_path / "a.png")
    text(tmp_path / "train.txt", "a.png 1 0 0 5 5\n./a.png 1 9 9 5 5")
    text(tmp_path / "val.txt", "a.png 0")
    assert only_boxes(tmp_path) == [Box(0, 0, 5, 5), Box(9, 9, 5, 5)]
    assert "an earlier split also has (1)" in caplog.text
    assert sizes(tmp_path) == {"train": 1}


def test_yolo_polygons_images_in_names_parent_paths_and_an_absent_split(tmp_path):
    root = tmp_path / "images" / "set"
    splits = "train: ../train/images\nval: ../valid/images\ntest: ../test/images\n"
    config = text(root / "data.yaml", splits + "names: [no, sign]")
    for split in ("train", "valid"):
        picture(root / split / "images/images_1.png")
        rows = "0 .5 .5 .5 .5\n1 .1 .1 .5 .2 .3 .9\n"
        text(root / split / "labels/images_1.txt", rows)
    picture(root / "valid/images/negative.png")
    assert sizes(root) == sizes(config) == {"train": 1, "valid": 2}
    for path in (root, root / "train", root / "train/images"):
        assert only_boxes(path) == [Box(20, 15, 40, 30, "no"), Box(8, 6, 32, 48, "sign")]


def test_yolo_lists_numbered_names_and_poses(tmp_path):
    picture(tmp_path / "images/train/a.png")
    text(tmp_path / "labels/train/a.txt", "3 .5 .5 .5 .5 .1 .1 2 .9 .9 2")
    text(tmp_path / "list.txt", "./images/train/a.png")
    settings = "path: /gone\ntrain: list.txt\nkpt_shape: [2, 3]\nnames:\n  3: hand"
    assert only_boxes(text(tmp_path / "hands.yaml", settings)) == [Box(20, 15, 40, 30, "hand")]


@pytest.mark.parametrize("row", ["0 40 30 20 20", "0 .5 .5 .5", "0 .5 nan .5 .5", ".5 0 0 1 1"])
def test_yolo_rows_in_pixels_or_of_another_form_are_refused(tmp_path, row):
    picture(tmp_path / "a.png")
    text(tmp_path / "a.txt", f"0 .5 .5 .5 .5\n{row}")
    with pytest.raises(FileError, match=r"a\.txt, line 2"):
        read_splits(tmp_path)


def test_voc_decimals_one_based_corners_difficult_and_a_stale_path(tmp_path, caplog):
    picture(tmp_path / "JPEGImages/a.jpg")
    picture(tmp_path / "JPEGImages/unlabelled.jpg")
    objects = [("cat", 1, 0, 10, 20, 0), ("cat", 2.5, 3.5, 10.5, 20, 1)]
    xml = voc_xml("old name.jpg", objects, extra=r"<path>C:\gone\old name.jpg</path>")
    text(tmp_path / "Annotations/a.xml", xml)
    assert only_boxes(tmp_path) == [Box(0, 0, 10, 20, "cat"), Box(1.5, 2.5, 9, 17.5, "cat", True)]
    assert "no annotation file (1)" in caplog.text


def test_voc_image_sets_are_splits(tmp_path):
    data_set(tmp_path, "voc")
    text(tmp_path / "ImageSets/Main/train.txt", "a\nempty\n")
    text(tmp_path / "ImageSets/Main/val.txt", "b b\n")
    assert sizes(tmp_path) == {"train": 2, "valid": 1}


def test_coco_iscrowd_is_doubtful_in_the_official_layout(tmp_path):
    for split in ("train2017", "val2017"):
        picture(tmp_path / split / "a.png")
        labels = coco_json({"a.png": [(1.5, 2, 3, 4)]}, iscrowd=1)
        text(tmp_path / f"annotations/instances_{split}.json", labels)
    assert sizes(tmp_path) == {"train": 1, "valid": 1}
    assert only_boxes(tmp_path) == [Box(1.5, 2, 3, 4, "cat", True)]


def test_imglab_ignore_is_doubtful(tmp_path):
    path = data_set(tmp_path, "imglab")
    text(path, path.read_text().replace("left='33'", "left='33' ignore='1'"))
    assert [box.doubtful for box in read_splits(path)["train"].photos[0].boxes] == [False, True]


@pytest.mark.parametrize("orientation", [5, 6, 7, 8])
def test_boxes_land_on_the_object_in_a_phone_jpeg_with_exif_rotation(tmp_path, orientation):
    stored = np.zeros((48, 80), np.uint8)
    stored[8:24, 16:48] = 255
    upright = read_grey(phone_jpeg(tmp_path / "a.jpg", stored, orientation))
    ignoring = voc_xml("a.jpg", [("cat", 17, 9, 48, 24, 0)], size=(80, 48))
    (box,) = only_boxes(text(tmp_path / "a.xml", ignoring))
    assert crop(upright, box).shape == (32, 16)
    assert crop(upright, box).min() > 200
    corners = ("cat", box.x + 1, box.y + 1, box.x + 16, box.y + 32, 0)
    assert only_boxes(text(tmp_path / "a.xml", voc_xml("a.jpg", [corners], (48, 80)))) == [box]


def test_an_image_resized_since_it_was_labelled_is_left_out(tmp_path, caplog):
    data_set(tmp_path, "voc")
    picture(tmp_path / "a.png", (40, 30))
    assert sizes(tmp_path) == {"train": 2}
    assert "not the one they were labelled at (1)" in caplog.text


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.xml", "<!DOCTYPE a [<!ENTITY e SYSTEM 'x'>]><annotation>&e;</annotation>", "DOCTYPE"),
        ("a.xml", "<dataset>" + "<a>" * 40 + "</a>" * 40 + "</dataset>", "nested"),
        ("a.xml", "<annotation>\n<object></annotation>", "line 2: is not valid XML"),
        ("a.xml", voc_xml("a.png", [("cat", 1, 1, "NaN", 5, 0)]), "line 2: <xmax> is 'NaN'"),
        ("a.json", "[" * 40 + "]" * 40, "nested"),
        ("a.json", "[" * 100_000, "nested"),
        ("a.json", coco_json({"a.png": [(0, 0, 1e300, 1)]}), r"annotations\[0\]\.bbox is 1e\+300"),
        ("a.json", '{"shapes": []}', "no 'images' list"),
        ("a.yaml", "a: &a [*a]", "not valid YAML|nested"),
        ("a.yaml", "train: gone", "training images, gone, are not at"),
    ],
    ids=lambda value: value[:20],
)
def test_broken_and_oversized_files_are_refused(tmp_path, name, content, cause):
    with pytest.raises(FileError, match=cause):
        read_splits(text(tmp_path / name, content))


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("signs", {"train": 110, "valid": 44}),
        ("signs/valid", {"train": 44}),
        ("formats/coco", {"train": 59}),
        ("formats/voc", {"train": 12}),
        ("formats/imglab", {"train": 4, "test": 5}),
    ],
)
def test_real_data_sets(shared, path, expected):
    assert sizes(shared / "data" / path) == expected
