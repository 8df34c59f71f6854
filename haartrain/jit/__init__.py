"""Kernels: Python functions that Numba compiles to machine code, once for each installation.

Importing Numba and waking its compiler take longer than most commands do, so only a first run
does. `compiler` turns a kernel into an object file, `cache` keeps and loads that, and `calling`
passes it arguments. A kernel allocates nothing and releases the GIL.
"""

import ctypes
import functools
import logging
import struct
import threading
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, cast

import numpy as np

from haartrain.jit import cache
from haartrain.jit.calling import Signature, flatten, packed, slot_format

__all__ = ["inline", "int64", "kernel", "packed"]

Function = TypeVar("Function", bound=Callable[..., Any])

# Numba compiles a function anew for each literal and each integer type that it is passed.
int64: Callable[[Any], int] = np.int64  # type: ignore[assignment]

_ENTRY = ctypes.CFUNCTYPE(ctypes.c_int32, ctypes.c_char_p, ctypes.c_char_p)
_parts: set[Callable[..., Any]] = set()
_loading = threading.Lock()


def inline(function: Function) -> Function:
    """Mark a function as a part of kernels. To Python it stays what it is."""
    _parts.add(function)
    return function


def kernel(function: Function) -> Function:
    """A loop that Python calls, with C-contiguous arrays, numbers and tuples of those.

    It returns nothing, a number or a tuple of numbers.
    """
    versions: dict[Signature, _Loaded] = {}

    @functools.wraps(function)
    def call(*args: Any) -> Any:
        signature, slots = flatten(args)
        if signature not in versions:
            with _loading:
                if signature not in versions:
                    versions[signature] = _load(function, signature)
        entry, arguments, results, is_tuple = versions[signature]
        space = ctypes.create_string_buffer(results.size)
        if entry(arguments.pack(*slots), space):
            raise IndexError(f"{function.__name__} went out of bounds")  # See NUMBA_BOUNDSCHECK.
        values = results.unpack(space)
        return values if is_tuple else next(iter(values), None)

    return cast(Function, call)


class _Loaded(NamedTuple):
    entry: Callable[[bytes, Any], int]
    arguments: struct.Struct
    results: struct.Struct
    is_tuple: bool


def _load(function: Callable[..., Any], signature: Signature) -> _Loaded:
    path = cache.path_of(function, signature, _parts)
    if (code := cache.read(path)) is None:
        _announce()
        from haartrain.jit.compiler import compile_kernel

        cache.write(path, code := compile_kernel(function, signature, _parts))
    return _Loaded(
        _ENTRY(cache.link(code)),
        struct.Struct(slot_format(signature)),
        struct.Struct(code.results.strip("()")),
        code.results.startswith("("),
    )


@functools.cache
def _announce() -> None:
    logging.getLogger(__name__).info(
        "Compiling for this processor. It takes some seconds, on the first run only."
    )
