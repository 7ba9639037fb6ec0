"""A function and its statements as C.

It gives false if it failed or threw, and its result through a pointer. It owns its arguments,
unless it only borrows them (`ir.borrows`), in which case records come by address.
"""

from __future__ import annotations

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import assert_never

from aslkit.backends.c import layout
from aslkit.backends.c.emitter import DROP_TEMPORARIES, Callee, Emitter, Resolver, Value
from aslkit.backends.c.expressions import value, with_holes
from aslkit.backends.c.operations import distance, modulo
from aslkit.backends.c.places import place
from aslkit.backends.c.unit import Site, Slot, Unit
from aslkit.ir import nodes as ir
from aslkit.ir.types import BOOLEAN, INTEGER, NOTHING, Array, Enum, Int, Record, Type, between
from aslkit.passes.folding import Builder
from aslkit.passes.moves import with_moves

_ALWAYS_INLINED = 1000
"""Nodes of a quick version. The compiler cannot tell how little of it usually runs."""


def header(unit: Unit, function: ir.Function, name: str) -> str:
    declared = ["Site *here"]
    if function.result != NOTHING:
        declared.append(f"{unit.c_type(function.result)} *result")
    for parameter in function.parameters:
        c_type = unit.c_type(parameter.type)
        prefix = f"const {c_type} *" if _is_by_address(function, parameter) else f"{c_type} "
        declared.append(f"{prefix}p_{parameter.name}")
    return f"bool {name}({', '.join(declared)})"


def define(unit: Unit, resolve: Resolver, function: ir.Function, callee: Callee, hits: int) -> None:
    """With `hits`, it has that many slots of coverage, and sets the first when it is called."""
    out = partial(Emitter, unit, resolve, function.symbol, function.span, function.result)
    unit.define(f"static {header(unit, function, callee.code)}", _body(out(), function, hits))
    if callee.quick:
        storage = "INLINE" if callee.quick_size <= _ALWAYS_INLINED else "static"
        body = _body(out(is_quick=True), function, hits)
        unit.define(f"{storage} {header(unit, function, callee.quick)}", body, is_quick=True)


def _body(out: Emitter, function: ir.Function, hits: int) -> list[str]:
    unit = out.unit
    owns = not ir.borrows(function.is_readonly, function.result)
    for parameter in function.parameters:
        code = (
            f"(*p_{parameter.name})"
            if _is_by_address(function, parameter)
            else f"p_{parameter.name}"
        )
        out.variables[parameter] = Value(code, parameter.type, owns)
        if owns and out.counts(parameter.type):
            out.counted[code] = parameter.type
    if hits:
        out.line(f"char *hits = {unit.slot(Slot('hits', function.symbol, hits))};")
        out.line("hits[0] = 1;")
    _block(out, with_moves(function).body)

    def drops(variables: dict[str, Type]) -> list[str]:
        return [unit.counting("drop", type_, variable) for variable, type_ in variables.items()]

    temporaries = " ".join(drops(out.temporaries))
    body = [line.replace(DROP_TEMPORARIES, temporaries) for line in out.lines]
    ending = ["    returned = true;", "done:", *[f"    {line}" for line in drops(out.counted)]]
    return [
        "    bool returned = false;",
        *out.declarations(),
        "    {",  # GCC takes quadratic time if the labels' scope also holds the temporaries.
        *body,
        "    }",
        *ending,
        "    return returned;",
    ]


def define_import(unit: Unit, interface: ir.Function, name: str) -> None:
    """A function that calls one in another library, which it has loaded if need be."""
    slot = unit.slot(Slot("function", interface.symbol))
    site = unit.site(Site("", (0, 0), "link", (interface.symbol,)))
    result = ["result"] * (interface.result != NOTHING)
    passed = ", ".join(["here", *result, *[f"p_{each.name}" for each in interface.parameters]])
    body = [
        f"    if (UNLIKELY(!{slot}) && (*here = {site}, !{_asking('SERVE')})) return false;",
        f"    return (({header(unit, interface, '(*)')}){slot})({passed});",
    ]
    unit.define(f"INLINE {header(unit, interface, name)}", body)


def exception_number(name: str) -> int:
    """The same in every library, and never zero."""
    return int.from_bytes(hashlib.sha256(name.encode()).digest()[:8]) | 1


def _is_by_address(function: ir.Function, parameter: ir.Local) -> bool:
    return isinstance(parameter.type, Record) and ir.borrows(function.is_readonly, function.result)


def _block(out: Emitter, statements: ir.Block) -> None:
    for node in statements:
        out.span = node.span
        _statement(out, node)
        out.end_statement()


def _statement(out: Emitter, node: ir.Statement) -> None:
    match node:
        case ir.Step() | ir.Throw() if out.is_quick:
            out.line(f"goto {out.on_failure};")
        case ir.Assign():
            _assign(out, node.target, node.value)
        case ir.Evaluate():
            value(out, node.value)
        case ir.Drop():
            if node.variable in out.variables and out.variable(node.variable).is_owned:
                out.count("drop", out.variable(node.variable))
        case ir.Return():
            if node.value:
                out.store("(*result)", value(out, node.value, out.result))
            for cleanup in reversed(out.cleanups):
                _block(out, cleanup)
            out.line("returned = true;")
            out.line("goto done;")
        case ir.Assert():
            failure = ir.Fail(NOTHING, "assertion", node.witnesses)
            value(out, ir.Check(BOOLEAN, node.condition, ir.TRUE, failure))
        case ir.If():
            _if(out, node)
        case ir.Switch():
            _switch(out, node)
        case ir.While():
            with out.block("for (;;)"):
                out.line(f"if (!{_condition(out, node.condition)}) break;")
                _block(out, node.body)
        case ir.Repeat():
            with out.block("for (;;)"):
                _block(out, node.body)
                out.span = node.span
                out.line(f"if ({_condition(out, node.until)}) break;")
        case ir.For():
            _block(out, _as_while(node))
        case ir.Step():
            site = out.site()
            if node.kind == "call":
                out.fail_unless(f"!is_too_deep(machine, here) || {_asking('TOO_DEEP', 'here - 1')}")
            has_fuel = f"LIKELY((machine->fuel -= {node.count}) >= 0)"
            out.fail_unless(f"{has_fuel} || ({site}, {_asking('REFUEL')})")
        case ir.Throw():
            _throw(out, node)
        case ir.Try():
            _try(out, node)
        case ir.Finally():
            _finally(out, node)
        case _:
            assert_never(node)


def _asking(kind: str, top: str = "here") -> str:
    return f"request_rarely(machine, {kind}, {top}, NULL)"


def _condition(out: Emitter, node: ir.Expr) -> str:
    test = value(out, node)
    test = out.pinned(test) if out.has_temporaries else test
    out.end_statement()
    return test.code


def _assign(out: Emitter, target: ir.Expr, node: ir.Expr) -> None:
    match node:
        case ir.Op(name="insert", operands=(_, low, length, bits)):
            _insert(out, target, distance(out, low).code, length, bits)
        case ir.Op(name="fill", type=Array(element), operands=(_, first, count, item)):
            run = f"{distance(out, first).code}, {distance(out, count).code}"
            stored = out.pinned(value(out, item, element))
            out.line(f"asl_fill(&{place(out, target).code}, {run}, &{stored.code});")
        case _:
            new = value(out, node, target.type)
            # The value may be part of what is about to be copied or dropped.
            is_direct = isinstance(target, ir.Local | ir.Global) or isinstance(node, ir.Const)
            is_simple = is_direct and layout.width(target.type)
            new = new if is_simple else out.pinned(new)
            destination = place(out, target)
            if destination.code != new.code:
                out.count("drop", destination)
                out.store(destination.code, new)


def _insert(out: Emitter, target: ir.Expr, low: str, length: ir.Expr, bits: ir.Expr) -> None:
    """The vector is moved from the target and back, so it can stay where it is."""
    width, span = layout.width(target.type), f"{low}, {distance(out, length).code}"
    narrow = width or (64 if ir.bounds(length).high <= 64 else None)
    new = out.pinned(modulo(out, bits, narrow) if narrow else value(out, bits, INTEGER)).code
    vector = place(out, target).code
    if width:
        out.line(f"{vector} = insert{width}({vector}, {span}, {new});")
    else:
        out.line(f"asl_insert{narrow or ''}(&{vector}, {span}, {new});")


def _if(out: Emitter, node: ir.If) -> None:
    """Flat, however many arms it has."""
    end = out.fresh("end_if")
    has_alternatives = len(node.arms) > 1 or node.otherwise
    for arm in node.arms:
        out.span = arm.span
        with out.block(f"if ({_condition(out, arm.condition)})"):
            _block(out, arm.body)
            if has_alternatives:
                out.line(f"goto {end};")
    if has_alternatives:
        _block(out, node.otherwise)
        out.line(f"{end}:;")


def _switch(out: Emitter, node: ir.Switch) -> None:
    type_ = node.subject.type
    cases = [
        (case, [ir.integer(v) if isinstance(v, int) else ir.Const(type_, v) for v in case.values])
        for case in node.cases
    ]
    if isinstance(type_, Int):  # Other values cannot come up, but might once they were cut short.
        cases = [(case, [v for v in each if type_.covers(ir.bounds(v))]) for case, each in cases]
    are_small = isinstance(type_, Int) and all(
        layout.SMALL.covers(ir.bounds(v)) for _, each in cases for v in each
    )
    if not (isinstance(type_, Enum) or layout.width(type_) == 64 or are_small):
        among = Builder(folds=False).op
        arms = [
            ir.Arm(c.span, among("among", node.subject, *each), c.body) for c, each in cases if each
        ]
        _if(out, ir.If(node.span, tuple(arms), node.otherwise))
        return
    is_word = layout.width(type_) != 64
    subject = out.temporary(BOOLEAN, value(out, node.subject, INTEGER if is_word else None).code)
    out.end_statement()
    with out.block(f"switch ({subject.code})"):
        for case, each in cases:
            codes = [
                out.unit.integer(int(v.value)) if is_word else value(out, v).code for v in each
            ]
            with out.block(" ".join(f"case {code}:" for code in codes)):
                _block(out, case.body)
                out.line("break;")
        with out.block("default:"):
            _block(out, node.otherwise)


def _as_while(loop: ir.For) -> ir.Block:
    """The bound is brought within the index's type, or one step outside it."""
    build, span, index, step = Builder(), loop.span, loop.index, loop.step
    reach = ir.bounds(index)
    wider = between(reach.low - 1, reach.high + 1)
    counter = build.temporary(wider if wider.covers(ir.bounds(loop.start)) else INTEGER)
    end: ir.Expr = loop.end
    for name, bound in (("max", wider.low), ("min", wider.high)):
        if isinstance(bound, int) and not wider.covers(ir.bounds(end)):
            end = build.op(name, end, bound)
    last = build.temporary(end.type)
    turn = ir.Assign(span, index, build.narrow(counter, reach))
    onward = ir.Assign(span, counter, build.op("add", turn.value, step))
    goes_on = Builder(folds=False).op("le" if step > 0 else "ge", counter, last)
    body = ir.While(span, goes_on, (turn, *loop.body, onward))
    return ir.Assign(span, counter, loop.start), ir.Assign(span, last, end), body


def _throw(out: Emitter, node: ir.Throw) -> None:
    """What is thrown is the value, and then whatever its form needs."""
    holes = [node.value]
    shape = with_holes(node.form, holes)
    whole = value(out, Builder().op("tuple", *holes))
    assert isinstance(whole.type, Record)
    out.line(f"{out.site('throw', (node.exception, shape), whole.type.fields)};")
    out.line("machine->top = here;")
    out.line(f"machine->exception = {exception_number(node.exception):#x};")
    out.line(f"machine->thrown = asl_node(1, 0, 1, 1, {out.unit.pattern(whole.type)});")
    out.store(_thrown(out, whole.type), whole)
    out.line(f"goto {out.on_failure};")


def _thrown(out: Emitter, type_: Type) -> str:
    return f"(*({out.unit.c_type(type_)} *)AS(Node, machine->thrown)->items)"


@contextmanager
def _failing_to(out: Emitter, label: str) -> Iterator[None]:
    outer, out.on_failure = out.on_failure, label
    with out.block(""):
        yield
    out.on_failure = outer


def _try(out: Emitter, node: ir.Try) -> None:
    caught, end = out.fresh("caught"), out.fresh("end_try")
    with _failing_to(out, caught):
        _block(out, node.body)
    out.line(f"goto {end};")
    out.line(f"{caught}:; {DROP_TEMPORARIES}")
    for catcher in node.catchers:
        which = f" == {exception_number(catcher.exception):#x}" if catcher.exception else ""
        with out.block(f"if (machine->exception{which})"):
            if catcher.variable:
                variable = out.variable(catcher.variable)
                out.count("drop", variable)
                out.store(variable.code, Value(_thrown(out, variable.type), variable.type))
            out.line("machine->exception = 0;")
            out.line("drop(&machine->thrown);")
            _block(out, catcher.body)
            out.line(f"goto {end};")
    out.line(f"goto {out.on_failure};")
    out.line(f"{end}:;")


def _finally(out: Emitter, node: ir.Finally) -> None:
    failed, end = out.fresh("failed"), out.fresh("end_finally")
    outer, out.cleanups = out.cleanups, (*out.cleanups, node.cleanup)
    with _failing_to(out, failed):
        _block(out, node.body)
    out.cleanups = outer
    _block(out, node.cleanup)
    out.line(f"goto {end};")
    out.line(f"{failed}:; {DROP_TEMPORARIES}")
    _block(out, node.cleanup)
    out.line(f"goto {out.on_failure};")
    out.line(f"{end}:;")
