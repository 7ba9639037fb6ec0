"""Exact fractions. Python reduces one in quadratic time, so large ones go through GMP."""

from __future__ import annotations

import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any

_LARGE_BITS = 1 << 14


def size(value: Fraction | int) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def _operator(compute: Callable[[Any, Any], Any]) -> Callable[[Fraction, Fraction], Fraction]:
    def on_reals(left: Fraction, right: Fraction) -> Fraction:
        if max(size(left), size(right)) < _LARGE_BITS:
            return compute(left, right)  # type: ignore[no-any-return]
        from gmpy2 import mpq

        result = compute(mpq(left), mpq(right))
        return reduced(int(result.numerator), int(result.denominator))

    return on_reals


def reduced(numerator: int, denominator: int) -> Fraction:
    """A fraction that is known to be in lowest terms, which its constructor would test again."""
    value = Fraction()
    value._numerator, value._denominator = numerator, denominator  # type: ignore[attr-defined]
    return value


add, sub, mul, divide = map(_operator, (operator.add, operator.sub, operator.mul, operator.truediv))
