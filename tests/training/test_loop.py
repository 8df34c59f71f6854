import cv2
import numpy as np
import pytest
from synthetic import faces, job_of, textures

from haartrain import formats, threads
from haartrain.detection.crops import judge_crops
from haartrain.errors import HaartrainError
from haartrain.training.events import Stop
from haartrain.training.loop import train_cascade

POSITIVES, BACKGROUNDS = faces(300, strength=25), textures(20, 80, 60)


def train(positives=POSITIVES, start=None, **changes):
    job = job_of(positives, BACKGROUNDS, **{"stages": 3, "num_neg": 300} | changes)
    run, stop, *_ = train_cascade(job, start)
    return run, stop, job.cascade(run.stages)


LEARNERS = [
    *({"algorithm": name, "max_depth": depth, **family}
      for name in ("DAB", "RAB", "LB", "GAB")
      for depth, family in ((1, {}), (2, {"mode": "ALL"}), (2, {"features": "LBP"}))),
    {"algorithm": "RAB", "cells": 8},
    {"algorithm": "RAB", "criterion": "misclass", "max_splits": 3, "smoothing": 1e-3},
    {"mode": "FREE", "symmetric": True},
    {"band_weight": 2},
]  # fmt: skip


@pytest.mark.parametrize("learner", LEARNERS)
def test_opencv_accepts_exactly_what_the_trainer_accepts(learner, tmp_path):
    run, _, cascade = train(hit_rate=0.97, **learner)
    formats.save(cascade, tmp_path / "c.xml")
    detector = cv2.CascadeClassifier(str(tmp_path / "c.xml"))

    def opencv(crops):
        return np.array(
            [
                len(detector.detectMultiScale(c, 1.1, 0, minSize=(12, 12), maxSize=(12, 12))) > 0
                for c in crops
            ]
        )

    last, negatives = run.history[-1], run.mined.windows[:300]
    assert opencv(POSITIVES).sum() == round(last.hit_rate * last.positives)
    assert opencv(negatives).sum() == round(last.false_alarm * last.negatives)
    crops = np.concatenate([POSITIVES, negatives, faces(200, seed=1, strength=12), POSITIVES // 4])
    assert (
        opencv(crops) == judge_crops(crops, cascade.feature_type, cascade.stages).accepted
    ).all()


@pytest.mark.parametrize("changes", [{}, {"features": "LBP"}, {"search": "exact", "stages": 2}])
def test_the_seed_alone_decides_the_file(changes):
    files = []
    for count, seed in ((1, 0), (2, 0), (7, 0), (2, 1)):
        with threads.limit(count):
            files.append(formats.dumps(train(seed=seed, **changes)[2]))
    assert files[0] == files[1] == files[2] != files[3]


def test_continuing_gives_the_same_cascade():
    assert train(start=train(stages=2)[0], stages=4)[2] == train(stages=4)[2]


def test_it_stops_at_the_false_alarm_goal():
    run, stop, _ = train(stages=20, false_alarm_goal=0.05)
    assert stop is Stop.GOAL
    assert run.mined.acceptance <= 0.05 < run.history[-1].acceptance


def test_flat_positives_are_left_out_or_refused(caplog):
    flat = POSITIVES // 8
    assert train(np.concatenate([flat[:40], POSITIVES]))[0].history[0].positives == 300
    assert "40 of 340 positives" in caplog.text
    with pytest.raises(HaartrainError, match="LBP"):
        train(flat)
    assert train(flat, features="LBP")[1] is Stop.STAGES


def test_no_usable_background_is_an_error():
    with pytest.raises(HaartrainError, match="smaller than the 12x12 window"):
        train_cascade(job_of(POSITIVES, [POSITIVES[0, :8].copy()]))
