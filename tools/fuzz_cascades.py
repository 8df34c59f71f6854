"""Give each cascade reader mutated files, and run whatever it accepts with bounds checks on.

Any outcome but a result or a HaartrainError is a bug: the input is saved and the exit status is 1.
"""

import argparse
import functools
import gzip
import logging
import os
import random
import re
import sys
import tempfile
import time
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from haartrain import formats
from haartrain.cascade import Cascade, Node, Params, Stage, Tree
from haartrain.errors import HaartrainError
from haartrain.features.enumeration import feature_at
from haartrain.features.shapes import Family
from haartrain.formats import haartraining_folder, stage_folder

_NUMBER = re.compile(rb"-?\d[\d.e+-]*")
_NUMBERS = b"0 1 -1 2 3 7 8 9 -2 0.5 255 513 2147483648 -2147483649 1e-45 3e38 1e39 nan inf".split()
_FRAGMENTS = (
    *b"< > </_> <_> <_/> <!-- --> &a; &#0; <![CDATA[ [ ] { } : , - \" ' # // *a &a !!x %".split(),
    *(b"\n", b"\t", b" ", b"\0", b"\xff\xfe", b"\\U99999999", b"9" * 5000, b"\xc2\xb2"),
)


class Target(NamedTuple):
    """A valid input, and the function that reads others like it."""

    seed: bytes
    read: Callable[[bytes], Cascade]


def mutate(data: bytes, rng: random.Random) -> bytes:
    """One to three edits. Half change a number, since those get past the parser."""
    for _ in range(rng.choice([1, 1, 2, 3])):
        start = rng.randrange(len(data) + 1)
        end, lines = start + rng.choice([0, 1, 1, 4, 40]), data.splitlines(keepends=True) or [b""]
        line = rng.randrange(len(lines))
        match rng.randrange(12):
            case 0:
                data = data[:start] + rng.randbytes(rng.randrange(3)) + data[end:]
            case 1 | 2:
                data = data[:start] + rng.choice(_FRAGMENTS) + data[end:]
            case 3:
                data = b"".join(lines[:line] + lines[line + rng.randint(1, 3) :])
            case 4:
                data = b"".join([*lines[:line], rng.choice(lines), *lines[line:]])
            case 5:
                data = data[:start]
            case _ if numbers := list(_NUMBER.finditer(data)):
                old = rng.choice(numbers)
                data = data[: old.start()] + rng.choice(_NUMBERS) + data[old.end() :]
    return data


def targets(folder: Path) -> dict[str, Target]:
    """Every reader, by name. Those of folders work in `folder`."""
    haar, lbp = Family((9, 8), "HAAR", "ALL"), Family((9, 8), "LBP")
    loads = functools.partial(formats.loads, name="input")

    def file(family: Family, name: str, old_format: bool = False) -> Target:
        formats.save(_seed_cascade(family), folder / name, old_format=old_format)
        return Target((folder / name).read_bytes(), loads)

    def in_folder(run: Path, path: Path) -> Target:
        def read(data: bytes) -> Cascade:
            path.unlink()  # Some file systems flush a file that is rewritten in place.
            path.write_bytes(data)
            return formats.load(run, window=haar.window)

        return Target(path.read_bytes(), read)

    (stage,) = _seed_cascade(haar).stages
    for run in (folder / "params", folder / "stage"):
        stage_folder.write_params(run, haar, Params())
        stage_folder.write_stage(run, 0, stage, haar)
    haartraining_folder.write_stage(folder / "text", 0, stage)
    xml = file(haar, "haar.xml")
    return {
        "xml": xml,
        "lbp": file(lbp, "lbp.xml"),
        "old": file(haar, "old.xml", old_format=True),
        "yaml": file(haar, "haar.yml"),
        "json": file(lbp, "lbp.json"),
        "gzip": Target(gzip.compress(xml.seed, mtime=0), loads),
        "params": in_folder(folder / "params", folder / "params" / "params.xml"),
        "stage": in_folder(folder / "stage", stage_folder.stage_path(folder / "stage", 0)),
        "text": in_folder(folder / "text", haartraining_folder.stage_path(folder / "text", 0)),
    }


def mutants(target: Target, count: int, seed: int) -> Iterator[bytes]:
    rng = random.Random(seed)
    return (mutate(target.seed, rng) for _ in range(count))


def accepted(target: Target, data: bytes) -> Cascade | None:
    """The cascade, or None if the reader refuses the input as it should."""
    try:
        return target.read(data)
    except HaartrainError:
        return None


def _seed_cascade(family: Family) -> Cascade:
    """A stump and a tree. The Haar features have three bands, three rectangles and a tilt."""
    numbers = (2, 6, 2967) if family.feature_type == "HAAR" else (0, 7, 40)
    first, second, third = (feature_at(family, number) for number in numbers)
    codes = 3**161 if family.feature_type == "LBP" else 0
    stump = Tree((Node(first, 0.0, codes),), (-0.5, 0.75))
    tree = Tree((Node(second, 0.0, codes, 1, 0), Node(third, 0.0, codes, -1, -2)), (-1, 0.25, 1))
    return Cascade(family.window, (Stage((stump, tree), -0.25),))


def _fuzz(name: str, target: Target, count: int, seed: int) -> int:
    """Report on one reader, and return the number of bugs."""
    from haartrain.detection.detector import Detector

    image = np.random.default_rng(seed).integers(0, 256, (23, 37), np.uint8)
    seen: set[Cascade] = set()
    bugs, passed, slowest, began = 0, 0, 0.0, time.perf_counter()
    for number, data in enumerate(mutants(target, count, seed)):
        try:
            start = time.perf_counter()
            cascade = accepted(target, data)
            slowest = max(slowest, time.perf_counter() - start)
            passed += cascade is not None
            if cascade is not None and cascade not in seen:
                seen.add(cascade)
                Detector(cascade).windows(image, 1.5)
                formats.loads(formats.dumps(cascade), "rewritten")
        except Exception:
            bugs += 1
            Path(tempfile.gettempdir(), f"fuzz-{name}-{number}").write_bytes(data)
            print(f"{name}, input {number}, saved in {tempfile.gettempdir()}:")
            traceback.print_exc()
    print(
        f"{name}: {count} inputs, {passed} accepted, {len(seen)} distinct ones run, {bugs} bugs; "
        f"slowest read {slowest:.2f} s, {time.perf_counter() - began:.0f} s in all",
        flush=True,
    )
    return bugs


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("readers", nargs="*", help="default: all of them")
    parser.add_argument("--count", type=int, default=100_000, help="inputs for each reader")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    logging.disable()
    with tempfile.TemporaryDirectory() as folder:
        # Numba reads these when first imported. Cached kernels would lack the checks.
        os.environ.update(NUMBA_BOUNDSCHECK="1", NUMBA_CACHE_DIR=folder)
        known = targets(Path(folder))
        if unknown := set(args.readers) - set(known):
            parser.error(f"no reader {unknown.pop()}; choose from {', '.join(known)}")
        bugs = sum(
            _fuzz(name, known[name], args.count, args.seed) for name in args.readers or known
        )
    return int(bugs > 0)


if __name__ == "__main__":
    sys.exit(main())
