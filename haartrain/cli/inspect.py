"""`haartrain inspect`."""

import json
from typing import Any

import click

from haartrain import formats
from haartrain.cascade import Cascade, HaarFeature, Window
from haartrain.cli.console import say
from haartrain.cli.flags import band_weight_flag, folder_window_flag
from haartrain.export import RUNTIMES
from haartrain.outputs import protect_inputs
from haartrain.report.tables import columns


@click.command()
@click.argument("cascade")
@click.option("--picture", metavar="FILE.png", help="Draw the first features into this image.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@band_weight_flag
@folder_window_flag
def command(
    cascade: str, picture: str | None, as_json: bool, band_weight: int | None, window: Window | None
) -> None:
    """Describe CASCADE: a file, a training folder or a name such as frontalface_alt2."""
    model = formats.load(cascade, band_weight=band_weight, window=window)
    if picture:
        from haartrain.images import write_image
        from haartrain.report.features import draw_features
        from haartrain.report.sheets import contact_sheet

        protect_inputs([picture], formats.source_files(cascade))
        write_image(picture, contact_sheet(draw_features(model)), marked=True)
        say(f"Wrote {picture}", err=True)
    facts = _facts(model)
    say(json.dumps(facts, indent=1) if as_json else "\n".join(_lines(facts)))


def _facts(cascade: Cascade) -> dict[str, Any]:
    sizes, features = [len(stage.trees) for stage in cascade.stages], set(cascade.features())
    fits = {runtime.NAME: runtime.fit(cascade) for runtime in RUNTIMES}
    return {
        "feature_type": cascade.feature_type,
        "window": cascade.window,
        "features": len(features),
        "tilted_features": sum(isinstance(f, HaarFeature) and f.tilted for f in features),
        "largest_tree": max(len(tree.nodes) for tree in cascade.trees()),
        "trees_per_window": {
            "least": sizes[0],
            "typical": round(sum(size * 0.5**index for index, size in enumerate(sizes)), 1),
            "most": sum(sizes),
        },
        "stages": [
            {"trees": len(s.trees), "nodes": sum(len(t.nodes) for t in s.trees)}
            | {"threshold": s.threshold}
            for s in cascade.stages
        ],
        "runtimes": [
            {"runtime": name, "runs": fit.runs, "note": fit.note} for name, fit in fits.items()
        ],
    }


def _lines(facts: dict[str, Any]) -> list[str]:
    stages, cost = facts["stages"], facts["trees_per_window"]
    kind = "stumps" if facts["largest_tree"] == 1 else f"up to {facts['largest_tree']} nodes each"
    tilted = f", {facts['tilted_features']} of them tilted" if facts["tilted_features"] else ""
    rows = [(i, s["trees"], s["nodes"], f"{s['threshold']:.4f}") for i, s in enumerate(stages)]
    return [
        "Window    {}x{}".format(*facts["window"]),
        f"Stages    {len(stages)}",
        f"Trees     {cost['most']} ({kind})",
        f"Features  {facts['features']} distinct {facts['feature_type']}{tilted}",
        f"Cost      {cost['least']} to {cost['most']} trees a window; "
        f"{cost['typical']} on average if each stage rejects half",
        "",
        *columns([("Stage", "Trees", "Nodes", "Threshold"), *rows]),
        "",
        "Runtimes other than OpenCV's CascadeClassifier:",
        *(
            f"  {v['runtime']:14}{'yes' if v['runs'] else 'no':5}{v['note']}".rstrip()
            for v in facts["runtimes"]
        ),
    ]
