"""Statements to Python statements. `branches` has `if` and `case`, and `writes` assignment."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import assert_never

from aslkit.check import typed
from aslkit.check.types import Size
from aslkit.compile import branches, fills, operators, probes, reads, rungs, writes
from aslkit.compile.emitter import LONGEST_FUNCTION, LONGEST_PART, Emitter, number
from aslkit.compile.forms import form_of

_SHORT_BLOCK = 32


def block(out: Emitter, statements: Sequence[typed.Statement]) -> None:
    if out.is_too_deep:
        as_part(out, lambda: block(out, statements))
        return
    if out.options.covers and not out.options.observed:
        statements = rungs.marked(out, statements)
    pending = branches.merge_ladders(out, statements)[::-1]

    def emit_until(length: float) -> None:
        while pending and len(out.piece.lines) < length:
            statement(out, pending.pop())

    room = LONGEST_PART if len(pending) > _SHORT_BLOCK else LONGEST_FUNCTION
    emit_until(room if out.in_parts else float("inf"))
    while pending:
        as_part(out, lambda: emit_until(LONGEST_PART))


def as_part(out: Emitter, emit: Callable[[], None]) -> None:
    """A part gives None to go on, or the subprogram's result in a tuple."""
    with out.part() as call:
        emit()
    ended = "ended" if out.is_in_part else probes.result(out, "ended[0]")
    out.line(f"if (ended := {call}): return {ended}")


def emit_return(out: Emitter, value: str) -> None:
    out.line(f"return {value}," if out.is_in_part else f"return {probes.result(out, value)}")


def statement(out: Emitter, node: typed.Statement) -> None:
    out.begin_statement(node.span)
    if isinstance(node, rungs.Rung):
        rungs.emit(out, node)
    elif out.options.keeps_statements:
        with probes.statement(out, node):
            _statement(out, node)
    else:
        _statement(out, node)


def _statement(out: Emitter, node: typed.Statement) -> None:
    match node:
        case typed.Assert(condition=claim):
            out.span = claim.span
            out.line(f"assert {probes.used(out, claim, reads.read(out, claim), 'assertion')}")
        case typed.Invoke():
            out.line(reads.call(out, node.call))
        case typed.Assign():
            writes.assign(out, node)
        case typed.Return():
            emit_return(out, "None" if node.value is None else reads.read(out, node.value))
        case typed.If():
            branches.branch(out, node)
        case typed.For():
            _for(out, node)
        case typed.While():
            counter = _start_counter(out, node.limit)
            with out.block(f"while {reads.condition(out, node.condition)}", loops=1):
                _count(out, counter)
                probes.count_step(out)
                block(out, node.body)
        case typed.Repeat():
            counter = _start_counter(out, node.limit)
            with out.block("while True", loops=1):
                _count(out, counter)
                probes.count_step(out)
                block(out, node.body)
                out.begin_statement(node.condition.span)
                out.line(f"if {reads.condition(out, node.condition)}: break")
        case typed.Print():
            _print(out, node)
        case typed.Throw():
            value, form = reads.read(out, node.value), form_of(out, node.value.type, loose=True)
            out.line(f"raise Thrown({node.exception!r}, {value}, {form})")
        case typed.Try():
            _try(out, node)
        case typed.Unreachable(unmatched=subject):
            if subject is None:
                out.line("fail('DE_UNR', 'reached `unreachable`')")
            else:
                form = form_of(out, subject.type, loose=True)
                out.line(f"unmatched({reads.read(out, subject)}, {form})")
        case _:
            assert_never(node)


def _print(out: Emitter, node: typed.Print) -> None:
    keyword = node.keyword
    values = [
        (item, probes.used(out, item, reads.read(out, item), "print")) for item in node.values
    ]
    texts = [operators.text_of(out, item, code) for item, code in values]
    if keyword == "__debug__":
        out.line(f"write_debug(' '.join([{', '.join(texts)}]) + '\\n')")
    else:
        ending = ["'\\n'"] if keyword == "println" else []
        out.line(f"write(''.join([{', '.join(texts + ending)}]))")


def _for(out: Emitter, node: typed.For) -> None:
    start, end = [
        probes.used(out, bound, reads.read(out, bound), "loop bound")
        for bound in (node.start, node.end)
    ]
    first, last = reads.bounds(out, node.start, start), reads.bounds(out, node.end, end)
    low, high = (first[0], last[1]) if node.step > 0 else (last[0], first[1])
    limit = node.limit
    if limit is not None:
        most = number(reads.size(out, limit))
        is_bounded = isinstance(low, int) and isinstance(high, int)
        if is_bounded and most is not None and high - low < most:
            limit = None
    if limit is None and fills.as_fill(out, node, start, end):
        return
    counter = _start_counter(out, limit)
    steps = f"{start}, {end} + 1" if node.step > 0 else f"{start}, {end} - 1, -1"
    out.ranges[node.index.name] = (low, high)
    with out.block(f"for {out.variable(node.index)} in range({steps})", loops=1):
        probes.count_step(out)
        block(out, node.body)
        # ASLRef tests this limit after the body, where the Reference tests it before.
        out.span = node.span
        _count(out, counter)
    del out.ranges[node.index.name]


def _start_counter(out: Emitter, limit: Size | None) -> str | None:
    if limit is None:
        return None
    counter = out.block_variable("remaining")
    out.line(f"{counter} = {reads.size(out, limit)}")
    return counter


def _count(out: Emitter, counter: str | None) -> None:
    if counter is not None:
        out.line(
            f"if ({counter} := {counter} - 1) < 0: fail('DE_LE', 'this loop passed its limit')"
        )


def _try(out: Emitter, node: typed.Try) -> None:
    """Handlers run after Python's `except` has ended, so that they take none of its blocks."""
    caught = out.block_variable("caught")
    out.line(f"{caught} = None")
    with out.block("try", loops=2):
        block(out, node.body)
    out.line(f"except Thrown as thrown: {caught} = thrown")
    for catcher in node.catchers:
        out.span = catcher.span
        matches = (
            "" if catcher.exception is None else f" and {caught}.name == {catcher.exception!r}"
        )
        with out.block(f"if {caught}{matches}"):
            if catcher.variable is not None:
                out.line(f"{out.variable(catcher.variable)} = {caught}.value")
            out.line(f"{caught} = None")
            probes.branch(out, node.span, catcher.span)
            block(out, catcher.body)
    out.line(f"if {caught}: raise {caught}")
