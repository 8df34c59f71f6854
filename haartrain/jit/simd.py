"""Short vectors for kernels, so that a kernel says how it vectorises instead of hoping.

A vector supports arithmetic, comparison and bit operators, lane by lane. A scalar operand is
converted to the lanes' type; integers wrap, and nothing is ever promoted. `>>` brings in zeros.

These functions exist only inside kernels: `lowering` says what each becomes in LLVM, which maps
the vectors onto whatever registers the processor has.
"""

from typing import Any

import numpy as np

from haartrain.jit.cache import processor

# One register of 32-bit values: any more, and kernels spill. No result depends on it.
LANES = 16 if "+avx512f" in processor().features else 8
WIDE_LANES = 32  # Mostly for 16-bit values. Screening rounds by lane, so it is the same everywhere.

Vector = Any  # What kernels annotate with: the real type exists only while compiling.


def aligned_zeros(size: int, dtype: type | np.dtype) -> np.ndarray:
    """A flat array that starts on a cache line. This one is for Python."""
    raw = np.zeros(size * np.dtype(dtype).itemsize + 64, np.uint8)
    start = -raw.ctypes.data % 64
    return raw[start : start + len(raw) - 64].view(dtype)


def load(array: np.ndarray, index: Any) -> Vector:
    """`LANES` values of a flat array, from this index on."""


def load_wide(array: np.ndarray, index: Any) -> Vector:
    """`WIDE_LANES` of them."""


def load_pair(array: np.ndarray, index: Any) -> Vector:
    """Two of them."""


def store(array: np.ndarray, index: Any, vector: Vector) -> None:
    """Write a vector into a flat array of the same type, from this index on."""


def gather32(array: np.ndarray, indices: np.ndarray, start: Any) -> Vector:
    """For each of `LANES` indices from `start` on, the 32 bits that begin at `array[index]`."""


def look_up(array: np.ndarray, indices: Vector) -> Vector:
    """`array[indices]` for an array of eight values, which is one shuffle where there is one."""


def fill(scalar: Any) -> Vector:
    """This scalar in each of `LANES` lanes."""


def fill_wide(scalar: Any) -> Vector:
    """In each of `WIDE_LANES`."""


def convert(vector: Vector, dtype: type) -> Vector:
    """The lanes as another NumPy type. Reals must fit the integer type that they become."""


def where(mask: Vector, yes: Any, no: Any) -> Vector:
    """As `np.where`. The result has the type of whichever choice is a vector, else of `yes`."""


def bits(mask: Vector) -> Any:
    """A mask as an integer, with lane i as bit i."""


def lowest_bit(integer: int) -> Any:
    """The position of an int64's lowest set bit."""


def bit_count(integer: int) -> Any:
    """How many bits of an int64 are set."""


def sqrt(vector: Vector) -> Vector:
    """The correctly rounded square root."""


def total(vector: Vector) -> Any:
    """The sum of the lanes, added pairwise."""


def running_sum(vector: Vector, previous: Vector) -> Vector:
    """The cumulative sum of integer lanes, carrying on from the last lane of `previous`."""


def deinterleave(vector: Vector) -> Any:
    """The even lanes and the odd lanes, as two vectors of half the length."""
