"""Expressions to Python expressions. Python too evaluates from left to right.

Every result is an atom or stands in parentheses, so results combine without regard to priority.
"""

from __future__ import annotations

from typing import assert_never

from aslkit.check import domains, symbolic, typed
from aslkit.check.types import ArrayType, Size
from aslkit.compile import conversions, intrinsics, operators, probes, subscripts
from aslkit.compile.emitter import DEEPEST_EXPRESSION, Emitter, Known, number
from aslkit.compile.forms import form_of

Bounds = tuple[float, float]
"""Infinite where nothing is known."""

UNBOUNDED: Bounds = (float("-inf"), float("inf"))


def read(out: Emitter, node: typed.Expr) -> str:
    if isinstance(node, typed.Literal):
        return Known(node.value)
    if isinstance(node, typed.Variable):
        return out.variable(node) if node.configured is None else Known(node.configured)
    if out.depth >= DEEPEST_EXPRESSION:
        with out.part() as call:
            out.line(f"return {read(out, node)}")
        return call
    out.depth += 1
    code = _compound(out, node)
    out.depth -= 1
    return code


def size(out: Emitter, value: Size) -> str:
    """A width, length or bound from a type."""
    if isinstance(value, int):
        return Known(value)
    was_in_type, out.in_type = out.in_type, True
    code = read(out, value)
    out.in_type = was_in_type
    return probes.unmarked(out, code)


def condition(out: Emitter, node: typed.Expr) -> str:
    was_in_condition, out.in_condition = out.in_condition, True
    code = read(out, node)
    out.in_condition = was_in_condition
    return code if out.in_type else probes.used(out, node, code, "branch")


def bounds(out: Emitter, node: typed.Expr, code: str) -> Bounds:
    """What an integer expression's value is sure to lie within."""
    if (value := number(code)) is not None:
        return value, value
    if not out.options.optimise:
        return UNBOUNDED
    low, high = domains.bounds(node.type) or UNBOUNDED
    bare = symbolic.without_proven_conversions(node)
    if bare is not node:
        inner_low, inner_high = bounds(out, bare, code)
        return max(low, inner_low), min(high, inner_high)
    if isinstance(node, typed.Variable) and node.name in out.ranges:
        return out.ranges[node.name]
    return low, high


def _compound(out: Emitter, node: typed.Expr) -> str:
    match node:
        case typed.Binary():
            return operators.binary(out, node)
        case typed.Call():
            return call(out, node)
        case typed.Field():
            return f"{read(out, node.base)}[{node.position}]"
        case typed.Index():
            return subscripts.element(out, node)
        case typed.Slicing():
            return subscripts.slicing(out, node)
        case typed.Conversion():
            return conversions.conversion(out, node)
        case typed.Unary():
            return operators.unary(out, node)
        case typed.Conditional():
            return _conditional(out, node)
        case typed.Membership():
            return conversions.membership(out, node)
        case typed.Record():
            return _record(out, node)
        case typed.Tuple():
            return f"({', '.join([read(out, item) for item in node.items])})"
        case typed.Array(type=array):
            assert isinstance(array.underlying, ArrayType)
            return f"filled({read(out, node.element)}, {size(out, array.underlying.length)})"
        case typed.Fields():
            first, again = out.once(read(out, node.base))
            fields = [f"{again if n else first}[{at}]" for n, at in enumerate(node.positions)]
            return subscripts.concatenation(fields, [size(out, w) for w in node.widths])
        case typed.Arbitrary():
            return _arbitrary(out, node)
        case typed.Uninitialised():
            value = read(out, node.base_value)
            return _marked(out, node, value, node.name) if out.options.tracks_definedness else value
        case typed.Escaped():
            return size(out, node.actual)
        case typed.Literal() | typed.Variable() | typed.Discard():
            raise AssertionError(node)
        case _:
            assert_never(node)


def call(out: Emitter, node: typed.Call) -> str:
    was_in_condition, out.in_condition = out.in_condition, False
    parameters = [read(out, parameter) for parameter in node.parameters]
    arguments = [read(out, argument) for argument in node.arguments]
    out.in_condition = was_in_condition
    if node.callee.is_library and (special := intrinsics.expand(out, node, parameters, arguments)):
        return special
    if node.callee.qualifier not in ("pure", "readonly"):
        out.impure_calls += 1
    return f"{node.callee.symbol}({', '.join(parameters + arguments)})"


def _conditional(out: Emitter, node: typed.Conditional) -> str:
    test = condition(out, node.condition)
    if type(test) is Known:
        return read(out, node.if_true if test.value else node.if_false)
    if_true, if_false = [
        probes.branch_value(out, node.condition.span, arm.span, read(out, arm))
        for arm in (node.if_true, node.if_false)
    ]
    return f"({if_true} if {test} else {if_false})"


def _arbitrary(out: Emitter, node: typed.Arbitrary) -> str:
    value = f"arbitrary({form_of(out, node.type, as_written=True)}, {out.at(node.span)})"
    is_undefined = out.options.tracks_definedness and not out.in_condition
    return _marked(out, node, value, "ARBITRARY") if is_undefined else value


def _marked(out: Emitter, node: typed.Expr, value: str, what: str) -> str:
    form = form_of(out, node.type, loose=True)
    return f"mark({value}, {form}, {probes.origin(out, node.span, what)})"


def _record(out: Emitter, node: typed.Record) -> str:
    before = out.impure_calls
    values = [read(out, value) for value in node.values]
    evaluation = ""
    if out.impure_calls != before:
        # Fields are evaluated as they are written, not as they are stored.
        pairs = [out.once(value) for value in values]
        evaluation = f"({', '.join([first for first, _ in pairs])},) and "
        values = [again for _, again in pairs]
    stored = [value for _, value in sorted(zip(node.positions, values, strict=True))]
    return f"({evaluation}[{', '.join(stored)}])"
