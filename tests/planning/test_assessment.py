import dataclasses
import re

import numpy as np
import pytest
from synthetic import (
    QUICK_FLAGS,
    faces,
    square_cascade,
    square_photos,
    textures,
    write_images,
    write_photos,
)

import haartrain
from haartrain.cascade import Stage
from haartrain.datasets.account import Account
from haartrain.datasets.scene import Scene
from haartrain.evaluation.curves import NEIGHBORS
from haartrain.planning import advice
from haartrain.planning.assessment import Verdict, assess
from haartrain.planning.trials import Trials
from haartrain.training.events import Stop

SCENES = [Scene.of(str(n), *pair) for n, pair in enumerate(square_photos(10))]


def assessed(cascade=None, scenes=SCENES, splits=None, **trials):
    cascades, tried = [("", cascade or square_cascade())], Trials(scenes, (120, 90), [], **trials)
    return assess(cascades, Stop.STAGES, tried, splits or {}, Account())


def with_threshold(threshold):
    cascade = square_cascade()
    return dataclasses.replace(cascade, stages=(Stage(cascade.stages[0].trees, threshold),))


def test_a_good_cascade_gets_working_points_with_intervals():
    result = assessed()
    assert result.verdict is Verdict.WORKS
    assert len({point.min_neighbors for point in result.points}) == len(result.points) >= 2
    for point in result.points:
        assert point.recall_range[0] <= point.recall <= point.recall_range[1] + 1e-9
        assert point.false_range[0] <= point.false_per_frame < point.false_range[1]


@pytest.mark.parametrize(
    ("threshold", "verdict"), [(9.0, Verdict.FINDS_NOTHING), (-9.0, Verdict.FIRES_EVERYWHERE)]
)
def test_a_useless_cascade_gets_a_next_step_and_no_advice(threshold, verdict):
    result = assessed(with_threshold(threshold))
    assert result.verdict is verdict
    assert result.min_neighbors is None
    assert result.next_step


def test_objects_that_training_saw_prove_nothing_but_failure():
    assert assessed(objects_are_new=False).verdict is Verdict.UNMEASURED
    assert assessed(with_threshold(9.0), objects_are_new=False).verdict is Verdict.FINDS_NOTHING


def test_a_valid_split_has_a_say_and_a_test_split_has_none():
    assert assessed(scenes=SCENES[:3], splits={"valid": SCENES[3:]}).points[0].objects == 20
    assert assessed(scenes=SCENES[:3], splits={"test": SCENES[3:]}).points[0].objects == 6


def test_advice_is_low_on_a_plateau_even_if_its_top_is_a_little_better():
    settings = np.array(NEIGHBORS)
    false = np.where(settings < 4, 9, np.where(settings < 270, 1, 0))
    curve = advice.Curve(np.where(settings <= 270, 25, 20), false, objects=25, frames=20)
    assert 4 <= advice.balanced_setting(curve, 1.25) <= 12


def test_a_failed_model_is_called_one_first_and_ends_non_zero(cli, here):
    photos = square_photos(30)
    write_photos("set/train", photos)
    write_photos("set/valid", [(image, [(0, 0, 90, 90)]) for image in textures(70, 120, 90)])
    result = cli("train", "set", "-o", "out", "--num-neg", 300, "--augment", 4)
    summary = result.stdout.split("\n\n")[2]
    assert summary.startswith("Verdict: the cascade finds nothing")
    assert "minNeighbors" not in result.stdout
    assert result.exit_code == 1
    assert haartrain.load("out").min_neighbors is None


def test_a_finished_folder_is_said_to_be_unchanged(cli, squares, here):
    args = "train", squares, "-o", "out", *QUICK_FLAGS
    assert "\nTrained " in cli(*args).stdout
    assert "its cascade is unchanged" in cli(*args).stdout


def test_with_crop_sized_negatives_every_held_out_crop_is_measured_in_a_stated_frame(here):
    crops, negatives = (
        write_images("p", faces(100, strength=99)),
        write_images("n", textures(80, 14, 14)),
    )
    training = haartrain.train(crops, negatives, num_neg=300, augment=4)
    assert training.validation.objects == 10
    assert re.search("per image of 640x480", training.assessment.finding)
    assert any("backgrounds are too small" in caveat for caveat in training.caveats)


def test_the_printed_code_stretches_deep_images_as_training_did(cli, here):
    write_photos("set", [(image.astype(np.uint16) * 4 + 7800, b) for image, b in square_photos(30)])
    output = cli("train", "set", "-o", "out", "--num-neg", 300, "--augment", 8).stdout
    code = "\n".join(re.findall(r"^    (?=\S)([a-z].*)", output, re.M))
    names = {}
    exec(code.replace("photo.png", "set/00.png"), names)
    assert len(names["boxes"]) == 2
