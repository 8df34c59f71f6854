"""Results in plain text."""

from collections.abc import Sequence

from haartrain.evaluation.curves import FALSE_BUDGETS, Evaluation
from haartrain.planning.assessment import Training
from haartrain.report.tables import columns


def training_summary(training: Training) -> list[str]:
    cascade, neighbors = training.cascade, training.min_neighbors
    lines = [
        f"Trained {len(cascade.stages)} stages, {sum(1 for _ in cascade.trees())} weak "
        f"classifiers, in {training.seconds:.1f} s.",
        f"Stopped because {training.stop.value}.",
        "",
    ]
    for title, (ours, *others) in training.evaluations.items():
        lines.append(f"{title}: {_outcome(ours, neighbors)}")
        lines += [f"  {other.name}: {_outcome(other, other.min_neighbors)}" for other in others]
    lines += training.caveats
    lines.append(
        f"Use minNeighbors={neighbors}, "
        f"and expect {training.false_per_image:.2f} false alarms per image."
    )
    if training.path:
        lines += ["", *(f"    {line}" for line in python_lines(training, str(training.path)))]
    return lines + (["", f"Report: {training.report}"] if training.report else [])


def _outcome(evaluation: Evaluation, min_neighbors: int) -> str:
    at = evaluation.at(min_neighbors)
    recall = (
        f"recall {at['recall']:.1%} ({at['hits']} of {evaluation.objects}), "
        if evaluation.objects
        else ""
    )
    return (
        f"{recall}{at['false_per_image']:.2f} false alarms per image in {evaluation.images} images"
    )


def python_lines(training: Training, path: str) -> list[str]:
    """The program that runs the model in OpenCV."""
    return [
        "import cv2",
        f"cascade = cv2.CascadeClassifier({path!r})",
        "image = cv2.imread('photo.jpg', cv2.IMREAD_GRAYSCALE)",
        f"boxes = cascade.detectMultiScale(image, 1.1, minNeighbors={training.min_neighbors})",
    ]


def evaluation_table(evaluations: Sequence[Evaluation]) -> list[str]:
    """One row per cascade. Recall and precision are at its best `minNeighbors`."""
    head = [f"at {budget} false" for budget in FALSE_BUDGETS]
    rows = [
        ["cascade", *head, "AP", "minNeighbors", "recall", "precision", "false/image", "ms/image"]
    ]
    for evaluation in evaluations:
        best = evaluation.at(evaluation.min_neighbors)
        rows.append(
            [
                evaluation.name,
                *(f"{evaluation.recall_at(budget):.1%}" for budget in FALSE_BUDGETS),
                f"{evaluation.average_precision:.1%}",
                str(evaluation.min_neighbors),
                f"{best['recall']:.1%}",
                f"{best['precision']:.1%}",
                f"{best['false_per_image']:.2f}",
                f"{1000 * evaluation.seconds / evaluation.images:.1f}",
            ]
        )
    return columns(rows)
