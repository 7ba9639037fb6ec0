"""What can go wrong in reading a specification. Most faults are values, and stop nothing."""

from __future__ import annotations

from collections.abc import Iterable
from enum import StrEnum

from aslkit import Diagnostic
from aslkit.inspection import Location, Note, render


class Code(StrEnum):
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
