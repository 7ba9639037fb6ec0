"""Compares two states, and gives the differences in parts small enough to read."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby, islice
from typing import Any

from aslkit.inspection import (
    Change,
    Form,
    Marked,
    Session,
    Snapshot,
    Value,
    arrays,
    changes,
    unmarked,
)

_WIDEST_SHOWN_WHOLE = 256
_SLICE_BITS = 64
_MOST_COUNTED = 100_000

Runs = list[tuple[int, Any]]
"""A count and an element for each stretch of an array."""


def since(session: Session, before: Snapshot, *, with_locals: bool = False) -> Iterator[Change]:
    return _in_slices(session.changes_since(before, with_locals=with_locals))


def between(path: str, before: Any, after: Any, form: Form) -> Iterator[Change]:
    return _in_slices(changes(path, before, after, form))


def describe(change: Change) -> str:
    return f"{change.path}: {change.before} -> {change.after}"


def first_lines(found: Iterator[Change], most: int) -> list[str]:
    lines = [describe(change) for change in islice(found, most)]
    return [*lines, rest] if (rest := count_rest(found)) else lines


def count_rest(found: Iterator[Change]) -> str:
    """Such as `and 5 more`, or nothing. One write can change billions of elements."""
    rest = sum(1 for _ in islice(found, _MOST_COUNTED))
    return f"and {'at least ' * (rest == _MOST_COUNTED)}{rest:,} more" if rest else ""


def runs_of(array: arrays.Array) -> Runs:
    """Of the very same element. A subtree that is repeated is looked into once."""

    def within(nodes: list[Any], depth: int) -> Runs:
        runs: Runs = []
        for _, same in groupby(nodes, key=id):
            node, *others = same
            inner = within(node, depth - 1) if depth else [(1, node)]
            repeats = 1 + len(others)
            runs += [(inner[0][0] * repeats, inner[0][1])] if len(inner) == 1 else inner * repeats
        merged = (list(same) for _, same in groupby(runs, key=lambda run: id(run[1])))
        return [(sum(count for count, _ in same), same[0][1]) for same in merged]

    trimmed, left = [], array[-1]
    for count, item in within(array[:-1], arrays.shape(left)[0]):
        if left > 0:  # The last subtree may reach past the end.
            trimmed.append((min(count, left), item))
        left -= count
    return trimmed


def overlaps(saved: Runs, present: Runs) -> Iterator[tuple[range, Any, Any]]:
    """The stretches within which neither changes, with the element of each."""
    olds, start, left, old = iter(present), 0, 0, None
    for count, data in saved:
        while count:
            if not left:
                left, old = next(olds)
            length = min(count, left)
            yield range(start, start + length), data, old
            start, count, left = start + length, count - length, left - length


def undefined_bits(raw: Any) -> int:
    return raw.marks.bits if type(raw) is Marked else 0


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
