"""`if` and `case`. A long chain of tests of one variable against constants becomes a table."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import TypeGuard

import attrs

from aslkit.check import typed
from aslkit.check.flow import Ending, endings
from aslkit.compile import probes, reads, statements
from aslkit.compile.conversions import constant_patterns
from aslkit.compile.emitter import Emitter, Known
from aslkit.fault import Span

_SHORTEST_TABLE = 8
_LONGEST_ELIF_CHAIN = 12
"""Each `elif` nests in Python's own tree, although it does not look so."""


def merge_ladders(out: Emitter, block: Sequence[typed.Statement]) -> list[typed.Statement]:
    """Join consecutive `if x == K [&& ...] then ... return; end;` into a chain, to be a table."""
    if len(block) < _SHORTEST_TABLE or out.options.keeps_statements:
        return list(block)

    def rung_subject(node: typed.Statement) -> str | None:
        if not is_rung(node):
            return None
        test = _constant_test(out, _split_guard(out, node.arms[0].condition)[0])
        return test[0].name if test else None

    merged: list[typed.Statement] = []
    for subject, group in groupby(block, rung_subject):
        run = list(group)
        if subject is None or len(run) < _SHORTEST_TABLE:
            merged += run
        else:
            arms = [node.arms[0] for node in run if isinstance(node, typed.If)]
            merged.append(typed.If(run[0].span, _without_guards(out, arms), ()))
    return merged


def is_rung(node: typed.Statement) -> TypeGuard[typed.If]:
    """An `if` without alternatives, whose body never goes on to the next statement."""
    if not isinstance(node, typed.If) or len(node.arms) > 1 or node.otherwise:
        return False
    return Ending.CONTINUES not in endings(node.arms[0].body)


def _split_guard(out: Emitter, condition: typed.Expr) -> tuple[typed.Expr, typed.Expr | None]:
    """`x == K && guard` in its two parts, where `x` is a local, which no guard can change."""
    match condition:
        case typed.Binary(operator="&&", left=left, right=right) if out.options.is_free_to_rewrite:
            test, guard = _split_guard(out, left)
            found = _constant_test(out, test)
            if found and not found[0].is_global:
                return test, attrs.evolve(condition, left=guard) if guard else right
    return condition, None


def _without_guards(out: Emitter, rungs: Sequence[typed.Arm]) -> tuple[typed.Arm, ...]:
    """One arm for each value of the subject, in which its rungs test only their guards."""
    parts = [_split_guard(out, rung.condition) for rung in rungs]
    values = [found[1] if (found := _constant_test(out, test)) else [] for test, _ in parts]
    if not any(guard for _, guard in parts) or any(len(each) != 1 for each in values):
        return tuple(rungs)
    arms: dict[str, tuple[Span, typed.Expr, list[typed.Statement]]] = {}
    for rung, (test, guard), (value,) in zip(rungs, parts, values, strict=True):
        _, _, body = arms.setdefault(value, (rung.span, test, []))
        body += (
            [typed.If(rung.span, (attrs.evolve(rung, condition=guard),), ())]
            if guard
            else rung.body
        )
    return tuple([typed.Arm(span, test, tuple(body)) for span, test, body in arms.values()])


def branch(out: Emitter, node: typed.If) -> None:
    if len(node.arms) >= _SHORTEST_TABLE and _as_table(out, node):
        return
    if len(node.arms) > _LONGEST_ELIF_CHAIN:
        _as_ladder(out, node)
        return
    for position, arm in enumerate(node.arms):
        out.begin_statement(arm.span)
        with out.block(f"{'elif' if position else 'if'} {reads.condition(out, arm.condition)}"):
            _way(out, node, position)
    if node.otherwise or out.options.covers:
        with out.block("else"):
            _way(out, node, len(node.arms))


def _way(out: Emitter, node: typed.If, position: int) -> None:
    """The body of an arm, or after the last arm what happens otherwise."""
    if position < len(node.arms):
        span, body = node.arms[position].span, node.arms[position].body
    else:
        body = node.otherwise
        span = body[0].span if body else node.span
    if not (body and probes.is_unmatched_case(body[0])):
        probes.branch(out, node.arms[0].span, span)
    statements.block(out, body)


def _as_ladder(out: Emitter, node: typed.If) -> None:
    """Flat, however long: each arm leaves a loop that runs once."""
    with out.block("while True", loops=1):
        for position, arm in enumerate(node.arms):
            out.begin_statement(arm.span)
            with out.block(f"if {reads.condition(out, arm.condition)}"):
                _way(out, node, position)
                out.line("break")
        _way(out, node, len(node.arms))
        out.line("break")


def _as_table(out: Emitter, node: typed.If) -> bool:
    tests = [test for arm in node.arms if (test := _constant_test(out, arm.condition))]
    if len(tests) < len(node.arms) or len({subject.name for subject, _ in tests}) > 1:
        return False
    subject = reads.condition(out, tests[0][0])
    positions: dict[str, int] = {}
    for position, (_, values) in enumerate(tests):
        for value in values:
            positions.setdefault(value, position)

    choice = out.block_variable("choice")
    results = [_returned_literal(arm.body) for arm in node.arms]
    if all(results) and not out.options.keeps_statements:
        table = out.table(_dictionary({key: results[at] for key, at in positions.items()}))
        with out.block(f"if ({choice} := {table}.get({subject})) is not None"):
            statements.emit_return(out, choice)
        statements.block(out, node.otherwise)
    else:
        out.line(f"{choice} = {out.table(_dictionary(positions))}.get({subject}, {len(tests)})")
        _bisect(out, node, choice, range(len(node.arms) + 1))
    return True


def _bisect(out: Emitter, node: typed.If, choice: str, positions: range) -> None:
    if len(positions) == 1:
        _way(out, node, positions[0])
        return
    half = len(positions) // 2
    with out.block(f"if {choice} < {positions[half]}"):
        _bisect(out, node, choice, positions[:half])
    with out.block("else"):
        _bisect(out, node, choice, positions[half:])


def _constant_test(out: Emitter, node: typed.Expr) -> tuple[typed.Variable, list[Known]] | None:
    """The variable and the values, if the condition is `x == K` or `x IN {K, ...}`."""
    match node:
        case typed.Binary(left=typed.Variable() as subject, operator="==", right=typed.Literal()):
            assert isinstance(node.right, typed.Literal)
            return (subject, [Known(node.right.value)]) if out.options.optimise else None
        case typed.Membership(operand=typed.Variable() as subject, negated=False):
            values = constant_patterns(out, node)
            return None if values is None else (subject, values)
        case _:
            return None


def _returned_literal(body: typed.Block) -> Known | None:
    match body:
        case (typed.Return(value=typed.Literal(value=value)),):
            return Known(value)
        case _:
            return None


def _dictionary(entries: Mapping[str, object]) -> str:
    return f"{{{', '.join([f'{key}: {value}' for key, value in entries.items()])}}}"
