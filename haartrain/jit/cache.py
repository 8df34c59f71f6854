"""Compiled kernels on disk, and linking them into this process.

A file that is damaged or cannot be written is only a kernel to compile again.
"""

import contextlib
import functools
import hashlib
import os
import sys
import tempfile
import types
from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import llvmlite
import llvmlite.binding as llvm
import numpy as np
import platformdirs

from haartrain.jit.calling import Signature

ENTRY = "entry"

_DIGEST_BYTES = 32
_engines: list[llvm.ExecutionEngine] = []  # They own the code that has been linked.


class Code(NamedTuple):
    results: str  # As the `struct` module spells them, in brackets if they are a tuple.
    object_file: bytes


class Processor(NamedTuple):
    name: str
    features: str


@functools.cache
def processor() -> Processor:
    """What to compile for: this machine, unless Numba's variables name another."""
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    if name := os.environ.get("NUMBA_CPU_NAME"):
        return Processor(name, os.environ.get("NUMBA_CPU_FEATURES", ""))
    features = ""
    with contextlib.suppress(RuntimeError):  # Some systems do not say.
        features = llvm.get_host_cpu_features().flatten()
    return Processor(llvm.get_host_cpu_name(), os.environ.get("NUMBA_CPU_FEATURES", features))


def target_machine() -> llvm.TargetMachine:
    name, features = processor()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    reloc = "static" if target.name.startswith("x86") else "default"  # As Numba chooses.
    return target.create_target_machine(name, features, opt=3, reloc=reloc, jit=True)


def path_of(function: Callable[..., Any], signature: Signature, parts: Collection[Any]) -> Path:
    """A name that changes with anything that could change the machine code."""
    digest = hashlib.sha256(_circumstances())
    for fact in (*_facts_of_signature(signature), *_facts_of_code(function, parts, set())):
        digest.update(repr(fact).encode())
    root = os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_dir("haartrain")
    return Path(root, f"{function.__name__.strip('_')}-{digest.hexdigest()[:16]}.kernel")


def read(path: Path) -> Code | None:
    with contextlib.suppress(OSError):
        data = path.read_bytes()
        checksum, content = data[:_DIGEST_BYTES], data[_DIGEST_BYTES:]
        if hashlib.sha256(content).digest() == checksum:
            results, _, object_file = content.partition(b"\n")
            return Code(results.decode(), object_file)
    return None


def write(path: Path, code: Code) -> None:
    content = code.results.encode() + b"\n" + code.object_file
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        # Another process may be writing the same kernel.
        with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
            file.write(hashlib.sha256(content).digest() + content)
        os.chmod(file.name, 0o644)  # As when a container's image is built by another user.
        os.replace(file.name, path)


def link(code: Code) -> int:
    """The address of a kernel's entry."""
    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), target_machine())
    engine.add_object_file(llvm.ObjectFileRef.from_data(code.object_file))
    engine.finalize_object()
    _engines.append(engine)
    return engine.get_function_address(ENTRY)


@functools.cache
def _circumstances() -> bytes:
    settings = processor(), llvmlite.__version__, sys.version, os.environ.get("NUMBA_BOUNDSCHECK")
    sources = (path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    return b"".join([repr(settings).encode(), *sources])


def _facts_of_signature(signature: Signature) -> Iterator[Any]:
    for kind in signature:
        match kind:
            case (type() as named, tuple(inner)):
                yield getattr(named, "_fields", len(inner))
                yield from _facts_of_signature(inner)
            case _:
                yield kind


def _facts_of_code(function: Any, parts: Collection[Any], seen: set[Any]) -> Iterator[Any]:
    """A function's instructions, the constants that it names, and the same of its parts."""
    seen.add(function)
    code = function.__code__
    yield code.co_code, code.co_names, code.co_consts
    for value in (function.__globals__.get(name) for name in code.co_names):
        if isinstance(value, types.FunctionType):
            if value in parts and value not in seen:
                yield from _facts_of_code(value, parts, seen)
        elif isinstance(value, np.ndarray):
            yield value.shape, value.tobytes()
        elif isinstance(value, int | float | tuple | np.generic):
            yield value
