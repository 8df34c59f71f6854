"""From a kernel's Python source to an object file with one C entry. Only this imports Numba."""

from collections.abc import Callable, Collection, Iterator
from typing import Any

import llvmlite.binding as llvm
import numba
import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import register_jitable
from numba.np.arrayobj import populate_array

from haartrain.jit import lowering  # noqa: F401  It teaches Numba the vectors of `simd`.
from haartrain.jit.cache import ENTRY, Code, target_machine
from haartrain.jit.calling import Signature

# Kernels allocate nothing, so reference counting is off. No fastmath: results are exact to the bit.
_OPTIONS = {
    "error_model": "numpy",
    "_nrt": False,
    "no_cfunc_wrapper": True,
    "no_cpython_wrapper": True,
}
_SCALARS = {bool: types.boolean, int: types.int64, float: types.float64}
_SLOT = ir.IntType(64)

_registered: set[Callable[..., Any]] = set()


def compile_kernel(
    function: Callable[..., Any], signature: Signature, parts: Collection[Callable[..., Any]]
) -> Code:
    for part in set(parts) - _registered:
        register_jitable(forceinline=True, **_OPTIONS)(part)
        _registered.add(part)
    dispatcher, kinds = numba.njit(function, **_OPTIONS), tuple(map(_numba_type, signature))
    dispatcher.compile(kinds)
    compiled = dispatcher.overloads[kinds]
    entry, results = _entry(compiled)
    module = llvm.parse_assembly(compiled.library.get_llvm_str())
    module.link_in(llvm.parse_assembly(str(entry)))
    return Code(results, target_machine().emit_object(module))


def _numba_type(kind: Any) -> Any:
    match kind:
        case (np.dtype() as dtype, dimensions):
            return types.Array(numba.from_dtype(dtype), dimensions, "C")
        case (named, inner):
            members = list(map(_numba_type, inner))
            return types.BaseTuple.from_types(members, None if named is tuple else named)
    return _SCALARS[kind]


def _entry(compiled: Any) -> tuple[ir.Module, str]:
    """`int entry(slots, results)`, which is 0 unless the kernel raised; and the results' format."""
    context, signature = compiled.target_context, compiled.signature
    module = context.create_module(ENTRY)
    pointers = [_SLOT.as_pointer()] * 2
    entry = ir.Function(module, ir.FunctionType(ir.IntType(32), pointers), ENTRY)
    builder = ir.IRBuilder(entry.append_basic_block())
    slots, places = (_each_slot(builder, row) for row in entry.args)
    arguments = [_unpacked(context, builder, kind, slots) for kind in signature.args]
    callee = context.declare_function(module, compiled.fndesc)
    returned = signature.return_type
    status, result = context.call_conv.call_function(
        builder, callee, returned, signature.args, arguments
    )
    is_tuple = isinstance(returned, types.BaseTuple)
    kinds = list(returned) if is_tuple else [] if returned is types.none else [returned]
    values = cgutils.unpack_tuple(builder, result) if is_tuple else [result]
    results = ""
    for kind, value in zip(kinds, values, strict=False):
        wide = types.float64 if isinstance(kind, types.Float) else types.int64
        widened = context.cast(builder, value, kind, wide)
        builder.store(builder.bitcast(widened, _SLOT), next(places))
        results += "d" if wide is types.float64 else "q"
    builder.ret(builder.zext(status.is_error, ir.IntType(32)))
    return module, f"({results})" if is_tuple else results


def _each_slot(builder: ir.IRBuilder, row: ir.Value) -> Iterator[ir.Value]:
    while True:
        yield row
        row = builder.gep(row, [_SLOT(1)])


def _unpacked(context: Any, builder: ir.IRBuilder, kind: Any, slots: Iterator[ir.Value]) -> Any:
    """The Numba value of an argument, from its slots."""
    if isinstance(kind, types.BaseTuple):
        members = [_unpacked(context, builder, member, slots) for member in kind]
        return context.make_tuple(builder, kind, members)
    first = builder.load(next(slots))
    if kind is types.float64:
        return builder.bitcast(first, ir.DoubleType())
    if not isinstance(kind, types.Array):
        return builder.trunc(first, context.get_value_type(kind))
    shape = [builder.load(next(slots)) for _ in range(kind.ndim)]
    strides = [_SLOT(context.get_abi_sizeof(context.get_data_type(kind.dtype)))]
    for side in shape[:0:-1]:
        strides.insert(0, builder.mul(strides[0], side))
    array = context.make_array(kind)(context, builder)
    data = builder.inttoptr(first, array.data.type)
    populate_array(array, data, shape, strides, strides[-1], meminfo=None)
    return array._getvalue()
