"""Slices whose positions or widths are known only at run time."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations
from typing import NoReturn

from aslkit import limits
from aslkit.diagnostics import Code
from aslkit.runtime.failure import At, Failure, too_large
from aslkit.runtime.text import brief


def checked_width(width: int, at: At = None) -> int:
    if width > limits.BIT_WIDTH:
        raise too_large("this bitvector", limits.BIT_WIDTH, "bits", at)
    if width < 0:
        raise Failure(Code.DE_BI, f"a bitvector cannot have {brief(width)} bits", at)
    return width


def extract(value: int, low: int, length: int, width: int | None, at: At = None) -> int:
    """`width` is None for an integer, which has bits at every position from zero up."""
    # As in ASLRef, even a slice without bits must start inside the bitvector.
    if low < 0 or length < 0 or (width is not None and low + (length or 1) > width):
        bad_slice(low, length, width, at)
    if length > limits.BIT_WIDTH:
        checked_width(length, at)
    return (value >> low) & ((1 << length) - 1)


def deposit(
    target: int, slices: Sequence[tuple[int, int]], width: int, value: int, at: At = None
) -> int:
    """Each slice is a lowest position and a length. The first gets the value's top bits."""
    for (low, length), (other, other_length) in combinations(slices, 2):
        if low + length > other and other + other_length > low:
            message = f"the slices {_show(low, length)} and {_show(other, other_length)} overlap"
            raise Failure(Code.DE_OSA, message, at)
    for low, length in reversed(slices):
        extract(0, low, length, width, at)
        ones = (1 << length) - 1
        target = target & ~(ones << low) | (value & ones) << low
        value >>= length
    return target


def bad_slice(low: int, length: int, width: int | None, at: At = None) -> NoReturn:
    if length < 0:
        problem = "has a negative length"
    elif width is None:
        problem = "starts at a negative position"
    else:
        problem = f"lies outside a bitvector of {width} bits"
    raise Failure(Code.DE_BI, f"the slice {_show(low, length)} {problem}", at)


def _show(low: int, length: int) -> str:
    return f"[{brief(low)}]" if length == 1 else f"[{brief(low)} +: {brief(length)}]"
