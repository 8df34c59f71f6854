"""Time and peak memory of many kinds of job, to find the slowest thing that a user can meet.

    python tools/benchmark_matrix.py --data DATA [--peer PREFIX] GROUP...

With --peer, the cases that OpenCV's tools can run are run in them too, once.
"""

import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from measure import HAARTRAIN, TASKS, compile_kernels, head, parser, row, run, run_once, write_list

from haartrain.images import shrink
from haartrain.samples.vec import read_vec, write_vec


class Case(NamedTuple):
    name: str
    command: list
    peer_too: bool = False


class Matrix:
    """Each public method yields the cases of one group, making their inputs on first use."""

    def __init__(self, data: Path, work: Path) -> None:
        self.data, self.work, self.out = data, work, work / "out"
        self.faces = data / TASKS["faces"].positives
        self.backgrounds = write_list(work / "faces.txt", [data / "backgrounds"])

    def learners(self) -> Iterator[Case]:
        for flags in (
            "",
            "-mode CORE",
            "-mode ALL",
            "-featureType LBP",
            "-bt DAB",
            "-bt RAB",
            "-bt LB",
            "-maxDepth 2",
        ):
            yield self._traincascade(
                flags or "GAB stumps, BASIC", self.faces, f"-numStages 3 {flags}"
            )
        yield self._traincascade(
            "One thread", self.faces, "-numStages 3 --threads 1", peer_too=False
        )
        for flags in (
            "--max-splits 1",
            "--max-splits 3",
            "--algorithm RAB --cells 8",
            "--features LBP",
        ):
            yield Case(
                f"train {flags}",
                self._train(self.faces, self.data / "backgrounds", f"--stages 5 {flags}"),
            )
        inputs = str(self.faces), str(self.backgrounds)
        call = f"import haartrain; haartrain.train(*{inputs!r}, stages=5)"
        yield Case("haartrain.train(), stumps", [sys.executable, "-c", call])

    def windows(self) -> Iterator[Case]:
        for side, kind in ((12, "HAAR"), (48, "HAAR"), (48, "LBP"), (100, "HAAR"), (100, "LBP")):
            flags = f"-w {side} -h {side} -featureType {kind} -numPos 500 -numNeg 250 -numStages 3"
            yield self._traincascade(
                f"{side}×{side} {kind}", self._vec(1100, side), flags, peer_too=side < 100
            )

    def scaling(self) -> Iterator[Case]:
        for count in (50, 1000, 10_000, 100_000):
            flags = f"-numPos {count} -numStages 8"
            yield self._traincascade(
                f"{count:,} positives", self._vec(count, 24), flags, peer_too=False
            )
        for count in (10, 300, 3000, 30_000):
            flags = f"-numStages 20 -bg {self._generated(count, None)}"
            yield self._traincascade(f"{count:,} backgrounds", self.faces, flags, peer_too=False)

    def photos(self) -> Iterator[Case]:
        photos = self._generated(20, (6000, 4000))
        yield self._traincascade(
            "20 backgrounds of 24 megapixels",
            self.faces,
            f"-numStages 12 -bg {photos}",
            peer_too=False,
        )
        yield Case(
            "detect, 24 megapixels",
            ["detect", "frontalface_alt2", photos.with_suffix("") / "0.jpg"],
        )

    def tools(self) -> Iterator[Case]:
        picture, truth = self.data / "cars/positives/pos-0.pgm", self.data / "faces/truth.txt"
        relative = (
            self.work / "relative.txt"
        )  # The peer's createsamples cannot take absolute paths.
        relative.write_text(self.backgrounds.read_text().replace(f"{self.data}/", "data/"))
        if not (self.work / "data").exists():
            (self.work / "data").symlink_to(self.data)
        source = ["createsamples", "-img", picture, "-bg", relative]
        yield Case(
            "createsamples, 60,000 distortions",
            [*source, "-vec", self.out / "a.vec", "-num", 60_000],
            True,
        )
        yield Case(
            "createsamples, 1000 scenes",
            [*source, "-info", self.out / "a.txt", "-num", 1000, "-maxscale", 2],
            True,
        )
        yield Case("samples describe, 100,000", ["samples", "describe", self._vec(100_000, 24)])
        yield Case("--help", ["--help"])
        for name in ("frontalface_alt2", "frontalface_alt_tree"):
            yield Case(f"inspect {name}", ["inspect", name])
            yield Case(f"convert {name}", ["convert", name, self.out / "a.xml"])
        evaluate = ["evaluate", "haar_face", "frontalface_alt2", "--data", truth]
        yield Case("evaluate, two cascades", evaluate)
        yield Case("evaluate, with the report", [*evaluate, "--report", self.out / "a.html"])

    def _traincascade(self, name: str, vec: Path, flags: str, peer_too: bool = True) -> Case:
        files = ["-data", self.out, "-vec", vec, "-bg", self.backgrounds]
        return Case(
            name,
            [
                "traincascade",
                *files,
                "-precalcValBufSize",
                2048,
                "-precalcIdxBufSize",
                2048,
                *flags.split(),
            ],
            peer_too,
        )

    def _train(self, positives: Path, negatives: Path, flags: str) -> list:
        return ["train", positives, "--negatives", negatives, "-o", self.out, *flags.split()]

    def _vec(self, count: int, side: int) -> Path:
        """The faces at another size, repeated with noise."""
        if not (path := self.work / f"{count}-{side}.vec").exists():
            faces = np.stack(
                [shrink(face, (side, side)) for face in read_vec(self.faces, (24, 24))[:count]]
            )
            noise = np.random.default_rng(0).integers(-6, 7, (count, side, side), np.int16)
            write_vec(path, (np.resize(faces, noise.shape) + noise).clip(0, 255).astype(np.uint8))
        return path

    def _generated(self, count: int, size: tuple[int, int] | None) -> Path:
        """A list of backgrounds: the real ones turned by any angle, or tiled to `size`."""
        folder = self.work / f"backgrounds-{count}"
        if not folder.exists():
            folder.mkdir()
            random, paths = np.random.default_rng(0), self.backgrounds.read_text().splitlines()
            for number in range(count):
                image = cv2.imread(paths[random.integers(len(paths))], cv2.IMREAD_GRAYSCALE)
                turn = cv2.getRotationMatrix2D((0, 0), random.uniform(0, 360), 1)
                image = cv2.warpAffine(
                    image, turn, size or image.shape[::-1], borderMode=cv2.BORDER_REFLECT
                )
                cv2.imwrite(str(folder / f"{number}.jpg"), image, [cv2.IMWRITE_JPEG_QUALITY, 80])
        return write_list(folder.with_suffix(".txt"), [folder])


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument(
        "groups", nargs="+", choices=["learners", "windows", "scaling", "photos", "tools"]
    )
    arguments.add_argument("--only", default="", help="just the cases whose names contain this")
    options = arguments.parse_args()
    matrix = Matrix(options.data, options.work)
    compile_kernels()

    def afresh(command: list) -> list:
        shutil.rmtree(matrix.out, ignore_errors=True)
        matrix.out.mkdir()
        return command

    head("Case", "Seconds", "MB", "Peer: seconds", "MB", "Ratio")
    for group in options.groups:
        for name, command, peer_too in getattr(matrix, group)():
            if options.only not in name:
                continue
            ours, beside = (
                run(afresh(command if command[0] == sys.executable else [*HAARTRAIN, *command])),
                [""] * 3,
            )
            if peer_too and options.peer:
                theirs = [options.peer / f"bin/opencv_{command[0]}", *command[1:]]
                peer = run_once(options.work / f"{name}.json", afresh(theirs))
                beside = [
                    f"{peer.seconds:.1f}",
                    f"{peer.megabytes:.0f}",
                    f"{peer.seconds / ours.seconds:.1f}×",
                ]
            row(name, f"{ours.seconds:.2f}", f"{ours.megabytes:.0f}", *beside)


if __name__ == "__main__":
    main()
