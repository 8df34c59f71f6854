"""Small data sets for tests. Integer arithmetic only, so they are the same on every machine."""

from pathlib import Path

import numpy as np

from haartrain.cascade import Cascade, HaarFeature, Node, Rect, Stage, Tree
from haartrain.datasets.scene import Scene
from haartrain.images import write_image
from haartrain.samples.vec import write_vec
from haartrain.training.job import Job
from haartrain.training.settings import OPENCV_RULES

# Options under which `train` takes a fraction of a second.
QUICK = {"stages": 3, "num_neg": 300, "num_pos": 300, "augment": 2}
QUICK_FLAGS = ["--stages", 3, "--num-neg", 300, "--num-pos", 300, "--augment", 2]


def texture(random, width, height):
    """Blotches at three scales."""
    image = np.zeros((height, width), np.int64)
    for cell in (1, 3, 7):
        coarse = random.integers(0, 80, (height // cell + 2, width // cell + 2))
        x, y = random.integers(0, cell, 2)
        image += coarse.repeat(cell, 0).repeat(cell, 1)[y : y + height, x : x + width]
    return image.astype(np.uint8)


def textures(count, width, height, seed=0):
    random = np.random.default_rng([seed, 1])
    return np.stack([texture(random, width, height) for _ in range(count)])


def faces(count, width=12, height=12, seed=0, strength=45):
    """Two dark eyes and a dark mouth, on a texture."""
    random = np.random.default_rng([seed, 2])
    x, y = np.arange(width) * 12 // width, np.arange(height)[:, None] * 12 // height
    marks = (np.isin(y, (3, 4)) & np.isin(x, (2, 3, 4, 7, 8, 9))) | (
        (y == 8) & (abs(2 * x - 11) < 7)
    )
    made = [
        texture(random, width, height) * 1
        + (1 - 2 * marks) * random.integers(strength // 2, strength)
        for _ in range(count)
    ]
    return np.clip(made, 0, 255).astype(np.uint8)


def square_photos(count, seed=0, size=(120, 90)):
    """(image, boxes) pairs. Each box has a bright square, half as wide as it is, in its middle."""
    random, pairs = np.random.default_rng([seed, 3]), []
    for _ in range(count):
        image, boxes = texture(random, *size) // 2, []
        for left in (0, size[0] // 2):
            quarter = int(random.integers(5, 9))
            x, y = random.integers([size[0] // 2 - 4 * quarter, size[1] - 4 * quarter]).tolist()
            image[y + quarter : y + 3 * quarter, left + x + quarter : left + x + 3 * quarter] += 130
            boxes.append((left + x, y, 4 * quarter, 4 * quarter))
        pairs.append((image, boxes))
    return pairs


def square_cascade():
    """Finds those squares. It is built by hand, so that other tests do not lean on training."""
    middle = HaarFeature((Rect(0, 0, 12, 12, -1.0), Rect(3, 3, 6, 6, 4.0)))
    stages = (Stage((Tree((Node(middle, cut),), (-1.0, 1.0)),), 0.0) for cut in (1.0, 1.5))
    return Cascade((12, 12), tuple(stages))


def write_photos(folder, pairs, suffix=".png"):
    """Write (image, boxes) pairs as 00.png and so on, and return their info file."""
    lines = []
    for number, (image, boxes) in enumerate(pairs):
        write_image(Path(folder, name := f"{number:02}{suffix}"), image)
        lines.append(f"{name} {len(boxes)} {' '.join(map(str, np.ravel(boxes)))}\n")
    Path(folder, "info.txt").write_text("".join(lines))
    return Path(folder, "info.txt")


def write_images(folder, images, suffix=".png"):
    for number, image in enumerate(images):
        write_image(Path(folder, f"{number:03}{suffix}"), image)
    return Path(folder)


def job_of(positives, backgrounds, executor=None, **options):
    """A job under opencv_traincascade's rules, on arrays or scenes."""
    scenes = [b if isinstance(b, Scene) else Scene(str(n), b) for n, b in enumerate(backgrounds)]
    usual = {"window": positives.shape[:0:-1], "num_pos": 2000, "num_neg": 1000, "stages": 20}
    rates = {"hit_rate": 0.995, "false_alarm": 0.5, "max_trees": 100, "false_alarm_goal": 0}
    return Job(positives, scenes, OPENCV_RULES.having(**usual | rates | options), executor=executor)


def write_job(folder, positives, backgrounds):
    """Write the samples as OpenCV's tools want them, and return the flags that name them."""
    write_vec(folder / "pos.vec", positives)
    paths = [folder / "bg" / f"{number:04}.pgm" for number in range(len(backgrounds))]
    for path, image in zip(paths, backgrounds, strict=True):
        write_image(path, image)
    (folder / "bg.txt").write_text("".join(f"{path}\n" for path in paths), encoding="utf-8")
    height, width = positives.shape[1:]
    return [
        "-vec",
        str(folder / "pos.vec"),
        "-bg",
        str(folder / "bg.txt"),
        "-w",
        str(width),
        "-h",
        str(height),
    ]
