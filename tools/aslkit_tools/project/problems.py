"""Words what is wrong with a specification's files. Most problems are values, and stop nothing."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from enum import StrEnum

from aslkit import Diagnostic, Source
from aslkit.inspection import Location, Note, render
from aslkit_tools.project.records import Record

BYTE_ORDER_MARK = "\ufeff"


class ProblemCode(StrEnum):
    MALFORMED_METADATA = "malformed-metadata"
    MISSING_METADATA = "missing-metadata"
    DUPLICATE_ID = "duplicate-id"
    UNKNOWN_ID = "unknown-id"
    BROKEN_LINK = "broken-link"

    NO_SPECIFICATION = "no-specification"
    BAD_SETTINGS = "bad-settings"
    UNREADABLE_FILE = "unreadable-file"
    UNWRITABLE_FILE = "unwritable-file"
    NO_CONSENT = "no-consent"
    GENERATOR_FAILED = "generator-failed"


class SpecificationError(Exception):
    """The command could not run."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__(self.diagnostics)

    @classmethod
    def of(
        cls, code: str, message: str, location: Location | None = None, *notes: Note
    ) -> SpecificationError:
        return cls([Diagnostic(code, message, location, notes)])

    def __str__(self) -> str:
        return "\n".join(map(render, self.diagnostics))


def is_legible(path: str, text: str, problems: list[Diagnostic]) -> bool:
    problem = _wrong_encoding(path, text) or wrong_line_endings(path, text)
    if problem:
        problems.append(problem)
    return problem is None


def wrong_line_endings(path: str, text: str) -> Diagnostic | None:
    if "\n" in text or "\r" not in text.rstrip():
        return None
    message = "the file's lines end in CR alone: save it with LF or CRLF"
    return Diagnostic(ProblemCode.MALFORMED_METADATA, message, Location(path, 1))


def _wrong_encoding(path: str, text: str) -> Diagnostic | None:
    """Decoding replaces bad bytes with U+FFFD, and UTF-16 without its mark is full of NULs."""
    for sign in "\0\ufffd":
        if (offset := text.find(sign)) >= 0:
            location = Source(path, text).locate(offset, offset + 1)
            message = "this is not UTF-8: save the file as UTF-8"
            return Diagnostic(ProblemCode.MALFORMED_METADATA, message, location)
    return None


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
    return Diagnostic(ProblemCode.DUPLICATE_ID, message, record.location, (note,))
