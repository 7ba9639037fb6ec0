"""Operators, with the checks that make each primitive safe."""

from __future__ import annotations

from fractions import Fraction
from functools import partial

from aslkit import limits
from aslkit.check import typed
from aslkit.check import types as asl
from aslkit.ir import nodes as ir
from aslkit.ir.types import NATURAL, POSITIVE, REAL, STRING, Int
from aslkit.lower import expressions, marks, slices, types
from aslkit.lower.context import Lowering, fail
from aslkit.values.failures import At

ZERO = ir.Const(REAL, Fraction(0))

_COMPARISONS = {"==": "eq", "<=>": "eq", "!=": "ne", "<": "lt", "<=": "le", ">": "gt", ">=": "ge"}
_TOTAL = {"+": "add", "-": "sub", "*": "mul", "AND": "and", "OR": "or", "XOR": "xor"}

# Growing by such a factor cannot reach the limit on integers in any feasible time.
_MODEST_FACTOR = Int(-(1 << 256), 1 << 256)
_MODEST_DISTANCE = 4096


def unary(out: Lowering, node: typed.Unary) -> ir.Expr:
    operand = expressions.borrow(out, node.operand)
    match node.operator:
        case "!":
            return negation(out, operand)
        case "NOT":
            return out.op("xor", operand, slices.mask(out, types.width(out, node.type)))
        case _:
            return _plain(out, "sub", ZERO if operand.type is REAL else ir.integer(0), operand)


def negation(out: Lowering, value: ir.Expr) -> ir.Expr:
    return out.op("xor", value, ir.TRUE) if out.keeps_marks else out.op("not", value)


def binary(out: Lowering, node: typed.Binary) -> ir.Expr:
    operator = node.operator
    if operator in ("&&", "||", "==>"):
        return _connective(out, node)
    left, right = expressions.borrow(out, node.left), expressions.borrow(out, node.right)
    if operator in _COMPARISONS:
        return _plain(out, _COMPARISONS[operator], left, right)
    result, at = node.type.underlying, out.at(node.span)
    if operator == "++":
        texts = text(out, node.left.type, left), text(out, node.right.type, right)
        return out.let(partial(_join, out, at), *texts)
    if isinstance(result, asl.BitsType):
        return _on_bits(out, node, left, right)
    if result is asl.REAL:
        return marks.as_a_whole(out, partial(_on_reals, out, operator, at), left, right)
    if operator in ("+", "-"):
        return _plain(out, _TOTAL[operator], left, right)
    return marks.as_a_whole(out, partial(_on_integers, out, operator, at), left, right)


def text(out: Lowering, type_: asl.Type, value: ir.Expr) -> ir.Expr:
    """What `print` and `++` make of a value."""
    if isinstance(type_.underlying, asl.BitsType):
        return out.op("bits_text", value, types.width(out, type_))
    return value if value.type is STRING else out.op("text", value)


def _plain(out: Lowering, name: str, *operands: ir.Expr) -> ir.Expr:
    if out.keeps_marks:
        return marks.as_a_whole(out, partial(out.op, name), *operands)
    return out.op(name, *operands)


def _connective(out: Lowering, node: typed.Binary) -> ir.Expr:
    left, impure_calls = expressions.borrow(out, node.left), out.impure_calls
    right, is_and = expressions.borrow(out, node.right), node.operator == "&&"
    if out.impure_calls != impure_calls:
        left = marks.used(out, node.left, left, "branch")
    if node.operator == "==>":
        left = negation(out, left)
    if not out.keeps_marks:
        return out.both(left, right) if is_and else out.either(left, right)

    def with_marks(left: ir.Expr) -> ir.Expr:
        """A mark on the left passes to the result, unless the right decides that anyway."""
        holds = marks.unmarked(out, left)
        if is_and:
            return out.conditional(holds, out.op("and", left, right), left)
        return out.conditional(holds, left, out.op("or", left, right))

    return out.let(with_marks, left)


def _join(out: Lowering, at: At, left: ir.Expr, right: ir.Expr) -> ir.Expr:
    length = out.op("add", out.op("characters", left), out.op("characters", right))
    fits = out.within(length, None, limits.STRING_LENGTH)
    return out.check(fits, out.op("join", left, right), fail("too_large", "string", at))


def _on_bits(out: Lowering, node: typed.Binary, left: ir.Expr, right: ir.Expr) -> ir.Expr:
    if node.operator == "::":
        total = types.size(out, asl.width_of(node.type))
        fits = out.within(total, None, limits.BIT_WIDTH)
        failure = fail("bad_width", total, out.at(node.span))
        distance = out.check(fits, types.width(out, node.right.type), failure)
        return slices.above(out, left, distance, right)
    if node.operator.isalpha():
        return out.op(_TOTAL[node.operator], left, right)
    mask = slices.mask(out, types.width(out, node.type))

    def wrapped(a: ir.Expr, b: ir.Expr) -> ir.Expr:
        return out.op("and", out.op(_TOTAL[node.operator], a, b), mask)

    if out.keeps_marks:
        return marks.as_a_whole(out, wrapped, left, right, mask=mask)
    return wrapped(left, right)


def _on_reals(out: Lowering, operator: str, at: At, left: ir.Expr, right: ir.Expr) -> ir.Expr:
    def real(value: ir.Expr) -> ir.Expr:
        return value if value.type is REAL else out.op("real", value)

    def quotient(a: ir.Expr, b: ir.Expr) -> ir.Expr:
        failure = fail("undefined", a, "/", b, "the divisor must not be zero", at)
        return out.check(out.op("ne", b, ZERO), out.op("divide", a, b), failure)

    def power(a: ir.Expr, n: ir.Expr) -> ir.Expr:
        bits = out.op("mul", out.op("sub", out.op("size", a), 1), out.op("abs", n))
        failure = fail("undefined", a, "^", n, "zero has no negative powers", at)
        is_defined = out.either(out.op("ne", a, ZERO), out.op("ge", n, 0))
        return out.check(is_defined, _if_room(out, bits, out.op("pow", a, n), at), failure)

    if operator in ("/", "^"):
        value = (quotient if operator == "/" else power)(left, right)
    else:
        value = out.op(_TOTAL[operator], real(left), real(right))
    # Any arithmetic on fractions can double their size.
    return out.let(lambda result: _if_room(out, out.op("size", result), result, at), value)


def _on_integers(out: Lowering, operator: str, at: At, a: ir.Expr, b: ir.Expr) -> ir.Expr:
    def provided(condition: ir.Expr, reason: str, value: ir.Expr) -> ir.Expr:
        return out.check(condition, value, fail("undefined", a, operator, b, reason, at))

    if operator == "*":
        product = out.op("mul", a, b)
        if _MODEST_FACTOR.covers(ir.bounds(a)) or _MODEST_FACTOR.covers(ir.bounds(b)):
            return product
        bits = out.op("add", out.op("bit_length", a), out.op("bit_length", b))
        return _if_room(out, bits, product, at)

    if operator in ("DIV", "DIVRM", "MOD"):
        divisor = out.narrow(b, POSITIVE)
        value = out.op("mod" if operator == "MOD" else "div", a, divisor)
        if operator == "DIV":
            is_exact = out.op("eq", out.op("mod", a, divisor), 0)
            value = provided(is_exact, "the division is not exact", value)
        return provided(out.within(b, 1, None), "the divisor must be positive", value)

    count = out.narrow(b, NATURAL)
    if operator == ">>":
        value = out.op("shr", a, count)
    elif operator == "<<" or ir.number(a) == 2:
        value = _shifted(out, a if operator == "<<" else ir.integer(1), count, at)
    else:
        bits = out.op("mul", out.op("sub", out.op("bit_length", a), 1), count)
        value = _if_room(out, bits, out.op("pow", a, count), at)
    noun = "exponent" if operator == "^" else "distance"
    return provided(out.within(b, 0, None), f"the {noun} must not be negative", value)


def _shifted(out: Lowering, value: ir.Expr, distance: ir.Expr, at: At) -> ir.Expr:
    bits = out.op("add", out.op("bit_length", value), distance)
    fits = out.either(out.op("eq", value, 0), out.within(bits, None, limits.INTEGER_BITS))
    is_safe = out.either(out.within(distance, None, _MODEST_DISTANCE), fits)
    return out.check(is_safe, out.op("shl", value, distance), fail("too_large", "number", at))


def _if_room(out: Lowering, bits: ir.Expr, value: ir.Expr, at: At) -> ir.Expr:
    fits = out.within(bits, None, limits.INTEGER_BITS)
    return out.check(fits, value, fail("too_large", "number", at))
