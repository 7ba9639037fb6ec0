"""Expressions as C: statements for whatever has an effect, and then a `Value` that has none."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any, assert_never

from aslkit.backends.c import layout, operations, places
from aslkit.backends.c.conversions import converted
from aslkit.backends.c.emitter import Callee, Emitter, Value
from aslkit.backends.c.unit import Hole
from aslkit.ir import nodes as ir
from aslkit.ir.types import BOOLEAN, NOTHING, REAL, Enum, Record, Type

_LONGEST_CODE = 160


def value(out: Emitter, node: ir.Expr, as_type: Type | None = None) -> Value:
    result = shortened(out, _value(out, guarded(out, node)))
    if layout.width(result.type) and layout.width(result.type) == layout.width(node.type):
        result = Value(result.code, node.type)
    return converted(out, result, as_type or node.type)


def shortened(out: Emitter, result: Value) -> Value:
    is_long = len(result.code) > _LONGEST_CODE and layout.width(result.type)
    return out.temporary(result.type, result.code) if is_long else result


def in_order(
    out: Emitter, nodes: Sequence[ir.Expr], evaluate: Callable[[int], Value] | None = None
) -> list[Value]:
    """Values that stay what they were when their turn came."""
    writers = [n for n in range(1, len(nodes)) if ir.effect(nodes[n]) is ir.Effect.WRITES]
    moves = any(isinstance(node, ir.Move) for node in nodes)
    values = []
    for position, node in enumerate(nodes):
        result = evaluate(position) if evaluate else value(out, node)
        is_exposed = writers and position < writers[-1] and ir.effect(node) >= ir.Effect.READS
        values.append(out.pinned(result) if is_exposed or moves else result)
    return values


def guarded(out: Emitter, node: ir.Expr) -> ir.Expr:
    """Emits the bindings and checks that stand before an expression, and gives the rest."""
    while isinstance(node, ir.Let | ir.Check):
        if isinstance(node, ir.Let):
            bound = value(out, node.value)
            may_change = ir.effect(node.value) and ir.effect(node.body) is ir.Effect.WRITES
            if may_change or layout.width(bound.type):
                bound = out.pinned(bound)
            out.variables[node.variable], node = bound._replace(is_owned=False), node.body
            continue
        with out.block(f"if (UNLIKELY(!{value(out, node.condition).code}))"):
            was_failing, out.is_failing = out.is_failing, True
            if not out.is_quick:
                value(out, node.failure)
            out.is_failing = was_failing
            if out.is_quick or not isinstance(node.failure, ir.Fail):
                out.line(f"goto {out.on_failure};")
        node = node.value
    return node


def request(out: Emitter, node: ir.Service, result: Value | None = None) -> str:
    """A call that asks for a service, and gives whether the run may go on."""
    holes: list[ir.Expr] = []
    shape = with_holes(node.arguments, holes)
    operands = in_order(out, holes)
    record = Record(tuple([each.type for each in operands]), is_tuple=True)
    site = out.site(node.name, shape, record.fields, result and result.type)
    codes = ", ".join(each.code for each in operands)
    address = f"&({out.unit.c_type(record)}){{{codes}}}" if operands else "NULL"
    if isinstance(node, ir.Fail):
        return f"{site}, request_rarely(machine, SERVE, here, {address})"
    answer = f"&{result.code}" if result else "NULL"
    return f"{site}, asl_request(machine, SERVE, here, {address}, {answer})"


def with_holes(item: Any, holes: list[ir.Expr]) -> Any:
    """The data that is known now. What is not, is added to `holes`."""
    if type(item) is tuple:
        return tuple([with_holes(part, holes) for part in item])
    if isinstance(item, ir.Const):
        return item.value
    if isinstance(item, ir.Expr):
        holes.append(item)
        return Hole(len(holes) - 1)
    return item


def constant(out: Emitter, node: ir.Const) -> Value:
    type_, known = node.type, node.value
    if isinstance(known, Fraction):
        parts = map(out.unit.integer, known.as_integer_ratio())
        return Value(f"((Real){{{', '.join(parts)}}})", REAL)
    if isinstance(type_, Enum):
        return Value(str(type_.labels.index(str(known))), type_)
    if isinstance(known, str):
        return Value(out.unit.string(known), type_)
    width = layout.width(type_)
    return Value(operations.literal(known, width) if width else out.unit.integer(known), type_)


def _value(out: Emitter, node: ir.Expr) -> Value:
    match node:
        case ir.Const():
            return constant(out, node)
        case ir.Local():
            return out.variable(node)._replace(is_owned=False)
        case ir.Global() | ir.Field() | ir.Element():
            stored = places.read(out, node)
            if out.is_quick and isinstance(ir.root(node), ir.Global):
                out.fail_unless(_are_small([stored]))
            return stored
        case ir.Copy():
            return value(out, node.place)
        case ir.Move():
            root = ir.root(node.place)
            assert isinstance(root, ir.Local)
            return value(out, node.place)._replace(is_owned=out.variable(root).is_owned)
        case ir.Op():
            return operations.operation(out, node)
        case ir.Call():
            return _call(out, node)
        case ir.Conditional():
            return _conditional(out, node)
        case ir.Fail():
            if not out.is_quick:
                out.line(f"{request(out, node)};")
            out.line(f"goto {out.on_failure};")
            return Value("0", node.type)
        case ir.Service():
            result = None if node.type == NOTHING else out.temporary(node.type)
            out.fail_unless(request(out, node, result))
            return result or Value("0", NOTHING)
        case ir.Hit():
            out.line(f"__builtin_memset(hits + {node.slot}, 1, {node.count});")
            return Value("1", BOOLEAN)
        case ir.Let() | ir.Check():
            raise AssertionError(node)
        case _:
            assert_never(node)


def _conditional(out: Emitter, node: ir.Conditional) -> Value:
    test, result = value(out, node.condition), out.temporary(node.type)
    for header, way in ((f"if ({test.code})", node.if_true), ("else", node.if_false)):
        with out.block(header):
            out.store(result.code, value(out, way, node.type))
    return result


def _call(out: Emitter, node: ir.Call) -> Value:
    callee = out.resolve(node.symbol, [each.type for each in node.arguments], out.is_failing)
    function = callee.interface
    arguments = in_order(
        out, node.arguments, lambda n: value(out, node.arguments[n], function.parameters[n].type)
    )
    result = Value("0", NOTHING) if function.result == NOTHING else out.temporary(function.result)
    quick = callee.quick and _invocation(function, callee.quick, result, arguments)
    if out.is_quick:
        out.fail_unless(quick or "false")
    elif quick:
        with out.block(f"if (UNLIKELY(!({_are_small(arguments)} && {quick})))"):
            _call_fully(out, callee, result, arguments)
    else:
        _call_fully(out, callee, result, arguments)
    return result


def _call_fully(out: Emitter, callee: Callee, result: Value, arguments: Sequence[Value]) -> None:
    function, given = callee.interface, []
    if not ir.borrows(function.is_readonly, function.result):
        arguments = [out.pinned(a) if layout.is_counted(a.type) else a for a in arguments]
        given = [a for a in arguments if layout.is_counted(a.type)]
    out.line(f"{out.site()};")
    succeeded = _invocation(function, callee.code, result, arguments)
    if given:  # The callee drops them, even if it fails.
        succeeded = out.temporary(BOOLEAN, succeeded).code
        for each in given:
            out.count("forget", each)
    out.fail_unless(succeeded)


def _invocation(function: ir.Function, name: str, result: Value, arguments: Sequence[Value]) -> str:
    borrows = ir.borrows(function.is_readonly, function.result)
    codes = [f"&{a.code}" if borrows and isinstance(a.type, Record) else a.code for a in arguments]
    address = [f"&{result.code}"] * (result.type != NOTHING)
    return f"{name}({', '.join(['here + 1', *address, *codes])})"


def _are_small(values: Sequence[Value]) -> str:
    words = [word for each in values for word in layout.words(each.type, each.code)]
    return f"is_small({' | '.join(words)})" if words else "true"
