"""Finds records that share an id."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from aslkit import Diagnostic
from aslkit.inspection import Note
from aslkit_tools.project.problems import Code
from aslkit_tools.project.records import Record


def clashes(
    records: Iterable[Record], *, first_too: bool = False
) -> Iterator[tuple[Record, Diagnostic]]:
    """Each record whose id an earlier one has, and with `first_too` that earlier one."""
    holders: dict[str, Record] = {}
    for record in records:
        first = holders.setdefault(record.id, record)
        if first is not record:
            yield record, _clash(record, first)
            if first_too:
                yield first, _clash(first, record)


def _clash(record: Record, other: Record) -> Diagnostic:
    note = Note("its other use is here", other.location)
    message = f"the id {record.id} is used more than once"
    return Diagnostic(Code.DUPLICATE_ID, message, record.location, (note,))
