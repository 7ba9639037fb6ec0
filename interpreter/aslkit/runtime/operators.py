"""Operators on numbers and strings that can fail. The checker folds constants with these too."""

from __future__ import annotations

import operator
from collections.abc import Callable
from fractions import Fraction
from typing import NoReturn

from aslkit import limits
from aslkit.diagnostics import Code
from aslkit.runtime.failure import At, Failure, too_large
from aslkit.runtime.text import brief


def multiply(left: int, right: int, at: At = None) -> int:
    _require_room(left.bit_length() + right.bit_length(), at)
    return left * right


def divide_exactly(dividend: int, divisor: int, at: At = None) -> int:
    quotient = divide_down(dividend, divisor, at, "DIV")
    if quotient * divisor != dividend:
        _undefined(dividend, "DIV", divisor, "the division is not exact", at)
    return quotient


def divide_down(dividend: int, divisor: int, at: At = None, spelling: str = "DIVRM") -> int:
    if divisor <= 0:
        _undefined(dividend, spelling, divisor, "the divisor must be positive", at)
    return dividend // divisor


def modulo(dividend: int, divisor: int, at: At = None) -> int:
    if divisor <= 0:
        _undefined(dividend, "MOD", divisor, "the divisor must be positive", at)
    return dividend % divisor


def power(base: int, exponent: int, at: At = None) -> int:
    if exponent < 0:
        _undefined(base, "^", exponent, "the exponent must not be negative", at)
    if base == 2:
        return shift_left(1, exponent, at)
    _require_room((abs(base).bit_length() - 1) * exponent, at)
    result: int = base**exponent
    return result


def shift_left(value: int, distance: int, at: At = None) -> int:
    if distance < 0:
        _undefined(value, "<<", distance, "the distance must not be negative", at)
    if not value:
        return 0
    _require_room(value.bit_length() + distance, at)
    return value << distance


def shift_right(value: int, distance: int, at: At = None) -> int:
    if distance < 0:
        _undefined(value, ">>", distance, "the distance must not be negative", at)
    return value >> distance


def floor_log2(value: int, at: At = None) -> int:
    if value <= 0:
        raise Failure(Code.DE_DAF, f"`FloorLog2` needs a positive number, found {brief(value)}", at)
    return value.bit_length() - 1


def real_result(value: Fraction, at: At = None) -> Fraction:
    """Any arithmetic on fractions can double their size."""
    _require_room(_size(value), at)
    return value


def real_divide(dividend: Fraction, divisor: Fraction, at: At = None) -> Fraction:
    if not divisor:
        _undefined(dividend, "/", divisor, "the divisor must not be zero", at)
    return real_result(dividend / divisor, at)


def real_power(base: Fraction, exponent: int, at: At = None) -> Fraction:
    if not base and exponent < 0:
        _undefined(base, "^", exponent, "zero has no negative powers", at)
    _require_room((_size(base) - 1) * abs(exponent), at)
    return base**exponent


def join(left: str, right: str, at: At = None) -> str:
    if len(left) + len(right) > limits.STRING_LENGTH:
        raise too_large("this string", limits.STRING_LENGTH, "characters", at)
    return left + right


INTEGER_OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": multiply,
    "DIV": divide_exactly,
    "DIVRM": divide_down,
    "MOD": modulo,
    "^": power,
    "<<": shift_left,
    ">>": shift_right,
}


def _size(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def _require_room(bits: int, at: At) -> None:
    if bits > limits.INTEGER_BITS:
        raise too_large("this number", limits.INTEGER_BITS, "bits", at)


def _undefined(left: object, spelling: str, right: object, reason: str, at: At) -> NoReturn:
    message = f"cannot compute {brief(left)} {spelling} {brief(right)}: {reason}"
    raise Failure(Code.DE_BO, message, at)
