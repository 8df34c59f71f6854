import numpy as np
import pytest
from synthetic import faces, job_of, textures

from haartrain.detection.crops import judge_crops
from haartrain.training.goals import RateGoal
from haartrain.training.search.source import FeatureSearch
from haartrain.training.stage import train_stage

POSITIVES, NEGATIVES = faces(1000, strength=20), textures(600, 12, 12)


def train(index=0, **options):
    events, settings = [], job_of(POSITIVES, [], **options).settings
    search = FeatureSearch(POSITIVES, NEGATIVES, settings.features, np.random.default_rng(0))
    goal = RateGoal.of_stage(index, settings.stages)
    stage, rates = train_stage(search, settings.boosting, goal, index, events.append)
    assert rates == events[-1]
    return stage, events


def test_a_stage_ends_with_the_first_tree_that_meets_both_rates():
    stage, events = train(false_alarm=(0.2,))
    assert [event.false_alarm <= 0.2 for event in events] == [False] * (len(events) - 1) + [True]
    assert all(
        event.hit_rate >= 0.996 for event in events
    )  # In float32, 0.995 of 1000 allows 4 misses.
    assert judge_crops(POSITIVES, "HAAR", [stage]).accepted.mean() == events[-1].hit_rate
    assert judge_crops(NEGATIVES, "HAAR", [stage]).accepted.mean() == events[-1].false_alarm


def test_a_hit_rate_of_one_is_honoured():
    assert train(hit_rate=(1.0,))[1][-1].hit_rate == 1


@pytest.mark.parametrize(("index", "trees"), [(0, 2), (1, 30)])
def test_a_schedule_of_sizes_overrides_the_false_alarm_rate(index, trees):
    assert len(train(index, stage_sizes=(2, 30))[0].trees) == trees


def test_the_last_rate_of_a_schedule_repeats():
    last = train(5, hit_rate=(1.0, 0.9), false_alarm=(0.9, 0.05))[1][-1]
    assert last.hit_rate < 0.95
    assert last.false_alarm <= 0.05


def test_a_cap_on_splits_ends_the_stage():
    stage, _ = train(false_alarm=(0.0,), max_splits=3, max_stage_splits=7)
    assert [len(tree.nodes) for tree in stage.trees] == [3, 3, 3]


def test_symmetric_training_takes_the_halves_in_turn():
    stage, events = train(symmetric=True, stage_sizes=(8,))
    rects = [tree.nodes[0].feature.rects[0] for tree in stage.trees]
    sides = np.array([2 * rect.x + rect.width - 12 for rect in rects])
    assert (sides[::2] <= 0).all()
    assert (sides[1::2] >= 0).all()
    assert [event.mirrored for event in events] == [False, True] * 4
