"""Operators. A check is left out only where the operands' bounds prove it."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Any

from aslkit.check import typed
from aslkit.check.types import BOOLEAN, REAL, BitsType, IntegerType, Size, width_of
from aslkit.compile import probes, reads
from aslkit.compile.emitter import Emitter, Known, is_stable, number
from aslkit.compile.truncation import truncated, untruncated
from aslkit.runtime.failure import Failure
from aslkit.runtime.operators import INTEGER_OPERATORS

WIDEST_CONSTANT = 4096
"""Larger values are computed when they are needed, not written into the code."""

_COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "<=>": operator.eq,
}
_BITWISE = {"AND": ("&", operator.and_), "OR": ("|", operator.or_), "XOR": ("^", operator.xor)}
_CONNECTIVES = {"&&": " and ", "||": " or "}
_UNCHECKED = {"DIVRM": ("//", 1), "MOD": ("%", 1), ">>": (">>", 0)}
"""Python's operator, and the least right operand for which it is ASL's."""


def unary(out: Emitter, node: typed.Unary) -> str:
    operand = reads.read(out, node.operand)
    if node.operator == "!":
        return Known(not operand.value) if type(operand) is Known else negation(out, operand)
    if node.operator == "NOT":
        return _bitwise(operand, "XOR", mask(out, width_of(node.type)))
    value = number(operand)
    return f"(-{operand})" if value is None else Known(-value)


def binary(out: Emitter, node: typed.Binary) -> str:
    op = node.operator
    if out.options.tracks_definedness and op in ("&&", "||", "==>"):
        return _marked_connective(out, node)
    if op in _CONNECTIVES:
        return f"({_CONNECTIVES[op].join([reads.read(out, item) for item in _chain(node)])})"
    impure_calls = out.impure_calls
    left, right = reads.read(out, node.left), reads.read(out, node.right)
    if op in _COMPARISONS:
        if type(left) is Known and type(right) is Known:
            return Known(_COMPARISONS[op](left.value, right.value))
        return f"({left} {'==' if op == '<=>' else op} {right})"
    if op == "==>":
        return f"(not {left} or {right})"
    if op == "++":
        parts = text_of(out, node.left, left), text_of(out, node.right, right)
        return f"join({parts[0]}, {parts[1]}, {out.at(node.span)})"
    result = node.type.underlying
    if isinstance(result, BitsType):
        return _on_bits(out, node, left, right)
    if result is REAL:
        return _on_reals(op, left, right, out.at(node.span))
    commutes = impure_calls == out.impure_calls or is_stable(left)
    code = _on_integers(out, node, left, right, commutes)
    moves_marks = out.options.tracks_definedness and op == "<<" and type(code) is not Known
    return f"whole({code})" if moves_marks else code


def negation(out: Emitter, code: str) -> str:
    """Python's `not` would drop a mark."""
    return f"({code} ^ True)" if out.options.tracks_definedness else f"(not {code})"


def mask(out: Emitter, width: Size) -> str:
    return mask_of(reads.size(out, width))


def mask_of(width: str) -> str:
    known = number(width)
    if known is not None and 0 <= known <= WIDEST_CONSTANT:
        return Known((1 << known) - 1)
    return f"((1 << {width}) - 1)"


def text_of(out: Emitter, node: typed.Expr, code: str) -> str:
    """What `print` and `++` make of a value."""
    match node.type.underlying:
        case IntegerType():
            return f"integer_text({code})"
        case BitsType(width=width):
            return f"bits_text({code}, {reads.size(out, width)})"
        case simple if simple in (BOOLEAN, REAL):
            return f"{'real' if simple is REAL else 'boolean'}_text({code})"
        case _:
            return code


def _chain(node: typed.Binary) -> list[typed.Expr]:
    """The operands of `a && b && c`, which Python can hold flat however many they are."""
    operands: list[typed.Expr] = []
    rest: typed.Expr = node
    while isinstance(rest, typed.Binary) and rest.operator == node.operator:
        operands.append(rest.right)
        rest = rest.left
    return [rest, *reversed(operands)]


def _marked_connective(out: Emitter, node: typed.Binary) -> str:
    """A mark on the left passes to the result, unless the right operand decides that anyway."""
    left, impure_calls = reads.read(out, node.left), out.impure_calls
    right = reads.read(out, node.right)
    if out.impure_calls != impure_calls:
        left = probes.used(out, node.left, left, "branch")
    first, again = out.once(negation(out, left) if node.operator == "==>" else left)
    if node.operator == "&&":
        return f"({again} & {right} if {first} else {again})"
    return f"({again} if {first} else {again} | {right})"


def _bitwise(left: str, op: str, right: str) -> str:
    symbol, compute = _BITWISE[op]
    a, b = number(left), number(right)
    return f"({left} {symbol} {right})" if a is None or b is None else Known(compute(a, b))


def _on_bits(out: Emitter, node: typed.Binary, left: str, right: str) -> str:
    op, a, b = node.operator, number(left), number(right)
    if op == "::":
        distance = reads.size(out, width_of(node.right.type))
        if a == 0:
            return right
        if number(total := reads.size(out, width_of(node.type))) is None:
            distance = f"(checked_width({total}, {out.at(node.span)}) and {distance})"
        return f"({left} << {distance} | {right})"
    ones = mask(out, width_of(node.type))
    whole_left, whole_right = untruncated(left, ones), untruncated(right, ones)
    if op in _BITWISE:
        code = _bitwise(whole_left, op, whole_right)
        return code if (whole_left, whole_right) == (left, right) else truncated(out, code, ones)
    if a is not None and b is not None:
        return truncated(out, Known(INTEGER_OPERATORS[op](a, b)), ones)
    is_identity = a == 0 and op == "+"
    return truncated(
        out, whole_right if is_identity else f"({whole_left} {op} {whole_right})", ones
    )


def _on_reals(op: str, left: str, right: str, at: str) -> str:
    if op in ("/", "^"):
        return f"{'real_divide' if op == '/' else 'real_power'}({left}, {right}, {at})"
    return f"real_result({left} {op} {right}, {at})"


def _on_integers(out: Emitter, node: typed.Binary, left: str, right: str, commutes: bool) -> str:
    op, a, b = node.operator, number(left), number(right)
    if a is not None and b is not None and (folded := _fold(a, op, b)):
        return folded
    if op in ("+", "-"):
        return f"({left} {op} {right})"
    low, high = reads.bounds(out, node.right, right)
    # Growing by a bounded factor cannot reach the limit on integers in any feasible time.
    if op == "*" and (_is_modest((low, high)) or _is_modest(reads.bounds(out, node.left, left))):
        return f"({left} * {right})"
    if op == "^" and a == 2:
        op, left = "<<", Known(1)
    if op == "<<" and low >= 0 and high <= WIDEST_CONSTANT:
        return f"({left} << {right})"
    if op in _UNCHECKED and low >= _UNCHECKED[op][1]:
        return f"({left} {_UNCHECKED[op][0]} {right})"

    helper, at = INTEGER_OPERATORS[node.operator].__name__, out.at(node.span)
    original = Known(2) if op != node.operator else left
    if out.options.optimise and commutes and (op == "<<" or op in _UNCHECKED):
        # Test in line, and leave the rare case to the helper. It repeats the left operand's text.
        first, again = out.once(right)
        if len(left) < 80:
            symbol, least = _UNCHECKED.get(op, ("<<", 0))
            test = f"{least} <= {first}" + (f" <= {WIDEST_CONSTANT}" if op == "<<" else "")
            return f"({left} {symbol} {again} if {test} else {helper}({original}, {again}, {at}))"
    return f"{helper}({original}, {right}, {at})"


def _is_modest(bounds: reads.Bounds) -> bool:
    return max(-bounds[0], bounds[1]) <= 1 << 256


def _fold(left: int, op: str, right: int) -> Known | None:
    """None if the operation fails, which it must do only when it runs, or is too large."""
    if op in ("^", "<<") and right > WIDEST_CONSTANT:
        return None
    try:
        return Known(INTEGER_OPERATORS[op](left, right))
    except Failure:
        return None
