"""What all the formats share: features, numbered files, and validation that points to a line."""

import contextlib
import itertools
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from haartrain.cascade import (
    Cascade,
    Feature,
    HaarFeature,
    LbpFeature,
    Params,
    Rect,
    Stage,
    Window,
)
from haartrain.errors import FileError, HaartrainError
from haartrain.formats.element import Element, float32
from haartrain.formats.emitting import Mapping, Row, spell


def read_lbp_feature(element: Element) -> LbpFeature:
    return LbpFeature(*map(round, element["rect"].numbers(4)))


def read_haar_feature(element: Element) -> HaarFeature:
    rows = [rect.numbers(5) for rect in element["rects"].children]
    tilted = element.find("tilted")
    return haar_feature(rows, tilted is not None and tilted.integer() != 0)


def haar_feature(rows: Sequence[Sequence[float]], tilted: bool) -> HaarFeature:
    """A feature from (x, y, width, height, weight) rows."""
    rects = [Rect(round(x), round(y), round(w), round(h), *float32([c])) for x, y, w, h, c in rows]
    if len(rects) == 3 and not rects[2].weight:  # OpenCV never looks at it.
        rects.pop()
    return HaarFeature(tuple(rects), tilted)


def write_feature(feature: Feature) -> Mapping:
    if isinstance(feature, LbpFeature):
        return {"rect": Row(" ".join(map(str, feature)))}
    rows = [Row(f"{x} {y} {w} {h} {spell(weight)}") for x, y, w, h, weight in feature.rects]
    return {"rects": rows, "tilted": int(feature.tilted)}


def write_advice(cascade: Cascade) -> Mapping:
    """An element of haartrain's own, which OpenCV passes over."""
    return {} if cascade.min_neighbors is None else {"minNeighbors": cascade.min_neighbors}


def _read_advice(root: Element) -> int | None:
    element = root.find("minNeighbors")
    return None if element is None else max(0, element.integer())


def until_missing(path_of: Callable[[int], Path], limit: int | None) -> Iterator[Path]:
    """The paths numbered from 0, up to the limit or the first that does not exist."""
    return itertools.islice(
        itertools.takewhile(Path.exists, map(path_of, itertools.count())), limit
    )


@contextlib.contextmanager
def blame(element: Element) -> Iterator[None]:
    """Give the errors raised inside this element's file and line, unless they have their own."""
    try:
        yield
    except FileError:
        raise
    except HaartrainError as error:
        raise element.error(str(error)) from None


def check_stage(stage: Stage, window: Window, element: Element) -> Stage:
    """The stage, if it is valid. `element` is where it was read."""
    try:
        Cascade(window, (stage,))
    except HaartrainError as error:
        raise element.error(str(error).replace("stage 0: ", "invalid stage: ")) from None
    return stage


def assemble(root: Element, window: Window, stages: Sequence[Stage], params: Params) -> Cascade:
    """The cascade of the stages that were read from `root`."""
    with blame(root):
        try:
            return Cascade(window, tuple(stages), params, _read_advice(root))
        except HaartrainError:  # Only now is it worth a second pass, to find the line.
            for stage, element in zip(stages, root["stages"].children, strict=True):
                check_stage(stage, window, element)
            raise
