"""What differs between two states, in parts small enough to read."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import Any

from aslkit.run.session import Session, Snapshot
from aslkit.run.values import Change, Value, changes
from aslkit.runtime.definedness import Marked, unmarked
from aslkit.runtime.forms import Form

_WIDEST_SHOWN_WHOLE = 256
_SLICE_BITS = 64


def since(session: Session, before: Snapshot, *, with_locals: bool = False) -> Iterator[Change]:
    return _in_slices(session.changes_since(before, with_locals=with_locals))


def between(path: str, before: Any, after: Any, form: Form) -> Iterator[Change]:
    return _in_slices(changes(path, before, after, form))


def describe(change: Change) -> str:
    return f"{change.path}: {change.before} -> {change.after}"


def first_lines(found: Iterator[Change], most: int) -> list[str]:
    lines = [describe(change) for change in islice(found, most)]
    rest = sum(1 for _ in found)
    return [*lines, f"and {rest:,} more"] if rest else lines


def undefined_bits(raw: Any) -> int:
    bits = 0
    for marked in raw.marks.values() if type(raw) is Marked else ():
        bits |= marked
    return bits


def _in_slices(found: Iterator[Change]) -> Iterator[Change]:
    """A very wide bitvector gives a change for each slice that differs."""
    for change in found:
        match change.after.form:
            case ("bits", width) if width > _WIDEST_SHOWN_WHOLE:
                yield from _slices(change, width)
            case _:
                yield change


def _slices(change: Change, width: int) -> Iterator[Change]:
    old, new = change.before.raw, change.after.raw
    differing = (unmarked(old) ^ unmarked(new)) | (undefined_bits(old) ^ undefined_bits(new))
    while differing:
        low = ((differing & -differing).bit_length() - 1) // _SLICE_BITS * _SLICE_BITS
        length = min(_SLICE_BITS, width - low)
        ones = (1 << length) - 1
        before, after = (Value((raw >> low) & ones, ("bits", length)) for raw in (old, new))
        yield Change(f"{change.path}[{low + length - 1}:{low}]", before, after)
        differing &= ~(ones << low)
