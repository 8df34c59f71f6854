"""Writing and reading back, with OpenCV and scikit-image as the judges."""

import dataclasses
import json

import numpy as np
import pytest
import skimage.data
import skimage.feature
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree
from random_cascades import KINDS, random_cascade

from haartrain import formats
from haartrain.cascade import Cascade, HaarFeature, Node, Params, Rect, Stage, Tree
from haartrain.errors import HaartrainError
from haartrain.formats import stock
from haartrain.formats.emitting import spell

EDGE = HaarFeature((Rect(0, 0, 8, 8, -1.0), Rect(4, 0, 4, 8, 2.0)))


def of_trees(*trees):
    return Cascade((8, 8), (Stage(trees, 0.0),))


@given(st.integers(0, 2**32), st.booleans())
def test_xml_gives_back_the_same_cascade(seed, old_format):
    rng = np.random.default_rng(seed)
    cascade = random_cascade(rng, "tilted" if old_format else None)
    assert formats.loads(formats.dumps(cascade, old_format), "memory") == cascade


@pytest.mark.parametrize("suffix", [".yml", ".json", ".xml.gz", ".yaml.gz", ".json.gz"])
@pytest.mark.parametrize(("kind", "old_format"), [*((k, False) for k in KINDS), ("tilted", True)])
def test_every_syntax_means_the_same_to_opencv(tmp_path, opencv_windows, suffix, kind, old_format):
    cascade = random_cascade(np.random.default_rng(1), kind, stages=3, max_nodes=4)
    formats.save(cascade, tmp_path / "plain.xml")
    formats.save(cascade, path := tmp_path / f"other{suffix}", old_format=old_format)
    assert formats.load(path) == cascade
    assert opencv_windows(path) == opencv_windows(tmp_path / "plain.xml") != []


@pytest.fixture
def survives(tmp_path, opencv_windows):
    """Checks that rewriting a file changes nothing for OpenCV; returns the windows compared."""

    def check(path):
        cascade, compared = formats.load(path), 0
        # Few cascades fire on a face, so their first stages are compared on their own as well.
        text = path.read_bytes()
        start = dataclasses.replace(cascade, stages=cascade.stages[:2])
        (tmp_path / "cut.xml").write_bytes(_first_stages(text, 2))
        for original, model in ((path, cascade), (tmp_path / "cut.xml", start)):
            formats.save(model, copy := tmp_path / "copy.xml")
            assert formats.load(copy) == model
            expected = opencv_windows(original)
            assert opencv_windows(copy) == expected
            compared += len(expected)
        return compared

    return check


def _first_stages(text, count):
    root = etree.fromstring(text, etree.XMLParser(remove_comments=True, recover=True))
    del root.find("*/stages")[count:]
    return b'<?xml version="1.0"?>\n' + etree.tostring(root)


@pytest.mark.parametrize("name", stock.names())
def test_named_cascades_survive(survives, name):
    assert survives(stock.locate(name))


def test_stock_lbp_cascades_survive(survives, peer):
    counts = [survives(path) for path in peer.glob("share/OpenCV/lbpcascades/*.xml")]
    assert len(counts) == 5
    assert all(counts)


def test_users_cascades_survive(survives, shared):
    files = (shared / "data/userfiles").rglob("*.xml")
    counts = [survives(f) for f in files if not f.name.startswith(("stage", "params", "hog"))]
    assert len(counts) >= 12
    assert all(counts)


def test_scikit_image_runs_our_lbp_file(tmp_path, photo):
    original = skimage.data.lbp_frontal_face_cascade_filename()
    formats.save(formats.load(original), tmp_path / "ours.xml")
    theirs, ours = (
        skimage.feature.Cascade(str(path)).detect_multi_scale(photo, 1.1, 1, (24, 24), (90, 90))
        for path in (original, tmp_path / "ours.xml")
    )
    assert sorted(ours, key=str) == sorted(theirs, key=str) != []


def test_numbers_are_spelt_as_opencv_spells_them():
    reals = -1.0, 2.0, 0.0, float(np.float32(0.995)), 2.0**40
    expected = "-1. 2. 0. 9.9500000476837158e-01 1.0995116277760000e+12"
    assert " ".join(map(spell, reals)) == expected


def test_json_is_standard_json(tmp_path):
    formats.save(of_trees(Tree((Node(EDGE),), (-1.0, 1.0))), tmp_path / "a.json")
    features = json.loads((tmp_path / "a.json").read_text())["cascade"]["features"]
    assert features == [{"rects": [[0, 0, 8, 8, -1], [4, 0, 4, 8, 2]], "tilted": 0}]


def test_features_are_written_once_and_settings_are_kept():
    stump, params = Tree((Node(EDGE),), (-1.0, 1.0)), Params("RAB", 0.999, 0.4, 0.9, 2, 50, "ALL")
    text = formats.dumps(dataclasses.replace(of_trees(stump, stump), params=params))
    assert text.count(b"<rects>") == 1
    assert formats.loads(text, "memory").params == params


def test_gzip_records_no_name_or_time(tmp_path):
    formats.save(of_trees(Tree((Node(EDGE),), (-1.0, 1.0))), tmp_path / "a.xml.gz")
    assert (tmp_path / "a.xml.gz").read_bytes()[3:8] == bytes(5)


def test_a_stump_with_swapped_children_keeps_its_meaning():
    swapped = of_trees(Tree((Node(EDGE, left=-1, right=0),), (-1.0, 1.0)))
    for old_format in (False, True):
        copy = formats.loads(formats.dumps(swapped, old_format), "memory")
        assert copy == of_trees(Tree((Node(EDGE),), (1.0, -1.0)))


def test_the_old_format_refuses_what_it_cannot_hold():
    shared_node = Tree((Node(EDGE, left=1, right=1), Node(EDGE)), (-1.0, 1.0, 0.0))
    with pytest.raises(HaartrainError, match="shared nodes"):
        formats.dumps(of_trees(shared_node), old_format=True)
    with pytest.raises(HaartrainError, match="only Haar"):
        formats.dumps(random_cascade(np.random.default_rng(0), "lbp"), old_format=True)
