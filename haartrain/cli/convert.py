"""`haartrain convert`."""

from pathlib import Path

import click

from haartrain import export, formats
from haartrain.cascade import Window
from haartrain.cli.console import say
from haartrain.cli.flags import band_weight_flag, folder_window_flag
from haartrain.errors import FileError
from haartrain.formats.old_format import warn_of_features
from haartrain.outputs import protect_inputs


@click.command()
@click.argument("source")
@click.argument("target")
@click.option("--old-format", is_flag=True, help="Write opencv_haartraining's format (Haar only).")
@band_weight_flag
@folder_window_flag
def command(
    source: str, target: str, old_format: bool, band_weight: int | None, window: Window | None
) -> None:
    """Write a cascade in another format.

    SOURCE is a file, a training folder or a name such as frontalface_alt2. TARGET ends in .xml,
    .yml, .yaml or .json, and then perhaps in .gz.
    """
    writer = export.writer_for(target)
    if writer is None or (old_format and writer is not export.opencv):
        writers = [export.opencv] if old_format else export.WRITERS
        endings = ", ".join(suffix for writer in writers for suffix in writer.SUFFIXES)
        raise FileError(target, f"names no format; end it in one of {endings}")
    protect_inputs([target], formats.source_files(source))
    cascade, notes = formats.load(source, band_weight=band_weight, window=window), []
    if old_format:
        formats.save(cascade, target, old_format=True)
        warn_of_features(target, cascade)
    else:
        notes = writer.write(cascade, Path(target))
    say("\n".join([f"Wrote {target}: {cascade}", *notes]))
