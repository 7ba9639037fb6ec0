"""Semantic tokens. Keywords and literals are among them, for editors without a grammar for ASL."""

from __future__ import annotations

import re

from lsprotocol import types as lsp
from pygments.token import Comment, Keyword, Number, Operator, String

from aslkit.inspection import Declared, EnumerationType, NamedType, Use, typed, whole_declarations
from aslkit_tools import highlight
from aslkit_tools.editor.files import File
from aslkit_tools.editor.view import View

_LEXICAL = {
    Comment: "comment",
    Keyword: "keyword",
    Operator.Word: "keyword",
    Number: "number",
    String: "string",
}
_NAMES = ("function", "type", "enumMember", "parameter", "variable", "property")
LEGEND = lsp.SemanticTokensLegend(
    [*_NAMES, *dict.fromkeys(_LEXICAL.values())], ["declaration", "readonly", "static"]
)


def semantic_tokens(view: View, file: File) -> lsp.SemanticTokens:
    analysis = view.analysis_of(file)
    names = {
        declared.start + offset: _classify(use, declared)
        for declared in whole_declarations(file.declared)
        for offset, use in analysis.read(declared).uses.items()
    }
    data, last = [], lsp.Position(0, 0)
    for _, start, kind, lexeme in highlight.tokens(file.text) if file.path.suffix != ".md" else ():
        lexical = _LEXICAL.get(kind) or _LEXICAL.get(kind.parent or kind)
        type_, modifiers = names.get(start) or (lexical, 0)
        for line in re.finditer(r"[^\r\n]+", lexeme) if type_ else ():
            first, end = file.position(start + line.start()), file.position(start + line.end())
            column = first.character - (last.character if first.line == last.line else 0)
            data += [first.line - last.line, column, end.character - first.character]
            data += [LEGEND.token_types.index(type_), int(modifiers)]
            last = first
    return lsp.SemanticTokens(data)


def _classify(use: Use, declared: Declared) -> tuple[str, int] | None:
    meaning, symbol = use.meaning, use.symbol
    if symbol.kind in ("subprogram", "field"):
        return "function" if symbol.kind == "subprogram" else "property", use.declares
    if not isinstance(meaning, typed.Storage):
        return ("type", use.declares) if isinstance(meaning, NamedType) else None
    type_ = meaning.value.type.underlying
    if isinstance(type_, EnumerationType) and symbol.name in type_.labels:
        return "enumMember", use.declares
    is_argument = symbol.kind == "local" and int(symbol.detail) < declared.summary.header_length
    modifiers = use.declares | (meaning.keyword != "var") << 1 | (symbol.kind == "global") << 2
    return "parameter" if is_argument else "variable", modifiers
