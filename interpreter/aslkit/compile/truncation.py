"""Cuts a chain of bitvector operations to its width once, at the end.

The low bits of a sum, a difference or a bitwise result depend only on the low bits of the operands.
So `(a + b) + c` needs one mask, and so does the XOR of three rotations.
"""

from __future__ import annotations

from typing import Self

from aslkit.compile.emitter import Emitter, Known, number


class Truncated(str):
    """Python text that masks `whole`, which a consumer that masks likewise may use instead."""

    whole: str
    mask: str

    def __new__(cls, whole: str, mask: str) -> Self:
        text = super().__new__(cls, f"({whole} & {mask})")
        text.whole, text.mask = whole, mask
        return text


def truncated(out: Emitter, whole: str, mask: str) -> str:
    value, ones = number(whole), number(mask)
    if value is not None and ones is not None:
        return Known(value & ones)
    if ones is None or not out.options.is_free_to_rewrite:
        return f"({whole} & {mask})"
    return Truncated(whole, mask)


def untruncated(code: str, mask: str) -> str:
    """Text that agrees with `code` in the bits of `mask`, and may have others."""
    return code.whole if type(code) is Truncated and code.mask == mask else code
