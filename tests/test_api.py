import html.parser
import shutil

import cv2
import numpy as np
import pytest
from synthetic import faces, textures

import haartrain
from haartrain.datasets.scene import scene_of
from haartrain.demo.robots import draw_scene
from haartrain.demo.run import run_demo
from haartrain.errors import HaartrainError
from haartrain.evaluation.matching import shared_areas
from haartrain.planning.inputs import Corpus, Crop, gather
from haartrain.planning.plan import make_plan
from haartrain.samples.vec import write_vec
from haartrain.training.options import Options

QUICK = {"stages": 3, "num_neg": 300, "num_pos": 300, "augment": 2}
CROPS, BACKGROUNDS = faces(200, 16, 16), textures(20, 120, 100)


def plan_for(corpus, **options):
    plan = make_plan(corpus, Options(**options))
    return plan, {choice.name: choice.value for choice in plan.choices}


def test_the_demo_finds_its_robots(robots):
    assert (robots.judge, robots.hits / robots.objects > 0.9, robots.false < 4) == (
        "OpenCV's detector",
        True,
        True,
    )
    assert all(
        path.exists() for path in (robots.picture, robots.training.path, robots.training.report)
    )


def test_the_demo_leaves_other_folders_alone(tmp_path):
    (tmp_path / "report.html").write_text("mine")
    with pytest.raises(HaartrainError, match="not empty"):
        run_demo(tmp_path)


def test_the_demo_resumes_and_falls_back_to_our_detector(robots, cli, tmp_path, monkeypatch):
    monkeypatch.delattr(cv2, "CascadeClassifier")
    result = cli("demo", "-o", shutil.copytree(robots.picture.parent, tmp_path / "copy"))
    assert f"has no cascade detector; haartrain's found {robots.hits} of" in result.stdout
    assert (tmp_path / "copy/cascade.xml").read_bytes() == robots.training.path.read_bytes()


def test_arrays_in_and_silence_out(capfd, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    training = haartrain.train(CROPS, BACKGROUNDS, **QUICK)
    assert (training.cascade.window, len(training.cascade.stages)) == ((16, 16), 3)
    assert (capfd.readouterr(), list(tmp_path.iterdir())) == (("", ""), [])


def test_a_weak_model_gets_its_false_alarms_and_min_neighbors(cli, robots, tmp_path):
    result = cli(
        "train",
        robots.picture.parent / "data/robots.txt",
        "-o",
        tmp_path,
        "--stages",
        2,
        "--augment",
        4,
    )
    assert "window:" in result.stdout
    words = result.stdout.split("Use minNeighbors=")[1].replace(",", " ").split()
    assert (int(words[0]) > 3, words[4:8]) == (True, ["false", "alarms", "per", "image."])
    assert f"minNeighbors={words[0]})" in result.stdout


def test_validation_shares_no_source_with_training():
    image, boxes = draw_scene(np.random.default_rng(0))
    names = [f"photo{n // 3}_jpg.rf.{n}.jpg" for n in range(60)]
    plan, _ = plan_for(
        Corpus([scene_of(name, image[..., 0].copy(), boxes) for name in names]), augment=2
    )
    sources = [scene.name.split(".rf.")[0] for scene in plan.held_out]
    assert (len(sources), len(set(sources)), len(plan.backgrounds)) == (6, 2, 54)


def test_a_data_sets_own_splits_steer_nothing(robots, tmp_path):
    results = []
    for name, scale in (("a", 1), ("b", 0.5)):
        for split, numbers in (("train", range(20)), ("valid", range(20, 26))):
            for kind in ("images", "labels"):
                (tmp_path / name / split / kind).mkdir(parents=True)
            for number in numbers:
                image, boxes = draw_scene(np.random.default_rng(number))
                boxes = np.hstack([boxes[:, :2] + boxes[:, 2:] / 2, boxes[:, 2:]]) / [
                    320,
                    240,
                    320,
                    240,
                ]
                cv2.imwrite(str(tmp_path / name / split / f"images/{number}.png"), image)
                rows = np.insert(boxes * (scale if split == "valid" else 1), 0, 0, axis=1)
                np.savetxt(tmp_path / name / split / f"labels/{number}.txt", rows, "%g")
        results.append(haartrain.train(tmp_path / name, **QUICK))
    a, b = results
    assert (a.cascade, a.min_neighbors) == (b.cascade, b.min_neighbors)
    title = "The data set's valid split"
    assert a.evaluations[title][0].hits.max() > b.evaluations[title][0].hits.max()


def test_one_picture_is_pasted_and_its_recall_is_unmeasured(tmp_path):
    sprite = np.dstack([faces(1, 48, 48, strength=120)[0]] * 3 + [np.full((48, 48), 255, np.uint8)])
    sprite[:8, :8, 3] = 0
    cv2.imwrite(str(tmp_path / "logo.png"), sprite)
    training = haartrain.train(
        tmp_path / "logo.png", BACKGROUNDS, stages=6, num_neg=500, augment=600
    )
    assert "Recall is unmeasured" in training.caveats[0]
    scene = textures(1, 150, 150, seed=9)[0]
    scene[50:98, 60:108] = sprite[..., 0]
    [evaluation] = haartrain.evaluate(training.cascade, [(scene, [(60, 50, 48, 48)])])
    assert evaluation.recall_at(0) == 1


def test_vec_files_need_no_window_or_merging_and_may_be_optimistic(tmp_path):
    paths = [tmp_path / name for name in ("a.vec", "empty.vec", "b.vec")]
    for path, count in zip(paths, (80, 0, 60), strict=True):
        write_vec(path, faces(100, 18, 12, seed=count)[:count])
    assert len(gather(paths, BACKGROUNDS, None, None).crops) == 140
    training = haartrain.train(paths, BACKGROUNDS, **QUICK)
    assert (training.cascade.window, "a .vec file records no source" in training.caveats[0]) == (
        (18, 12),
        True,
    )


def test_unlabelled_objects_show_among_the_hardest_negatives_as_text(tmp_path):
    backgrounds = BACKGROUNDS[:7].copy()
    backgrounds[3, 20:36, 30:46] = CROPS[0]
    (tmp_path / "bg").mkdir()
    for number, image in enumerate(backgrounds):
        cv2.imwrite(str(tmp_path / "bg" / f"{number}&amp;'{{{{x}}}}.png"), image)
    training = haartrain.train(CROPS, tmp_path / "bg", tmp_path / "out", **{**QUICK, "stages": 12})
    assert training.hardest_negatives[0][0].endswith("3&amp;'{{x}}.png")

    texts, links, parser = [], [], html.parser.HTMLParser()
    parser.handle_data = texts.append
    parser.handle_starttag = lambda _, attrs: links.extend(
        v for k, v in attrs if k in ("src", "href")
    )
    parser.feed(training.report.read_text(encoding="utf-8"))
    assert any(text.endswith("3&amp;'{{x}}.png") for text in texts)
    assert {link[:11] for link in links} == {"data:image/"}
    assert str(tmp_path) not in "".join(texts) + training.path.read_text()


def test_mirroring_only_where_the_data_supports_it():
    symmetric = faces(200)
    lopsided = symmetric.copy()
    lopsided[:, :, :5] //= 2
    for crops, answer in ((symmetric, "yes"), (lopsided, "no")):
        corpus = Corpus(crops=[Crop("", crop) for crop in crops], backgrounds=list(BACKGROUNDS))
        assert plan_for(corpus, augment=2)[1]["mirror"] == answer


def test_specks_and_wrong_boxes_are_left_out():
    photos, true = [], 0
    for number in range(40):
        image, boxes = draw_scene(np.random.default_rng(number))
        places = np.array([(x, y, 50, 50) for x in range(0, 270, 30) for y in range(0, 190, 30)])
        empty = places[~shared_areas(places, boxes).any(axis=1)][0]
        extra = [empty, (*empty[:2], 6, 6)] if number % 8 == 0 else []
        photos.append(scene_of(str(number), image[..., 1].copy(), [*boxes, *extra]))
        true += len(boxes)
    plan, values = plan_for(Corpus(photos), validate=False, augment=8)
    assert true <= int(values["objects"]) <= true + 1  # By chance, a wrong box can pass.
    assert plan.settings.window == (24, 24)


@pytest.mark.parametrize(
    ("args", "options", "cause"),
    [
        ((CROPS,), {}, "--negatives"),
        ((CROPS.astype(float), BACKGROUNDS), {}, "uint8"),
        ((CROPS, BACKGROUNDS), {"windw": (8, 8)}, "did you mean 'window'"),
        ((CROPS, BACKGROUNDS), {"window": (2000, 8)}, "from 3 to 512"),
        ((CROPS, BACKGROUNDS), {"hit_rate": 99.5}, "hit rate"),
        ((CROPS, BACKGROUNDS), {"features": "LBP", "cells": 8}, "no order"),
        ((CROPS, BACKGROUNDS), {"label": "Sign"}, "no input has labelled boxes"),
        (("nowhere", BACKGROUNDS), {}, "does not exist"),
    ],
)
def test_bad_input_is_refused_before_the_folder_is_made(args, options, cause, tmp_path):
    with pytest.raises(HaartrainError, match=cause):
        haartrain.train(*args, output=tmp_path / "out", **options)
    assert not (tmp_path / "out").exists()
