"""Scalars as ASL prints them."""

from __future__ import annotations

from decimal import Decimal
from fractions import Fraction

_STR_IS_SAFE_BITS = 2000
_BRIEF_BITS = 256


def integer_text(value: int) -> str:
    """Python's `str` refuses long numbers, and `Decimal` does not."""
    return str(value if value.bit_length() < _STR_IS_SAFE_BITS else Decimal(value))


def real_text(value: Fraction) -> str:
    numerator = integer_text(value.numerator)
    return numerator if value.denominator == 1 else f"{numerator}/{integer_text(value.denominator)}"


def bits_text(value: int, width: int) -> str:
    return f"0x{value:0{(width + 3) // 4}x}" if width else "0x"


def boolean_text(value: bool) -> str:
    return "TRUE" if value else "FALSE"


def brief(value: object) -> str:
    """A scalar for a message, where a million digits would not help."""
    if isinstance(value, bool):
        return boolean_text(value)
    if isinstance(value, Fraction):
        return f"{brief(value.numerator)}/{brief(value.denominator)}".removesuffix("/1")
    if isinstance(value, int) and value.bit_length() > _BRIEF_BITS:
        return f"{'-' if value < 0 else ''}<a number of {value.bit_length():,} bits>"
    return str(value)
