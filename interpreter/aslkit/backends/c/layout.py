"""How the values of each type lie in memory: as a run of 64-bit words."""

from __future__ import annotations

from collections.abc import Hashable
from functools import lru_cache

from aslkit.ir.types import REAL, STRING, Array, Int, Record, Type

SMALL = Int(-(1 << 62), (1 << 62) - 1)
"""What a `Word` holds without an object."""

_WIDTHS = [
    (width, held)
    for width in (64, 128)
    for held in (Int(0, (1 << width) - 1), Int(-(1 << width - 1), (1 << width - 1) - 1))
]


def width(type_: Type) -> int | None:
    """Of the machine integer that holds its values, if one does. Booleans and labels count."""
    if isinstance(type_, Int):
        return next((width for width, held in _WIDTHS if held.covers(type_)), None)
    return None if isinstance(type_, Record | Array) or type_ in (REAL, STRING) else 64


def is_signed(type_: Type) -> bool:
    return isinstance(type_, Int) and type_.low < 0


@lru_cache(maxsize=1 << 14)
def pattern(type_: Type) -> str:
    """A letter for each word: `w` for a `Word`, which may refer to an object."""
    if isinstance(type_, Record):
        return "".join(map(pattern, type_.fields)) or "."
    bits = width(type_)
    return "." * (bits // 64) if bits else "ww" if type_ == REAL else "w"


def is_counted(type_: Type) -> bool:
    return "w" in pattern(type_)


def words(type_: Type, code: str) -> list[str]:
    """Each `Word` in a value."""
    if isinstance(type_, Record):
        return [w for n, field in enumerate(type_.fields) for w in words(field, f"{code}.f{n}")]
    return [f"{code}.f0", f"{code}.f1"] if type_ == REAL else [code] * is_counted(type_)


@lru_cache(maxsize=1 << 14)
def representation(type_: Type) -> Hashable:
    """Types with the same one hold each value that they share in the same bits."""
    match type_:
        case Record(fields):
            return tuple(map(representation, fields))
        case Array(element):
            return "array", representation(element)
        case _:
            return pattern(type_)
