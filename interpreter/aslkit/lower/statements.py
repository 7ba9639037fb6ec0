"""Statements: the chapter on their evaluation. `assignments` has the most intricate one."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from typing import assert_never

from aslkit.check import typed
from aslkit.check.types import Size
from aslkit.ir import nodes as ir
from aslkit.ir.types import NOTHING, STRING, between
from aslkit.lower import assignments, expressions, marks, operators, probes, types
from aslkit.lower.context import Lowering, fail

_MOST_TURNS = 1 << 60
"""No run lasts long enough for more."""


def statements(out: Lowering, block: Sequence[typed.Statement]) -> None:
    for node in block:
        out.span, impure_calls = node.span, out.impure_calls
        probes.statement(out, node)
        _statement(out, node)
        goes_straight_on = isinstance(node, typed.Assign | typed.Assert)
        if out.impure_calls != impure_calls or not goes_straight_on:
            out.slot = None


def reassigned(block: typed.Block) -> set[str]:
    """The locals that are assigned to after their declaration."""
    found: set[str] = set()

    def visit(block: typed.Block, declared: set[str]) -> None:
        for node in block:
            if isinstance(node, typed.Assign):
                for variable in assignments.written(node.target):
                    (found if variable.name in declared else declared).add(variable.name)
            else:
                for inner, _ in typed.blocks_of(node):
                    visit(inner, set(declared))

    visit(block, set())
    return found


def _statement(out: Lowering, node: typed.Statement) -> None:
    match node:
        case typed.Assert():
            _assert(out, node.condition)
        case typed.Invoke():
            out.evaluate(expressions.call(out, node.call))
        case typed.Assign():
            assignments.assign(out, node)
        case typed.Return():
            value = expressions.read(out, node.value) if node.value else None
            if value and out.result:
                out.assign(out.result, value)
                value = out.result
            out.emit(ir.Return(node.span, value))
        case typed.If():
            _if(out, node)
        case typed.For():
            _for(out, node)
        case typed.While() | typed.Repeat():
            _loop(out, node)
        case typed.Print():
            _print(out, node)
        case typed.Throw():
            form = types.form_of(out, node.value.type, loose=True)
            out.emit(ir.Throw(node.span, node.exception, expressions.read(out, node.value), form))
        case typed.Try():
            with out.block() as body:
                statements(out, node.body)
            catchers = [_catcher(out, node, catcher) for catcher in node.catchers]
            out.emit(ir.Try(node.span, tuple(body), tuple(catchers)))
        case typed.Unreachable(unmatched=subject):
            if subject is None:
                out.evaluate(fail("unreachable"))
            else:
                form = types.form_of(out, subject.type, loose=True)
                out.evaluate(fail("unmatched", expressions.read(out, subject), form))
        case _:
            assert_never(node)


def _assert(out: Lowering, claim: typed.Expr) -> None:
    out.mentioned = {}
    condition = marks.used(out, claim, expressions.read(out, claim), "assertion")
    if condition is ir.TRUE:
        return
    if out.names_witnesses:
        # Showing a part needs its form, and so the locals in its type.
        for part in typed.walk(claim):
            if isinstance(part, typed.Typed):
                types.form_of(out, part.type, loose=True)
            if isinstance(part, typed.Variable):
                expressions.variable(out, part)
    witnesses = tuple(out.mentioned.items()) if out.names_witnesses else ()
    out.emit(ir.Assert(claim.span, condition, witnesses))


def _if(out: Lowering, node: typed.If) -> None:
    def way(arm: typed.Located, block: typed.Block) -> ir.Block:
        with out.block() as body:
            if not (block and probes.is_unmatched_case(block[0])):
                probes.branch(out, node.arms[0].span, arm.span)
            statements(out, block)
        return tuple(body)

    arms: list[ir.Arm] = []
    may_prune = out.folds and not out.options.covers
    for arm in node.arms:
        out.span = arm.span
        condition = expressions.condition(out, arm.condition)
        if condition is ir.TRUE and may_prune:
            otherwise = way(arm, arm.body)
            break
        if condition is not ir.FALSE or not may_prune:
            arms.append(ir.Arm(arm.span, condition, way(arm, arm.body)))
    else:
        otherwise = way(node.otherwise[0] if node.otherwise else node, node.otherwise)
    if arms:
        out.emit(ir.If(node.span, tuple(arms), otherwise))
    else:
        out.statements += otherwise


def _for(out: Lowering, node: typed.For) -> None:
    start, end = [
        marks.used(out, bound, expressions.read(out, bound), "loop bound")
        for bound in (node.start, node.end)
    ]
    first, last = ir.bounds(start), ir.bounds(end)
    if node.step > 0:
        reach = between(first.low, min(last.high, first.high + _MOST_TURNS))
    else:
        reach = between(max(last.low, first.low - _MOST_TURNS), first.high)
    index = ir.Local(reach, node.index.name)
    turns = reach.high - reach.low + 1
    counter = _counter(out, node.limit, turns)
    each_turn = probes.loop(out, turns)
    with out.block() as body:
        out.scope[index.name] = index
        statements(out, node.body)
        # ASLRef tests this limit after the body, where the Reference tests it before.
        out.span = node.span
        _count(out, counter)
    out.emit(ir.For(node.span, index, start, end, node.step, (*each_turn, *body)))


def _loop(out: Lowering, node: typed.While | typed.Repeat) -> None:
    counter, each_turn = _counter(out, node.limit, inf), probes.loop(out, inf)
    first = expressions.condition(out, node.condition) if isinstance(node, typed.While) else None
    with out.block() as body:
        _count(out, counter)
        body += each_turn
        statements(out, node.body)
        condition = first or expressions.condition(out, node.condition)
    if first:
        out.emit(ir.While(node.span, condition, tuple(body)))
    else:
        out.emit(ir.Repeat(node.condition.span, tuple(body), condition))


def _counter(out: Lowering, limit: Size | None, turns: float) -> ir.Local | None:
    """Holds how many turns remain, unless the loop is sure to keep to its limit."""
    if limit is None:
        return None
    most = types.size(out, limit)
    low, high = ir.bounds(most)
    if out.folds and turns <= low:
        out.evaluate(most)
        return None
    counter = out.temporary(between(min(low, 0), high))
    out.assign(counter, most)
    return counter


def _count(out: Lowering, counter: ir.Local | None) -> None:
    if counter:
        out.require(out.op("gt", counter, 0), "loop_limit")
        out.assign(counter, out.narrow(out.op("sub", counter, 1), counter.type))


def _print(out: Lowering, node: typed.Print) -> None:
    is_debug, texts = node.keyword == "__debug__", list[ir.Expr]()
    for item in node.values:
        value = marks.used(out, item, expressions.read(out, item), "print")
        texts += [ir.Const(STRING, " ")] * (is_debug and bool(texts))
        texts.append(operators.text(out, item.type, value))
    line = out.op("join", *texts, ir.Const(STRING, "" if node.keyword == "print" else "\n"))
    out.evaluate(ir.Service(NOTHING, "write_debug" if is_debug else "write", (line,)))


def _catcher(out: Lowering, attempt: typed.Try, node: typed.Catcher) -> ir.Catcher:
    bound = node.variable
    variable = ir.Local(types.type_of(out, bound.type), bound.name) if bound else None
    with out.block() as body:
        if variable:
            out.scope[variable.name] = variable
        out.span = node.span
        probes.branch(out, attempt.span, node.span)
        statements(out, node.body)
    return ir.Catcher(node.span, node.exception, variable, tuple(body))
