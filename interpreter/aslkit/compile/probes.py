"""What the variants in `options` add to generated code. `monitors` has the other end of each."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from aslkit.check import typed
from aslkit.compile.emitter import Emitter, Known
from aslkit.fault import Span

# ---- Steps ----


def count_step(out: Emitter) -> None:
    if out.options.counts_steps:
        out.assigned_globals.add("steps_left")
        out.line("if (steps_left := steps_left - 1) < 0: out_of_steps()")


# ---- Coverage and observation ----


@contextmanager
def subprogram(out: Emitter, span: Span) -> Iterator[None]:
    count_step(out)
    if out.options.covers:
        hits = f"{out.symbol}_hits"
        out.line(f"if not {hits}[0]: first_call({out.symbol!r}, {hits})")
        out.sites.append(("function", span, span, _new_slot(out)))
    if out.options.observed:
        out.line("result = on_call()")
        with out.block("try", loops=2):
            yield
        out.line("finally: on_return(result)")
    else:
        yield
    if out.options.covers:
        out.tables.append(f"{out.symbol}_hits = bytearray({out.slots})")


def result(out: Emitter, value: str) -> str:
    return f"(result := {value})" if out.options.observed and not out.is_in_part else value


@contextmanager
def statement(out: Emitter, node: typed.Statement) -> Iterator[None]:
    """Statements that can only run together share a slot, which keeps coverage cheap."""
    if out.options.observed:
        out.line("on_statement()")
    if out.options.covers and not is_unmatched_case(node):
        slot = _new_slot(out) if out.slot is None else out.slot
        out.sites.append(("statement", node.span, node.span, slot))
    impure_calls = out.impure_calls
    yield
    if out.impure_calls != impure_calls or not isinstance(node, typed.Assign | typed.Assert):
        out.slot = None


def branch(out: Emitter, decision: Span, arm: Span) -> None:
    """One way out of a decision. Call it first in the block that the way leads to."""
    if out.options.covers:
        out.sites.append(("branch", decision, arm, _new_slot(out)))


def branch_value(out: Emitter, decision: Span, arm: Span, value: str) -> str:
    if not out.options.covers or out.in_type:
        return value
    out.sites.append(("branch", decision, arm, out.slots))
    out.slots += 1
    return f"({out.symbol}_hits.__setitem__({out.slots - 1}, 1) or {value})"


def is_unmatched_case(node: typed.Statement) -> bool:
    """The failure that ends a `case` without `otherwise` is not in the source to be covered."""
    return isinstance(node, typed.Unreachable) and node.unmatched is not None


def wrote(out: Emitter, target: typed.Expr) -> None:
    while isinstance(target, typed.Field | typed.Fields | typed.Index | typed.Slicing):
        target = target.base
    if isinstance(target, typed.Tuple):
        for item in target.items:
            wrote(out, item)
    elif isinstance(target, typed.Variable) and target.is_global:
        out.written.add(target.name)
        if out.options.observed or target.name in out.options.watched:
            out.line(f"on_write({target.name!r})")


def _new_slot(out: Emitter) -> int:
    out.slot, out.slots = out.slots, out.slots + 1
    out.line(f"{out.symbol}_hits[{out.slot}] = 1")
    return out.slot


# ---- Definedness ----


def used(out: Emitter, node: typed.Expr, value: str, use: str) -> str:
    """The value without its marks, which are reported."""
    if not out.options.tracks_definedness or type(value) is Known:
        return value
    if isinstance(node, typed.Variable) and node.name in out.ranges:
        return value
    first, again = out.once(value)
    report = f"use({again}, {use!r}, {out.at(node.span)})"
    return f"({again} if type({first}) is not Marked else {report})"


def unmarked(out: Emitter, value: str) -> str:
    is_needed = out.options.tracks_definedness and type(value) is not Known
    return f"unmarked({value})" if is_needed else value


def origin(out: Emitter, span: Span, what: str) -> str:
    return repr((out.symbol, span, what))
