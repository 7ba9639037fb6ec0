"""Parts of values: elements, fields, bitfields and slices. Assignment targets share these rules."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import reduce

from aslkit.check import effects, expressions, symbolic, typed
from aslkit.check.describe import describe
from aslkit.check.extents import limited_bits
from aslkit.check.scope import Scope, require_satisfies, unexpected_type
from aslkit.check.types import (
    INTEGER,
    ArrayType,
    Bitfield,
    BitsType,
    IntegerType,
    Size,
    StructuredType,
    TupleType,
    Type,
    exactly,
)
from aslkit.diagnostics import Code, Note, did_you_mean
from aslkit.fault import Fault, Span
from aslkit.syntax import ast


def check_index(scope: Scope, node: ast.Index, base: typed.Expr | None = None) -> typed.Index:
    """TypingRule.EGetArray."""
    base = base or expressions.check_expr(scope, node.base)
    array = base.type.underlying
    if not isinstance(array, ArrayType):
        raise unexpected_type(base, "an array", Code.TE_UT, *_on_brackets(base))
    index = expressions.check_expr(scope, node.index)
    require_satisfies(index, INTEGER)
    return typed.Index(array.element, node.span, base, index)


def check_field(scope: Scope, node: ast.Field, base: typed.Expr) -> typed.Expr:
    """TypingRule.EGetField."""
    container = base.type.underlying
    name_span = (node.span[1] - len(node.name), node.span[1])
    if isinstance(container, StructuredType) and node.name in container.fields:
        _require_collection_by_name(base, container)
        scope.note_field(node.name, name_span, container.fields[node.name], base)
        position = container.positions[node.name]
        return typed.Field(container.fields[node.name], node.span, base, position)
    name = ast.Name(name_span, node.name)
    match container:
        case StructuredType():
            raise no_such_field(name, base.type, container.fields)
        case BitsType():
            bitfield = _bitfield(scope, name, base, container)
            return typed.Slicing(bitfield.type, node.span, base, _slices_of([bitfield], name.span))
        case TupleType(items=items):
            # ASLRef ignores whatever follows the number.
            numbered = re.match(r"item(\d{1,18})", re.sub(r"(?<=\d)_+", "", node.name))
            if numbered is None or int(numbered[1]) >= len(items):
                message = f"this tuple has `item0` to `item{len(items) - 1}`, but no `{node.name}`"
                raise Fault(Code.TE_BTI if numbered else Code.TE_BF, name.span, message)
            return typed.Field(items[int(numbered[1])], node.span, base, int(numbered[1]))
        case _:
            raise unexpected_type(base, "a record, a bitvector or a tuple")


def check_fields(scope: Scope, node: ast.Fields, base: typed.Expr) -> typed.Expr:
    """TypingRule.EGetFields."""
    container = base.type.underlying
    if isinstance(container, BitsType):
        bitfields = [_bitfield(scope, name, base, container) for name in node.names]
        return _slicing(node.span, base, _slices_of(bitfields, node.span))
    if not isinstance(container, StructuredType):
        raise unexpected_type(base, "a record or a bitvector")
    _require_collection_by_name(base, container)
    widths = []
    for name in node.names:
        if name.text not in container.fields:
            raise no_such_field(name, base.type, container.fields)
        field = container.fields[name.text]
        scope.note_field(name.text, name.span, field, base)
        if not isinstance(vector := field.underlying, BitsType):
            raise Fault(Code.TE_UT, name.span, f"expected a bitvector, found {describe(field)}")
        widths.append(vector.width)
    positions = tuple([container.positions[name.text] for name in node.names])
    whole = limited_bits(_total(widths), node.span)
    return typed.Fields(whole, node.span, base, positions, tuple(widths))


def check_slicing(scope: Scope, node: ast.Slicing, base: typed.Expr) -> typed.Slicing:
    """TypingRule.ESlice."""
    if not isinstance(base.type.underlying, BitsType | IntegerType):
        wanted = "a bitvector or an integer to slice"
        raise unexpected_type(base, wanted, Code.TE_BS, *_on_brackets(base))
    return _slicing(node.span, base, tuple([check_slice(scope, item) for item in node.slices]))


def check_slice(scope: Scope, node: ast.Slice) -> typed.Slice:
    """TypingRule.Slice: every slice becomes a lowest position and a length."""
    mark = scope.mark()
    low = expressions.check_expr(
        scope, node.position if isinstance(node, ast.SingleSlice) else node.low
    )
    if not isinstance(low.type.underlying, IntegerType):
        raise unexpected_type(low, "an integer position")
    scope.require(effects.READONLY, mark, "the position of a slice")
    if isinstance(node, ast.SingleSlice):
        return typed.Slice(low, 1)
    if isinstance(node, ast.LengthSlice):
        length = node.length
    else:
        difference = ast.Binary(node.span, node.high, "-", node.low)
        length = ast.Binary(node.span, difference, "+", ast.IntegerLiteral(node.span, 1))
    return typed.Slice(low, expressions.check_size(scope, length, "the length of a slice"))


def require_disjoint(span: Span, ranges: Iterable[tuple[int, int]]) -> None:
    """TypingRule.DisjointSlicesToPositions, on lowest positions and lengths."""
    end = None
    for low, length in sorted(ranges):
        if length < 1:
            raise Fault(Code.TE_BS, span, f"the slice at position {low} has no bits")
        if end is not None and low < end:
            raise Fault(Code.TE_BS, span, f"the slices overlap at position {low}")
        end = low + length


def no_such_field(name: ast.Name, owner: Type, known: Iterable[str]) -> Fault:
    message = f"{describe(owner)} has no field `{name.text}`"
    return Fault(Code.TE_BF, name.span, message, *did_you_mean(name.text, known))


def _on_brackets(base: typed.Expr) -> list[Note]:
    is_confusable = isinstance(base.type.underlying, ArrayType | BitsType)
    return [Note("`[[i]]` indexes an array, and `[i]` slices a bitvector")] if is_confusable else []


def _require_collection_by_name(base: typed.Expr, container: StructuredType) -> None:
    if container.keyword == "collection" and not isinstance(base, typed.Variable):
        raise Fault(Code.TE_UT, base.span, "a collection's fields are reached only by its name")


def _bitfield(scope: Scope, name: ast.Name, base: typed.Expr, vector: BitsType) -> Bitfield:
    if name.text not in vector.bitfields:
        raise no_such_field(name, base.type, vector.bitfields)
    scope.note_field(name.text, name.span, vector.bitfields[name.text].type, base)
    return vector.bitfields[name.text]


def _slices_of(bitfields: Iterable[Bitfield], span: Span) -> tuple[typed.Slice, ...]:
    ranges = [item for bitfield in bitfields for item in bitfield.slices]
    return tuple([typed.Slice(typed.Literal(exactly(low), span, low), n) for low, n in ranges])


def _slicing(span: Span, base: typed.Expr, slices: tuple[typed.Slice, ...]) -> typed.Slicing:
    width = _total([item.length for item in slices])
    return typed.Slicing(limited_bits(width, span), span, base, slices)


def _total(widths: Sequence[Size]) -> Size:
    return reduce(lambda total, width: symbolic.simplify(total, "+", width), widths)
