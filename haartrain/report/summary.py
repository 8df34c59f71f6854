"""Results in plain text."""

from collections.abc import Sequence

from haartrain.evaluation.curves import FALSE_BUDGETS, Evaluation
from haartrain.images import STRETCH_CODE
from haartrain.planning.advice import WorkingPoint
from haartrain.planning.assessment import Assessment
from haartrain.planning.result import Training
from haartrain.report.tables import columns


def training_summary(training: Training) -> list[str]:
    cascade, neighbors = training.cascade, training.min_neighbors
    size = f"{len(cascade.stages)} stages, {sum(1 for _ in cascade.trees())} weak classifiers"
    news = f"Trained {size}, in {training.seconds:.1f} s."
    if not training.new_stages:
        news = f"The folder already held this run, and its cascade is unchanged: {size}."
    lines = assessment_lines(training.assessment, f"{news} Stopped because {training.stop.value}.")
    if neighbors and training.evaluations:
        lines.append("")
        for title, (ours, *others) in training.evaluations.items():
            lines.append(f"{title}: {_outcome(ours, neighbors)}")
            lines += [f"  {o.name}: {_outcome(o, o.min_neighbors)}" for o in others]
    lines += ["", *account_lines(training)]
    if training.path and neighbors:
        lines += ["", *(f"    {line}" for line in python_lines(training, str(training.path)))]
    return lines + (["", f"Report: {training.report}"] if training.report else [])


def assessment_lines(assessment: Assessment, news: str) -> list[str]:
    """The verdict first, then `news` of the run, then the advice."""
    lines = [f"{headline(assessment)} {assessment.finding}", news]
    lines += [assessment.next_step] if assessment.next_step else []
    if assessment.points:
        lines += assessment.caveats
        use = f"Use minNeighbors={assessment.min_neighbors}, and expect "
        use += "{:.2f} false alarms per image of {}x{}.".format(
            assessment.false_per_frame, *assessment.frame
        )
        lines += ["", use, *working_point_table(assessment)]
    return lines


def headline(assessment: Assessment) -> str:
    return f"Verdict: the cascade {assessment.verdict.value}."


def working_point_rows(assessment: Assessment) -> list[list[str]]:
    """A heading, then a row for each setting. The ranges are 95% intervals."""

    def recall(point: WorkingPoint) -> list[str]:
        low, high = point.recall_range
        return [f"{point.recall:.0%} ({low:.0%} to {high:.0%})"] * assessment.measures_recall

    def false(point: WorkingPoint) -> str:
        return "{:.2f} ({:.2f} to {:.2f})".format(point.false_per_frame, *point.false_range)

    per_image = "false alarms per {}x{} image".format(*assessment.frame)
    head = ["", "minNeighbors", *["recall"] * assessment.measures_recall, per_image]
    return [
        head,
        *([p.purpose, str(p.min_neighbors), *recall(p), false(p)] for p in assessment.points),
    ]


def working_point_table(assessment: Assessment) -> list[str]:
    return [f"  {line}" for line in columns(working_point_rows(assessment))]


def account_lines(training: Training) -> list[str]:
    """What became of every file, and of the objects that were not trained on."""
    used = [f"{len(item.names)} {item.what}" for item in training.account if item.used]
    lines = [f"Used {', '.join(used)}."] if used else []
    lines += [f"Left out {item}" for item in training.account if not item.used]
    reasons = [example.reason for example in training.left_out]
    return lines + [
        f"Left out objects that are {r} ({reasons.count(r)})" for r in dict.fromkeys(reasons)
    ]


def _outcome(evaluation: Evaluation, min_neighbors: int) -> str:
    at = evaluation.at(min_neighbors)
    recall = f"recall {at['recall']:.1%} ({at['hits']} of {evaluation.objects}), "
    false = f"{at['false']} false alarms in {evaluation.images} images"
    return recall + false if evaluation.objects else false


def python_lines(training: Training, path: str) -> list[str]:
    """The program that runs the model in OpenCV."""
    read = ["image = cv2.imread('photo.jpg', cv2.IMREAD_GRAYSCALE)"]
    if training.has_deep_images:
        flags = "cv2.IMREAD_GRAYSCALE | cv2.IMREAD_ANYDEPTH"
        read = [f"image = cv2.imread('photo.png', {flags})", *STRETCH_CODE]
    return [
        "import cv2",
        f"cascade = cv2.CascadeClassifier({path!r})",
        *read,
        f"boxes = cascade.detectMultiScale(image, 1.1, minNeighbors={training.min_neighbors})",
    ]


def evaluation_table(evaluations: Sequence[Evaluation]) -> list[str]:
    """One row per cascade. Recall and precision are at its own `minNeighbors`, or at its best."""
    budgets = [f"at {budget} false" for budget in FALSE_BUDGETS]
    rows = [
        [
            "cascade",
            *budgets,
            "AP",
            "minNeighbors",
            "recall",
            "precision",
            "false/image",
            "ms/image",
        ]
    ]
    for evaluation in evaluations:
        at, stored = evaluation.at(evaluation.min_neighbors), evaluation.cascade.min_neighbors
        rows.append(
            [
                evaluation.name,
                *(f"{evaluation.recall_at(budget):.1%}" for budget in FALSE_BUDGETS),
                f"{evaluation.average_precision:.1%}",
                f"{evaluation.min_neighbors} ({'advised' if stored else 'best'})",
                f"{at['recall']:.1%}",
                f"{at['precision']:.1%}",
                f"{at['false_per_image']:.2f}",
                f"{1000 * evaluation.seconds / evaluation.images:.1f}",
            ]
        )
    return columns(rows)
