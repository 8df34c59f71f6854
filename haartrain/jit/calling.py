"""How a kernel's arguments travel: as a row of 8-byte slots, whose meaning a signature gives.

argument            signature                      slots
True, 3, 0.5        bool, int, float               the value
array (5, 7)        (dtype, 2)                     its address, 5, 7
Named(a, b)         (Named, (a's, b's))            those of a, then those of b
"""

from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple, TypeVar, cast

import numpy as np

T = TypeVar("T")

Signature = tuple[Hashable, ...]


class _Packed(NamedTuple):
    value: Any  # Keeps the arrays alive.
    kind: Hashable
    slots: Sequence[Any]


def packed(value: T) -> T:
    """An argument made ready once for many calls. Only kernels may be given the result."""
    (kind,), slots = flatten([value])
    return cast(T, _Packed(value, kind, slots))


def flatten(values: Sequence[Any]) -> tuple[Signature, list[Any]]:
    """The signature and the slots of these arguments."""
    kinds: list[Any] = []
    slots: list[Any] = []
    for value in values:
        if type(value) is _Packed:
            kinds.append(value.kind)
            slots += value.slots
        elif isinstance(value, np.ndarray):
            if not value.flags.c_contiguous:
                raise TypeError("a kernel takes only C-contiguous arrays")
            kinds.append((value.dtype, value.ndim))
            slots += (value.ctypes.data, *value.shape)
        elif isinstance(value, tuple):
            inner, more = flatten(value)
            kinds.append((type(value), inner))
            slots += more
        else:
            value = value.item() if isinstance(value, np.generic) else value
            kinds.append(type(value))
            slots.append(value)
    return tuple(kinds), slots


def slot_format(signature: Signature) -> str:
    """The slots of a signature, as the `struct` module spells them."""
    formats = []
    for kind in signature:
        match kind:
            case (np.dtype(), int(dimensions)):
                formats.append("Q" + "q" * dimensions)
            case (_, tuple(inner)):
                formats.append(slot_format(inner))
            case _:
                formats.append("d" if kind is float else "q")
    return "".join(formats)
