"""opencv_performance's flags, matching rule and table."""

import dataclasses
import time
from pathlib import Path
from typing import Any

import click
import numpy as np

from haartrain import formats, threads
from haartrain.cli.console import say
from haartrain.cli.opencv.shared import announce, flag, own_flags
from haartrain.cli.opencv.words import OpenCVCommand
from haartrain.outputs import claim, protect_inputs

_RULE = "+================================+======+======+======+"
_POSITIVE = click.FloatRange(0, min_open=True)


@click.command(cls=OpenCVCommand)
@flag("-data", required=True, metavar="CASCADE", help="A cascade file or stage folder.")
@flag("-info", required=True, metavar="FILE", help="Images with their true boxes.")
@flag("-maxSizeDiff", "max_ratio", type=_POSITIVE, default=1.5)
@flag("-maxPosDiff", "max_offset", type=_POSITIVE, default=0.3)
@flag("-sf", "scale_factor", default=1.2)
@flag("-ni", "no_images", is_flag=True, help="Write no det-NAME images beside the originals.")
@flag("-nos", "stages", default=-1, help="Use only this many stages.")
@flag("-rs", "rows", type=click.IntRange(0, 100_000), default=40, metavar="N", help="ROC rows.")
@flag("-w", default=24, help="The window of a haartraining folder.")
@flag("-h", default=24)
@own_flags
def command(**flags: Any) -> None:
    """Count hits, misses and false alarms as opencv_performance does."""
    announce("opencv_performance")
    with threads.limit(flags["threads"]):
        _count(flags)


def _count(flags: dict[str, Any]) -> None:
    from haartrain.datasets.account import Account
    from haartrain.datasets.sources import read_splits
    from haartrain.detection.detector import Detector
    from haartrain.evaluation.performance import tally
    from haartrain.images import is_marked, read_colour, write_image
    from haartrain.report.boxes import draw_boxes

    cascade = formats.load(
        flags["data"], band_weight=flags["band_weight"], window=(flags["w"], flags["h"])
    )
    if flags["stages"] > 0:
        cascade = dataclasses.replace(cascade, stages=cascade.stages[: flags["stages"]])
    account = Account()
    scenes = [scene for split in read_splits(flags["info"], account).values() for scene in split]
    account.warn()
    marked = [Path(scene.name).with_name(f"det-{Path(scene.name).name}") for scene in scenes]
    if not flags["no_images"]:
        protect_inputs(marked, [scene.name for scene in scenes])
        claim(marked, is_marked)
    detector, tallies, began = Detector(cascade), [], time.perf_counter()
    say(f"{_RULE}\n|            File Name           | Hits |Missed| False|\n{_RULE}")
    for scene, output in zip(scenes, marked, strict=True):
        image = read_colour(scene.name)
        found = detector.detect(image, flags["scale_factor"], min_neighbors=1)
        tallies.append(tally(found, scene.boxes, flags["max_offset"], flags["max_ratio"]))
        _row(Path(scene.name).name, *tallies[-1])
        if not flags["no_images"]:
            write_image(output, draw_boxes(image, found.boxes), marked=True)
    hits, false = (np.concatenate(column) for column in zip(*tallies, strict=True))
    _row("Total", hits, false)
    say(f"Number of stages: {len(cascade.stages)}")
    say(f"Number of weak classifiers: {sum(1 for _ in cascade.trees())}")
    say(f"Total time: {time.perf_counter() - began:f}")
    say(len(cascade.stages), err=True)
    for least in range(flags["rows"]):
        counts = int((hits >= max(least, 1)).sum()), int((false >= least).sum())
        shares = (f"{count / max(len(hits), 1):f}" for count in counts)
        say("\t".join(["", *map(str, counts), *shares]), err=True)


def _row(name: str, hits: np.ndarray, false: np.ndarray) -> None:
    found = np.count_nonzero(hits)
    say(f"|{name[:32]:>32}|{found:6}|{len(hits) - found:6}|{len(false):6}|")
    say(_RULE if name == "Total" else _RULE.replace("=", "-"))
