"""Charts as SVG. Names stay out of them: the page's own legend shows those, as text."""

import io
from collections.abc import Sequence

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, NullLocator

from haartrain.evaluation.curves import Evaluation
from haartrain.training.events import StageDone

COLOURS = ("#0b6fb8", "#e07b00", "#1a936f", "#c23b6b", "#7b5fc4", "#8a6d3b", "#3aa6c9", "#666666")


def recall_chart(evaluations: Sequence[Evaluation], marks: Sequence[int]) -> bytes:
    """Recall against false detections, with a dot at each cascade's `minNeighbors` in `marks`."""
    axes = _axes("False detections in all images", "Recall, %")
    most = max(10, *(int(evaluation.false.max()) for evaluation in evaluations))
    for number, (evaluation, mark) in enumerate(zip(evaluations, marks, strict=True)):
        budgets = np.unique([0, *evaluation.false, 2 * most])
        recall = [100 * evaluation.recall_at(budget) for budget in budgets]
        axes.step(budgets, recall, where="post", color=colour(number), linewidth=2)
        at = evaluation.at(mark)
        axes.plot(at["false"], 100 * at["recall"], "o", color=colour(number), clip_on=False)
    axes.set_xscale("symlog", linthresh=1, linscale=0.4)
    ticks = [tick for tick in (0, 1, 3, 10, 30, 100, 300, 1000, 10**4, 10**5) if tick <= 1.3 * most]
    axes.set_xticks(ticks, [f"{tick:,}" for tick in ticks])
    axes.set(xlim=(0, 1.3 * most), ylim=(0, 101))
    return _svg(axes)


def precision_chart(evaluations: Sequence[Evaluation]) -> bytes:
    axes = _axes("Recall, %", "Precision, %")
    for number, evaluation in enumerate(evaluations):
        found = evaluation.hits > 0
        points = 100 * evaluation.recall[found], 100 * evaluation.precision[found]
        axes.plot(*points, ".-", color=colour(number), linewidth=2, markersize=4)
    axes.set(xlim=(0, 101), ylim=(0, 101))
    return _svg(axes)


def acceptance_chart(history: Sequence[StageDone]) -> bytes:
    axes = _axes("Stage", "Background windows that reach it")
    powers = np.log10([max(done.acceptance, 1e-12) for done in history])
    axes.plot([done.stage for done in history], powers, ".-", color=colour(0), linewidth=2)
    ticks = range(0, int(np.floor(powers.min())) - 1, -1)
    axes.set_yticks(ticks, [f"1 in {10**-tick:,}" if tick else "all" for tick in ticks])
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    return _svg(axes)


def size_chart(history: Sequence[StageDone]) -> bytes:
    axes = _axes("Stage", "Weak classifiers")
    axes.bar([done.stage for done in history], [done.trees for done in history], color=colour(0))
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.yaxis.set_major_locator(MaxNLocator(integer=True))
    return _svg(axes)


def colour(number: int) -> str:
    return COLOURS[number % len(COLOURS)]


def _axes(across: str, up: str) -> Axes:
    axes = Figure(figsize=(5.2, 3.3)).add_subplot()
    axes.set(xlabel=across, ylabel=up, axisbelow=True)
    axes.grid(color="#e6e8eb")
    axes.spines[["top", "right"]].set_visible(False)
    return axes


def _svg(axes: Axes) -> bytes:
    axes.xaxis.set_minor_locator(NullLocator())
    stream = io.BytesIO()
    with matplotlib.rc_context({"svg.hashsalt": "haartrain"}):  # The same chart, the same bytes.
        axes.figure.savefig(stream, format="svg", bbox_inches="tight", metadata={"Date": None})  # type: ignore[union-attr]
    return stream.getvalue()
