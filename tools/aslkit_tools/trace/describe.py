"""One record with its links, as text and as JSON."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from aslkit.render import printable
from aslkit_tools.project import Clause, Decision, Record, State, Test, Unit
from aslkit_tools.project.legibility import BYTE_ORDER_MARK
from aslkit_tools.trace.grades import Grade, Grades
from aslkit_tools.trace.graph import Graph, Link

_LINE_CHARACTERS = 300
"""An instruction's header can fill several screens."""


def lookup(graph: Graph, name: str) -> tuple[Record, ...]:
    """The records with this id or former id, or else the one that this whole file is."""
    files = (record for record in graph.records if not isinstance(record, Clause | State))
    return graph.named(name) or tuple(record for record in files if record.path == name)


def as_text(graph: Graph, record: Record, grades: Grades | None = None) -> str:
    lines = [
        f"{record.noun} {record.id}",
        f"  file: {record.path}:{record.line}",
        f"  sha256: {record.sha256}",
        *(_shortened(f"  {key}: {_value(value)}") for key, value in _fields(record)),
        *(_measurements(record, grades) if grades else ()),
    ]
    groups: dict[str, list[str]] = defaultdict(list)
    for link in graph.links_from(record):
        label = _label(link.target) if link.target else f"{link.name}  (not found)"
        groups[link.relation].append(label + _graded(link, grades))
    for link in graph.links_to(record):
        groups[link.relation.inverse].append(_label(link.source) + _graded(link, grades))
    if undeclared := _undeclared(record, grades):
        words = "also executed by" if isinstance(record, Unit) else "also executes"
        groups[f"{words}, without a link"] = undeclared
    for words, labels in groups.items():
        lines += ["", f"{words.capitalize()}:", *(f"  {label}" for label in labels)]
    if text := record.body if isinstance(record, Decision) else record.text:
        lines += ["", "Text:", *map(_text_line, text.lstrip(BYTE_ORDER_MARK).strip().split("\n"))]
    return "\n".join(printable(line).rstrip() for line in lines)


def as_json(graph: Graph, record: Record, grades: Grades | None = None) -> dict[str, Any]:
    return {
        "kind": record.noun,
        "id": record.id,
        "path": record.path,
        "line": record.line,
        "sha256": record.sha256,
        "metadata": record.metadata,
        "text": record.text,
        "grade": _name(grades.best(record) if grades else None),
        "links_from": [_link(link, link.target, grades) for link in graph.links_from(record)],
        "links_to": [_link(link, link.source, grades) for link in graph.links_to(record)],
        "undeclared": _undeclared(record, grades),
    }


def _measurements(record: Record, grades: Grades) -> Iterator[str]:
    if best := _name(grades.best(record)):
        yield f"  grade: {best}"
    if isinstance(record, Test) and grades.is_vacuous(record):
        yield "  vacuous: it uses nothing of the model, and checks only literals"
    if isinstance(record, Unit) and (coverage := grades.coverage_of(record)):
        parts = (f"{n:,} of {total:,} {noun}" for noun, (n, total) in coverage.ratios.items())
        yield f"  coverage: {', '.join(parts)}"
    if isinstance(record, Unit) and (mutation := grades.mutation_of(record)):
        yield f"  mutation: {mutation.killed:,} of {mutation.mutants:,} mutants killed"


def _undeclared(record: Record, grades: Grades | None) -> list[str]:
    if grades and isinstance(record, Test):
        return [unit.id for unit in grades.undeclared_units(record)]
    return grades.undeclared_tests(record) if grades and isinstance(record, Unit) else []


def _graded(link: Link, grades: Grades | None) -> str:
    return f"  [{grades.links[link]}]" if grades and link in grades.links else ""


def _name(grade: Grade | None) -> str | None:
    return None if grade is None else str(grade)


def _fields(record: Record) -> Iterator[tuple[str, object]]:
    return ((key, value) for key, value in record.metadata.items() if key != "id")


def _value(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _label(record: Record) -> str:
    match record:
        case Decision():
            remarks = [record.status, record.title]
        case Test() | Clause():
            remarks = [record.kind]
        case _:
            remarks = []
    remark = ": ".join(filter(None, remarks))
    return f"{record.id}  ({remark})" if remark else record.id


def _text_line(line: str) -> str:
    line = "  " + line.expandtabs(4)
    return _shortened(line) if line.startswith("  // PTO-") else line


def _shortened(line: str) -> str:
    hidden = len(line) - _LINE_CHARACTERS
    if hidden <= 0:
        return line
    return f"{line[:_LINE_CHARACTERS]}... ({hidden:,} more characters in --json)"


def _link(link: Link, other: Record | None, grades: Grades | None) -> dict[str, Any]:
    return {
        "relation": str(link.relation),
        "kind": other.noun if other else None,
        "id": other.id if other else link.name,
        "grade": _name(grades.links.get(link) if grades else None),
    }
