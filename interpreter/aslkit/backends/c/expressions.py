"""Expressions as C: statements for whatever has an effect, and then a `Value` that has none."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any, assert_never

from aslkit.backends.c import layout, operations
from aslkit.backends.c.conversions import converted
from aslkit.backends.c.emitter import Emitter, Value
from aslkit.backends.c.unit import Hole, Slot
from aslkit.ir import nodes as ir
from aslkit.ir.types import BOOLEAN, NOTHING, REAL, Array, Enum, Record, Type
from aslkit.values import arrays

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
            value(out, node.failure)
            out.is_failing = was_failing
            if not isinstance(node.failure, ir.Fail):  # The compiler cannot know that it fails.
                out.line(f"goto {out.on_failure};")
        node = node.value
    return node


def request(out: Emitter, service: str, data: ir.Data, result: Value | None = None) -> str:
    """A call that asks for a service, and gives whether the run may go on."""
    holes: list[ir.Expr] = []
    shape = with_holes(data, holes)
    operands = in_order(out, holes)
    record = Record(tuple([each.type for each in operands]), is_tuple=True)
    site = out.site(service, shape, record.fields, result and result.type)
    codes = ", ".join(each.code for each in operands)
    address = f"&({out.unit.c_type(record)}){{{codes}}}" if operands else "NULL"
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


def place(out: Emitter, node: ir.Expr) -> Value:
    """For writing to. Its indices must be free to repeat."""
    match node:
        case ir.Field():
            return Value(f"{place(out, node.base).code}.f{node.position}", node.type)
        case ir.Element():
            array, c_type = place(out, node.base).code, out.unit.c_type(node.type)
            path = _path(out, node, array, operations.distance(out, node.index).code)
            name = out.fresh("element")
            out.line(f"{c_type} *{name} = writable_element(&{array}, {path});")
            return Value(f"(*{name})", node.type)
        case _:
            return _value(out, node)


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
        case ir.Global():
            slot = out.unit.slot(Slot("global", node.name, node.type))
            return Value(f"(*({out.unit.c_type(node.type)} *){slot})", node.type)
        case ir.Field():
            return Value(f"{value(out, node.base).code}.f{node.position}", node.type)
        case ir.Element():
            array, index = in_order(
                out,
                [node.base, node.index],
                lambda n: operations.distance(out, node.index) if n else value(out, node.base),
            )
            address = _address(out, node, array.code, index.code)
            return Value(f"(*(const {out.unit.c_type(node.type)} *){address})", node.type)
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
            out.line(f"{request(out, node.name, node.arguments)};")
            out.line(f"goto {out.on_failure};")
            return Value("0", node.type)
        case ir.Service():
            result = None if node.type == NOTHING else out.temporary(node.type)
            out.fail_unless(request(out, node.name, node.arguments, result))
            return result or Value("0", NOTHING)
        case ir.Hit():
            out.line(f"hits[{node.slot}] = 1;")
            return Value("1", BOOLEAN)
        case ir.Let() | ir.Check():
            raise AssertionError(node)
        case _:
            assert_never(node)


def _address(out: Emitter, node: ir.Element, array: str, index: str) -> str:
    assert isinstance(node.base.type, Array)
    depth, step = arrays.shape(node.base.type.length or 0)
    if depth < 2:
        return f"element({array}, {_path(out, node, array, index)})"
    size, name = 8 * len(layout.pattern(node.type)), out.fresh("element")
    out.line(f"static Shortcut {name}_shortcuts[SHORTCUTS];")
    out.line(
        f"const void *{name} = deep_element({name}_shortcuts, {array}, {index}, {step}, {size});"
    )
    return name


def _path(out: Emitter, node: ir.Element, array: str, index: str) -> str:
    """The arguments that lead from an array to an element."""
    assert isinstance(node.base.type, Array)
    length = node.base.type.length
    unknown = f"AS(Node, {array})->depth", f"AS(Node, {array})->step"
    depth, step = unknown if length is None else arrays.shape(length)
    return f"{index}, {depth}, {step}, {8 * len(layout.pattern(node.type))}"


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
    if ir.borrows(function.is_readonly, function.result):
        given, codes = (
            [],
            [f"&{a.code}" if isinstance(a.type, Record) else a.code for a in arguments],
        )
    else:
        arguments = [out.pinned(a) if layout.is_counted(a.type) else a for a in arguments]
        given, codes = (
            [a for a in arguments if layout.is_counted(a.type)],
            [a.code for a in arguments],
        )
    result = Value("0", NOTHING)
    if function.result != NOTHING:
        result = out.temporary(function.result)
        codes.insert(0, f"&{result.code}")
    out.line(f"{out.site()};")
    succeeded = f"{callee.code}({', '.join(['here + 1', *codes])})"
    if given:  # The callee drops them, even if it fails.
        succeeded = out.temporary(BOOLEAN, succeeded).code
        for each in given:
            out.count("forget", each)
    out.fail_unless(succeeded)
    return result
