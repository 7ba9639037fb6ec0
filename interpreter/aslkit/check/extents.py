"""Refuses types that have outgrown `limits`.

A few lines can double a type again and again. Each is measured as it is built, so that no later
pass meets one that it could not walk.
"""

from __future__ import annotations

from functools import lru_cache
from itertools import islice
from typing import TypeVar

from aslkit import limits
from aslkit.check import typed
from aslkit.check.types import (
    ArrayType,
    BitsType,
    Constraint,
    NamedType,
    Size,
    StructuredType,
    TupleType,
    Type,
    bits,
)
from aslkit.diagnostics import Code, Note
from aslkit.fault import Fault, Span

SomeType = TypeVar("SomeType", bound=Type)


def limited(type_: SomeType, span: Span) -> SomeType:
    depth, parts = _extent(type_)
    if depth > limits.TYPE_DEPTH:
        raise _beyond(span, "this type is nested more deeply than", limits.TYPE_DEPTH, "levels")
    if parts > limits.TYPE_PARTS:
        raise _beyond(span, "this type is larger than", limits.TYPE_PARTS, "parts")
    return type_


def limited_bits(width: Size, span: Span) -> BitsType:
    if isinstance(width, int) and width > limits.BIT_WIDTH:
        raise _beyond(span, "this bitvector is wider than", limits.BIT_WIDTH, "bits")
    require_short(width, span)
    return bits(width)


def limited_array(length: Size, element: Type, span: Span) -> ArrayType:
    if isinstance(length, int) and length > limits.ARRAY_LENGTH:
        raise _beyond(span, "this array is longer than", limits.ARRAY_LENGTH, "elements")
    return limited(ArrayType(length, element), span)


def require_short(size: Size, span: Span) -> None:
    if not is_short(size):
        what = "this width or bound is longer than"
        raise _beyond(span, what, limits.SYMBOLIC_TERMS, "operands and operators")


def is_short(constraint: Constraint) -> bool:
    if isinstance(constraint, int | typed.Literal | typed.Variable):
        return True
    return not any(islice(typed.walk(constraint), limits.SYMBOLIC_TERMS, None))


def too_many_constraints(span: Span) -> Fault:
    message = "the constraints of this value are beyond aslkit's limits on their number and size"
    return Fault(Code.TE_LIM, span, message, Note("widen an operand with `as integer`"))


@lru_cache(maxsize=4096)
def _extent(type_: Type) -> tuple[int, int]:
    """Its depth, and how many parts it has when every name is written out."""
    match type_:
        case NamedType(definition=definition) if not isinstance(definition, NamedType):
            return _extent(definition)
        case NamedType(definition=only) | ArrayType(element=only):
            inner = [_extent(only)]
        case TupleType():
            inner = [_extent(item) for item in type_.items]
        case StructuredType():
            inner = [_extent(field) for field in type_.fields.values()]
        case BitsType():
            inner = [_extent(field.type) for field in type_.bitfields.values()]
        case _:
            inner = []
    return max([depth + 1 for depth, _ in inner], default=0), 1 + sum([n for _, n in inner])


def _beyond(span: Span, what: str, limit: int, unit: str) -> Fault:
    return Fault(Code.TE_LIM, span, f"{what} aslkit's limit of {limit:,} {unit}")
