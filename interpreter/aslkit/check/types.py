"""Checked types. They compare by identity; `relations` has the language's own comparisons."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Literal, TypeAlias

import attrs

if TYPE_CHECKING:
    from aslkit.check.typed import Expr

Size: TypeAlias = "int | Expr"
"""A width, a length or a bound: a number if it is a literal, otherwise an expression."""

Constraint: TypeAlias = "Size | tuple[Size, Size]"
"""One value, or an inclusive range."""


@attrs.frozen(eq=False)
class Type:
    @property
    def underlying(self) -> Type:
        """The type without its name, if it has one. Its parts keep theirs."""
        return self


@attrs.frozen(eq=False)
class SimpleType(Type):
    keyword: str


@attrs.frozen(eq=False)
class IntegerType(Type):
    constraints: tuple[Constraint, ...] | None
    is_imprecise: bool = False
    """The constraints cover more than the operation that gave them can produce."""
    is_parameter: bool = False


@attrs.frozen(eq=False)
class Bitfield:
    kind: Literal["simple", "nested", "typed"]
    slices: tuple[tuple[int, int], ...]
    """The lowest position and the length of each, most significant first."""
    type: Type


@attrs.frozen(eq=False)
class BitsType(Type):
    width: Size
    written: Size
    """The width before it was normalised. Library calls take their parameter from this."""
    bitfields: Mapping[str, Bitfield]


@attrs.frozen(eq=False)
class EnumerationType(Type):
    labels: tuple[str, ...]


@attrs.frozen(eq=False)
class TupleType(Type):
    items: tuple[Type, ...]


@attrs.frozen(eq=False)
class ArrayType(Type):
    length: Size
    element: Type


@attrs.frozen(eq=False)
class StructuredType(Type):
    keyword: Literal["record", "exception", "collection"]
    fields: Mapping[str, Type]
    """In the order of their declaration."""
    positions: Mapping[str, int] = attrs.field(init=False)
    """Values hold their fields by name, so that `as` between equal structures moves nothing."""

    @positions.default
    def _by_name(self) -> Mapping[str, int]:
        return {name: position for position, name in enumerate(sorted(self.fields))}


@attrs.frozen(eq=False)
class NamedType(Type):
    name: str
    definition: Type
    is_constant: bool
    """False if the definition reads a `let` or a `config`."""

    @property
    def underlying(self) -> Type:
        return self.definition.underlying


BOOLEAN = SimpleType("boolean")
REAL = SimpleType("real")
STRING = SimpleType("string")
INTEGER = IntegerType(None)
NOTHING = TupleType(())
"""What a procedure gives."""


@lru_cache(maxsize=4096)
def exactly(value: Size) -> IntegerType:
    return IntegerType((value,))


@lru_cache(maxsize=4096)
def bits(width: Size) -> BitsType:
    return BitsType(width, width, {})


def is_singular(type_: Type) -> bool:
    return not isinstance(type_.underlying, TupleType | ArrayType | StructuredType)


def width_of(type_: Type) -> Size:
    underlying = type_.underlying
    assert isinstance(underlying, BitsType)
    return underlying.width


def structure(type_: Type) -> Type:
    """TypingRule.Structure: the type with every name replaced by its definition."""
    match type_.underlying:
        case TupleType(items=items):
            return TupleType(tuple([structure(item) for item in items]))
        case ArrayType(length=length, element=element):
            return ArrayType(length, structure(element))
        case StructuredType(keyword=keyword, fields=fields):
            return StructuredType(keyword, {name: structure(t) for name, t in fields.items()})
        case singular:
            return singular


def erase(type_: Type) -> Hashable:
    """TypingRule.TypeClash: two types clash exactly when their erasures are equal."""
    match type_.underlying:
        case BitsType():
            return "bits"
        case IntegerType():
            return "integer"
        case SimpleType(keyword=keyword):
            return keyword
        case EnumerationType(labels=labels):
            return "enumeration", labels[0]
        case TupleType(items=items):
            return "tuple", *[erase(item) for item in items]
        case ArrayType(element=element):
            return "array", erase(element)
        case _:
            return ("named", type_.name) if isinstance(type_, NamedType) else type_
