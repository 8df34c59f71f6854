import json
from pathlib import Path

import numpy as np
import pytest
from builders import (
    BOXES,
    FORMATS,
    boxes_of,
    coco_json,
    data_set,
    only_boxes,
    phone_jpeg,
    picture,
    read,
    sizes,
    text,
    voc_xml,
)

from haartrain.datasets.scene import Box, select_class
from haartrain.errors import FileError
from haartrain.images import read_grey
from haartrain.samples.cut import cut_box

each_format = pytest.mark.parametrize("kind", FORMATS)
ROW, CAT = "0 .5 .5 .5 .5\n", Box(20, 15, 40, 30, "cat")


def yolo(root, split, count=2, row=ROW):
    for number in range(count):
        picture(root / "images" / split / f"{number}.png")
        text(root / "labels" / split / f"{number}.txt", row)


@each_format
def test_every_format_gives_the_same_boxes(tmp_path, kind, caplog):
    for path in (data_set(tmp_path, kind), tmp_path):
        ((split, photos),) = select_class(read(path), "cat").items()
        assert split == "train"
        assert [Path(photo.name) for photo in photos] == [tmp_path / name for name in BOXES]
        assert boxes_of(photos) == list(BOXES.values())
    assert not caplog.messages


@each_format
def test_a_root_gives_every_split_and_a_split_only_itself(tmp_path, kind):
    for split in ("train", "val"):
        data_set(tmp_path / split, kind)
    assert sizes(tmp_path) == {"train": 3, "valid": 3}
    ((split, photos),) = read(tmp_path / "val").items()
    assert split == "train"
    assert {Path(p.name).parent.name for p in photos} == {"val"}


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
        read(path)


def test_samples_images_and_plain_lists_are_not_labelled(tmp_path):
    image, listing = picture(tmp_path / "1.png"), text(tmp_path / "bg.txt", "1.png\n2.png\n")
    text(tmp_path / "1.txt", "a caption")
    others = text(tmp_path / "a.vec", "a.png 0"), text(tmp_path / "c.xml", "<opencv_storage/>")
    for path in (image, listing, *others, tmp_path, tmp_path / "absent"):
        with pytest.raises(FileError, match=r"not a labelled data set|does not exist|no format"):
            read(path)


def test_rival_label_files_are_named_and_variants_passed_over(tmp_path):
    for name in ("training", "testing", "training_with_landmarks"):
        picture(tmp_path / f"{name}.png")
        text(tmp_path / f"{name}.txt", f"{name}.png 0")
    assert sizes(tmp_path) == {"train": 1, "test": 1}
    text(tmp_path / "train2.txt", "training.png 0")
    with pytest.raises(FileError, match=r"several sets.*train2\.txt.*training\.txt"):
        read(tmp_path)


def test_an_image_in_two_records_is_one_photo_and_in_one_split(tmp_path, caplog):
    picture(tmp_path / "a.png")
    text(tmp_path / "train.txt", "a.png 1 0 0 5 5\n./a.png 1 9 9 5 5")
    text(tmp_path / "val.txt", "a.png 0")
    assert only_boxes(tmp_path) == [Box(0, 0, 5, 5), Box(9, 9, 5, 5)]
    assert "repeats in the valid split of train images (1)" in caplog.text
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
    text(root / "valid/labels/negative.txt", "")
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
        read(tmp_path)


def test_voc_decimals_one_based_corners_difficult_and_a_stale_path(tmp_path, caplog):
    picture(tmp_path / "JPEGImages/a.jpg")
    picture(tmp_path / "JPEGImages/unlabelled.jpg")
    objects = [("cat", 1, 0, 10, 20, 0), ("cat", 2.5, 3.5, 10.5, 20, 1)]
    xml = voc_xml("old name.jpg", objects, extra=r"<path>C:\gone\old name.jpg</path>")
    text(tmp_path / "Annotations/a.xml", xml)
    assert only_boxes(tmp_path) == [Box(0, 0, 10, 20, "cat"), Box(1.5, 2.5, 9, 17.5, "cat", True)]
    assert "no label file (1)" in caplog.text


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
    assert read(path)["train"][0].doubtful.tolist() == [False, True]


@pytest.mark.parametrize("orientation", [5, 6, 7, 8])
def test_boxes_land_on_the_object_in_a_phone_jpeg_with_exif_rotation(tmp_path, orientation):
    stored = np.zeros((48, 80), np.uint8)
    stored[8:24, 16:48] = 255
    upright = read_grey(phone_jpeg(tmp_path / "a.jpg", stored, orientation))
    ignoring = voc_xml("a.jpg", [("cat", 17, 9, 48, 24, 0)], size=(80, 48))
    (box,) = only_boxes(text(tmp_path / "a.xml", ignoring))
    assert cut_box(upright, box[:4]).shape == (32, 16)
    assert cut_box(upright, box[:4]).min() > 200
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
        (
            "a.xml",
            "<!DOCTYPE a [<!ENTITY e SYSTEM 'x'>]><annotation>&e;</annotation>",
            "XML entity",
        ),
        ("a.xml", "<dataset>" + "<a>" * 40 + "</a>" * 40 + "</dataset>", "nested"),
        ("a.xml", "<annotation>\n<object></annotation>", "line 2: is not valid XML"),
        ("a.xml", voc_xml("a.png", [("cat", 1, 1, "NaN", 5, 0)]), "line 2: <xmax> is 'NaN'"),
        ("a.json", '{"file_name":' + "[" * 40 + "]" * 40 + "}", "nested"),
        ("a.json", '{"file_name":' + "[" * 100_000, "nested"),
        ("a.json", coco_json({"a.png": [(0, 0, 1e300, 1)]}), r"annotations\[0\]\.bbox is 1e\+300"),
        ("a.json", '{"annotations": [{"image_id": 1}]}', "no 'images' list"),
        ("a.yaml", "a: " + "[" * 40, "nested"),
        ("a.yaml", "train: gone", "training images are not at .*gone"),
    ],
    ids=lambda value: value[:20],
)
def test_broken_and_oversized_files_are_refused(tmp_path, name, content, cause):
    with pytest.raises(FileError, match=cause):
        read(text(tmp_path / name, content))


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


def test_yolo_photos_with_no_label_file_are_left_out_and_an_empty_file_is_a_negative(here, caplog):
    yolo(here, "train", 1)
    for name in ("empty", "todo"):
        picture(here / f"images/train/{name}.png")
    text(here / "labels/train/empty.txt", "")
    assert boxes_of(read(".")["train"]) == [[CAT[:4]], []]
    assert caplog.messages == ["left out photos with no label file (1): ./images/train/todo.png"]


@pytest.mark.parametrize("unlabelled", ["train", "val"])
def test_a_split_in_which_no_photo_has_a_label_file_is_refused(here, unlabelled):
    for split in ("train", "val"):
        yolo(here, split)
    (here / "labels" / unlabelled).rename(here / "elsewhere")
    text(here / "data.yaml", "train: images/train\nval: images/val\nnames: [cat]")
    with pytest.raises(FileError, match=r"none of the 2 images .* has a label file"):
        read(".")


def test_labels_in_a_folder_beside_the_photos(here):
    picture(here / "set/photos/a.png")
    text(here / "set/labels_my-project/a.txt", ROW)
    for path in ("set", "set/photos", "set/labels_my-project"):
        assert only_boxes(path) == [CAT._replace(label="0")]


def test_crops_beside_a_set_do_not_take_its_labels(here):
    for folder in ("images", "crops"):
        picture(here / folder / "0.png")
    text(here / "labels/0.txt", ROW)
    with pytest.raises(FileError, match="not a labelled data set"):
        read("crops")


@pytest.mark.parametrize("config", ["obj.data", "data.yaml"])
def test_cvats_exports_whose_lists_have_a_folder_too_many(here, config):
    picture(here / "set/obj_train_data/a.png")
    text(here / "set/obj_train_data/a.txt", ROW)
    text(here / "set/train.txt", "data/obj_train_data/a.png\n")
    text(here / "set/obj.names", "cat\n")
    darknets = "classes = 1\ntrain = data/train.txt\nnames = data/obj.names\n"
    text(
        here / "set" / config,
        darknets if config == "obj.data" else "train: train.txt\nnames: [cat]",
    )
    for path in ("set", f"set/{config}", "set/train.txt"):
        assert only_boxes(path) == [CAT]


def test_darknets_lists_are_splits(here):
    for split in ("train", "val", "test"):
        picture(here / f"data/obj/{split[::-1]}.png")
        text(here / f"data/obj/{split[::-1]}.txt", ROW)
        text(here / f"data/{split}.txt", f"data/obj/{split[::-1]}.png\n")
    names = {split: Path(scene.name).stem for split, (scene,) in read("data").items()}
    assert names == {"train": "niart", "valid": "lav", "test": "tset"}


def test_a_validation_key_and_a_null_test(here, caplog):
    for split in ("train", "val"):
        yolo(here, split)
    text(here / "data.yaml", "train: images/train\nvalidation: images/val\ntest: null\nnames: [a]")
    assert sizes(".") == {"train": 2, "valid": 2}
    assert not caplog.messages


@pytest.mark.parametrize(
    ("lists", "expected"),
    [
        ({"trainval": "a\nb b", "test": "empty"}, {"train": 2, "test": 1}),
        ({"train": "a", "trainval": "a\nb b", "test": "empty"}, {"train": 2, "test": 1}),
        ({"trainval": "a\nb b\nempty", "val": "empty"}, {"train": 2, "valid": 1}),
        ({"test": "empty"}, {"train": 2, "test": 1}),
        ({"train": "a\nb b\nempty", "test": "empty"}, {"train": 2, "test": 1}),
    ],
)
def test_voc_never_trains_on_a_test_image_and_loses_none(here, lists, expected):
    data_set(here, "voc")
    for name, stems in lists.items():
        text(here / f"ImageSets/Main/{name}.txt", stems)
    assert sizes(".") == expected


def test_no_image_stands_in_for_a_missing_one(here, caplog):
    for name in ("coco/images/0.png", "coco/images/a/1.png", "voc/JPEGImages/a/0.png"):
        picture(here / name)
    text(here / "coco/l.json", coco_json({"a/1.png": [(1, 1, 9, 9)], "b/0.png": [(2, 2, 9, 9)]}))
    assert only_boxes("coco") == [Box(1, 1, 9, 9, "cat")]
    assert "missing images (1): b/0.png" in caplog.text
    for folder, left in (("a", 1), ("b", 5)):
        text(
            here / f"voc/Annotations/{folder}/0.xml", voc_xml("0.png", [("cat", left, 1, 9, 9, 0)])
        )
    assert only_boxes("voc") == [Box(0, 0, 9, 9, "cat")]


@pytest.mark.parametrize(
    "keypoints", [".4 .4 2 .6 .7 1", ".4 .4 .6 .7 0 0", ".3 .3 .7 .3 .7 .7 .3 .7"]
)
def test_pose_rows_with_no_kpt_shape_give_their_boxes(here, keypoints):
    yolo(here, "train", 1, f"0 .5 .5 .5 .5 {keypoints}")
    assert only_boxes(".") == [CAT._replace(label="0")]


def test_small_polygons_in_the_middle_are_not_poses(here):
    yolo(here, "train", 1, "0 .5 .5 .6 .5 .6 .6 .5 .6")
    assert only_boxes(".") == [Box(40, 30, 8, 6, "0")]


def test_a_class_names_line_is_its_number(here):
    yolo(here, "train", 1, ROW + ROW.replace("0", "2"))
    text(here / "classes.txt", "#\n\nMülltonne\n")
    assert [box.label for box in only_boxes(".")] == ["#", "Mülltonne"]


@pytest.mark.parametrize("as_project", [False, True])
def test_vias_regions_and_its_images_that_are_not_labelled_yet(here, caplog, as_project):
    shapes = [
        {"name": "rect", "x": 20, "y": 15, "width": 40, "height": 30},
        {"name": "ellipse", "cx": 40, "cy": 31, "rx": 20, "ry": 15},
        {"name": "polygon", "all_points_x": [20, 60, 30], "all_points_y": [17, 20, 47]},
    ]
    regions = [
        {"shape_attributes": s, "region_attributes": {"n": "1", "type": "cat"}} for s in shapes
    ]
    images = {
        n: {"filename": picture(here / n).name, "regions": r}
        for n, r in (("a.png", regions), ("b.png", []))
    }
    text(here / "via.json", json.dumps({"_via_img_metadata": images} if as_project else images))
    assert only_boxes(".") == [CAT._replace(y=y) for y in (15, 16, 17)]
    assert "b.png" in caplog.text


@pytest.mark.parametrize(
    "table",
    [
        "label_name,bbox_x,bbox_y,bbox_width,bbox_height,image_name,image_width,image_height\n"
        "cat,20,15,40,30,a.png,80,60",
        "cat,20,15,40,30,a.png,80,60",
        "a.png,20,15,60,45,cat",
        "My labels\n\nFile Name;Class;X Min;Y Min;X Max;Y Max\n;;;;;\na.png;cat;20,0;15;60;45",
        "image,label,xmin,ymin,xmax,ymax\na.png,cat,.25,.25,.75,.75",
        "filename,region_shape_attributes,region_attributes\n"
        'a.png,"{""name"":""rect"",""x"":20,""y"":15,""width"":40,""height"":30}",'
        '"{""class"":""cat""}"',
    ],
)
def test_tables_of_boxes(here, table):
    picture(here / "a.png")
    assert only_boxes(text(here / "labels.csv", table)) == [CAT]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "Car 0.00 0 -1.58 587.01 173.33 614.12 200.12"),
        ("tasks.json", '[{"data": {"image": "a.png"}, "value": {"x": 1, "y": 2, "w": 3, "h": 4}}]'),
        ("boxes.csv", "which,p,q,r,s\na.png,1,2,3,4"),
        ("boxes.csv", "xmin,ymin,xmax,ymax\n1,2,3,4\n5,6,7,8"),
        ("set.tfrecord", "x"),
        ("labels.json", ""),
    ],
)
def test_a_folder_with_labels_in_an_unknown_format_is_refused_by_name(here, name, content):
    picture(here / "a.png")
    text(here / name, content)
    with pytest.raises(FileError, match=f"{name}: (seems to hold labels|is empty)"):
        read(".")


@pytest.mark.parametrize(
    ("box", "cause"), [("100 90 40 40", "resized"), ("60 40 79 59", "far corner")]
)
def test_labels_whose_boxes_mostly_lie_outside_are_refused_with_the_likely_cause(here, box, cause):
    picture(here / "a.png")
    with pytest.raises(FileError, match=f"1 of its 1 boxes lie outside .*80x60.*{cause}"):
        read(text(here / "info.txt", f"a.png 1 {box}"))


def test_a_photo_whose_only_mark_has_no_area_is_no_negative(here, caplog):
    data_set(here, "labelme")
    point = {"label": "cat", "points": [[3, 4]], "shape_type": "point"}
    text(here / "empty.json", json.dumps({"shapes": [point]}))
    assert sizes(".") == {"train": 2}
    assert "none of whose boxes has an area (1)" in caplog.text


def test_a_label_file_in_another_encoding_has_that_named(here):
    picture(here / "背景/a.png")
    for name, content in (("i.txt", "背景/a.png 0"), ("a.xml", voc_xml("背景/a.png", []))):
        with pytest.raises(FileError, match="encoding"):
            read(text(here / name, content, "gbk"))
