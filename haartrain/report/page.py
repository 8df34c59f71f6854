"""The self-contained HTML report. The template escapes all text, and the page has no scripts."""

import base64
import itertools
import os
from collections.abc import Sequence
from typing import Any, NamedTuple

import cv2
import jinja2
import numpy as np

from haartrain import __version__, threads
from haartrain.cascade import Cascade
from haartrain.evaluation.curves import FALSE_BUDGETS, Evaluation, Mistake
from haartrain.files import PathLike
from haartrain.images import shrink
from haartrain.outputs import write_file
from haartrain.planning.result import Training
from haartrain.report import charts
from haartrain.report.boxes import GREEN, RED, draw_boxes
from haartrain.report.features import draw_features
from haartrain.report.summary import headline, python_lines, working_point_rows
from haartrain.samples.cut import cut_box

_GALLERY, _LEFT_OUT, _TILE, _FEATURES = 24, 96, 128, 16


class _Tile(NamedTuple):
    image: str
    caption: str = ""
    detail: str = ""


def write_training_report(path: PathLike, training: Training) -> None:
    """The report of a training run."""
    sections = [
        _section(title, evaluations, training.min_neighbors or evaluations[0].min_neighbors)
        for title, evaluations in training.evaluations.items()
    ]
    hardest = [
        _Tile(_png(_enlarge(pixels)), _short(name)) for name, pixels in training.hardest_negatives
    ]
    _write(
        path,
        title="Training report",
        training=training,
        cascade=training.cascade,
        headline=headline(training.assessment),
        points=working_point_rows(training.assessment),
        code=python_lines(training, "cascade.xml"),
        account=[
            item._replace(names=[_short(name) for name in item.names]) for item in training.account
        ],
        left_out=[
            _Tile(_png(_enlarge(e.pixels)), _short(e.name), e.reason)
            for e in training.left_out[:_LEFT_OUT]
        ],
        sections=sections,
        features=_features(training.cascade, training.mean_object),
        hardest=hardest,
        stage_charts=[
            _svg(chart(training.history)) for chart in (charts.acceptance_chart, charts.size_chart)
        ],
    )


def write_evaluation_report(path: PathLike, title: str, evaluations: Sequence[Evaluation]) -> None:
    """The report that compares cascades. Its galleries show the first."""
    first = evaluations[0]
    _write(
        path,
        title="Evaluation report",
        training=None,
        cascade=first.cascade,
        sections=[_section(title, evaluations, first.min_neighbors)],
        features=_features(first.cascade, _mean_object(first)),
    )


def _write(path: PathLike, **context: Any) -> None:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("haartrain.report", "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
    )
    page = templates.get_template("page.html").render(
        version=__version__, budgets=FALSE_BUDGETS, **context
    )
    write_file(path, page.encode("utf-8", "backslashreplace"))


def _section(title: str, evaluations: Sequence[Evaluation], min_neighbors: int) -> dict[str, Any]:
    marks = [min_neighbors, *(other.min_neighbors for other in evaluations[1:])]
    mistakes = list(evaluations[0].mistakes(min_neighbors))
    # Large misses and confident false alarms say most about what is wrong.
    misses = sorted((m for m in mistakes if not m.neighbors), key=lambda m: -m.box[2])
    false = sorted((m for m in mistakes if m.neighbors), key=lambda m: -m.neighbors)
    curves = [charts.recall_chart(evaluations, marks), charts.precision_chart(evaluations)]
    return {
        "title": title,
        "rows": [
            (e, e.at(mark), charts.colour(i))
            for i, (e, mark) in enumerate(zip(evaluations, marks, strict=True))
        ],
        "charts": list(map(_svg, curves)) if evaluations[0].objects else [],
        "galleries": [
            ("Misses", len(misses), threads.map_all(_mistake_tile, misses[:_GALLERY])),
            ("False alarms", len(false), threads.map_all(_mistake_tile, false[:_GALLERY])),
        ],
    }


def _mistake_tile(mistake: Mistake) -> _Tile:
    x, y, width, height = mistake.box
    zoom = _TILE / (1.6 * max(width, height))
    corner = (_TILE - zoom * np.array([width, height])) / 2
    view = np.array([[zoom, 0, corner[0] - zoom * x], [0, zoom, corner[1] - zoom * y]])
    tile = cv2.warpAffine(mistake.scene.pixels(), view, (_TILE, _TILE))
    outline = np.array([[*corner, zoom * width, zoom * height]])
    detail = f"{width:.0f}×{height:.0f} at {x:.0f}, {y:.0f}"
    detail += f"; {mistake.neighbors} windows" if mistake.neighbors else ""
    return _Tile(
        _png(draw_boxes(tile, outline, RED if mistake.neighbors else GREEN)),
        _short(mistake.scene.name),
        detail,
    )


def _features(cascade: Cascade, backdrop: np.ndarray | None) -> list[_Tile]:
    return [_Tile(_png(tile)) for tile in draw_features(cascade, backdrop, _FEATURES)]


def _mean_object(evaluation: Evaluation) -> np.ndarray | None:
    """The average of the objects in the first labelled scenes."""
    scenes = (scene for scene, _ in evaluation.results if not scene.doubtful.all())
    crops = (
        cut_box(image, box)
        for scene in itertools.islice(scenes, 50)
        for image in [scene.pixels()]
        for box in scene.objects
    )
    samples = [shrink(crop, evaluation.cascade.window) for crop in crops if crop is not None]
    return np.mean(samples, axis=0).astype(np.uint8) if samples else None


def _enlarge(pixels: np.ndarray) -> np.ndarray:
    zoom = _TILE / max(pixels.shape)
    return cv2.resize(pixels, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_NEAREST)


def _short(path: str) -> str:
    """The file and its folder: enough to find it, without the layout of the user's disk."""
    folder, name = os.path.split(path)
    return os.path.join(os.path.basename(folder), name)


def _png(image: np.ndarray) -> str:
    return (
        "data:image/png;base64,"
        + base64.b64encode(cv2.imencode(".png", image)[1].tobytes()).decode()
    )


def _svg(drawing: bytes) -> str:
    return "data:image/svg+xml;base64," + base64.b64encode(drawing).decode()
