"""With the exact search and 3.4's weights, a stage is opencv_traincascade's, tree for tree."""

import json
from pathlib import Path

import numpy as np
import oracles
import peer_cases
import pytest

from haartrain.features.enumeration import feature_at
from haartrain.features.shapes import Family

RECORDED = json.loads((Path(__file__).parents[1] / "data" / "peer_stages.json").read_text())
CROPS = np.concatenate([peer_cases.POSITIVES, peer_cases.NEGATIVES])


@pytest.fixture(scope="module")
def flags(tmp_path_factory):
    return peer_cases.write_samples(tmp_path_factory.mktemp("samples"))


def numbers(text, width):
    return np.array(text.split(), float).reshape(-1, width)


def lbp_leaves(nodes):
    """The leaf of every sample, which shows how the codes that occur are split."""
    at = np.zeros(len(CROPS), int)
    for index, (left, right, feature, *words) in enumerate(nodes.astype(int)):
        codes = oracles.feature_values(CROPS, feature_at(Family((12, 12), "LBP"), feature))
        goes_left = np.array(words)[codes // 32] >> codes % 32 & 1
        at = np.where((at == index) if index else True, np.where(goes_left, left, right), at)
    return at.tolist()


@pytest.mark.parametrize("case", peer_cases.CASES)
def test_a_stage_equals_the_peers(case, flags, cli, tmp_path):
    assert (
        cli(
            "traincascade",
            "-data",
            tmp_path,
            *flags,
            *case.split(),
            "--search",
            "exact",
            "--band-weight",
            2,
        ).exit_code
        == 0
    )
    ours, theirs = peer_cases.read_stage(tmp_path), RECORDED[case]
    width = 11 if "LBP" in case else 4
    for (nodes, leaves), (peer_nodes, peer_leaves) in zip(
        ours["trees"], theirs["trees"], strict=True
    ):
        nodes, peer_nodes = numbers(nodes, width), numbers(peer_nodes, width)
        assert nodes[:, :3].tolist() == peer_nodes[:, :3].tolist()
        if "LBP" in case:
            assert lbp_leaves(nodes) == lbp_leaves(peer_nodes)
        else:
            assert nodes[:, 3] == pytest.approx(peer_nodes[:, 3], rel=1e-6, abs=1e-8)
        assert numbers(leaves, 1) == pytest.approx(numbers(peer_leaves, 1), rel=1e-6, abs=1e-7)
    assert ours["threshold"] == pytest.approx(theirs["threshold"], rel=1e-6, abs=1e-6)
