"""Value ranges: the type of a primitive's result, from the types of its operands."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import inf
from typing import Any

from aslkit.ir.types import (
    BOOLEAN,
    INTEGER,
    NATURAL,
    POSITIVE,
    REAL,
    STRING,
    Bound,
    Int,
    Record,
    Type,
    between,
    power_of_two,
)

_SIZE = Int(0, 1 << 40)
"""Of anything that fits in memory."""

_FIXED: dict[str, Type] = {
    **dict.fromkeys(("not", "eq", "ne", "lt", "le", "gt", "ge", "within", "among"), BOOLEAN),
    **dict.fromkeys(("real", "divide"), REAL),
    **dict.fromkeys(("floor", "ceil"), INTEGER),
    **dict.fromkeys(("size", "characters", "length"), _SIZE),
    **dict.fromkeys(("text", "bits_text", "join"), STRING),
}


def result_type(name: str, operands: Sequence[Type]) -> Type:
    if name in _FIXED:
        return _FIXED[name]
    if name == "tuple":
        return Record(tuple(operands), is_tuple=True)
    if not isinstance(operands[0], Int):
        return operands[0]
    return between(*_RULES[name](*operands))


def decided(name: str, left: Int, right: Int) -> bool | None:
    """The outcome of a comparison, if it is the same for all values in the ranges."""
    if name in ("gt", "ge"):
        name, left, right = "lt" if name == "gt" else "le", right, left
    match name:
        case "lt" if left.high < right.low or left.low >= right.high:
            return bool(left.high < right.low)
        case "le" if left.high <= right.low or left.low > right.high:
            return bool(left.high <= right.low)
        case "eq" | "ne" if left.high < right.low or left.low > right.high:
            return name == "ne"
    return None


def _corners(combine: Callable[[Bound, Bound], Bound], a: Int, b: Int) -> tuple[Bound, Bound]:
    """For an operation that is monotonic in each operand."""
    values = [combine(x, y) for x in a for y in b]
    return min(values), max(values)


def _times(x: Bound, y: Bound) -> Bound:
    return x * y if x and y else 0


def _over(x: Bound, y: Bound) -> Bound:
    return x if abs(x) == inf else -(x < 0) if y == inf else x // y


def _scale(distance: Int) -> Int:
    return between(power_of_two(min(distance.low, 999)), power_of_two(distance.high))


def _power(base: Int, exponent: Int) -> tuple[Bound, Bound]:
    most = _magnitude(base)
    is_small = most != inf and _times(_bits(base), exponent.high) < 1000
    high = max(most, 1) ** min(max(exponent.high, 0), 1000) if is_small else inf
    return (min(base.low, 1) if base.low >= 0 else -high), high


def _magnitude(a: Int) -> Bound:
    return max(-a.low, a.high)


def _bits(a: Int) -> Bound:
    return inf if (most := _magnitude(a)) == inf else most.bit_length()


def _bitwise(a: Int, b: Int) -> tuple[Bound, Bound]:
    limit = power_of_two(max(_bits(a), _bits(b)))
    return (0 if min(a.low, b.low) >= 0 else -limit), limit - 1


def _and(a: Int, b: Int) -> tuple[Bound, Bound]:
    highs = [each.high for each in (a, b) if each.low >= 0]
    return (0, min(highs)) if highs else _bitwise(a, b)


_RULES: dict[str, Callable[..., tuple[Any, Any]]] = {
    "add": lambda a, b: (a.low + b.low, a.high + b.high),
    "sub": lambda a, b: (a.low - b.high, a.high - b.low),
    "mul": lambda a, b: _corners(_times, a, b),
    "div": lambda a, b: _corners(_over, a, b.meet(POSITIVE)),
    "mod": lambda a, b: (0, min(b.high - 1, a.high if a.low >= 0 else inf)),
    "pow": _power,
    "min": lambda a, b: (min(a.low, b.low), min(a.high, b.high)),
    "max": lambda a, b: (max(a.low, b.low), max(a.high, b.high)),
    "abs": lambda a: (max(a.low, -a.high, 0), _magnitude(a)),
    "and": _and,
    "or": _bitwise,
    "xor": _bitwise,
    "shl": lambda a, b: _corners(_times, a, _scale(b.meet(NATURAL))),
    "shr": lambda a, b: _corners(_over, a, _scale(b.meet(NATURAL))),
    "insert": lambda v, low, length, _: (
        0,
        power_of_two(max(_bits(v), low.high + length.high)) - 1,
    ),
    "bit_length": lambda a: (0, min(_bits(a), _SIZE.high)),
    "bit_count": lambda a: (0, min(_bits(a), _SIZE.high)),
}
