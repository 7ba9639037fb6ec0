"""Scalars that depend on unknowns. A truth, a real or a string is a bare term of Z3's."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import count
from typing import Any

import attrs
import z3

from aslkit.ir.types import Bound, Int

Term = Any
Truth = Any
"""A `bool` or a term."""

WIDEST = 8192
"""The solver would not get far with more bits than this."""

SORTS = {"boolean": z3.BoolSort, "real": z3.RealSort, "string": z3.StringSort}
LABEL_BITS = 24

_label_codes: defaultdict[str, int] = defaultdict(count().__next__)
"""By name, so that two revisions of an enumeration can be compared."""


class UnsupportedError(Exception):
    """No formula is made for this. The message completes "cannot follow ..."."""


@attrs.frozen(eq=False)
class Number:
    """An integer. Its range holds for the inputs that reach it, and means nothing for the rest.

    The term is a bitvector just wide enough for the range, and signed if `low` is negative.
    If it comes from an unknown without bounds, it is one of Z3's own integers.
    """

    term: Term
    low: Bound
    high: Bound
    ones: int = 0
    """The bits that are sure to be 1. With `zeros`, they let a decoder's tests be decided."""
    zeros: int = 0


Integer = int | Number


class Name(str):
    """A label that is known. A plain `str` is text."""


@attrs.frozen(eq=False)
class Label:
    term: Term
    among: frozenset[str]


# ---- Truths ----


def negated(truth: Truth) -> Truth:
    return not truth if type(truth) is bool else _made(z3.BoolRef, z3.Z3_mk_not, truth.ast)


def both(*truths: Truth) -> Truth:
    return _connected(z3.Z3_mk_and, True, truths)


def either(*truths: Truth) -> Truth:
    return _connected(z3.Z3_mk_or, False, truths)


def _connected(connective: Any, neutral: bool, truths: tuple[Truth, ...]) -> Truth:
    terms = [truth for truth in truths if truth is not neutral]
    if any(type(term) is bool for term in terms):
        return not neutral
    if len(terms) <= 1:
        return terms[0] if terms else neutral
    return _made(z3.BoolRef, connective, len(terms), _array(terms))


# ---- Integers ----


def bounds(value: Integer) -> Int:
    return Int(value, value) if isinstance(value, int) else Int(value.low, value.high)


def known_bits(value: Integer) -> tuple[int, int]:
    """Those that are sure to be 1, and those that are sure to be 0."""
    if isinstance(value, int):
        return value, ~value
    is_natural = value.low >= 0 and isinstance(value.high, int)
    return value.ones, value.zeros | (-1 << value.high.bit_length() if is_natural else 0)


def with_known_bits(value: Integer, ones: int, zeros: int) -> Integer:
    if isinstance(value, int):
        return value
    own_ones, own_zeros = known_bits(value)
    ones, zeros = ones | own_ones, zeros | own_zeros
    return ones if ones == ~zeros else Number(value.term, value.low, value.high, ones, zeros)


def hull(one: Integer, other: Integer) -> Int:
    a, b = bounds(one), bounds(other)
    return Int(min(a.low, b.low), max(a.high, b.high))


def is_finite(range_: Int) -> bool:
    return isinstance(range_.low, int) and isinstance(range_.high, int)


def has_bits(*values: Integer) -> bool:
    """Whether none is one of Z3's own integers."""
    return all(isinstance(each, int) or isinstance(each.term, z3.BitVecRef) for each in values)


def width_of(range_: Int) -> int:
    if not is_finite(range_):
        raise UnsupportedError("the bits of an integer that has no bounds")
    low, high = range_
    return int(max(high.bit_length(), 1) if low >= 0 else max(~low, high).bit_length() + 1)


def as_bits(value: Integer, width: int) -> Term:
    """The lowest bits of its two's complement."""
    own = width_of(bounds(value)) if isinstance(value, Number) and has_bits(value) else 0
    if isinstance(value, Number) and width <= own:
        return value.term if width == own else _lowest(value.term, width)
    if width > WIDEST:
        raise UnsupportedError(f"a value of more than {WIDEST:,} bits")
    if isinstance(value, int):
        return _vector(value % (1 << width), width)
    if not has_bits(value):
        return z3.Int2BV(value.term, width)
    extend = z3.Z3_mk_sign_ext if value.low < 0 else z3.Z3_mk_zero_ext
    return _made(z3.BitVecRef, extend, width - own, value.term.ast)


def from_bits(term: Term, range_: Int) -> Integer:
    """The term has at least as many bits as the range needs."""
    if range_.low == range_.high:
        return int(range_.low)
    width = width_of(range_)
    return Number(term if term.size() == width else _lowest(term, width), *range_)


def narrowed(value: Integer, known: Int) -> Integer:
    own = bounds(value)
    if known.covers(own):
        return value
    low, high = max(own.low, known.low), min(own.high, known.high)
    if isinstance(value, int) or low > high:
        # No input should get here. The solver is left to show that.
        raise UnsupportedError("a value that lies outside its type")
    if has_bits(value):
        return with_known_bits(from_bits(value.term, Int(low, high)), *known_bits(value))
    return int(low) if low == high else Number(value.term, low, high)


# ---- Any scalar ----


def as_term(value: Any) -> Term:
    """An integer becomes one of Z3's own."""
    match value:
        case bool():
            return z3.BoolVal(value)
        case int() | Fraction():
            if max(abs(value.numerator), value.denominator).bit_length() > WIDEST:
                raise UnsupportedError(f"a value of more than {WIDEST:,} bits")
            return z3.IntVal(value) if isinstance(value, int) else z3.RealVal(str(value))
        case Name() | Label():
            return as_label(value).term
        case str():
            return z3.StringVal(value.replace("\\", "\\u{5c}"))  # Z3 would read escapes.
        case Number():
            return z3.BV2Int(value.term, value.low < 0) if has_bits(value) else value.term
    return value


def as_label(value: Name | Label) -> Label:
    if isinstance(value, Label):
        return value
    return Label(_vector(_label_codes[value], LABEL_BITS), frozenset([value]))


def chosen(condition: Term, one: Term, other: Term) -> Term:
    if one.ast.value == other.ast.value:
        return one
    kind = next(kind for kind in _KINDS if isinstance(one, kind))
    return _made(kind, z3.Z3_mk_ite, condition.ast, one.ast, other.ast)


def same(one: Term, other: Term) -> Truth:
    return one.ast.value == other.ast.value or _made(z3.BoolRef, z3.Z3_mk_eq, one.ast, other.ast)


# ---- Making terms ----

_KINDS = z3.BitVecRef, z3.BoolRef, z3.ArithRef, z3.SeqRef
_vector = lru_cache(4096)(z3.BitVecVal)


def _made(kind: Any, make: Any, *operands: object) -> Term:
    """By Z3's C interface, since its Python one spends most of the time on coercions."""
    return kind(make(z3.main_ctx().ref(), *operands))


def _array(terms: Sequence[Term]) -> Any:
    return (z3.Ast * len(terms))(*[term.ast for term in terms])


def _lowest(term: Term, width: int) -> Term:
    return _made(z3.BitVecRef, z3.Z3_mk_extract, width - 1, 0, term.ast)
