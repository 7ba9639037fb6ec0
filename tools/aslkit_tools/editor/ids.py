"""The ids of units, clauses, tests and decisions, in comments and in decision records."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from lsprotocol import types as lsp
from pygments.token import Comment

from aslkit_tools import highlight
from aslkit_tools.editor import navigation
from aslkit_tools.editor.files import File
from aslkit_tools.editor.hover import markdown, plain
from aslkit_tools.editor.view import View
from aslkit_tools.project import Clause, Decision, Page, Record, State, Test, Unit
from aslkit_tools.trace import Graph
from aslkit_tools.trace.describe import lookup

_CHARACTERS = r"\w./-"
_ID = re.compile(rf"[{_CHARACTERS}]*\w", re.ASCII)
_KINDS_BY_KEY: dict[str, tuple[type[Record], ...]] = {
    "depends_on": (Unit, State),
    "affected_units": (Unit,),
    "requirements": (Clause,),
    "affected_ndf": (Clause,),
    **dict.fromkeys(("supersedes", "superseded_by", "resolves"), (Decision,)),
}
_KEYS_OF_PATHS = ("source", "related_sources")


class Cited(NamedTuple):
    file: File
    span: tuple[int, int]
    records: list[Record]


def is_prose(file: File, offset: int) -> bool:
    if file.path.suffix == ".md":
        return True
    *_, (_, _, kind, _) = (t for t in highlight.tokens(file.text[:offset] + " ") if t[3] or t[0])
    return kind in (Comment.Single, Comment.Multiline)


def cited_at(graph: Graph, file: File, offset: int) -> Cited | None:
    start = navigation.start_of_word(file.text, offset, _CHARACTERS)
    found = _ID.match(file.text, start)
    records = lookup(graph, found[0]) if found else ()
    # A unit and a clause may share an id.
    kinds = _KINDS_BY_KEY.get(_key_before(file, start), (Record,))
    meant = [record for record in records if isinstance(record, kinds)] or list(records)
    return Cited(file, found.span(), meant) if found and meant else None


def _key_before(file: File, offset: int) -> str:
    """That of the JSON string, or list of strings, in which the offset lies."""
    before = file.text[max(offset - 20_000, 0) : offset]
    key, _, value = before.rpartition('":')
    is_within = re.fullmatch(r'\s*(?:\[(?:\s*"[^"]*"\s*,)*\s*)?"', value)
    return key.rpartition('"')[2] if is_within else ""


def hover(graph: Graph, cited: Cited) -> lsp.Hover:
    paragraphs = []
    for record in cited.records:
        paragraphs += [f"**{plain(record.id)}**: {record.noun} in {plain(record.path)}"]
        paragraphs += [plain(_summary(record))]
        if isinstance(record, Unit | Clause):
            paragraphs.append(f"Tests: {len(graph.tests_of(record)):,}")
    return lsp.Hover(markdown(*paragraphs), cited.file.range(*cited.span))


def _summary(record: Record) -> str:
    match record:
        case Clause():
            return record.text
        case Decision():
            return f"{record.title} ({record.status})" if record.status else record.title
        case _:
            return str(record.metadata.get("summary", ""))


def definition(view: View, record: Record) -> lsp.Location | None:
    """Where it spells out its id, or else its first line."""
    file = view.file(record.path)
    if file is None:
        return None
    start, _ = file.span_of(record.location)
    spans = (span for span in _spans(file, record.id) if span[0] >= start)
    return file.location(*next(spans, (start, start)))


def references(view: View, graph: Graph, record: Record) -> Iterator[lsp.Location]:
    links = (link for link in graph.links_to(record) if not isinstance(link.source, Page))
    for path, name in dict.fromkeys((link.source.path, link.name) for link in links):
        if file := view.file(path):
            yield from (file.location(*span) for span in _spans(file, name))


def _spans(file: File, name: str) -> Iterator[tuple[int, int]]:
    spelt = re.escape(name)
    return (m.span() for m in re.finditer(rf"{spelt}(?<![\w-]{spelt})(?![\w-])", file.text))


def complete(graph: Graph, file: File, offset: int) -> lsp.CompletionList:
    """Offers nothing in the middle of a sentence, unless the word starts like an id."""
    start = navigation.start_of_word(file.text, offset, _CHARACTERS)
    typed, key = file.text[start:offset], _key_before(file, start)
    records: dict[str, Record] = {}
    if key in _KEYS_OF_PATHS:
        records = {unit.path: unit for unit in graph.spec.units}
    elif key in _KINDS_BY_KEY or file.text.endswith("[[", 0, start) or re.match("[A-Z]+-", typed):
        kinds = _KINDS_BY_KEY.get(key, (Unit, Clause, State, Decision, Test))
        records = {record.id: record for record in graph.records if isinstance(record, kinds)}
    items = [
        lsp.CompletionItem(
            name,
            kind=lsp.CompletionItemKind.Reference,
            detail=records[name].noun,
            sort_text=f"{rank:04}",
            text_edit=lsp.TextEdit(file.range(start, offset), name),
        )
        for rank, name in enumerate(navigation.matching(typed, records))
    ]
    return lsp.CompletionList(True, items)


def symbols(view: View, graph: Graph, query: str) -> Iterator[lsp.WorkspaceSymbol]:
    every = (record.id for record in graph.records if not isinstance(record, Page))
    for name in navigation.matching(query, (n for n in every if query.lower() in n.lower())):
        for record in graph.named(name):
            if place := definition(view, record):
                yield lsp.WorkspaceSymbol(
                    place, name, lsp.SymbolKind.Key, container_name=record.noun
                )
