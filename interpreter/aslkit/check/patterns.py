"""The chapter on pattern matching."""

from __future__ import annotations

from aslkit.check import expressions, symbolic, typed
from aslkit.check.describe import describe
from aslkit.check.relations import satisfies
from aslkit.check.scope import Scope, mismatch, unexpected_type
from aslkit.check.types import BOOLEAN, BitsType, bits, erase, is_singular, width_of
from aslkit.diagnostics import Code
from aslkit.fault import Fault, Span
from aslkit.syntax import ast


def check_membership(
    scope: Scope, span: Span, subject: typed.Expr, patterns: ast.Patterns
) -> typed.Membership:
    """TypingRule.EPattern."""
    checked = [_pattern(scope, subject, pattern) for pattern in patterns.items]
    return typed.Membership(BOOLEAN, span, subject, tuple(checked), patterns.negated)


def _pattern(
    scope: Scope, subject: typed.Expr, node: ast.Pattern
) -> typed.Expr | typed.Range | typed.Mask:
    match node:
        case ast.Discard():
            return typed.Range(None, None)
        case ast.Range():
            return typed.Range(_bound(scope, subject, node.low), _bound(scope, subject, node.high))
        case ast.Bound():
            limit = _bound(scope, subject, node.limit)
            return typed.Range(limit, None) if node.operator == ">=" else typed.Range(None, limit)
        case ast.Mask():
            return _mask(subject, node)
        case _:
            return _value(scope, subject, node)


def _value(scope: Scope, subject: typed.Expr, node: ast.Expr) -> typed.Expr:
    """TypingRule.PSingle."""
    value = expressions.check_symbolic(scope, node, "a pattern")
    is_comparable = is_singular(value.type) and erase(value.type) == erase(subject.type)
    if is_comparable and isinstance(value.type.underlying, BitsType):
        is_comparable = symbolic.equal(width_of(value.type), width_of(subject.type))
    if not is_comparable:
        message = f"a pattern of type {describe(value.type)} cannot match {describe(subject.type)}"
        raise Fault(Code.TE_BO, node.span, message)
    return value


def _bound(scope: Scope, subject: typed.Expr, node: ast.Expr) -> typed.Expr:
    """TypingRule.PRange, PLeq and PGeq."""
    value = _value(scope, subject, node)
    if erase(value.type) not in ("integer", "real"):
        raise unexpected_type(value, "an integer or a real for the end of a range", Code.TE_BO)
    return value


def _mask(subject: typed.Expr, node: ast.Mask) -> typed.Mask:
    """TypingRule.PMask."""
    if not isinstance(subject.type.underlying, BitsType):
        raise unexpected_type(subject, "a bitvector to match the mask")
    if not satisfies(subject.type, bits(len(node.digits))):
        raise mismatch(bits(len(node.digits)), subject.type, node.span)
    significant = node.digits.replace("0", "1").replace("x", "0")
    return typed.Mask(int(f"0{significant}", 2), int(f"0{node.digits.replace('x', '0')}", 2))
