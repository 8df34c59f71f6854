"""Small data sets for tests. Integer arithmetic only, so they are the same on every machine."""

import numpy as np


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


def write_job(folder, positives, backgrounds):
    """Write the samples as OpenCV's tools want them, and return the flags that name them."""
    from haartrain.images import write_image
    from haartrain.samples.vec import write_vec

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
