"""Library calls that primitives do better than the library's own ASL.

Each has a guard that holds exactly when the call succeeds. Otherwise the ASL runs, and fails.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from aslkit import limits
from aslkit.check import typed
from aslkit.ir import nodes as ir
from aslkit.ir.types import NATURAL, POSITIVE, Int, power_of_two
from aslkit.lower import marks, types
from aslkit.lower.context import Lowering
from aslkit.lower.operators import ZERO
from aslkit.lower.slices import mask, truncated
from aslkit.values.definedness import MOVES_BITS

Guarded = tuple[ir.Expr, ir.Expr]
"""A guard, and the result if it holds."""

_ONE_PRIMITIVE = {
    "Min": "min",
    "Max": "max",
    "Abs": "abs",
    "Real": "real",
    "RoundDown": "floor",
    "RoundUp": "ceil",
}
_CARRY_MARKS = frozenset({"Zeros", "Ones", "ZeroExtend", "Len"})


def call(
    out: Lowering, node: typed.Call, inputs: Sequence[ir.Expr], called: Callable[..., ir.Call]
) -> ir.Expr:
    name = node.callee.name

    def expanded(*values: ir.Expr) -> ir.Expr:
        if not (out.folds and (guarded := _intrinsic(out, name, values))):
            return called(*values)
        guard, result = guarded
        return result if guard is ir.TRUE else out.check(guard, result, called(*values))

    if not out.keeps_marks or name in _CARRY_MARKS:
        return out.let(expanded, *inputs)
    if name == "UInt":
        return marks.as_a_whole(out, lambda bits: bits, inputs[1])
    form = types.form_of(out, node.type, loose=True)
    if name not in MOVES_BITS and form[0] != "tuple":
        ones = mask(out, form[1]) if form[0] == "bits" else None
        return marks.as_a_whole(out, expanded, *inputs, mask=ones)

    def carried(*values: ir.Expr) -> ir.Expr:
        described = name, node.callee.symbol, form, len(node.parameters)
        return ir.Service(types.type_of(out, node.type), "library", (*described, *values))

    return marks.unless_marked(out, expanded, carried, inputs)


def _intrinsic(out: Lowering, name: str, values: Sequence[ir.Expr]) -> Guarded | None:
    op, always = out.op, ir.TRUE
    match name, values:
        case "BitCount", (_, x):
            return always, op("bit_count", x)
        case _ if name in _ONE_PRIMITIVE:
            return always, op(_ONE_PRIMITIVE[name], *values)
        case ("UInt", (_, x)) | ("Len", (x, _)):
            return always, x
        case "SInt", (width, x):
            return always, _signed(out, x, _width(out, width))
        case "Zeros", (width,):
            return _is_width(out, width), ir.integer(0)
        case "Ones", (width,):
            return _is_width(out, width), mask(out, _width(out, width))
        case "IsZero", (_, x):
            return always, op("eq", x, 0)
        case "IsOnes", (width, x):
            return always, op("eq", x, mask(out, _width(out, width)))
        case "IsEven" | "IsOdd", (x,):
            return always, op("eq", op("and", x, 1), int(name == "IsOdd"))
        case "ZeroExtend", (wide, narrow, x):
            return out.within(wide, narrow, limits.BIT_WIDTH), x
        case "SignExtend", (wide, narrow, x):
            fits = out.both(out.within(narrow, 1, None), out.within(wide, narrow, limits.BIT_WIDTH))
            return fits, truncated(out, _signed(out, x, _width(out, narrow)), _width(out, wide))
        case "HighestSetBit", (_, x):
            return always, op("sub", op("bit_length", x), 1)
        case "FloorLog2", (x,):
            return out.within(x, 1, None), op("sub", op("bit_length", out.narrow(x, POSITIVE)), 1)
        case "RoundTowardsZero", (x,):
            return always, out.conditional(op("lt", x, ZERO), op("ceil", x), op("floor", x))
        case "LSL" | "LSR" | "ASR" | "ROR", (width, x, distance):
            guard = out.within(distance, 0, None)
            if name == "ASR":
                guard = out.both(guard, out.within(width, 1, None))
            return guard, _shifted(out, name, _width(out, width), x, out.narrow(distance, NATURAL))
    return None


def _is_width(out: Lowering, width: ir.Expr) -> ir.Expr:
    return out.within(width, 0, limits.BIT_WIDTH)


def _width(out: Lowering, width: ir.Expr) -> ir.Expr:
    return out.narrow(width, types.WIDTH)


def _signed(out: Lowering, value: ir.Expr, width: ir.Expr) -> ir.Expr:
    half = power_of_two(ir.bounds(width).high - 1)
    sign = out.op("shr", out.op("shl", 1, width), 1)
    signed = out.let(lambda sign: out.op("sub", out.op("xor", value, sign), sign), sign)
    return out.narrow(signed, Int(-half, half - 1))


def _shifted(out: Lowering, name: str, width: ir.Expr, x: ir.Expr, distance: ir.Expr) -> ir.Expr:
    def rotated(places: ir.Expr) -> ir.Expr:
        rest = out.narrow(out.op("sub", width, places), NATURAL)
        return out.op("or", out.op("shr", x, places), out.op("shl", x, rest))

    match name:
        case "LSL":
            whole = out.op("shl", x, out.op("min", distance, width))
        case "LSR":
            return out.op("shr", x, distance)
        case "ASR":
            whole = out.op("shr", _signed(out, x, width), distance)
        case _:
            whole = out.let(rotated, out.op("mod", distance, out.op("max", width, 1)))
    return truncated(out, whole, width)
