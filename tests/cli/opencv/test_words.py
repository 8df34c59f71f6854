import importlib
import shlex

import click
import pytest

NEEDED = "-data d -vec v -bg b"


def parse(tool, line):
    command = importlib.import_module(f"haartrain.cli.opencv.{tool}").command
    words = shlex.split(line if tool == "createsamples" else f"{NEEDED} {line}")
    return command.make_context(tool, words).params


@pytest.mark.parametrize(
    ("tool", "line", "expected"),
    [
        ("createsamples", "maxzangle 0.25", {"maxzangle": 0.25}),
        ("createsamples", "- maxyangle -0.4", {"maxyangle": -0.4}),
        ("createsamples", "-maxzangel 1", {"maxzangle": 1}),
        ("createsamples", "-neg rooms.txt", {"bg": "rooms.txt"}),
        ("createsamples", "–w 20 --h=30", {"w": 20, "h": 30}),
        ("createsamples", "-bgcolor 256", {"bgcolor": 255}),
        ("createsamples", "-num 1,500", {"num": 1500}),
        ("traincascade", "-numPos 54.0 -precalcValBufSize 512MB", {"numPos": 54}),
        ("traincascade", "-nstages 7 -minhitrate 0,99", {"numStages": 7, "minHitRate": 0.99}),
        ("traincascade", "-numPso 5", {"numPos": 5}),
        ("traincascade", "-numPos 9 -npos 5", {"numPos": 9}),
        ("haartraining", "-nosym -numStages 3", {"symmetric": False, "nstages": 3}),
    ],
)
def test_a_word_that_can_mean_only_one_flag_is_honoured_and_named(tool, line, expected, caplog):
    assert parse(tool, line).items() >= expected.items()
    assert caplog.messages[0].startswith("read ")


@pytest.mark.parametrize(
    ("tool", "line", "skipped", "expected"),
    [
        ("createsamples", "-num 40 rings.txt -w 9", "rings.txt", {"num": 40, "w": 9}),
        ("createsamples", "-num 40 info -vec v", "info", {"info": None, "vec": "v"}),
        ("createsamples", "-maxangle 2", "-maxangle 2", {"maxzangle": 0.5}),
        ("createsamples", "-show stray", "stray", {"show": 4}),
        ("traincascade", "-mem 300 -nsplits 2", "-mem 300 -nsplits 2", {}),
        ("traincascade", "-nosym -numPos 30", "-nosym", {"numPos": 30}),
        ("traincascade", "-num 30", "-num 30", {"numPos": 2000, "numNeg": 1000}),
        ("traincascade", "-featureType HARR", "-featureType HARR", {"featureType": "HAAR"}),
        ("haartraining", "-mode FULL", "-mode FULL", {"mode": "BASIC"}),
    ],
)
def test_other_words_are_skipped_and_named(tool, line, skipped, expected, caplog):
    assert parse(tool, line).items() >= expected.items()
    assert caplog.messages == [f"skipped these words, as OpenCV does: {skipped}"]


def test_a_clean_line_gets_no_warning(caplog):
    parse("traincascade", "-numPos 10 -minHitRate .99 -acceptanceRatioBreakValue 1e-5 -bt gab")
    assert not caplog.messages


@pytest.mark.parametrize("line", ["-numPos many", "-numPos", "-bt XYZ", "-numStages 0"])
def test_a_value_that_would_ruin_opencvs_run_too_is_refused(line):
    with pytest.raises(click.UsageError) as refusal:
        parse("traincascade", line)
    assert line.split()[0] in refusal.value.format_message()
