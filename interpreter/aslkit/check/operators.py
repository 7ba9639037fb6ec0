"""The types of operators: TypingRule.ApplyUnopType and ApplyBinopTypes."""

from __future__ import annotations

from aslkit.check import constraints, symbolic, typed
from aslkit.check.arithmetic import INTEGER_OPERATORS
from aslkit.check.describe import describe
from aslkit.check.extents import limited_bits, too_many_constraints
from aslkit.check.scope import Scope, require_satisfies, unexpected_type
from aslkit.check.types import (
    BOOLEAN,
    INTEGER,
    REAL,
    STRING,
    BitsType,
    EnumerationType,
    IntegerType,
    Type,
    is_singular,
)
from aslkit.diagnostics import Code, Note
from aslkit.fault import Fault, Span

_LOGICAL = frozenset({"&&", "||", "==>", "<=>"})
_EQUALITY = frozenset({"==", "!="})
_COMPARISON = _EQUALITY | {"<", "<=", ">", ">="}
_BITWISE = frozenset({"AND", "OR", "XOR", "+", "-"})
_BOOLEAN_SPELLING = {"AND": "&&", "OR": "||", "XOR": "!="}


def unary_type(operator: str, operand: typed.Expr) -> Type:
    underlying = operand.type.underlying
    if operator == "!":
        require_satisfies(operand, BOOLEAN)
        return BOOLEAN
    if operator == "NOT":
        if not isinstance(underlying, BitsType):
            raise unexpected_type(operand, "a bitvector")
        return operand.type
    if underlying is REAL:
        return operand.type
    if not isinstance(underlying, IntegerType):
        raise unexpected_type(operand, "an integer or a real", Code.TE_BO)
    if underlying.constraints is None:
        return INTEGER
    return IntegerType(constraints.negated(underlying.constraints), underlying.is_imprecise)


def binary_type(scope: Scope, span: Span, left: typed.Expr, op: str, right: typed.Expr) -> Type:
    if op == "++":
        for operand in (left, right):
            if not is_singular(operand.type):
                raise unexpected_type(operand, "a value that can be printed")
        return STRING
    a, b = left.type.underlying, right.type.underlying
    result: Type | None
    if isinstance(a, BitsType):
        result = _on_bits(span, a, op, b)
    elif isinstance(a, IntegerType) and isinstance(b, IntegerType):
        result = _on_integers(scope, span, right, a, op, b)
    else:
        result = _on_others(a, op, b)
    if result is None:
        message = f"`{op}` cannot take {describe(left.type)} and {describe(right.type)}"
        raise Fault(Code.TE_BO, span, message, *_advice(a, op, b))
    return result


def _on_bits(span: Span, left: BitsType, operator: str, right: Type) -> Type | None:
    if isinstance(right, BitsType):
        if operator == "::":
            return limited_bits(symbolic.simplify(left.width, "+", right.width), span)
        if not symbolic.equal(left.width, right.width):
            return None
        if operator in _EQUALITY:
            return BOOLEAN
        if operator not in _BITWISE:
            return None
    elif not (isinstance(right, IntegerType) and operator in ("+", "-")):
        return None
    return BitsType(left.width, left.written, {}) if left.bitfields else left


def _on_integers(
    scope: Scope,
    span: Span,
    operand: typed.Expr,
    left: IntegerType,
    operator: str,
    right: IntegerType,
) -> Type | None:
    if operator in _COMPARISON:
        return BOOLEAN
    if operator not in INTEGER_OPERATORS:
        return None
    if left.constraints is None or right.constraints is None:
        return INTEGER
    result = constraints.combine(left.constraints, operator, right.constraints)
    if result.is_too_large:
        raise too_many_constraints(span)
    if result.constraints is None:
        return None
    if result.was_pruned:
        least = constraints.LEAST_RIGHT_OPERAND[operator]
        message = f"`{operator}` fails below {least}, which {describe(operand.type)} allows"
        scope.warn(Code.W_OPERAND, operand.span, message)
    is_imprecise = left.is_imprecise or right.is_imprecise or result.is_imprecise
    return IntegerType(result.constraints, is_imprecise)


def _on_others(left: Type, operator: str, right: Type) -> Type | None:
    if left is BOOLEAN and right is BOOLEAN:
        return BOOLEAN if operator in _LOGICAL or operator in _EQUALITY else None
    if left is REAL and right is REAL:
        if operator in _COMPARISON:
            return BOOLEAN
        return REAL if operator in ("+", "-", "*", "/") else None
    if left is REAL and isinstance(right, IntegerType):
        return REAL if operator in ("*", "^") else None
    if isinstance(left, IntegerType) and right is REAL:
        return REAL if operator == "*" else None
    if isinstance(left, EnumerationType) and isinstance(right, EnumerationType):
        return BOOLEAN if operator in _EQUALITY and left.labels == right.labels else None
    return BOOLEAN if left is STRING and right is STRING and operator in _EQUALITY else None


def _advice(left: Type, operator: str, right: Type) -> list[Note]:
    if isinstance(left, IntegerType) and isinstance(right, IntegerType):
        if operator in INTEGER_OPERATORS:
            return [Note("it would fail for every pair of values that these types allow")]
        if operator == "/":
            return [Note("integers divide with `DIV` (exactly) or `DIVRM` (rounding down)")]
    if isinstance(left, BitsType) and isinstance(right, BitsType):
        if operator in _BITWISE or operator in _EQUALITY:
            return [Note("the widths must be equal")]
        return [Note("`UInt` and `SInt` give the number that a bitvector stands for")]
    if left is BOOLEAN and right is BOOLEAN and operator in _BOOLEAN_SPELLING:
        return [Note(f"did you mean `{_BOOLEAN_SPELLING[operator]}`?")]
    return []
