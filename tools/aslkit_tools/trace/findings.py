"""Findings as data, and the waivers that accept them. `checks` makes them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import StrEnum
from fnmatch import fnmatchcase
from typing import Any, Literal

import attrs

from aslkit import Diagnostic
from aslkit.inspection import Location, Note, did_you_mean
from aslkit_tools.project import Record, Waiver, problems

Severity = Literal["error", "warning"]


class FindingCode(StrEnum):
    MISSING_METADATA = problems.ProblemCode.MISSING_METADATA.value
    MALFORMED_METADATA = problems.ProblemCode.MALFORMED_METADATA.value
    DUPLICATE_ID = problems.ProblemCode.DUPLICATE_ID.value
    UNKNOWN_ID = problems.ProblemCode.UNKNOWN_ID.value
    BROKEN_LINK = problems.ProblemCode.BROKEN_LINK.value
    DEPENDENCY_CYCLE = "dependency-cycle"
    SUPERSEDED_LINK = "superseded-link"
    UNTESTED_UNIT = "untested-unit"
    UNTESTED_CLAUSE = "untested-clause"
    LOW_GRADE = "low-grade"
    INCOMPLETE_CONTRACT = "incomplete-contract"
    ENCODING_OVERLAP = "encoding-overlap"
    MISSING_PAGE = "missing-page"
    TEST_RULE = "test-rule"
    UNUSED_WAIVER = "unused-waiver"


@attrs.frozen
class Finding:
    code: str
    message: str
    location: Location
    subject: str | None
    """The id of the record that it is about."""
    notes: tuple[Note, ...] = ()
    severity: Severity = "error"
    waiver: Waiver | None = None

    @property
    def blocks(self) -> bool:
        return self.severity == "error" and self.waiver is None

    @property
    def diagnostic(self) -> Diagnostic:
        return Diagnostic(
            self.code, self.message, self.location, self.notes, severity=self.severity
        )

    def to_json(self) -> dict[str, Any]:
        return {
            "code": str(self.code),
            "severity": self.severity,
            "id": self.subject,
            "path": self.location.file,
            "line": self.location.line,
            "message": self.message,
            "waived": self.waiver.reason if self.waiver else None,
        }


def about(record: Record, code: FindingCode, message: str, *notes: Note) -> Finding:
    return Finding(code, message, record.location, record.id, notes)


def apply_waivers(findings: Iterable[Finding], waivers: Sequence[Waiver]) -> list[Finding]:
    """The same findings, some waived, and one more for each waiver that accepts none."""
    judged, used = [], set()
    for finding in findings:
        matching = [waiver for waiver in waivers if _accepts(waiver, finding)]
        used.update(matching)
        judged.append(attrs.evolve(finding, waiver=matching[0]) if matching else finding)
    return judged + [_unused(waiver) for waiver in waivers if waiver not in used]


def _accepts(waiver: Waiver, finding: Finding) -> bool:
    return (
        waiver.code == finding.code
        and _matches(finding.subject or "", waiver.id)
        and _matches(finding.location.file, waiver.path)
    )


def _matches(text: str, pattern: str | None) -> bool:
    return pattern is None or text == pattern or fnmatchcase(text, pattern)


def _unused(waiver: Waiver) -> Finding:
    if waiver.code in set(FindingCode):
        message, notes = f"this waiver of `{waiver.code}` matches no finding", list[Note]()
    else:
        message = f"this waiver matches no finding: there is no code `{waiver.code}`"
        notes = list(did_you_mean(waiver.code, map(str, FindingCode)))
    return Finding(FindingCode.UNUSED_WAIVER, message, waiver.location, waiver.id, tuple(notes))
