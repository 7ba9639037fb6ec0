"""Library calls that a line of Python does better than the library's own ASL.

Each applies only where the call cannot fail; otherwise the ASL body runs and reports the failure.
"""

from __future__ import annotations

from aslkit import limits
from aslkit.check import typed
from aslkit.compile import reads
from aslkit.compile.emitter import Emitter, Known, number
from aslkit.compile.forms import form_of
from aslkit.compile.operators import WIDEST_CONSTANT, mask_of
from aslkit.compile.truncation import truncated

_ON_ANY_VALUE = {
    "IsZero": "({} == 0)",
    "BitCount": "({}).bit_count()",
    "HighestSetBit": "(({}).bit_length() - 1)",
    "IsEven": "({} & 1 == 0)",
    "IsOdd": "({} & 1 == 1)",
    "Abs": "abs({})",
    "Real": "Fraction({})",
    "RoundDown": "floor({})",
    "RoundUp": "ceil({})",
    "RoundTowardsZero": "trunc({})",
}
_CARRY_MARKS_IN_LINE = frozenset({"Zeros", "Ones", "ZeroExtend", "IsZero", "IsOnes"})


def expand(out: Emitter, node: typed.Call, parameters: list[str], args: list[str]) -> str | None:
    if not out.options.tracks_definedness:
        return _in_line(out, node, parameters, args) if out.options.optimise else None
    name = node.callee.name
    if name == "UInt":
        return f"whole({args[0]})"
    if name in _CARRY_MARKS_IN_LINE and (code := _in_line(out, node, parameters, args)):
        return code
    form = form_of(out, node.type, loose=True)
    inputs = ", ".join(parameters + args)
    return f"library({name!r}, {node.callee.symbol}, {form}, {len(parameters)}, {inputs})"


def _in_line(out: Emitter, node: typed.Call, parameters: list[str], args: list[str]) -> str | None:
    name = node.callee.name
    if name == "UInt":
        return args[0]
    if name in _ON_ANY_VALUE:
        return _ON_ANY_VALUE[name].format(args[0])
    if name == "FloorLog2":
        return f"floor_log2({args[0]}, {out.at(node.span)})"
    if name in ("Min", "Max"):
        (left, a), (right, b) = out.once(args[0]), out.once(args[1])
        return f"({a} if {left} {'<' if name == 'Min' else '>'} {right} else {b})"

    widths = [width for width in map(number, parameters) if width is not None and width >= 0]
    if len(widths) < len(parameters) or any(width > limits.BIT_WIDTH for width in widths):
        return None
    match name, widths:
        case "Zeros", _:
            return Known(0)
        case "Ones", _:
            return mask_of(parameters[0])
        case "IsOnes", _:
            return f"({args[0]} == {mask_of(parameters[0])})"
        case "ZeroExtend", [wide, narrow] if wide >= narrow:
            return args[0]
        case "SInt", [width] if 0 < width <= WIDEST_CONSTANT:
            return _signed(args[0], width)
        case "SignExtend", [wide, narrow] if 0 < narrow <= wide <= WIDEST_CONSTANT:
            return f"({_signed(args[0], narrow)} & {mask_of(parameters[0])})"
        case "LSL" | "LSR" | "ASR" | "ROR", [width] if 0 < width <= WIDEST_CONSTANT:
            low, high = reads.bounds(out, node.arguments[1], args[1])
            if low >= 0 and high <= WIDEST_CONSTANT:
                return _shift(out, name, width, *args)
    return None


def _signed(value: str, width: int) -> str:
    sign = Known(1 << (width - 1))
    return f"(({value} ^ {sign}) - {sign})"


def _shift(out: Emitter, name: str, width: int, value: str, distance: str) -> str | None:
    mask = Known((1 << width) - 1)
    match name, number(distance):
        case "LSL", _:
            return truncated(out, f"({value} << {distance})", mask)
        case "LSR", _:
            return f"({value} >> {distance})"
        case "ASR", _:
            return truncated(out, f"({_signed(value, width)} >> {distance})", mask)
        case "ROR", int(places):
            first, again = out.once(value)
            places %= width
            return truncated(out, f"({first} >> {places} | {again} << {width - places})", mask)
        case _:
            return None
