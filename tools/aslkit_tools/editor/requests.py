"""The requests about one file, each handed to the module that answers it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from lsprotocol import types as lsp

from aslkit_tools.editor import (
    completion,
    diagnostics,
    hover,
    ids,
    lenses,
    navigation,
    rename,
    tokens,
)
from aslkit_tools.editor.files import File
from aslkit_tools.editor.view import View
from aslkit_tools.errors import CommandError
from aslkit_tools.trace import Graph


class Query(NamedTuple):
    view: View
    file: File
    offset: int
    graph: Graph | None
    """Only where the cursor is in a comment or a decision record."""
    params: Any

    def cited(self) -> ids.Cited | None:
        return ids.cited_at(self.graph, self.file, self.offset) if self.graph else None

    def name(self) -> navigation.Reference | None:
        found = navigation.name_at(self.view, self.file, self.offset)
        return found[0] if found else None


def _hover(query: Query) -> lsp.Hover | None:
    if query.graph and (cited := query.cited()):
        return ids.hover(query.graph, cited)
    found = navigation.name_at(query.view, query.file, query.offset)
    return hover.hover(query.view, *found) if found else None


def _definition(query: Query) -> list[lsp.Location]:
    if cited := query.cited():
        return list(filter(None, [ids.definition(query.view, r) for r in cited.records]))
    name = query.name()
    return [each.location for each in navigation.definitions(query.view, name)] if name else []


def _references(query: Query) -> list[lsp.Location]:
    with_declarations = query.params.context.include_declaration
    if query.graph and (cited := query.cited()):
        own = _definition(query)
        every = (at for r in cited.records for at in ids.references(query.view, query.graph, r))
        others = {repr(at): at for at in every if at not in own}
        return [*(own if with_declarations else ()), *others.values()]
    name = query.name()
    found = navigation.references(query.view, name) if name else []
    return [each.location for each in found if with_declarations or not each.declares]


def _name_to_rename(query: Query) -> navigation.Reference:
    if name := query.name():
        return name
    raise CommandError("there is no name of ASL here")


def _prepare_rename(query: Query) -> lsp.Range:
    name = _name_to_rename(query)
    rename.require_renamable(query.view, name)
    return name.location.range


def _completion(query: Query) -> lsp.CompletionList | None:
    if query.graph:
        return ids.complete(query.graph, query.file, query.offset)
    context = query.params.context
    is_for_ids = context and context.trigger_character not in (None, ".")
    if is_for_ids or ids.is_prose(query.file, query.offset):
        return None
    return completion.complete(query.view, query.file, query.offset)


ANSWERS: dict[str, tuple[Callable[[Query], Any], object]] = {
    lsp.TEXT_DOCUMENT_HOVER: (_hover, None),
    lsp.TEXT_DOCUMENT_DEFINITION: (_definition, None),
    lsp.TEXT_DOCUMENT_REFERENCES: (_references, None),
    lsp.TEXT_DOCUMENT_PREPARE_RENAME: (_prepare_rename, None),
    lsp.TEXT_DOCUMENT_RENAME: (
        lambda q: rename.rename(q.view, _name_to_rename(q), q.params.new_name),
        None,
    ),
    lsp.TEXT_DOCUMENT_COMPLETION: (_completion, lsp.CompletionOptions([".", '"', "[", "-"])),
    lsp.TEXT_DOCUMENT_SIGNATURE_HELP: (
        lambda q: completion.signature_help(q.view, q.file, q.offset),
        lsp.SignatureHelpOptions(["(", "{", ","]),
    ),
    lsp.TEXT_DOCUMENT_DOCUMENT_SYMBOL: (lambda q: [*navigation.document_symbols(q.file)], None),
    lsp.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL: (
        lambda q: tokens.semantic_tokens(q.view, q.file),
        tokens.LEGEND,
    ),
    lsp.TEXT_DOCUMENT_CODE_LENS: (lambda q: [*lenses.lenses(q.view, q.file)], None),
    lsp.TEXT_DOCUMENT_CODE_ACTION: (
        lambda q: [*diagnostics.quick_fixes(q.file, q.params.context.diagnostics)],
        lsp.CodeActionOptions([lsp.CodeActionKind.QuickFix]),
    ),
}
"""Each request about one file, with its options."""

EXACT = (
    lsp.TEXT_DOCUMENT_REFERENCES,
    lsp.TEXT_DOCUMENT_RENAME,
    lsp.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL,
)
"""These wait for the model to be linked again. The others must not keep the user waiting."""


def workspace_symbols(view: View, graph: Graph | None, query: str) -> list[lsp.WorkspaceSymbol]:
    found = navigation.workspace_symbols(view, query)
    return [*found, *(ids.symbols(view, graph, query) if graph and query else ())]
