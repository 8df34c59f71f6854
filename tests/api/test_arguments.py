import cv2
import numpy as np
import pytest
from synthetic import QUICK, faces, square_cascade, square_photos, textures

import haartrain
from haartrain.errors import HaartrainError

CROPS, BACKGROUNDS, PAIRS = faces(40, 16, 16), textures(4, 90, 70), square_photos(3)
ONE_STAGE = QUICK | {"stages": 1}


def test_every_spelling_of_the_arguments_trains_the_same_cascade():
    plain = haartrain.train(CROPS, BACKGROUNDS, window=(12, 12), algorithm="RAB", **ONE_STAGE)
    colour = [cv2.cvtColor(crop, cv2.COLOR_GRAY2BGR) for crop in CROPS]
    for positives, window in ((colour, [12, 12]), (iter(CROPS), 12)):
        options = {"window": window, "algorithm": "rab", "label": None, **ONE_STAGE}
        assert haartrain.train(positives, list(BACKGROUNDS), **options).cascade == plain.cascade


def test_pairs_train_with_no_negatives_and_the_result_can_be_saved(tmp_path):
    training = haartrain.train(PAIRS, None, stage_sizes=5, **ONE_STAGE)
    haartrain.save(training, tmp_path / "a.xml")
    assert haartrain.load(tmp_path / "a.xml") == training.cascade


def test_evaluate_takes_a_detector_one_pair_and_any_min_neighbors():
    [result] = haartrain.evaluate(haartrain.CascadeClassifier(square_cascade()), PAIRS[0])
    assert result.objects == 2
    assert result.at(30)["hits"] >= result.at(31)["hits"] >= result.at(35)["hits"]


@pytest.mark.parametrize(
    ("args", "options", "cause"),
    [
        ((CROPS,), {}, "--negatives"),
        ((CROPS.astype(float), BACKGROUNDS), {}, "uint8"),
        (([*CROPS, None], BACKGROUNDS), {}, "positive 40 must be"),
        ((7, BACKGROUNDS), {}, "cannot be 7"),
        ((CROPS, PAIRS), {}, "has boxes"),
        (([(PAIRS[0][0], [[2, 3, 30, 30, 1]] * 4)],), {}, "rows of four numbers"),
        (([(PAIRS[0][0], [[2, 3, 30, -1]])],), {}, "above 0"),
        (([(PAIRS[0][0], [[200, 300, 30, 30]])],), {}, "lie outside"),
        ((CROPS, BACKGROUNDS), {"windw": (8, 8)}, "did you mean 'window'"),
        ((CROPS, BACKGROUNDS), {"window": (2000, 8)}, "from 3 to 512"),
        ((CROPS, BACKGROUNDS), {"window": 512}, "at most 65,536 pixels"),
        ((CROPS, BACKGROUNDS), {"window": 3}, "Haar features need"),
        ((CROPS, BACKGROUNDS), {"hit_rate": 99.5}, "hit_rate"),
        ((CROPS, BACKGROUNDS), {"threads": "many"}, "threads"),
        ((CROPS, BACKGROUNDS), {"compare": 3}, "cannot be 3"),
        ((CROPS, BACKGROUNDS), {"features": "LBP", "cells": 8}, "no order"),
        ((CROPS, BACKGROUNDS), {"features": "LBP", "mode": "ALL"}, "no effect"),
        ((CROPS, BACKGROUNDS), {"label": "Sign"}, "no input has boxes"),
        (("nowhere", BACKGROUNDS), {}, "does not exist"),
    ],
)
def test_bad_input_is_refused_before_the_folder_is_made(args, options, cause, tmp_path):
    with pytest.raises(HaartrainError, match=cause):
        haartrain.train(*args, output=tmp_path / "out", **options)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: haartrain.train_classifier(CROPS, CROPS, stages=3), "'stages' has no effect"),
        (lambda: haartrain.evaluate(square_cascade(), PAIRS, label="cat"), "no label or split"),
        (lambda: haartrain.evaluate(square_cascade(), CROPS), "labelled data set"),
        (lambda: haartrain.save(np.zeros(3), "a.xml"), "is not a cascade"),
        (lambda: haartrain.load(None), "must be a path"),
    ],
)
def test_the_other_calls_check_their_arguments_too(call, cause):
    with pytest.raises(HaartrainError, match=cause):
        call()
