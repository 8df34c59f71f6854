"""`haartrain verify`."""

from collections.abc import Sequence

import click

from haartrain import formats, limits
from haartrain.cli.console import say
from haartrain.cli.detect import image_paths
from haartrain.errors import refuse_if
from haartrain.files import read_bytes
from haartrain.formats import stock


@click.command()
@click.argument("cascade")
@click.argument("images", nargs=-1)
@click.option("--scale-factor", default=1.1, show_default=True)
def command(cascade: str, images: Sequence[str], scale_factor: float) -> None:
    """Run CASCADE in OpenCV's detector and in ours, and fail if any window differs.

    Without IMAGES, it makes pictures on which the cascade fires.
    """
    from haartrain.detection.detector import Detector
    from haartrain.evaluation import crosscheck
    from haartrain.images import read_colour

    path = stock.locate(cascade)
    model = formats.load(path)
    text = formats.dumps(model) if path.is_dir() else read_bytes(path, limits.MAX_CASCADE_BYTES)
    ours, opencvs = (
        Detector(model),
        crosscheck.opencv_detector(text, "" if path.is_dir() else path.suffix),
    )
    pictures = ((name, read_colour(name)) for name in image_paths(images))
    agreed = differing = 0
    for name, image in pictures if images else crosscheck.built_in_images(model):
        same, only_ours, only_opencvs = crosscheck.compare(ours, opencvs, image, scale_factor)
        agreed, differing = agreed + same, differing + len(only_ours) + len(only_opencvs)
        say(f"{name}: {same} windows agree")
        for owner, boxes in (("haartrain", only_ours), ("OpenCV", only_opencvs)):
            if boxes:
                say(f"  {len(boxes)} only in {owner}, such as {boxes[0]}")
    refuse_if(differing, f"{differing} windows differ between the two detectors")
    refuse_if(
        not agreed,
        "no window was accepted, so nothing was compared; give images that show the object",
    )
    say(f"Verified: both detectors accept the same {agreed} windows.")
