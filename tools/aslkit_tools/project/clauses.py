"""Reads the NDF clauses in a unit's comments."""

from __future__ import annotations

import re
from collections.abc import Iterator

import attrs

from aslkit import Diagnostic
from aslkit.inspection import Location
from aslkit_tools.project.comments import commented_lines
from aslkit_tools.project.headers import line_at
from aslkit_tools.project.problems import ProblemCode
from aslkit_tools.project.records import Clause, Unit

_MARK = re.compile(r"\ufeff*\s*//\s*NDF-(BEGIN|END):(.*)")
_BRACKETED = r"(?:[^\[\]]|\[[^\[\]]*\]|\[\[[^\[\]]*\]\])+"
_USUAL_ID = r"[A-Z][A-Z0-9]*(?:-[A-Z0-9]+)+"
_INDEXING = rf"(?:\barray\s*|[\w)])(?:\[\[(?!{_USUAL_ID}\]\]){_BRACKETED}\]\])+"
CITATION = rf"{_INDEXING}|\[\[\s*(?P<id>{_BRACKETED})(?<!\s)\s*\]\]"
"""ASL's own `[[ ]]` matches too, but without an `id`, so that a search passes over it."""
_HALF_CLOSED = re.compile(r"\[\[[^\[\]\s,]+\](?![\],])")


def read_clauses(unit: Unit, problems: list[Diagnostic]) -> Iterator[Clause]:
    """A damaged region still gives its clause, so that one fault does not break every link."""
    if "NDF-" in unit.text:
        for region in _regions(unit, problems):
            yield region.clause()
    if identity := instruction_clause_id(unit):
        summary = unit.metadata.get("summary")
        yield Clause(
            identity,
            unit.path,
            unit.line,
            {"kind": "executable"},
            unit.sha256,
            summary if isinstance(summary, str) else "",
            unit=unit.id,
            end_line=line_at(unit.text, len(unit.text) - 1),
            references=(),
            implicit=True,
        )


def instruction_clause_id(unit: Unit) -> str | None:
    if unit.mnemonic is None:
        return None
    words = re.findall("[A-Z0-9]+", f"{unit.surface or ''} {unit.mnemonic}".upper())
    return "-".join(["PTO-INST", *words])


@attrs.define
class _Region:
    unit: Unit
    id: str
    line: int
    problems: list[Diagnostic]
    end_line: int = 0
    fields: dict[str, str] | None = None
    body: list[str] = attrs.Factory(list)

    def add(self, number: int, comment: str) -> None:
        self.end_line = number
        if not comment.startswith("ndf:"):
            self.body.append(comment)
            for citation in _HALF_CLOSED.findall(comment):
                self.complain(number, f"has `{citation}`, which needs a second `]`")
        elif self.fields is not None:
            self.complain(number, "has a second `ndf:` line")
        else:
            self.fields = {}
            for word in comment.removeprefix("ndf:").split():
                key, _, value = word.partition("=")
                if not key or not value:
                    self.complain(number, f"has `{word}` where `key=value` belongs")
                elif key in self.fields:
                    self.complain(number, f"gives `{key}` twice")
                else:
                    self.fields[key] = value

    def clause(self) -> Clause:
        text = "\n".join(self.body).strip()
        if not self.fields:
            self.complain(self.line, "has no `// ndf: kind=...` line")
        if not text:
            self.complain(self.line, "has no text")
        cited = re.findall(CITATION, text.replace("\n", " ")) if "[[" in text else ()
        return Clause(
            self.id,
            self.unit.path,
            self.line,
            self.fields or {},
            self.unit.sha256,
            text,
            unit=self.unit.id,
            end_line=max(self.line, self.end_line),
            references=tuple(dict.fromkeys(filter(None, cited))),
        )

    def complain(self, line: int, predicate: str) -> None:
        self.problems.append(_malformed(self.unit, line, f"the clause {self.id} {predicate}"))


def _regions(unit: Unit, problems: list[Diagnostic]) -> Iterator[_Region]:
    region: _Region | None = None
    start, commented = 0, commented_lines(unit.text, unit.text.rfind("NDF-"))
    for number, line in enumerate([*unit.text.split("\n"), "end of file"], 1):
        mark = _MARK.match(line) if "NDF-" in line and start in commented else None
        start += len(line) + 1
        edge, identity = (mark[1], mark[2].strip()) if mark else (None, "")
        if region is not None:
            comment = line.strip()
            if edge is None and comment.startswith("//"):
                region.add(number, comment[2:].removeprefix(" "))
                continue
            if edge is None and not comment:
                continue
            if edge != "END":
                region.complain(region.line, f"has no `// NDF-END: {region.id}` in its comment")
            else:
                region.end_line = number
                if identity != region.id:
                    region.complain(number, f"is closed as `{identity}`")
            yield region
            region = None
        elif edge == "END":
            problems.append(_malformed(unit, number, f"`NDF-END: {identity}` closes no clause"))
        if edge == "BEGIN":
            if len(identity.split()) == 1:
                region = _Region(unit, identity, number, problems)
            else:
                problems.append(_malformed(unit, number, "`NDF-BEGIN:` must give one id"))


def _malformed(unit: Unit, line: int, message: str) -> Diagnostic:
    return Diagnostic(ProblemCode.MALFORMED_METADATA, message, Location(unit.path, line))
