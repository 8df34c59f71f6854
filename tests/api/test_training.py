import html.parser
from pathlib import Path

import cv2
import numpy as np
from synthetic import QUICK, faces, square_photos, textures, write_photos

import haartrain
from haartrain import limits
from haartrain.samples.vec import write_vec
from haartrain.training.events import StageDone, Stop

CROPS, BACKGROUNDS = faces(200, 16, 16), textures(20, 120, 100)


def test_arrays_in_and_silence_out(capfd, here):
    training = haartrain.train(CROPS, BACKGROUNDS, **QUICK)
    assert training.cascade.window == (16, 16)
    assert len(training.cascade.stages) == 3
    assert capfd.readouterr() == ("", "")
    assert not list(here.iterdir())


def test_a_test_split_steers_nothing(here):
    results = []
    for name, boxed in (("a", lambda boxes: boxes), ("b", lambda boxes: [(0, 0, 30, 30)])):
        write_photos(f"{name}/train", square_photos(30))
        write_photos(
            f"{name}/test", [(image, boxed(boxes)) for image, boxes in square_photos(5, 1)]
        )
        results.append(haartrain.train(name, num_neg=300, augment=8))
    a, b = results
    assert a.cascade == b.cascade
    assert a.min_neighbors == b.min_neighbors
    title = "The data set's test split"
    assert a.evaluations[title][0].hits.max() > b.evaluations[title][0].hits.max()


def test_one_picture_is_pasted_and_its_recall_is_unmeasured(here):
    sprite = np.dstack([faces(1, 48, 48, strength=120)[0]] * 3 + [np.full((48, 48), 255, np.uint8)])
    sprite[:8, :8, 3] = 0
    cv2.imwrite("logo.png", sprite)
    training = haartrain.train("logo.png", BACKGROUNDS, num_neg=500, augment=600)
    assert "Recall is unmeasured" in training.assessment.finding
    scene = textures(1, 150, 150, seed=9)[0]
    scene[50:98, 60:108] = sprite[..., 0]
    [evaluation] = haartrain.evaluate(training, [(scene, [(60, 50, 48, 48)])])
    assert evaluation.recall_at(0) == 1


def test_vec_files_need_no_window_or_merging_and_may_be_optimistic(here):
    paths = ["a.vec", "empty.vec", "b.vec"]
    for path, count in zip(paths, (80, 0, 60), strict=True):
        write_vec(path, faces(100, 18, 12, seed=count)[:count])
    training = haartrain.train(paths, BACKGROUNDS, **QUICK)
    assert training.cascade.window == (18, 12)
    assert "a .vec file records no source" in training.caveats[0]


def test_unlabelled_objects_show_among_the_hardest_negatives_as_text(here):
    backgrounds = BACKGROUNDS[:7].copy()
    backgrounds[3, 20:36, 30:46] = CROPS[0]
    Path("bg").mkdir()
    for number, image in enumerate(backgrounds):
        cv2.imwrite(f"bg/{number}&amp;'{{{{x}}}}.png", image)
    training = haartrain.train(CROPS, here / "bg", here / "out", **QUICK | {"stages": 12})
    assert training.hardest_negatives[0][0].endswith("3&amp;'{{x}}.png")

    texts, links, parser = [], [], html.parser.HTMLParser()
    parser.handle_data = texts.append
    parser.handle_starttag = lambda _, attrs: links.extend(
        v for k, v in attrs if k in ("src", "href")
    )
    parser.feed(training.report.read_text(encoding="utf-8"))
    assert any(text.endswith("3&amp;'{{x}}.png") for text in texts)
    assert {link[:11] for link in links} == {"data:image/"}
    assert str(here) not in "".join(texts) + training.path.read_text()


def test_a_held_out_image_that_is_damaged_late_loses_nothing(here, caplog):
    write_photos("set", square_photos(10))

    def damage_all(event):
        for path in Path("set").glob("*.png") if isinstance(event, StageDone) else ():
            path.write_bytes(b"?")

    training = haartrain.train("set", output="out", progress=damage_all, **QUICK)
    assert haartrain.load("out") == training.cascade
    assert "No image could be read" in training.report.read_text(encoding="utf-8")
    assert "unreadable images" in caplog.text


def test_the_node_limit_is_a_reason_to_stop(here, monkeypatch):
    monkeypatch.setattr(limits, "MAX_CASCADE_NODES", 45)
    training = haartrain.train(CROPS, BACKGROUNDS, "out", **QUICK, stage_sizes=(20, 20, 20))
    assert training.stop is Stop.NODE_LIMIT
    assert haartrain.load("out").nodes == 40
    assert training.report.exists()
