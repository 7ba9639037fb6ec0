"""A function and its statements as Python source."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import assert_never

import attrs

from aslkit.backends.python.emitter import (
    LONGEST_FUNCTION,
    LONGEST_PART,
    Emitter,
    NeedsPartsError,
    Piece,
)
from aslkit.backends.python.expressions import bare, data, expression, keys, literal, owner
from aslkit.backends.python.resets import Reset, as_reset, is_isolated
from aslkit.ir import nodes as ir
from aslkit.ir.types import Array, is_small
from aslkit.options import Options

_SHORT_BLOCK = 32
_LONG_FUNCTION = 150
_LONGEST_ELIF_CHAIN = 12
"""Each `elif` nests in Python's own tree, although it does not look so."""


def pieces(function: ir.Function, options: Options) -> list[Piece]:
    """The first defines the symbol, and the others are its parts."""
    try:
        return _emitted(function, options, in_parts=False)
    except NeedsPartsError:
        return _emitted(function, options, in_parts=True)


def _emitted(function: ir.Function, options: Options, *, in_parts: bool) -> list[Piece]:
    # An observer keeps the values that it sees.
    in_place = options.optimise and not (in_parts or options.observed)
    owners = _partly_written(function.body) if in_place else []
    symbol, names = function.symbol, [f"v_{each.name}" for each in function.parameters]
    out = Emitter(symbol, function.span, in_parts, options.tracks_definedness, in_place, {*owners})
    out.is_long = len(function.body) > _LONG_FUNCTION
    with out.function(f"{symbol}({', '.join(names)})"):
        if in_parts:
            out.line(f"frame = {{{', '.join([f'{name!r}: {name}' for name in names])}}}")
        for name in owners:
            out.line(f"o_v_{name} = {{}}")
        if function.sites:
            out.line(f"if not {symbol}_hits[0]: first_call({symbol!r}, {symbol}_hits)")
            out.tables.append(f"{symbol}_hits = bytearray({function.slots})")
        _block(out, function.body)
    if is_isolated(function):
        out.line(f"{symbol}.is_isolated = True")
    for table in out.tables:
        out.line(table)
    return out.pieces


def _partly_written(body: ir.Block) -> list[str]:
    targets = [node.target for node in ir.statements_in(body) if type(node) is ir.Assign]
    roots = [ir.root(target) for target in targets if isinstance(target, ir.Field | ir.Element)]
    return sorted({root.name for root in roots if isinstance(root, ir.Local)})


def _block(out: Emitter, statements: ir.Block) -> None:
    if out.is_too_deep:
        _as_part(out, lambda: _block(out, statements))
    else:
        _sequence(out, [(_statement, node) for node in statements])


def _sequence(out: Emitter, steps: Sequence[tuple[Callable[..., None], object]]) -> None:
    pending = list(reversed(steps))

    def emit_until(length: float) -> None:
        while pending and len(out.piece.lines) < length:
            emit, node = pending.pop()
            emit(out, node)

    room = LONGEST_PART if len(pending) > _SHORT_BLOCK else LONGEST_FUNCTION
    emit_until(room if out.in_parts else float("inf"))
    while pending:
        _as_part(out, lambda: emit_until(LONGEST_PART))


def _as_part(out: Emitter, emit: Callable[[], None]) -> None:
    """A part gives None to go on, or the function's result in a tuple."""
    with out.part() as call:
        emit()
    out.line(f"if (ended := {call}): return {'ended' if out.is_in_part else 'ended[0]'}")


def _return(out: Emitter, value: str) -> None:
    out.line(f"return {value}," if out.is_in_part else f"return {value}")


def _statement(out: Emitter, node: ir.Statement) -> None:
    out.begin_statement(node.span)
    match node:
        case ir.Assert():
            out.line(f"assert {bare(out, node.condition)}")
        case ir.Evaluate(value=ir.Hit(slot=slot, count=1)):
            out.line(f"{out.symbol}_hits[{slot}] = 1")
        case ir.Evaluate(value=ir.Hit(slot=slot, count=count)):
            out.line(f"{out.symbol}_hits[{slot}:{slot + count}] = ones({count})")
        case ir.Evaluate():
            out.line(expression(out, node.value))
        case ir.Assign():
            _assign(out, node)
        case ir.Return():
            _return(out, expression(out, node.value) if node.value else "None")
        case ir.If():
            _if(out, node)
        case ir.Switch():
            _switch(out, node)
        case ir.For() if out.writes_in_place and not out.keeps_marks and (reset := as_reset(node)):
            _reset(out, node, reset)
        case ir.For():
            _for(out, node)
        case ir.While():
            with out.block(f"while {expression(out, node.condition)}", loops=1):
                _block(out, node.body)
        case ir.Repeat():
            with out.block("while True", loops=1):
                _block(out, node.body)
                out.begin_statement(node.span)
                out.line(f"if {expression(out, node.until)}: break")
        case ir.Step(count=1):
            out.line("if next(fuel, 1): spend(1)")
        case ir.Step():
            out.line(f"spend({node.count})")
        case ir.Throw():
            out.line(f"raise Thrown{data(out, (node.exception, node.value, node.form))}")
        case ir.Try():
            _try(out, node)
        case ir.Finally():
            with out.block("try", loops=2):
                _block(out, node.body)
            with out.block("finally", loops=1):
                _block(out, node.cleanup)
        case ir.Drop():
            pass
        case _:
            assert_never(node)


def _assign(out: Emitter, node: ir.Assign) -> None:
    target, value = node.target, expression(out, node.value)
    root = ir.root(target)
    assert isinstance(root, ir.Local | ir.Global)
    name = out.assigned(root)
    if root is target:
        out.line(f"{name} = {value}")
        return
    path = _path(out, target)
    # A long function is better short than fast, except in its loops.
    is_brief = out.is_long and not out.piece.loops
    if is_brief or not out.writes_in_place or any(key[0] == "*" for key in path):
        out.line(f"{name} = replaced({name}, ({', '.join(path)},), {value})")
        return
    *way, last = path
    owned, steps = owner(out, root), "".join([f"{key}, " for key in way])
    take = f"if id(node) not in {owned}: {name}, node = own({name}, ({steps}), {owned})"
    if not (isinstance(node.value, ir.Const) or value.isidentifier()):
        out.line(f"value = {value}")
        value = "value"
    fetch = f"node = {name}{''.join([f'[{key}]' for key in way])}"
    if out.latest_store != (fetch, out.position):
        out.line(fetch)
    if isinstance(root, ir.Local):
        out.line(take)
        out.line(f"node[{last}] = {value}")
    else:
        # State is often rewritten with what it holds. Skipping that keeps it shared with snapshots.
        differs = "!=" if is_small(target.type) and not out.keeps_marks else "is not"
        with out.block(f"if node[{last}] {differs} {value}"):
            out.line(take)
            out.line(f"node[{last}] = {value}")
    out.latest_store = fetch, out.position


def _path(out: Emitter, place: ir.Expr) -> list[str]:
    """The subscripts that lead to a place. A star stands before several."""
    match place:
        case ir.Field():
            return [*_path(out, place.base), str(place.position)]
        case ir.Element(base=ir.Typed(type=Array(length=length)) as base):
            index = expression(out, place.index)
            if length is None:
                return [*_path(out, base), f"*keys({expression(out, base)}[-1], {index})"]
            return [*_path(out, base), *keys(length, place.index, index, index)]
        case _:
            return []


def _for(out: Emitter, node: ir.For) -> None:
    start, end = expression(out, node.start), expression(out, node.end)
    steps = f"{start}, {end} + 1" if node.step > 0 else f"{start}, {end} - 1, -1"
    with out.block(f"for {out.variable(node.index)} in range({steps})", loops=1):
        _block(out, node.body)


def _reset(out: Emitter, node: ir.For, reset: Reset) -> None:
    def shared(variables: Sequence[ir.Global]) -> str:
        return "".join([f"{expression(out, ir.Copy(each.type, each))}, " for each in variables])

    memo, after, steps = out.table("Memo()"), *map(out.block_variable, ("after", "steps"))
    state = f"({shared(reset.written)}), {shared(reset.read)}{', '.join(reset.callees)}"
    with out.block(f"if {after} := {memo}.recall({state})"):
        out.line(f"{steps} = steps_taken()")
        _for(out, attrs.evolve(node, start=node.end))
        out.line(f"spend((steps_taken() - {steps}) * {reset.turns - 1})")
        out.line(f"{', '.join(map(out.assigned, reset.written))}, = {after}")
    with out.block("else"):
        _for(out, node)
        out.line(f"{memo}.note(({shared(reset.written)}))")


def _if(out: Emitter, node: ir.If) -> None:
    if len(node.arms) <= _LONGEST_ELIF_CHAIN:
        for position, arm in enumerate(node.arms):
            _arm(out, arm, "elif" if position else "if")
        if node.otherwise:
            with out.block("else"):
                _block(out, node.otherwise)
    elif not any(ir.continues(arm.body) for arm in node.arms):
        _sequence(out, [(_arm, arm) for arm in node.arms])
        _block(out, node.otherwise)
    else:
        with out.block("while True", loops=1):  # Each arm leaves a loop that runs once.
            for arm in node.arms:
                _arm(out, arm, "if", "break")
            _block(out, node.otherwise)
            out.line("break")


def _arm(out: Emitter, arm: ir.Arm, keyword: str = "if", ending: str = "") -> None:
    out.begin_statement(arm.span)
    with out.block(f"{keyword} {bare(out, arm.condition)}"):
        _block(out, arm.body)
        if ending:
            out.line(ending)


def _switch(out: Emitter, node: ir.Switch) -> None:
    def table(outcomes: Sequence[object]) -> str:
        pairs = zip(node.cases, outcomes, strict=True)
        entries = [
            f"{literal(v)}: {literal(outcome)}" for case, outcome in pairs for v in case.values
        ]
        return out.table(f"{{{', '.join(entries)}}}")

    choice, subject = out.block_variable("choice"), expression(out, node.subject)
    results = [_returned_constant(case.body) for case in node.cases]
    if None not in results:
        with out.block(f"if ({choice} := {table(results)}.get({subject})) is not None"):
            _return(out, choice)
        _block(out, node.otherwise)
    else:
        count = len(node.cases)
        out.line(f"{choice} = {table(range(count))}.get({subject}, {count})")
        _bisect(out, choice, 0, [*[case.body for case in node.cases], node.otherwise])


def _returned_constant(body: ir.Block) -> ir.Scalar | None:
    match body:
        case (ir.Return(value=ir.Const(value=value)),):
            return value
    return None


def _bisect(out: Emitter, choice: str, first: int, bodies: Sequence[ir.Block]) -> None:
    half = len(bodies) // 2
    if not half:
        _block(out, bodies[0])
        return
    with out.block(f"if {choice} < {first + half}"):
        _bisect(out, choice, first, bodies[:half])
    with out.block("else"):
        _bisect(out, choice, first + half, bodies[half:])


def _try(out: Emitter, node: ir.Try) -> None:
    """Handlers run after Python's `except` has ended, so that they take none of its blocks."""
    caught = out.block_variable("caught")
    out.line(f"{caught} = None")
    with out.block("try", loops=2):
        _block(out, node.body)
    out.line(f"except Thrown as thrown: {caught} = thrown")
    for catcher in node.catchers:
        out.span = catcher.span
        matches = f" and {caught}.name == {catcher.exception!r}" if catcher.exception else ""
        with out.block(f"if {caught}{matches}"):
            if catcher.variable:
                out.line(f"{out.variable(catcher.variable)} = {caught}.value")
            out.line(f"{caught} = None")
            _block(out, catcher.body)
    out.line(f"if {caught}: raise {caught}")
