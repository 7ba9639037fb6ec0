"""Integer operators for the checker's reasoning. Each raises `ArithmeticError` where ASL fails."""

from __future__ import annotations

import operator
from collections.abc import Callable

from aslkit import limits

Operator = Callable[[int, int], int]


def _only(compute: Operator, is_defined: Callable[[int, int], bool]) -> Operator:
    def guarded(left: int, right: int) -> int:
        if not is_defined(left, right):
            raise ArithmeticError
        return compute(left, right)

    return guarded


def _fits(bits: int) -> bool:
    return bits <= limits.INTEGER_BITS


INTEGER_OPERATORS: dict[str, Operator] = {
    "+": operator.add,
    "-": operator.sub,
    "*": _only(operator.mul, lambda a, b: _fits(a.bit_length() + b.bit_length())),
    "DIV": _only(operator.floordiv, lambda a, b: b > 0 and a % b == 0),
    "DIVRM": _only(operator.floordiv, lambda _, b: b > 0),
    "MOD": _only(operator.mod, lambda _, b: b > 0),
    "^": _only(operator.pow, lambda a, b: b >= 0 and _fits((a.bit_length() - 1) * b + 1)),
    "<<": _only(operator.lshift, lambda a, b: b >= 0 and (a == 0 or _fits(a.bit_length() + b))),
    ">>": _only(operator.rshift, lambda _, b: b >= 0),
}
