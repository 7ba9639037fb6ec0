"""From the name at a position to its declarations and its uses, and the lists of declarations."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lsprotocol import types as lsp

from aslkit.inspection import Declared, Symbol, Use, whole_declarations
from aslkit_tools.editor.background import checkpoint
from aslkit_tools.editor.files import File
from aslkit_tools.editor.view import View

MOST_LISTED = 200

_KINDS = {
    "subprogram": lsp.SymbolKind.Function,
    "type": lsp.SymbolKind.Struct,
    "constant": lsp.SymbolKind.Constant,
    "config": lsp.SymbolKind.Constant,
    "let": lsp.SymbolKind.Variable,
    "var": lsp.SymbolKind.Variable,
}


class Reference(NamedTuple):
    """A name as it stands in a file."""

    file: File
    declared: Declared
    """The declaration around it."""
    offset: int
    symbol: Symbol
    declares: bool
    is_guess: bool = False

    @property
    def span(self) -> tuple[int, int]:
        return self.offset, self.offset + len(self.symbol.name)

    @property
    def location(self) -> lsp.Location:
        return self.file.location(*self.span)


def name_at(view: View, file: File, offset: int) -> tuple[Reference, Use] | None:
    """The cursor may be just after it."""
    start = start_of_word(file.text, offset)
    declared = file.declaration_at(start)
    if declared is None:
        return None
    use = view.analysis_of(file).read(declared).uses.get(start - declared.start)
    return use and (Reference(file, declared, start, use.symbol, use.declares, use.is_guess), use)


def start_of_word(text: str, offset: int, characters: str = r"\w") -> int:
    line = text[text.rfind("\n", 0, offset) + 1 : offset]
    backwards = re.match(f"[{characters}]*", line[::-1], re.ASCII)
    return offset - (backwards.end() if backwards else 0)


def definitions(view: View, name: Reference) -> list[Reference]:
    """The `implementation`, if there is one, except from that itself."""
    found = declarations(view, name)
    if name.declares and name.symbol.kind == "subprogram":
        if name.declared.summary.override == "impdef":
            found += _declarations_in(view, name.symbol, view.outer_files(), found=1)
        found = [each for each in found if each.location != name.location] or found
    return [each for each in found if each.declared.summary.override == "implementation"] or found


def declarations(view: View, name: Reference) -> list[Reference]:
    """Those in the program that the name's file is part of."""
    if name.symbol.kind == "local":
        return [each for each in references(view, name) if each.declares]
    files = [*view.model_files, *view.library]
    if name.file not in files:
        files += [name.file, *view.saved.validators(name.file.text)]
    return _declarations_in(view, name.symbol, files)


def _declarations_in(
    view: View, symbol: Symbol, files: Iterable[File], found: int = 0
) -> list[Reference]:
    """`found` counts namesakes elsewhere. Without any, a subprogram need not be checked."""
    wanted = symbol.detail if symbol.kind == "field" else symbol.name
    names = [
        Reference(file, declared, declared.start + span[0], symbol, True)
        for file in files
        if wanted in file.text
        for declared in view.outline(file)
        for text, span in _names_declared(declared, symbol)
        if text == wanted
    ]
    if symbol.kind == "global" or (symbol.kind == "subprogram" and len(names) + found == 1):
        return names
    every = (each for name in names for each in _named(view, name.file, name.declared, symbol))
    return [each for each in every if each.declares and each.symbol == symbol]


def _names_declared(declared: Declared, symbol: Symbol) -> list[tuple[str, tuple[int, int]]]:
    summary = declared.summary
    if symbol.kind == "global":
        return declared.value_names
    is_candidate = (
        summary.kind != "error" if symbol.kind == "field" else summary.kind == "subprogram"
    )
    return [(summary.name, summary.name_span)] if is_candidate and summary.member == 0 else []


def references(view: View, name: Reference) -> list[Reference]:
    return [each for each in namesakes(view, name) if each.symbol == name.symbol]


def namesakes(view: View, name: Reference) -> Iterator[Reference]:
    """Every name with this spelling, wherever the symbol could be seen."""
    symbol = name.symbol
    if symbol.kind == "local":
        reading = view.analysis_of(name.file).read(name.declared)
        for at, use in sorted(reading.uses.items()):
            if use.symbol.name == symbol.name:
                place = name.file, name.declared, name.declared.start + at
                yield Reference(*place, use.symbol, use.declares, use.is_guess)
        return
    word = re.compile(rf"{symbol.name}\b")
    for file in files_that_see(view, name):
        for declared in whole_declarations(file.declared) if word.search(file.text) else ():
            if word.search(declared.text):
                yield from _named(view, file, declared, symbol)


def files_that_see(view: View, name: Reference) -> list[File]:
    """What a test declares is its own, whatever other tests call theirs."""
    homes = [each.file for each in declarations(view, name)]
    if homes and all(home is name.file for home in homes) and view.extension(name.file):
        return [name.file]
    shipped = view.library if any(not home.is_editable for home in homes) else []
    return [*shipped, *view.model_files, *view.outer_files()]


def _named(view: View, file: File, declared: Declared, symbol: Symbol) -> Iterator[Reference]:
    checkpoint()
    found = view.base_of(file).occurrences(declared, view.extension(file), symbol.name)
    return (Reference(file, declared, *each) for each in found)


# ---- Lists of declarations ----


def listed(file: File) -> list[Declared]:
    """An accessor counts once, and `var a, b: T;` twice."""
    once = {(d.start, d.summary.name): d for d in file.declared if d.summary.kind in _KINDS}
    return list(once.values())


def header(declared: Declared) -> str:
    text = declared.text[: min(declared.summary.header_length, 400)]
    return " ".join(text.split()).rstrip("=; ")


def document_symbols(file: File) -> Iterator[lsp.DocumentSymbol]:
    for declared in listed(file):
        summary, start = declared.summary, declared.start
        name = file.range(*(start + at for at in summary.name_span))
        labels = [(text, file.range(start + a, start + b)) for text, (a, b) in summary.labels]
        yield lsp.DocumentSymbol(
            summary.name,
            lsp.SymbolKind.Enum if labels else _KINDS[summary.kind],
            file.range(start, start + summary.length),
            name,
            header(declared),
            children=[lsp.DocumentSymbol(t, lsp.SymbolKind.EnumMember, r, r) for t, r in labels],
        )


def workspace_symbols(view: View, query: str) -> list[lsp.WorkspaceSymbol]:
    """Those of the model and of the open files."""
    found = [
        (text, file, declared.start + span[0], kind)
        for file in dict.fromkeys([*view.model_files, *view.buffers.values()])
        for declared in listed(file)
        for text, span, kind in [
            (declared.summary.name, declared.summary.name_span, _KINDS[declared.summary.kind]),
            *((*label, lsp.SymbolKind.EnumMember) for label in declared.summary.labels),
        ]
    ]
    best = {text: rank for rank, text in enumerate(matching(query, (row[0] for row in found)))}
    rows = sorted((row for row in found if row[0] in best), key=lambda row: best[row[0]])
    return [
        lsp.WorkspaceSymbol(file.location(start, start + len(text)), text, kind)
        for text, file, start, kind in rows
    ]


def matching(typed: str, names: Iterable[str]) -> list[str]:
    """The best of the names that have the typed letters in order, whatever their case."""
    typed = typed.lower()
    pattern = re.compile("".join(f"[^{c}]*+{c}" for c in map(re.escape, typed)))
    found = [(name, low) for name in dict.fromkeys(names) if pattern.match(low := name.lower())]
    found.sort(key=lambda pair: (not pair[1].startswith(typed), typed not in pair[1], len(pair[1])))
    return [name for name, _ in found[:MOST_LISTED]]
