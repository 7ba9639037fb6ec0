"""Scalars as ASL prints them."""

from __future__ import annotations

from fractions import Fraction

_STR_IS_SAFE_BITS = 2000
_BRIEF_BITS = 256


def scalar_text(value: int | Fraction | str) -> str:
    """Of anything but a bitvector."""
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    if isinstance(value, Fraction):
        parts = [value.numerator] + [value.denominator] * (value.denominator != 1)
        return "/".join(map(scalar_text, parts))
    if isinstance(value, int) and value.bit_length() >= _STR_IS_SAFE_BITS:
        from gmpy2 import mpz  # Python's `str` is quadratic, and so refuses long numbers.

        return str(mpz(value))
    return str(value)


def bits_text(value: int, width: int) -> str:
    return f"0x{value:0{(width + 3) // 4}x}" if width else "0x"


def brief(value: object) -> str:
    """A scalar for a message, where a million digits would not help."""
    if isinstance(value, bool):
        return scalar_text(value)
    if isinstance(value, Fraction):
        return f"{brief(value.numerator)}/{brief(value.denominator)}".removesuffix("/1")
    if isinstance(value, int) and value.bit_length() > _BRIEF_BITS:
        return f"{'-' if value < 0 else ''}<a number of {value.bit_length():,} bits>"
    return str(value)
