"""One record with its links, as text and as JSON."""

from __future__ import annotations

import json
import textwrap
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from aslkit.inspection import printable
from aslkit_tools.isa import diagrams
from aslkit_tools.isa.encodings import Encodings, Form
from aslkit_tools.project import Clause, Decision, Record, State, Test, Unit
from aslkit_tools.project.problems import BYTE_ORDER_MARK
from aslkit_tools.trace.grades import Grade, Grades
from aslkit_tools.trace.graph import Graph, Link

_PROSE_CHARACTERS = 100
_LINE_CHARACTERS = 300
"""An instruction's header can fill several screens."""


def lookup(graph: Graph, name: str) -> tuple[Record, ...]:
    """The records with this id or former id, or else this whole file, or this mnemonic."""
    files = (record for record in graph.records if not isinstance(record, Clause | State))
    found = graph.named(name) or tuple(record for record in files if record.path == name)
    return found or graph.spec.instructions_named(name)


def as_text(graph: Graph, record: Record, grades: Grades | None = None) -> str:
    units = graph.spec.units if isinstance(record, Unit) else ()
    forms = [form for form in Encodings.readable(units).forms if form.owner.path == record.path]
    drawn = {"id", *(("catalog_records", "catalog_indices") if forms else ())}
    drawn |= {"contract"} if isinstance(record.metadata.get("contract"), dict) else set()
    fields = ((key, value) for key, value in record.metadata.items() if key not in drawn)
    lines = [
        f"{record.noun} {record.id}",
        f"  file: {record.path}:{record.line}",
        f"  sha256: {record.sha256}",
        *(line for key, value in fields for line in _field(key, value)),
        *(_measurements(record, grades) if grades else ()),
        *(line for form in forms for line in _encoding(form)),
        *_contract(record),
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


def _field(key: str, value: object) -> Iterable[str]:
    line = f"  {key}: {_value(value)}"
    is_words = isinstance(value, list) and all(isinstance(item, str) for item in value)
    if is_words and len(line) > _PROSE_CHARACTERS:
        return _outline({key: value}, "  ")
    return [_shortened(line)]


def _encoding(form: Form) -> Iterator[str]:
    name = f" of {form.mnemonic}" if form.carrier else ""
    yield from ("", f"Encoding{name}, {form.length} bits: {form.syntax}")
    yield from (f"  {line}" for line in [*diagrams.as_text(form), *form.constraints])


def _contract(record: Record) -> Iterator[str]:
    contract = record.metadata.get("contract")
    if isinstance(contract, dict):
        yield from ("", "Contract:", *_outline(contract, "  "))


def _outline(value: object, indent: str) -> Iterator[str]:
    """JSON as indented lines. An object of plain values in a list takes one line."""
    if isinstance(value, dict):
        for key, inner in value.items():
            if not isinstance(inner, dict | list):
                yield from _wrapped(f"{key}: {_value(inner)}", indent)
            elif inner:
                yield from (f"{indent}{key}:", *_outline(inner, indent + "  "))
    elif isinstance(value, list):
        for item in value:
            parts = item.values() if isinstance(item, dict) else [item]
            yield from _wrapped(f"- {': '.join(map(_value, parts))}", indent)


def _wrapped(text: str, indent: str) -> list[str]:
    return textwrap.wrap(indent + text, _PROSE_CHARACTERS, subsequent_indent=f"{indent}  ")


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
    if line.startswith("  // PTO-INSTRUCTION:") and len(line) > _LINE_CHARACTERS:
        return "  // PTO-INSTRUCTION: (shown above)"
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
