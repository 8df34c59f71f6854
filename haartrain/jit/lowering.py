"""What each function and operator of `simd` becomes in LLVM.

A rule takes the Numba types of the arguments. It gives the result's type, and a function that
emits the code: `emit(context, builder, *values)`.
"""

import inspect
import operator
from collections.abc import Callable, Iterable
from typing import Any

import numba
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, models, register_model, type_callable

from haartrain.jit import simd
from haartrain.jit.simd import LANES, WIDE_LANES

Rule = Callable[..., tuple[Any, Callable[..., Any]]]

_I32, _I64 = ir.IntType(32), ir.IntType(64)


class _Vector(types.Type):
    def __init__(self, dtype: Any, lanes: int) -> None:
        self.dtype, self.lanes = dtype, lanes
        super().__init__(name=f"{dtype}x{lanes}")


@register_model(_Vector)
class _Model(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: _Vector) -> None:
        lane = manager.lookup(kind.dtype).get_value_type()
        super().__init__(manager, kind, ir.VectorType(lane, kind.lanes))


def _lowers(function: Callable[..., Any]) -> Callable[[Rule], None]:
    """Make a rule the meaning of one of `simd`'s functions."""

    def register(rule: Rule) -> None:
        def typer(*kinds: Any) -> Any:
            return rule(*kinds)[0]

        def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            return rule(*signature.args)[1](context, builder, *values)

        typer.__signature__ = inspect.signature(function)  # type: ignore[attr-defined]
        type_callable(function)(lambda _: typer)
        lower_builtin(function, types.VarArg(types.Any))(lower)

    return register


def _shuffle(builder: Any, first: Any, second: Any, picks: Iterable[int]) -> Any:
    order = list(picks)
    return builder.shuffle_vector(first, second, ir.VectorType(_I32, len(order))(order))


def _spread(context: Any, builder: Any, value: Any, kind: Any, vector: _Vector) -> Any:
    """The value itself if it is a vector, or else a copy of it in every lane."""
    if isinstance(kind, _Vector):
        return value
    empty = context.get_value_type(vector)(ir.Undefined)
    lane = context.cast(builder, value, kind, vector.dtype)
    return _shuffle(
        builder, builder.insert_element(empty, lane, _I32(0)), empty, [0] * vector.lanes
    )


def _call(builder: Any, name: str, result: Any, *args: Any) -> Any:
    signature = ir.FunctionType(result, [arg.type for arg in args])
    return builder.call(cgutils.get_or_insert_function(builder.module, signature, name), args)


def _address(context: Any, builder: Any, kind: Any, array: Any, index: Any, pointee: Any) -> Any:
    """Where a vector starts in a flat array. NUMBA_BOUNDSCHECK checks both of its ends."""
    flat = context.make_array(kind)(context, builder, array)
    index = builder.zext(index, _I64)
    if context.enable_boundscheck:
        span = context.get_abi_sizeof(pointee) * 8 // kind.dtype.bitwidth
        for end in (index, builder.add(index, _I64(span - 1))):
            cgutils.do_boundscheck(context, builder, end, flat.nitems)
    return builder.bitcast(builder.gep(flat.data, [index]), pointee.as_pointer())


def _loader(lanes: int) -> Rule:
    def load(array: Any, _index: Any) -> Any:
        vector = _Vector(array.dtype, lanes)
        return vector, lambda c, b, values, index: b.load(
            _address(c, b, array, values, index, c.get_value_type(vector)), align=1
        )

    return load


_lowers(simd.load)(_loader(LANES))
_lowers(simd.load_wide)(_loader(WIDE_LANES))
_lowers(simd.load_pair)(_loader(2))


@_lowers(simd.store)
def _store(array: Any, _index: Any, vector: Any) -> Any:
    assert array.dtype == vector.dtype

    def emit(context: Any, builder: Any, values: Any, index: Any, lanes: Any) -> Any:
        builder.store(lanes, _address(context, builder, array, values, index, lanes.type), align=1)
        return context.get_dummy_value()

    return types.none, emit


@_lowers(simd.gather32)
def _gather32(array: Any, indices: Any, _start: Any) -> Any:
    vector = _Vector(types.int32, LANES)

    def emit(context: Any, builder: Any, values: Any, places: Any, start: Any) -> Any:
        result = context.get_value_type(vector)(ir.Undefined)
        for lane in range(LANES):
            at = builder.add(start, start.type(lane))
            index = builder.load(_address(context, builder, indices, places, at, _I32))
            word = builder.load(_address(context, builder, array, values, index, _I32), align=1)
            result = builder.insert_element(result, word, _I32(lane))
        return result

    return vector, emit


@_lowers(simd.look_up)
def _look_up(array: Any, indices: Any) -> Any:
    vector = _Vector(array.dtype, indices.lanes)

    def emit(context: Any, builder: Any, values: Any, places: Any) -> Any:
        eight = context.get_value_type(_Vector(array.dtype, 8))
        choices = builder.load(_address(context, builder, array, values, _I32(0), eight), align=1)
        result = context.get_value_type(vector)(ir.Undefined)
        for lane in map(_I32, range(vector.lanes)):
            value = builder.extract_element(choices, builder.extract_element(places, lane))
            result = builder.insert_element(result, value, lane)
        return result

    return vector, emit


def _filler(lanes: int) -> Rule:
    def fill(scalar: Any) -> Any:
        vector = _Vector(types.unliteral(scalar), lanes)
        return vector, lambda c, b, value: _spread(c, b, value, scalar, vector)

    return fill


_lowers(simd.fill)(_filler(LANES))
_lowers(simd.fill_wide)(_filler(WIDE_LANES))


@_lowers(simd.convert)
def _convert(vector: Any, dtype: Any) -> Any:
    old, new = vector.dtype, dtype.instance_type
    reals, wider = (_is_real(old), _is_real(new)), new.bitwidth > old.bitwidth
    instruction = {
        (True, True): "fpext" if wider else "fptrunc",
        (True, False): "fptosi",
        (False, True): "sitofp" if _is_signed(old) else "uitofp",
        (False, False): ("sext" if _is_signed(old) else "zext") if wider else "trunc",
    }[reals]
    result = _Vector(new, vector.lanes)
    return result, lambda c, b, lanes, _: getattr(b, instruction)(lanes, c.get_value_type(result))


@_lowers(simd.where)
def _where(mask: Any, yes: Any, no: Any) -> Any:
    choices = [kind for kind in (yes, no) if isinstance(kind, _Vector)]
    result = choices[0] if choices else _Vector(types.unliteral(yes), mask.lanes)
    return result, lambda c, b, test, first, second: b.select(
        test, _spread(c, b, first, yes, result), _spread(c, b, second, no, result)
    )


@_lowers(simd.bits)
def _bits(mask: Any) -> Any:
    return types.int64, lambda _, b, lanes: b.zext(b.bitcast(lanes, ir.IntType(mask.lanes)), _I64)


@_lowers(simd.lowest_bit)
def _lowest_bit(_integer: Any) -> Any:
    return types.int64, lambda _, b, value: b.cttz(value, cgutils.false_bit)


@_lowers(simd.bit_count)
def _bit_count(_integer: Any) -> Any:
    return types.int64, lambda _, b, value: b.ctpop(value)


@_lowers(simd.sqrt)
def _sqrt(vector: Any) -> Any:
    name = f"llvm.sqrt.v{vector.lanes}f{vector.dtype.bitwidth}"
    return vector, lambda _, b, lanes: _call(b, name, lanes.type, lanes)


@_lowers(simd.total)
def _total(vector: Any) -> Any:
    def emit(_: Any, builder: Any, lanes: Any) -> Any:
        add = builder.fadd if _is_real(vector.dtype) else builder.add
        while (half := lanes.type.count // 2) > 0:
            lanes = add(*(_shuffle(builder, lanes, lanes, range(i, i + half)) for i in (0, half)))
        return builder.extract_element(lanes, _I32(0))

    return vector.dtype, emit


@_lowers(simd.running_sum)
def _running_sum(vector: Any, _previous: Any) -> Any:
    count = vector.lanes

    def emit(_: Any, builder: Any, lanes: Any, previous: Any) -> Any:
        for shift in (1 << k for k in range(count.bit_length() - 1)):
            moved = _shuffle(
                builder, lanes.type(None), lanes, range(count - shift, 2 * count - shift)
            )
            lanes = builder.add(lanes, moved)
        return builder.add(lanes, _shuffle(builder, previous, previous, [count - 1] * count))

    return vector, emit


@_lowers(simd.deinterleave)
def _deinterleave(vector: Any) -> Any:
    pair = types.UniTuple(_Vector(vector.dtype, vector.lanes // 2), 2)
    return pair, lambda c, b, lanes: c.make_tuple(
        b, pair, [_shuffle(b, lanes, lanes, range(start, vector.lanes, 2)) for start in (0, 1)]
    )


def _is_real(dtype: Any) -> bool:
    return isinstance(dtype, types.Float)


def _is_signed(dtype: Any) -> bool:
    return getattr(dtype, "signed", False)


def _define(function: Any, emit: Callable[..., Any], compares: bool = False) -> None:
    """Give vectors a binary operator, with a scalar allowed on either side."""

    def common(left: Any, right: Any) -> Any:
        vectors = {kind for kind in (left, right) if isinstance(kind, _Vector)}
        return vectors.pop() if len(vectors) == 1 else None

    def typer(left: Any, right: Any) -> Any:
        vector = common(left, right)
        return _Vector(numba.boolean, vector.lanes) if vector and compares else vector

    def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        vector = common(*signature.args)
        pairs = zip(args, signature.args, strict=True)
        return emit(builder, vector.dtype, *(_spread(context, builder, *p, vector) for p in pairs))

    type_callable(function)(lambda _: typer)
    for operands in ((_Vector, _Vector), (_Vector, types.Number), (types.Number, _Vector)):
        lower_builtin(function, *operands)(lower)


def _arithmetic(name: str, integer: str, real: str = "") -> None:
    def emit(builder: Any, dtype: Any, left: Any, right: Any) -> Any:
        return getattr(builder, real if _is_real(dtype) else integer)(left, right)

    for spelling in (f"__{name}__", f"__i{name}__"):
        _define(getattr(operator, spelling), emit)


def _comparison(name: str, symbol: str) -> None:
    def emit(builder: Any, dtype: Any, left: Any, right: Any) -> Any:
        integer = builder.icmp_signed if _is_signed(dtype) else builder.icmp_unsigned
        return (builder.fcmp_ordered if _is_real(dtype) else integer)(symbol, left, right)

    _define(getattr(operator, name), emit, compares=True)


_arithmetic("add", "add", "fadd")
_arithmetic("sub", "sub", "fsub")
_arithmetic("mul", "mul", "fmul")
_arithmetic("truediv", "", "fdiv")
_arithmetic("and", "and_")
_arithmetic("or", "or_")
_arithmetic("lshift", "shl")
_arithmetic("rshift", "lshr")  # Zeros come in from the left, whatever the sign.
_comparison("lt", "<")
_comparison("gt", ">")
_comparison("ge", ">=")
_comparison("eq", "==")
