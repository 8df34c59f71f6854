import dataclasses
import json
import subprocess
import sys

import numpy as np
import pytest

import haartrain
from haartrain.evaluation.curves import NEIGHBORS
from haartrain.evaluation.matching import half_overlap, match, near_centre
from haartrain.formats import stock


def test_a_second_detection_is_false_and_doubtful_boxes_count_neither_way():
    boxes = np.array([[0, 0, 40, 40], [100, 0, 40, 40], [200, 0, 40, 40]], float)
    found = np.array([[2, 2, 40, 40], [1, 1, 38, 38], [100, 0, 40, 40], [200, 0, 70, 70]])
    for rule in (near_centre, half_overlap):
        hit, false = match(found, boxes, np.array([False, True, False]), rule)
        assert hit.tolist() == [True, False, False]
        assert false.tolist() == [True, False, False, True]


def test_average_precision_is_the_area_under_the_envelope(squares):
    [evaluation] = haartrain.evaluate(squares, squares)
    objects, rest = evaluation.objects, len(NEIGHBORS) - 2
    hits, false = np.array([objects, 1] + [0] * rest), np.array([objects, 0] + [0] * rest)
    changed = dataclasses.replace(evaluation, hits=hits, false=false)
    assert changed.average_precision == pytest.approx(1 / objects + 0.5 * (objects - 1) / objects)


@pytest.mark.parametrize(
    ("cascade", "truth", "min_size"), [("haar_car", "cars", 0), ("haar_stop_sign", "signs", 24)]
)
def test_counts_equal_the_independent_scorers(shared, cascade, truth, min_size):
    path, truth = stock.locate(cascade), shared / "data" / truth / "truth.txt"
    command = [
        sys.executable,
        shared / "tools/score.py",
        truth,
        path,
        "--json",
        "--min-size",
        str(min_size),
    ]
    theirs = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    [ours] = haartrain.evaluate(path, truth, min_size=min_size)
    assert ours.objects == theirs["objects"]
    assert np.stack([ours.hits, ours.false], axis=1).tolist() == list(
        theirs["hits_and_false_by_min_neighbors"].values()
    )
