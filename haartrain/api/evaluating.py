"""`haartrain.evaluate`."""

from pathlib import Path
from typing import Any

import numpy as np

from haartrain import threads as parallel
from haartrain.api import arguments
from haartrain.datasets.account import Account
from haartrain.errors import refuse_if
from haartrain.evaluation.curves import Evaluation, evaluate_cascades
from haartrain.evaluation.matching import RULES
from haartrain.files import PathLike
from haartrain.options import Choice, Real
from haartrain.outputs import protect_inputs
from haartrain.planning import scoring


def evaluate(
    cascades: Any,
    data: Any,
    *,
    label: str | None = None,
    split: str | None = None,
    min_size: float = 0,
    match: str = "centre",
    scale_factor: float = 1.1,
    report: PathLike | None = None,
    threads: int | None = None,
) -> list[Evaluation]:
    """Measure cascades, given as objects, files or names, on one labelled data set.

    `data` is a path, or (image, boxes) pairs. Of several splits, `split` chooses; the default is
    test, else valid. Boxes narrower than `min_size` count neither way. `match` is the rule,
    "centre" or "iou".
    """
    rule, named = RULES[Choice(RULES).clean("match", match)], arguments.named_cascades(cascades)
    min_size = Real(0, np.inf).clean("min_size", min_size)
    report = None if report is None else arguments.path("report", report)
    scale_factor = Real(0, np.inf).clean("scale_factor", scale_factor)
    refuse_if(not named, "there is no cascade to evaluate")
    refuse_if(
        report and Path(report).suffix.lower() not in (".html", ".htm"),
        f"the report's name must end in .html: {report}",
    )
    account, label = Account(), arguments.options({"label": label}).get("label")
    with parallel.limit(threads):
        title, scenes = scoring.scenes_to_score(
            arguments.inputs("image", data), label, split, account
        )
        scenes = [scene.ignoring_under(min_size) for scene in scenes]
        refuse_if(all(scene.doubtful.all() for scene in scenes), f"{title} has no box to find")
        scoring.warn_of_training_images([name for name, _ in named], scenes)
        protect_inputs([report] if report else [], account.used_files())
        evaluations = evaluate_cascades(named, scenes, account, rule, scale_factor)
        refuse_if(not evaluations, f"no image of {title} can be read{account.explanation()}")
        account.warn()
        if report:
            from haartrain.report.page import write_evaluation_report

            write_evaluation_report(report, title, evaluations)
    return evaluations
