"""What could be typed next, and the signature of the call being typed. The text is unfinished."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from lsprotocol import types as lsp

from aslkit.inspection import (
    KEYWORDS,
    Declared,
    Token,
    lenient_tokens,
    pieces,
    printer,
    show_type,
    typed,
)
from aslkit_tools.editor import navigation
from aslkit_tools.editor.files import File
from aslkit_tools.editor.view import View
from aslkit_tools.introspection.names import fields_of

_Kind = lsp.CompletionItemKind
_KINDS = {
    "subprogram": _Kind.Function,
    "type": _Kind.Struct,
    "constant": _Kind.Constant,
    "config": _Kind.Constant,
}
_Candidates = dict[str, tuple[_Kind, str | Declared]]
"""Each name's kind, and what to say of it."""


def complete(view: View, file: File, offset: int) -> lsp.CompletionList:
    start = navigation.start_of_word(file.text, offset)
    beginning = _declaration_before(file, start)
    analysis, tokens = view.analysis_of(file), list(lenient_tokens(beginning))
    known = analysis.locals_after(beginning)
    if tokens and tokens[-1][0] == ".":
        base = beginning[_start_of_operand(tokens[:-1]) : tokens[-1][2]]
        fields = fields_of(analysis.type_of(base, known))
        near: _Candidates = {name: (_Kind.Field, show_type(t)) for name, t in fields.items()}
        far: _Candidates = {}
    else:
        near = {n: (_Kind.Variable, _type(s)) for n, s in known.items() if n.isidentifier()}
        far = dict(_globals(view, file)) | dict.fromkeys(KEYWORDS, (_Kind.Keyword, ""))
    typed_, items = file.text[start:offset], list[lsp.CompletionItem]()
    for name in [*navigation.matching(typed_, near), *navigation.matching(typed_, far)]:
        kind, detail = near.get(name) or far[name]
        detail = detail if isinstance(detail, str) else navigation.header(detail)
        items.append(
            lsp.CompletionItem(name, kind=kind, detail=detail, sort_text=f"{len(items):04}")
        )
    return lsp.CompletionList(len(items) >= navigation.MOST_LISTED, items)


def _type(local: typed.Storage) -> str:
    return "" if local.keyword == "unknown" else show_type(local.value.type)


def _declaration_before(file: File, offset: int) -> str:
    before = file.text[:offset]
    return before[pieces(before)[-1][0] :] if before else ""


def _globals(view: View, file: File) -> Iterator[tuple[str, tuple[_Kind, str | Declared]]]:
    # Outlines of the text as it was linked: one that is half typed may have lost declarations.
    for each in (*view.library, *view.linked, file):
        for declared in each.declared:
            summary = declared.summary
            if summary.kind not in ("pragma", "error"):
                yield summary.name, (_KINDS.get(summary.kind, _Kind.Variable), declared)
            for label, _ in summary.labels:
                yield label, (_Kind.EnumMember, summary.name)


def _start_of_operand(tokens: Sequence[Token]) -> int:
    """Where the chain of calls, elements and fields starts that ends with these tokens."""
    depth, start = 0, len(tokens)
    while start:
        kind, after = tokens[start - 1][0], tokens[start][0] if start < len(tokens) else "."
        if not depth and kind != "." and after not in (".", "(", "[", "{"):
            break
        if not depth and kind not in ("NAME", ".", ")", "]", "}"):
            break
        depth += (kind in (")", "]", "}")) - (kind in ("(", "[", "{"))
        start -= 1
    return tokens[start][2] if start < len(tokens) else 0


# ---- Signature help ----


def signature_help(view: View, file: File, offset: int) -> lsp.SignatureHelp | None:
    analysis = view.analysis_of(file)
    for name, bracket, position in reversed(_open_brackets(_declaration_before(file, offset))):
        overloads = [each for each in analysis.overloads(name) if each.kind != "setter"]
        if overloads and bracket != "[":
            shown = [_signature(each, bracket, position) for each in overloads]
            fitting = (n for n, each in enumerate(overloads) if position < len(each.arguments))
            active = next(fitting, 0)
            return lsp.SignatureHelp(shown, active, shown[active].active_parameter)
    return None


def _open_brackets(text: str) -> list[tuple[str, str, int]]:
    """Each with the name before it, if any, and the number of commas in it so far."""
    brackets: list[tuple[str, str, int]] = []
    name = ""
    for kind, lexeme, _, _ in lenient_tokens(text):
        if kind in ("(", "[", "{"):
            brackets.append((name, kind, 0))
        elif kind in (")", "]", "}") and brackets:
            name = brackets.pop()[0]
        elif kind == "," and brackets:
            brackets[-1] = (*brackets[-1][:2], brackets[-1][2] + 1)
        elif kind == ";":
            brackets.clear()
        name = lexeme if kind == "NAME" else name if kind == "}" else ""
    return brackets


def _signature(callee: typed.Signature, bracket: str, position: int) -> lsp.SignatureInformation:
    node = callee.node
    label, parts = printer.show_signature(node), []
    end = label.index("func ") + len("func ") + len(callee.name)
    for binding in node.parameters + node.arguments:
        written = f": {printer.show_type(binding.type)}" if binding.type else ""
        start = label.index(binding.name.text + written, end)
        end = start + len(binding.name.text + written)
        parts.append(lsp.ParameterInformation((start, end)))
    active = position if bracket == "{" else len(node.parameters) + position
    return lsp.SignatureInformation(label, parameters=parts, active_parameter=active)
