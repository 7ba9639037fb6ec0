"""Tests of a value against a set: `as` and pattern matching."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial, reduce

from aslkit.check import typed
from aslkit.check import types as asl
from aslkit.ir import nodes as ir
from aslkit.lower import expressions, operators, types
from aslkit.lower.context import Lowering, fail

Combine = Callable[[ir.Expr, ir.Expr], ir.Expr]


def conversion(out: Lowering, node: typed.Conversion) -> ir.Expr:
    """SemanticsRule.ATC."""
    found, wanted = node.operand.type, node.type
    value, promised = expressions.read(out, node.operand), types.type_of(out, wanted)
    if not node.is_checked:
        return out.narrow(value, promised)

    def checked(value: ir.Expr) -> ir.Expr:
        holds = _conforms(out, value, found, wanted)
        if holds is ir.TRUE:
            return value
        forms = types.form_of(out, found, loose=True), types.form_of(out, wanted, as_written=True)
        failure = fail("bad_conversion", value, *forms, out.at(node.span))
        return out.check(holds, out.narrow(value, promised), failure)

    return out.let(checked, value)


def membership(out: Lowering, node: typed.Membership) -> ir.Expr:
    def matches(subject: ir.Expr) -> ir.Expr:
        tests = [_test(out, subject, pattern) for pattern in node.patterns]
        return _any_of(out, subject, tests, _strict_unless_idle(out, "or", out.either, tests))

    result = out.let(matches, expressions.borrow(out, node.operand))
    return operators.negation(out, result) if node.negated else result


def _conforms(out: Lowering, value: ir.Expr, found: asl.Type, wanted: asl.Type) -> ir.Expr:
    match found.underlying, wanted.underlying:
        case _, asl.IntegerType(constraints=tuple(constraints)):
            tests = [_satisfies(out, value, constraint) for constraint in constraints]
            return ir.TRUE if ir.TRUE in tests else _any_of(out, value, tests, out.either)
        case asl.BitsType(width=width), asl.BitsType(written=written):
            return out.op("eq", types.size(out, width), types.size(out, written))
        case asl.TupleType(items=items), asl.TupleType(items=wanted_items):
            pairs = enumerate(zip(items, wanted_items, strict=True))
            tests = [_conforms(out, expressions.field(value, n), *pair) for n, pair in pairs]
            return reduce(out.both, tests)
        case _:
            return ir.TRUE


def _satisfies(out: Lowering, value: ir.Expr, constraint: asl.Constraint) -> ir.Expr:
    if isinstance(constraint, tuple):
        return out.within(value, *[types.size(out, end) for end in constraint])
    return out.op("eq", value, types.size(out, constraint))


def _test(
    out: Lowering, subject: ir.Expr, pattern: typed.Expr | typed.Range | typed.Mask
) -> ir.Expr:
    match pattern:
        case typed.Mask():
            return out.op("eq", out.op("and", subject, pattern.significant), pattern.value)
        case typed.Range():
            limits = ("ge", pattern.low), ("le", pattern.high)
            tests = [out.op(op, subject, expressions.read(out, end)) for op, end in limits if end]
            return reduce(_strict_unless_idle(out, "and", out.both, tests), tests or [ir.TRUE])
        case _:
            return out.op("eq", subject, expressions.read(out, pattern))


def _strict_unless_idle(out: Lowering, name: str, lazy: Combine, tests: list[ir.Expr]) -> Combine:
    """Every pattern is evaluated, which shows if one of them fails, or if one has a mark."""
    is_idle = not out.keeps_marks and ir.effect(tuple(tests)) < ir.Effect.FAILS
    return lazy if is_idle else partial(out.op, name)


def _any_of(out: Lowering, subject: ir.Expr, tests: Sequence[ir.Expr], either: Combine) -> ir.Expr:
    constants: list[ir.Expr] = []
    others: list[ir.Expr] = []
    for test in tests:
        match test:
            case ir.Op(name="eq", operands=(left, ir.Const() as right)) if left is subject:
                constants.append(right)
            case _ if test is not ir.FALSE:
                others.append(test)
    if len(constants) > 1 and not out.keeps_marks:
        tests = [out.op("among", subject, *constants), *others]
    return _balanced(either, tests or [ir.FALSE])


def _balanced(either: Combine, tests: Sequence[ir.Expr]) -> ir.Expr:
    half = len(tests) // 2
    return (
        either(_balanced(either, tests[:half]), _balanced(either, tests[half:]))
        if half
        else tests[0]
    )
