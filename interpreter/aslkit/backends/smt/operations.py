"""Each of `ir.primitives` on values that may be unknown. No result is ever too narrow to hold."""

from __future__ import annotations

import operator
from collections.abc import Callable
from functools import partial, reduce
from math import inf
from typing import Any

import z3

from aslkit.backends.smt import terms
from aslkit.backends.smt.terms import (
    Integer,
    Number,
    UnsupportedError,
    as_bits,
    as_term,
    both,
    bounds,
    either,
    from_bits,
    has_bits,
    narrowed,
    negated,
    width_of,
)
from aslkit.backends.smt.values import PLAIN, Array, Value, compared, equal, is_integer, merged
from aslkit.ir.primitives import PRIMITIVES
from aslkit.ir.types import NATURAL, POSITIVE, Int, between
from aslkit.passes.ranges import result_type

MOST_CASES = 4096
"""How many values of an exponent or a distance are spelled out."""

_ON_AGGREGATES = frozenset({"tuple", "record", "filled"})


def apply(name: str, *operands: Value) -> Value:
    """Raises `UnsupportedError`."""
    if name not in _ON_AGGREGATES and all(type(each) in PLAIN for each in operands):
        try:
            result = PRIMITIVES[name](*operands)
        except (ArithmeticError, ValueError):  # It follows a check that no input passes.
            raise UnsupportedError("an operation that is undefined") from None
        return "".join(result) if name == "text" else result
    if name not in _OPERATIONS:
        raise UnsupportedError(f"the {name} of an unknown value")
    result = _OPERATIONS[name](*operands)
    return _with_known_bits(name, result, *operands) if isinstance(result, Number) else result


def _with_known_bits(name: str, result: Number, *operands: Value) -> Integer:
    if name not in ("and", "or", "xor", "shl", "shr"):
        return result
    (ones, zeros), (other_ones, other_zeros) = map(terms.known_bits, operands)
    match name, operands[1]:
        case "and", _:
            bits = ones & other_ones, zeros | other_zeros
        case "or", _:
            bits = ones | other_ones, zeros & other_zeros
        case "xor", _:
            bits = ones & other_zeros | zeros & other_ones, ones & other_ones | zeros & other_zeros
        case "shl", int(distance):
            bits = ones << distance, ~(~zeros << distance)
        case "shr", int(distance):
            bits = ones >> distance, zeros >> distance
        case _:
            return result
    return terms.with_known_bits(result, *bits)


# ---- Arithmetic ----


def _ring(name: str, a: Value, b: Value) -> Value:
    """The lowest bits of the result depend only on the lowest bits of the operands."""
    combine = PRIMITIVES[name]
    if not is_integer(a):
        return combine(as_term(a), as_term(b))
    if not has_bits(a, b):
        return _unbounded(name, combine(as_term(a), as_term(b)), a, b)
    return _modular(combine, _corners(combine, a, b), a, b)


def _modular(combine: Callable[..., Any], result: Int, a: Integer, b: Integer) -> Integer:
    width = width_of(result)
    return from_bits(combine(as_bits(a, width), as_bits(b, width)), result)


def _corners(combine: Callable[[int, int], int], a: Integer, b: Integer) -> Int:
    """The range of an operation that is monotonic in each operand."""
    values = [combine(x, y) for x in bounds(a) for y in bounds(b)]
    return Int(min(values), max(values))


def _unbounded(name: str, term: terms.Term, *operands: Integer) -> Integer:
    range_ = result_type(name, [between(*bounds(each)) for each in operands])
    assert isinstance(range_, Int)
    return narrowed(Number(term, -inf, inf), range_)


def _division(name: str, a: Integer, b: Integer) -> Integer:
    b, is_mod = narrowed(b, POSITIVE), name == "mod"
    if not has_bits(a, b):  # Z3 rounds down where the divisor is positive.
        x, y = as_term(a), as_term(b)
        return _unbounded(name, x % y if is_mod else x / y, a, b)
    whole = terms.hull(a, b)
    if whole.low >= 0:
        x, y = as_bits(a, width_of(whole)), as_bits(b, width_of(whole))
        term = z3.URem(x, y) if is_mod else z3.UDiv(x, y)
    else:  # `%` takes the divisor's sign, and `/` rounds towards zero.
        x, y = as_bits(a, width_of(whole) + 1), as_bits(b, width_of(whole) + 1)
        term = x % y if is_mod else (x - x % y) / y
    result = Int(0, bounds(b).high - 1) if is_mod else _corners(operator.floordiv, a, b)
    return from_bits(term, result)


def _power(base: Value, exponent: Integer) -> Value:
    if is_integer(base):
        exponent = narrowed(exponent, NATURAL)
    if isinstance(exponent, Number):
        return _by_cases(partial(apply, "pow", base), exponent)
    if abs(exponent) > 64:
        raise UnsupportedError("a high power of an unknown value")
    one = 1 if is_integer(base) else PRIMITIVES["real"](1)
    product = reduce(partial(apply, "mul"), [base] * abs(exponent), one)
    return product if exponent >= 0 else apply("divide", one, product)


def _by_cases(result: Callable[[int], Value], operand: Number) -> Value:
    if not terms.is_finite(bounds(operand)) or operand.high - operand.low > MOST_CASES:
        raise UnsupportedError("an exponent or a distance that can have so many values")
    value = result(operand.high)
    for case in range(operand.low, operand.high):
        value = merged(equal(operand, case), result(case), value)
    return value


def _extreme(pick: Callable[..., Any], order: str, a: Value, b: Value) -> Value:
    value = merged(apply(order, a, b), a, b)
    return narrowed(value, Int(*map(pick, bounds(a), bounds(b)))) if is_integer(a) else value


def _absolute(a: Value) -> Value:
    if not is_integer(a):
        return z3.Abs(a)
    return narrowed(merged(apply("lt", a, 0), apply("sub", 0, a), a), NATURAL)


# ---- Bits ----


def _and(a: Value, b: Value) -> Value:
    if not is_integer(a):
        return both(a, b)
    if isinstance(b, int) and b > 0 and b & (b + 1) == 0:
        if Int(0, b).covers(bounds(a)):
            return a
        if not has_bits(a):
            return apply("mod", a, b + 1)
        return from_bits(as_bits(a, b.bit_length()), Int(0, b))
    highs = [high for low, high in (bounds(a), bounds(b)) if low >= 0]
    return _modular(operator.and_, Int(0, min(highs)) if highs else _all_bits(a, b), a, b)


def _or(a: Value, b: Value) -> Value:
    return _modular(operator.or_, _all_bits(a, b), a, b) if is_integer(a) else either(a, b)


def _xor(a: Value, b: Value) -> Value:
    return _modular(operator.xor, _all_bits(a, b), a, b) if is_integer(a) else negated(equal(a, b))


def _all_bits(a: Integer, b: Integer) -> Int:
    whole = terms.hull(a, b)
    count = 1 << width_of(whole)
    return Int(0, count - 1) if whole.low >= 0 else Int(-count // 2, count // 2 - 1)


def _shift_left(a: Integer, distance: Integer) -> Value:
    distance = narrowed(distance, NATURAL)
    if bounds(distance).high > terms.WIDEST:
        raise UnsupportedError(f"a value of more than {terms.WIDEST:,} bits")
    if has_bits(a):
        return _modular(operator.lshift, _corners(operator.lshift, a, distance), a, distance)
    return apply("mul", a, apply("pow", 2, distance))


def _shift_right(a: Integer, distance: Integer) -> Value:
    distance = narrowed(distance, NATURAL)
    if not has_bits(a):
        if isinstance(distance, Number):
            return _by_cases(partial(_shift_right, a), distance)
        return apply("div", a, 1 << distance)
    width = width_of(bounds(a))
    distance = apply("min", distance, width)
    result, bits = _corners(operator.rshift, a, distance), as_bits(a, width)
    if isinstance(distance, int) and distance < width:
        return from_bits(z3.Extract(width - 1, distance, bits), result)
    shift = operator.rshift if bounds(a).low < 0 else z3.LShR
    return from_bits(shift(bits, as_bits(distance, width)), result)


def _insert(vector: Integer, low: Integer, length: Integer, bits: Integer) -> Value:
    hole = apply("shl", apply("sub", apply("shl", 1, length), 1), low)
    return apply("or", apply("and", vector, apply("xor", hole, -1)), apply("shl", bits, low))


def _bits_of(a: Number) -> list[Integer]:
    """Of its magnitude, from the lowest."""
    magnitude = _absolute(a)
    width = width_of(bounds(magnitude))
    if width > terms.WIDEST:
        raise UnsupportedError(f"a value of more than {terms.WIDEST:,} bits")
    bits = as_bits(magnitude, width)
    return [Number(z3.Extract(place, place, bits), 0, 1) for place in range(width)]


def _bit_length(a: Number) -> Value:
    length = 0
    for place, bit in enumerate(_bits_of(a), 1):
        length = merged(equal(bit, 1), place, length)
    return length


# ---- Strings and aggregates ----


def _text(name: str, *operands: Value) -> Value:
    """The solver knows only that equal values give equal text, which can never prove too much."""
    given = list(map(as_term, operands))
    return z3.Function(name, *[each.sort() for each in given], z3.StringSort())(*given)


def _fill(array: Array, first: Integer, count: Integer, value: Value) -> Array:
    last = apply("sub", apply("add", first, count), 1)
    return array.overwritten(lambda index: apply("within", index, first, last), value)


_OPERATIONS: dict[str, Callable[..., Value]] = {
    "narrow": lambda value: value,
    **{name: partial(_ring, name) for name in ("add", "sub", "mul")},
    **{name: partial(_division, name) for name in ("div", "mod")},
    "pow": _power,
    "min": partial(_extreme, min, "le"),
    "max": partial(_extreme, max, "ge"),
    "abs": _absolute,
    "and": _and,
    "or": _or,
    "xor": _xor,
    "shl": _shift_left,
    "shr": _shift_right,
    "insert": _insert,
    "bit_length": _bit_length,
    "bit_count": lambda a: reduce(partial(apply, "add"), _bits_of(a)),
    "not": negated,
    "eq": equal,
    "ne": lambda a, b: negated(equal(a, b)),
    **{name: partial(compared, name) for name in ("lt", "le", "gt", "ge")},
    "within": lambda value, low, high: both(apply("ge", value, low), apply("le", value, high)),
    "among": lambda value, *constants: either(*[equal(value, each) for each in constants]),
    "real": lambda a: z3.ToReal(as_term(a)),
    "divide": lambda a, b: as_term(a) / as_term(b),
    "floor": lambda a: Number(z3.ToInt(a), -inf, inf),
    "ceil": lambda a: Number(-z3.ToInt(-a), -inf, inf),
    **{name: partial(_text, name) for name in ("text", "bits_text")},
    "join": lambda *parts: z3.Concat(*map(as_term, ("", *parts))),
    "tuple": lambda *items: items,
    "record": lambda *fields: fields,
    "filled": lambda element, length: Array(length, lambda _: element),
    "length": lambda array: array.length,
    "fill": _fill,
}
