"""Equality, satisfaction and common ancestors: the chapter on relations on types."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from aslkit.check import domains, symbolic
from aslkit.check.types import (
    INTEGER,
    ArrayType,
    Bitfield,
    BitsType,
    EnumerationType,
    IntegerType,
    NamedType,
    StructuredType,
    TupleType,
    Type,
)


def satisfies(found: Type, expected: Type) -> bool:
    """TypingRule.TypeSatisfaction: may a `found` be used where an `expected` is wanted?"""
    if found is expected:
        return True
    if isinstance(found, NamedType) and isinstance(expected, NamedType):
        return found.name == expected.name
    target = expected.underlying
    # A bitvector without bitfields takes on any.
    if (
        isinstance(found, BitsType)
        and isinstance(target, BitsType)
        and not found.bitfields
        and symbolic.equal(found.width, target.width)
    ):
        return True
    return subtype_satisfies(found, expected) or same_type(found, expected)


def subtype_satisfies(found: Type, expected: Type) -> bool:
    """TypingRule.SubtypeSatisfaction, which ignores the outermost names."""
    match found.underlying, expected.underlying:
        case IntegerType() as inner, IntegerType() as outer:
            return domains.includes(outer, inner)
        case BitsType() as inner, BitsType() as outer:
            return domains.same_width(inner, outer) and _has_bitfields(
                inner.bitfields, outer.bitfields
            )
        case TupleType() as inner, TupleType() as outer:
            return _pairwise(satisfies, inner.items, outer.items)
        case inner, outer:
            return same_type(inner, outer)


def same_type(left: Type, right: Type) -> bool:
    """TypingRule.TypeEqual."""
    if left is right:
        return True
    match left, right:
        case NamedType(), NamedType():
            return left.name == right.name
        case IntegerType(constraints=ours), IntegerType(constraints=theirs):
            if ours is None or theirs is None:
                return ours is theirs
            return len(ours) == len(theirs) and all(map(domains.same_constraint, ours, theirs))
        case BitsType(bitfields=ours), BitsType(bitfields=theirs):
            return (
                symbolic.equal(left.width, right.width)
                and list(ours) == list(theirs)
                and all(map(_same_bitfield, ours.values(), theirs.values()))
            )
        case EnumerationType(), EnumerationType():
            return left.labels == right.labels
        case TupleType(), TupleType():
            return _pairwise(same_type, left.items, right.items)
        case ArrayType(), ArrayType():
            return symbolic.equal(left.length, right.length) and same_type(
                left.element, right.element
            )
        case StructuredType(fields=ours), StructuredType(fields=theirs):
            return (
                left.keyword == right.keyword
                and ours.keys() == theirs.keys()
                and all(same_type(ours[name], theirs[name]) for name in ours)
            )
        case _:
            return False


def common_ancestor(left: Type, right: Type) -> Type | None:
    """TypingRule.LowestCommonAncestor."""
    if same_type(left, right):
        return left
    named = [type_ for type_ in (left, right) if isinstance(type_, NamedType)]
    if len(named) == 1 and same_type(left.underlying, right.underlying):
        return named[0]
    if named:
        return common_ancestor(left.underlying, right.underlying)
    match left, right:
        case IntegerType(), IntegerType():
            if left.constraints is None or right.constraints is None:
                return INTEGER
            is_imprecise = left.is_imprecise or right.is_imprecise
            return IntegerType(left.constraints + right.constraints, is_imprecise)
        case BitsType(), BitsType() if symbolic.equal(left.width, right.width):
            return BitsType(left.width, left.written, {})
        case ArrayType(), ArrayType() if symbolic.equal(left.length, right.length):
            element = common_ancestor(left.element, right.element)
            return element and ArrayType(left.length, element)
        case TupleType(), TupleType() if len(left.items) == len(right.items):
            items = [item for item in map(common_ancestor, left.items, right.items) if item]
            return TupleType(tuple(items)) if len(items) == len(left.items) else None
        case _:
            return None


def _has_bitfields(offered: Mapping[str, Bitfield], wanted: Mapping[str, Bitfield]) -> bool:
    """TypingRule.BitFieldsIncluded."""
    for name, field in wanted.items():
        other = offered.get(name)
        if other is None or (other.kind, other.slices) != (field.kind, field.slices):
            return False
        # The Reference compares the declared types of bitfields in this direction.
        pair = (field.type, other.type) if field.kind == "typed" else (other.type, field.type)
        if not subtype_satisfies(*pair):
            return False
    return True


def _same_bitfield(left: Bitfield, right: Bitfield) -> bool:
    return (left.kind, left.slices) == (right.kind, right.slices) and same_type(
        left.type, right.type
    )


def _pairwise(
    relation: Callable[[Type, Type], bool], left: Sequence[Type], right: Sequence[Type]
) -> bool:
    return len(left) == len(right) and all(map(relation, left, right))
