"""Expressions: the chapter on their evaluation. Operators, slices and patterns have own files."""

from __future__ import annotations

from collections.abc import Sequence
from typing import assert_never

from aslkit import limits
from aslkit.check import typed
from aslkit.check import types as asl
from aslkit.fault import Span
from aslkit.ir import nodes as ir
from aslkit.ir.types import REAL, Array, Int, Record, is_aggregate
from aslkit.lower import library, marks, operators, patterns, probes, slices, types
from aslkit.lower.context import Lowering, fail


def read(out: Lowering, node: typed.Expr) -> ir.Expr:
    """A value of its own, which no later assignment changes."""
    return copied(borrow(out, node))


def copied(value: ir.Expr) -> ir.Expr:
    is_stored = is_aggregate(value.type) and isinstance(ir.root(value), ir.Local | ir.Global)
    return ir.Copy(value.type, value) if is_stored else value


def condition(out: Lowering, node: typed.Expr) -> ir.Expr:
    was_in_condition, out.in_condition = out.in_condition, True
    value = borrow(out, node)
    out.in_condition = was_in_condition
    return value if out.in_type else marks.used(out, node, value, "branch")


def borrow(out: Lowering, node: typed.Expr) -> ir.Expr:
    """A value that may still be part of a variable."""
    value = _borrow(out, node)
    return probes.recorded(out, node, value) if out.is_recorded and not out.in_type else value


def _borrow(out: Lowering, node: typed.Expr) -> ir.Expr:
    match node:
        case typed.Literal():
            return _constant(node.type, node.value)
        case typed.Variable():
            return variable(out, node)
        case typed.Binary():
            return operators.binary(out, node)
        case typed.Call():
            return call(out, node)
        case typed.Field():
            return field(borrow(out, node.base), node.position)
        case typed.Index():
            return _element(out, node)
        case typed.Slicing():
            return slices.slicing(out, node)
        case typed.Conversion():
            return patterns.conversion(out, node)
        case typed.Unary():
            return operators.unary(out, node)
        case typed.Conditional():
            return _conditional(out, node)
        case typed.Membership():
            return patterns.membership(out, node)
        case typed.Record():
            return _record(out, node)
        case typed.Tuple():
            return out.op("tuple", *[read(out, item) for item in node.items])
        case typed.Array():
            return _filled(out, node)
        case typed.Fields():
            return _fields(out, node)
        case typed.Arbitrary():
            form = types.form_of(out, node.type, as_written=True)
            value = ir.Service(
                types.type_of(out, node.type), "arbitrary", (form, out.at(node.span))
            )
            return value if out.in_condition else marks.marked(out, node, value, "ARBITRARY")
        case typed.Uninitialised():
            return marks.marked(out, node, read(out, node.base_value), node.name)
        case typed.Escaped():
            return types.size(out, node.actual)
        case typed.Discard():
            raise AssertionError(node)
        case _:
            assert_never(node)


def variable(out: Lowering, node: typed.Variable) -> ir.Expr:
    if node.configured is not None:
        return _constant(node.type, node.configured)
    if node.is_global:
        return ir.Global(types.closed_type(node.type), node.name)
    found = out.scope.get(node.name) or out.free.get(node.name)
    if found is None:
        found = out.free[node.name] = ir.Local(types.type_of(out, node.type), node.name)
    out.mentioned[node.name] = found
    return found


def field(record: ir.Expr, position: int) -> ir.Field:
    assert isinstance(record.type, Record)
    return ir.Field(record.type.fields[position], record, position)


def element(array: ir.Expr, index: ir.Expr) -> ir.Element:
    assert isinstance(array.type, Array)
    return ir.Element(array.type.element, array, index)


def position(out: Lowering, node: typed.Expr) -> ir.Expr:
    return marks.used(out, node, borrow(out, node), "index")


def checked_index(out: Lowering, array: ir.Expr, index: ir.Expr, span: Span) -> ir.Expr:
    """Unless its length is known, the array must be free to repeat."""
    assert isinstance(array.type, Array)
    known = array.type.length
    if known and out.folds and Int(0, known - 1).covers(ir.bounds(index)):
        return index
    length = out.op("length", array) if known is None else ir.integer(known)
    last = out.op("sub", length, 1)

    def checked(index: ir.Expr) -> ir.Expr:
        inside = out.narrow(index, Int(0, max(ir.bounds(last).high, 0)))
        failure = fail("bad_index", index, length, out.at(span))
        return out.check(out.within(index, 0, last), inside, failure)

    return out.let(checked, index)


def call(out: Lowering, node: typed.Call) -> ir.Expr:
    callee, impure_calls = node.callee, out.impure_calls
    was_in_condition, out.in_condition = out.in_condition, False
    inputs = [borrow(out, each) for each in node.parameters + node.arguments]
    out.in_condition = was_in_condition

    def called(*values: ir.Expr) -> ir.Call:
        return ir.Call(types.type_of(out, node.type), callee.symbol, values, is_readonly)

    is_readonly = callee.qualifier in ("pure", "readonly")
    if callee.is_library:
        return library.call(out, node, inputs, called)
    plain = called(*inputs)
    if ir.borrows(is_readonly, plain.type) and out.impure_calls == impure_calls:
        return plain
    out.impure_calls += not is_readonly
    return ir.Call(plain.type, plain.symbol, tuple(map(copied, inputs)), is_readonly)


def _constant(type_: asl.Type, value: typed.Scalar) -> ir.Const:
    if type(value) is int:
        return ir.integer(value)
    if type(value) is bool:
        return ir.TRUE if value else ir.FALSE
    return ir.Const(types.closed_type(type_) if type(value) is str else REAL, value)


def _element(out: Lowering, node: typed.Index) -> ir.Expr:
    array, impure_calls = borrow(out, node.base), out.impure_calls
    index = position(out, node.index)
    if out.impure_calls != impure_calls:
        array = copied(array)

    def of(array: ir.Expr) -> ir.Expr:
        return element(array, checked_index(out, array, index, node.span))

    assert isinstance(array.type, Array)
    is_repeatable = isinstance(array, ir.Local | ir.Global)
    return (
        of(array) if array.type.length is not None or is_repeatable else out.let(of, copied(array))
    )


def _conditional(out: Lowering, node: typed.Conditional) -> ir.Expr:
    test = condition(out, node.condition)
    if isinstance(test, ir.Const) and not probes.is_decision(out, node.condition):
        return borrow(out, node.if_true if test.value else node.if_false)
    if_true, if_false = [
        probes.branch_value(out, node.condition.span, arm.span, read(out, arm))
        for arm in (node.if_true, node.if_false)
    ]
    return out.conditional(test, if_true, if_false)


def _record(out: Lowering, node: typed.Record) -> ir.Expr:
    """Fields are evaluated as they are written, not as they are stored."""

    def stored(*values: ir.Expr) -> ir.Expr:
        fields = dict(zip(node.positions, values, strict=True))
        ordered = [fields[place] for place in sorted(fields)]
        return out.op("record", *ordered, type_=types.type_of(out, node.type))

    values = [read(out, value) for value in node.values]
    return out.let(stored, *values) if _order_matters(values) else stored(*values)


def _order_matters(values: Sequence[ir.Expr]) -> bool:
    effects = [ir.effect(value) for value in values]
    return ir.Effect.WRITES in effects or effects.count(ir.Effect.FAILS) > 1


def _filled(out: Lowering, node: typed.Array) -> ir.Expr:
    array, value = node.type.underlying, read(out, node.element)
    assert isinstance(array, asl.ArrayType)

    def checked(length: ir.Expr) -> ir.Expr:
        fits = out.within(length, 0, limits.ARRAY_LENGTH)
        good = out.narrow(length, Int(0, limits.ARRAY_LENGTH))
        return out.check(fits, good, fail("bad_length", length, None))

    length = out.let(checked, types.size(out, array.length))
    return out.op("filled", value, length, type_=types.type_of(out, node.type))


def _fields(out: Lowering, node: typed.Fields) -> ir.Expr:
    def joined(record: ir.Expr) -> ir.Expr:
        parts = [field(record, place) for place in node.positions]
        return slices.concatenation(out, parts, [types.size(out, each) for each in node.widths])

    return out.let(joined, read(out, node.base))
