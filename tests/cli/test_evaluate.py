import json
import re
from dataclasses import replace

from synthetic import QUICK, square_cascade, square_photos, write_photos

import haartrain


def test_evaluate_compares_cascades(cli, squares, tmp_path):
    args = "evaluate", squares / "cascade.xml", "frontalface_alt2", "--data", squares
    ours, stock = json.loads(cli(*args, "--json", "--report", tmp_path / "r.html").stdout)
    assert ours["recall_at_false"]["5"] > 0.9 > stock["recall_at_false"]["5"]
    assert "frontalface_alt2" in (tmp_path / "r.html").read_text(encoding="utf-8")
    narrowed = "--min-size", 26, "--match", "iou", "--json"
    [large] = json.loads(cli(*args[:2], *args[3:], *narrowed).stdout)
    assert 0 < large["objects"] < ours["objects"]
    assert re.search(r"frontalface_alt2( +\d+\.\d%){5}", cli(*args).stdout)


def test_the_stored_advice_is_used(cli, squares, here):
    haartrain.save(replace(square_cascade(), min_neighbors=31), "advised.xml")
    assert " 31 (advised)" in cli("evaluate", "advised.xml", "--data", squares).stdout


def test_it_says_when_it_scores_a_cascades_training_images(cli, here):
    write_photos("seen", square_photos(6))
    write_photos("new", square_photos(6, seed=1))
    haartrain.train("seen", output="model", **QUICK)
    assert (
        "6 of these 6 images are training images"
        in cli("evaluate", "model", "--data", "seen").stderr
    )
    assert not cli("evaluate", "model", "--data", "new").stderr


def test_it_says_when_it_scores_a_sets_train_split(cli, squares, here):
    for seed, split in enumerate(("train", "test")):
        write_photos(f"set/{split}", square_photos(2, seed))
    args = "evaluate", squares, "--data", "set"
    assert "training images" in cli(*args, "--split", "train").stderr
    assert not cli(*args).stderr
