"""The chapter on bitfields. Their positions are evaluated once, here."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import combinations

import attrs

from aslkit.check import projections, symbolic, typed, written_types
from aslkit.check.describe import describe
from aslkit.check.scope import Scope, require_distinct
from aslkit.check.types import Bitfield, BitsType, Size, bits
from aslkit.diagnostics import Code
from aslkit.fault import Fault, Span
from aslkit.syntax import ast


def check_bitfields(scope: Scope, nodes: Sequence[ast.Bitfield], width: int) -> dict[str, Bitfield]:
    fields = _fields(scope, nodes, width)
    if any(node.nested for node in nodes):
        _require_aligned(list(_placed(nodes, fields, (), [range(width)])))
    return fields


def number(scope: Scope, size: Size, span: Span, what: str) -> int:
    """The value of an integer expression that must be known while checking."""
    size = symbolic.as_size(size)
    for part in typed.walk(size):
        if isinstance(part, typed.Variable):
            message = f"{what} must be known in advance, but `{part.name}` is not a `constant`"
            raise Fault(Code.TE_SEF, span, message)
    value = size if isinstance(size, int) else scope.globals.evaluate(size)
    assert isinstance(value, int)
    return value


def _fields(scope: Scope, nodes: Sequence[ast.Bitfield], width: int) -> dict[str, Bitfield]:
    """TypingRule.TBitFields."""
    require_distinct([node.name for node in nodes], "bitfield")
    fields = {node.name.text: _field(scope, node, width) for node in nodes}
    for node in nodes:
        scope.note_field(node.name.text, node.name.span, fields[node.name.text].type, None)
    return fields


def _field(scope: Scope, node: ast.Bitfield, width: int) -> Bitfield:
    """TypingRule.TBitField."""
    checked = [projections.check_slice(scope, item) for item in node.slices]
    known = partial(number, scope, span=node.span, what="the position of a bitfield")
    slices = tuple([(known(item.low), known(item.length)) for item in checked])
    projections.require_disjoint(node.span, slices)
    if any(low < 0 or low + length > width for low, length in slices):
        message = f"`{node.name.text}` does not lie within the {width} bits that contain it"
        raise Fault(Code.TE_BS, node.span, message)
    own_width = sum(length for _, length in slices)
    if node.nested is not None:
        nested = _fields(scope, node.nested, own_width)
        return Bitfield("nested", slices, BitsType(own_width, own_width, nested))
    if node.type is None:
        return Bitfield("simple", slices, bits(own_width))
    declared = written_types.check_type(scope, node.type)
    vector = declared.underlying
    if not isinstance(vector, BitsType) or not symbolic.equal(vector.width, own_width):
        message = f"expected a type of {own_width} bits, found {describe(declared)}"
        raise Fault(Code.TE_UT, node.type.span, message)
    return Bitfield("typed", slices, declared)


@attrs.frozen
class _Placed:
    name: ast.Name
    parents: tuple[str, ...]
    positions: list[range]
    """In the outermost bitvector, least significant first, with adjacent runs joined."""


def _placed(
    nodes: Sequence[ast.Bitfield],
    fields: Mapping[str, Bitfield],
    parents: tuple[str, ...],
    available: Sequence[range],
) -> Iterator[_Placed]:
    """TypingRule.BitfieldsToAbsolute."""
    for node in nodes:
        field = fields[node.name.text]
        positions = _select(available, field.slices)
        yield _Placed(node.name, parents, positions)
        if node.nested:
            assert isinstance(field.type, BitsType)
            path = (*parents, node.name.text)
            yield from _placed(node.nested, field.type.bitfields, path, positions)


def _select(available: Sequence[range], slices: Sequence[tuple[int, int]]) -> list[range]:
    """What the slices pick from the runs, taken as one sequence of positions."""
    picked: list[range] = []
    for low, length in reversed(slices):
        for run in available:
            if part := run[max(low, 0) : max(low + length, 0)]:
                is_adjacent = picked and picked[-1].stop == part.start
                picked.append(range(picked.pop().start, part.stop) if is_adjacent else part)
            low -= len(run)
    return picked


def _require_aligned(fields: list[_Placed]) -> None:
    """TypingRule.CheckCommonBitfieldsAlign: a name means the same bits in nested scopes."""
    for first, second in combinations(fields, 2):
        if first.name != second.name or first.positions == second.positions:
            continue
        if all(a == b for a, b in zip(first.parents, second.parents, strict=False)):
            message = f"`{second.name.text}` names different bits in an enclosing or inner scope"
            note = ("the other is here", first.name.span)
            raise Fault(Code.TE_BS, second.name.span, message, note)
