"""The stages that tests/data/peer_stages.json records from OpenCV 3.4.9, and their samples."""

import itertools
from xml.etree import ElementTree

from synthetic import faces, textures, write_job

ALGORITHMS = ("DAB", "RAB", "LB", "GAB")
CASES = [
    *(
        f"-bt {a} -maxDepth {d} -mode {m}"
        for a, d, m in itertools.product(ALGORITHMS, (1, 2), ("BASIC", "ALL"))
    ),
    *(
        f"-bt {a} -maxDepth {d} -featureType LBP"
        for a, d in itertools.product(("GAB", "LB"), (1, 2))
    ),
]
POSITIVES, NEGATIVES = faces(300, strength=12), textures(420, 12, 12)


def write_samples(folder):
    """Each background is one window, so that both tools train on the very same samples."""
    counts = f"-numPos {len(POSITIVES)} -numNeg {len(NEGATIVES)} -numStages 1"
    return [
        *write_job(folder, POSITIVES, NEGATIVES),
        *f"{counts} -maxWeakCount 6 -maxFalseAlarmRate 0.01".split(),
    ]


def read_stage(folder):
    """stage0.xml's threshold, and each tree's nodes and leaves as text."""
    stage = ElementTree.parse(folder / "stage0.xml").getroot()[0]
    trees = [
        [" ".join(part.text.split()) for part in tree] for tree in stage.find("weakClassifiers")
    ]
    return {"threshold": float(stage.findtext("stageThreshold")), "trees": trees}
