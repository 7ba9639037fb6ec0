"""Evaluates the assembler's expressions: C's integer operators, on integers of any size."""

from __future__ import annotations

import operator
import re
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

SYMBOL = r"[A-Za-z_.$][\w.$]*"

_TOKEN = re.compile(rf"'[01 ]+'|\d\w*|{SYMBOL}|<<|>>|\S", re.ASCII)
_LONGEST_SHIFT = 4096


class Value(NamedTuple):
    number: int
    addresses: int = 0
    """How many were added, less those subtracted. So `a + 4` is an address, and `a - b` is not."""


def _quotient(left: int, right: int) -> int:
    if not right:
        raise ValueError("division by zero")
    return abs(left) // abs(right) * (-1 if (left < 0) != (right < 0) else 1)


def _shift_count(count: int) -> int:
    if not 0 <= count <= _LONGEST_SHIFT:
        raise ValueError(f"cannot shift by {count}")
    return count


_BINARY: dict[str, tuple[int, Callable[[int, int], int]]] = {
    "|": (1, operator.or_),
    "^": (2, operator.xor),
    "&": (3, operator.and_),
    "<<": (4, lambda left, right: left << _shift_count(right)),
    ">>": (4, lambda left, right: left >> _shift_count(right)),
    "+": (5, operator.add),
    "-": (5, operator.sub),
    "*": (6, operator.mul),
    "/": (6, _quotient),
    "%": (6, lambda left, right: left - right * _quotient(left, right)),
}
"""Each with its precedence."""


def evaluate(text: str, symbol: Callable[[str], Value]) -> Value:
    """Raises `ValueError`."""
    tokens = deque([*_TOKEN.findall(text), ""])

    def expression(above: int = 0) -> Value:
        left = operand()
        while tokens[0] in _BINARY and _BINARY[tokens[0]][0] > above:
            sign = tokens.popleft()
            precedence, apply = _BINARY[sign]
            right = expression(precedence)
            addresses = apply(left.addresses, right.addresses) if sign in "+-" else 0
            left = Value(apply(left.number, right.number), addresses)
        return left

    def operand() -> Value:
        match token := tokens.popleft():
            case "(":
                inner = expression()
                expect(")")
                return inner
            case "+":
                return operand()
            case "-":
                return Value(*map(operator.neg, operand()))
            case "~":
                return Value(~operand().number)
            case _ if re.fullmatch(SYMBOL, token):
                return symbol(token)
            case _ if re.fullmatch(r"' *[01][01 ]*'", token):
                return Value(int(token[1:-1].replace(" ", ""), 2))
        try:
            return Value(int(token, 0))
        except ValueError:
            raise ValueError(f"expected a number or a name, found {_shown(token)}") from None

    def expect(wanted: str) -> None:
        if (token := tokens.popleft()) != wanted:
            raise ValueError(f"expected {_shown(wanted)}, found {_shown(token)}")

    value = expression()
    expect("")
    return value


def _shown(token: str) -> str:
    return f"`{token}`" if token else "the end of the operand"
