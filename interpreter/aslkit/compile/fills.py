"""A loop that stores one constant in a run of an array's elements becomes a single operation.

    for i = 0 to 255 do let at = base + i; state.memory[[at]] = Zeros{8}; end;

Only its last turn is run, and that writes the whole run. The types must prove every index.
"""

from __future__ import annotations

from collections.abc import Set

from aslkit.check import typed
from aslkit.check.symbolic import without_proven_conversions
from aslkit.compile import reads, statements, subscripts, writes
from aslkit.compile.emitter import Emitter, Known, number

_FEWEST_TURNS = 32
"""Below this, writing in place beats copying the array's path."""


def as_fill(out: Emitter, loop: typed.For, start: str, end: str) -> bool:
    """Whether the loop is a fill. If it is not, nothing is emitted."""
    first, last = number(start), number(end)
    turns = 0 if first is None or last is None else (last - first) * loop.step + 1
    if turns < _FEWEST_TURNS or not out.options.is_free_to_rewrite:
        return False
    match loop.body:
        case (typed.Assign(target=typed.Index(index=index) as target) as store,):
            changing = {loop.index.name}
        case (
            typed.Assign(target=typed.Variable(name=name, is_global=False), value=index),
            typed.Assign(target=typed.Index(index=typed.Variable(name=used)) as target) as store,
        ) if name == used:
            changing = {loop.index.name, name}
        case _:
            return False
    is_run = _counts_with(index, loop.index.name, changing) and _is_one_place(target.base, changing)
    if not is_run:
        return False
    length, (low, high) = subscripts.known_length(out, target), reads.bounds(out, index, "")
    if length is None or low < 0 or high >= length:
        return False
    if type(value := reads.read(out, store.value)) is not Known:
        return False

    out.line(f"{out.variable(loop.index)} = {end}")
    statements.block(out, loop.body[:-1])
    out.begin_statement(store.span)
    lowest = f"{reads.read(out, target.index)} - {Known(turns - 1 if loop.step > 0 else 0)}"
    array = reads.read(out, target.base)
    writes.store(out, target.base, f"with_run({array}, {lowest}, {Known(turns)}, {value})")
    return True


def _counts_with(node: typed.Expr, counter: str, changing: Set[str]) -> bool:
    """Whether the expression is the loop's index plus something that stays the same."""
    match without_proven_conversions(node):
        case typed.Variable(name=name):
            return name == counter
        case typed.Binary(left=left, operator="+" | "-" as operator, right=right):
            if operator == "+" and _is_steady(left, changing):
                return _counts_with(right, counter, changing)
            return _is_steady(right, changing) and _counts_with(left, counter, changing)
        case _:
            return False


def _is_one_place(path: typed.Expr, changing: Set[str]) -> bool:
    match path:
        case typed.Index():
            return _is_one_place(path.base, changing) and _is_steady(path.index, changing)
        case typed.Field():
            return _is_one_place(path.base, changing)
        case _:
            return isinstance(path, typed.Variable)


def _is_steady(node: typed.Expr, changing: Set[str]) -> bool:
    """It may read no array, since that could be the one that is being filled."""
    match without_proven_conversions(node):
        case typed.Literal():
            return True
        case typed.Variable(name=name):
            return name not in changing
        case typed.Binary(left=left, operator="+" | "-" | "*", right=right):
            return _is_steady(left, changing) and _is_steady(right, changing)
        case _:
            return False
