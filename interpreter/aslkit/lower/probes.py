"""What the variants in `options` add to a function. `run.monitors` has the other end of each."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from aslkit.check import typed
from aslkit.check import types as asl
from aslkit.fault import Span
from aslkit.ir import nodes as ir
from aslkit.ir.types import BOOLEAN, NOTHING
from aslkit.lower import expressions
from aslkit.lower.context import Lowering

_LONGEST_UNPOLLED_LOOP = 256


# ---- Steps ----


def call(out: Lowering, *, is_recursive: bool) -> None:
    """Without a budget, only what could go on for long takes steps."""
    if not out.is_library and (out.options.counts_steps or is_recursive):
        out.emit(ir.Step(out.span, "call"))


def loop(out: Lowering, turns: float) -> ir.Block:
    """Call it before a loop of at most that many turns. Gives what each turn starts with."""
    step = ir.Step(out.span, "turn")
    if out.is_library:
        return ()
    if out.options.counts_steps or turns > _LONGEST_UNPOLLED_LOOP:
        return (step,)
    out.emit(step)
    return ()


# ---- Coverage and observation ----


@contextmanager
def subprogram(out: Lowering, name: Span, result: ir.Local) -> Iterator[None]:
    if out.options.covers:
        out.sites.append(("function", name, name, _new_slot(out)))
    if not out.options.observed:
        yield
        return
    out.result = result
    out.assign(result, ir.Service(result.type, "on_call", ()))
    with out.block() as body:
        yield
    returned = ir.Evaluate(out.span, ir.Service(NOTHING, "on_return", (result,)))
    out.emit(ir.Finally(out.span, tuple(body), (returned,)))


def statement(out: Lowering, node: typed.Statement) -> None:
    """Statements that can only run together share a slot, which keeps coverage cheap."""
    if out.options.observed:
        out.evaluate(ir.Service(NOTHING, "on_statement", ()))
    if out.is_recorded:
        out.evaluate(ir.Service(NOTHING, "on_reach", (node.span,)))
    if out.options.covers and not is_unmatched_case(node):
        slot = _new_slot(out) if out.slot is None else out.slot
        out.sites.append(("statement", node.span, node.span, slot))


def branch(out: Lowering, decision: Span, arm: Span) -> None:
    """One way out of a decision. Call it first in the block that the way leads to."""
    if out.options.covers:
        out.sites.append(("branch", decision, arm, _new_slot(out)))


def branch_value(out: Lowering, decision: Span, arm: Span, value: ir.Expr) -> ir.Expr:
    if not out.options.covers or out.in_type:
        return value
    out.sites.append(("branch", decision, arm, out.slots))
    out.slots += 1
    return ir.Let(value.type, out.temporary(BOOLEAN), ir.Hit(BOOLEAN, out.slots - 1), value)


def is_decision(out: Lowering, condition: typed.Expr) -> bool:
    """Coverage counts both ways of a condition that reads a variable, even if one is ruled out."""
    return out.options.covers and any(
        isinstance(node, typed.Variable) and node.configured is None
        for node in typed.walk(condition)
    )


def is_unmatched_case(node: typed.Statement) -> bool:
    """The failure that ends a `case` without `otherwise` is not in the source to be covered."""
    return isinstance(node, typed.Unreachable) and node.unmatched is not None


def wrote(out: Lowering, target: typed.Variable) -> None:
    if target.is_global and (out.options.observed or target.name in out.options.watched):
        out.evaluate(ir.Service(NOTHING, "on_write", (target.name, expressions.read(out, target))))


def tap(out: Lowering, arguments: Sequence[ir.Local]) -> None:
    for _, symbol in out.options.taps:
        copies = tuple(map(expressions.copied, arguments))
        out.evaluate(ir.Call(NOTHING, symbol, copies, is_readonly=False))


def _new_slot(out: Lowering) -> int:
    out.slot, out.slots = out.slots, out.slots + 1
    out.evaluate(ir.Hit(BOOLEAN, out.slot))
    return out.slot


# ---- Recording ----


@contextmanager
def recording(out: Lowering, signature: typed.Signature) -> Iterator[None]:
    names = out.options.recorded
    out.is_recorded = names is not None and (
        signature.result is not asl.NOTHING or signature.name in names
    )
    if not out.is_recorded:
        yield
        return
    out.evaluate(ir.Service(NOTHING, "on_enter", (out.symbol,)))
    with out.block() as body:
        yield
    left = ir.Evaluate(out.span, ir.Service(NOTHING, "on_leave", ()))
    out.emit(ir.Finally(out.span, tuple(body), (left,)))


def recorded(out: Lowering, node: typed.Expr, value: ir.Expr) -> ir.Expr:
    if isinstance(node, typed.Call) and not node.callee.is_library:
        calling = ir.Service(BOOLEAN, "on_calling", (node.span,))
        value = ir.Service(value.type, "on_result", (calling, value))
    if isinstance(node, typed.Literal) or not asl.is_singular(node.type):
        return value
    return ir.Service(value.type, "on_value", (key_of(node), value))


def assigned(out: Lowering, target: typed.Expr) -> None:
    for place, _ in places_in(target) if out.is_recorded else ():
        out.evaluate(ir.Service(NOTHING, "on_assign", (place,)))


def key_of(node: typed.Expr) -> tuple[Span, str]:
    return node.span, type(node).__name__


def places_in(target: typed.Expr) -> Iterator[tuple[tuple[str, tuple[int, ...]], tuple[int, ...]]]:
    """The locals and fields that could hold a verdict, each with its part of the value."""
    match target:
        case typed.Tuple(items=items):
            for position, item in enumerate(items):
                yield from ((place, (position, *part)) for place, part in places_in(item))
        case _ if isinstance(target.type.underlying, asl.IntegerType | asl.BitsType):
            return
        case typed.Variable(is_global=False):
            yield (target.name, ()), ()
        case typed.Field():
            for (name, path), _ in places_in(target.base):
                yield (name, (*path, target.position)), ()
