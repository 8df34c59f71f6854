"""`haartrain convert`."""

import re

import click

from haartrain import formats
from haartrain.cascade import Window
from haartrain.cli.console import say
from haartrain.cli.options import band_weight_option, window_option
from haartrain.errors import FileError
from haartrain.files import refuse_overwriting
from haartrain.formats.old_format import warn_of_features


# What training folders leave unsaid.
@click.command()
@click.argument("source")
@click.argument("target")
@click.option("--old-format", is_flag=True, help="Write opencv_haartraining's format (Haar only).")
@band_weight_option
@window_option
def command(
    source: str, target: str, old_format: bool, band_weight: int | None, window: Window | None
) -> None:
    """Write a cascade in another format.

    SOURCE is a file, a training folder or a name such as frontalface_alt2. TARGET ends in .xml,
    .yml, .yaml or .json, and then perhaps in .gz.
    """
    if not re.search(r"(?i)\.(xml|ya?ml|json)(\.gz)?$", target):
        raise FileError(
            target, "names no format; end it in .xml, .yml or .json, with or without .gz"
        )
    refuse_overwriting([target], formats.source_files(source))
    cascade = formats.load(source, band_weight=band_weight, window=window)
    formats.save(cascade, target, old_format=old_format)
    if old_format:
        warn_of_features(target, cascade)
    say(f"Wrote {target}: {cascade}")
