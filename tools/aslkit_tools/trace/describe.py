"""One record with its links, as text and as JSON."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from aslkit.render import printable
from aslkit_tools.project import Clause, Decision, Record, State, Test
from aslkit_tools.trace.graph import Graph, Link

_LINE_CHARACTERS = 300
"""An instruction's header can fill several screens."""


def lookup(graph: Graph, name: str) -> tuple[Record, ...]:
    """The records with this id or former id, or else the one that this whole file is."""
    files = (record for record in graph.records if not isinstance(record, Clause | State))
    return graph.named(name) or tuple(record for record in files if record.path == name)


def as_text(graph: Graph, record: Record) -> str:
    lines = [
        f"{record.noun} {record.id}",
        f"  file: {record.path}:{record.line}",
        f"  sha256: {record.sha256}",
        *(_shortened(f"  {key}: {_value(value)}") for key, value in _fields(record)),
    ]
    groups: dict[str, list[str]] = defaultdict(list)
    for link in graph.links_from(record):
        label = _label(link.target) if link.target else f"{link.name}  (not found)"
        groups[link.relation].append(label)
    for link in graph.links_to(record):
        groups[link.relation.inverse].append(_label(link.source))
    for words, labels in groups.items():
        lines += ["", f"{words.capitalize()}:", *(f"  {label}" for label in labels)]
    if text := record.body if isinstance(record, Decision) else record.text:
        lines += ["", "Text:", *map(_text_line, text.strip().split("\n"))]
    return "\n".join(printable(line).rstrip() for line in lines)


def as_json(graph: Graph, record: Record) -> dict[str, Any]:
    return {
        "kind": record.noun,
        "id": record.id,
        "path": record.path,
        "line": record.line,
        "sha256": record.sha256,
        "metadata": record.metadata,
        "text": record.text,
        "links_from": [_link(link, link.target) for link in graph.links_from(record)],
        "links_to": [_link(link, link.source) for link in graph.links_to(record)],
    }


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


def _link(link: Link, other: Record | None) -> dict[str, Any]:
    return {
        "relation": str(link.relation),
        "kind": other.noun if other else None,
        "id": other.id if other else link.name,
    }
