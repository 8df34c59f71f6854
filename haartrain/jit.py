"""How kernels are compiled and cached."""

import functools
import hashlib
import logging
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import numba
import numpy as np
import platformdirs
from numba.core import event

Function = TypeVar("Function", bound=Callable[..., Any])

# Kernels allocate nothing, so reference counting is off. No fastmath: results are exact to the bit.
_OPTIONS = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


# Numba compiles a function anew for each literal and each integer type that it is passed.
int64: Callable[[Any], int] = np.int64  # type: ignore[assignment]


def kernel(function: Function) -> Function:
    """A loop that Python calls. It releases the GIL and is compiled once per installation."""
    theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, _cache_folder()
    try:
        return numba.njit(function, cache=True, nogil=True, **_OPTIONS)
    except RuntimeError:  # No folder at all is writable, as in some containers.
        return numba.njit(function, nogil=True, **_OPTIONS)
    finally:
        numba.config.CACHE_DIR = theirs


def inline(function: Function) -> Function:
    """A part of a kernel, which Python cannot call."""
    return numba.njit(function, forceinline=True, no_cpython_wrapper=True, **_OPTIONS)


@functools.cache
def _cache_folder() -> str:
    """A folder outside the installation, named after the sources of all kernels.

    Numba notices a change to a kernel's own file, but not to the parts that it inlines.
    """
    digest = hashlib.sha256(repr(numba.config.BOUNDSCHECK).encode())
    for path in sorted(Path(__file__).parent.rglob("*.py")):
        source = path.read_bytes()
        if b"haartrain.jit import" in source or b"import numba" in source:
            digest.update(source)
    root = numba.config.CACHE_DIR or platformdirs.user_cache_dir("haartrain")
    return os.path.join(root, digest.hexdigest()[:12])


class _Announcer(event.Listener):
    """Says once why the first run is slow."""

    announced = False

    def on_start(self, compilation: event.Event) -> None:
        module = compilation.data["dispatcher"].py_func.__module__ or ""
        if module.startswith("haartrain.") and not self.announced:
            self.announced = True
            logging.getLogger(__name__).info(
                "Compiling for this processor. It takes some seconds, on the first run only."
            )

    def on_end(self, compilation: event.Event) -> None:
        pass


event.register("numba:compile", _Announcer())
