"""Renames a symbol everywhere, or says why that would not keep the program's meaning."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from lsprotocol import types as lsp

from aslkit import Source
from aslkit.inspection import KEYWORDS, Declared, Span, lenient_tokens, library_path, render
from aslkit_tools.editor import navigation
from aslkit_tools.editor.files import File
from aslkit_tools.editor.navigation import Reference
from aslkit_tools.editor.view import View
from aslkit_tools.errors import CommandError
from aslkit_tools.project.layouts import GENERATED_UNIT


def rename(view: View, name: Reference, new: str) -> lsp.WorkspaceEdit:
    """Raises `CommandError`."""
    if not re.fullmatch(r"(?!__)[A-Za-z_]\w*", new, re.ASCII) or new in KEYWORDS:
        raise CommandError(f"`{new}` cannot be a name in ASL")
    if new == name.symbol.name:
        return lsp.WorkspaceEdit({})
    require_renamable(view, name)
    files = [name.file] if name.symbol.kind == "local" else navigation.files_that_see(view, name)
    _require_free(view, name, new, files)
    _require_parsed(name, files)
    if name.symbol.kind != "local":
        _require_unused_by_validators(view, name, files)
    spans = defaultdict(list)
    for each in navigation.namesakes(view, name):
        if each.is_guess:
            raise _in_doubt(each.file, each.offset, name)
        if each.symbol == name.symbol:
            _require_editable(each)
            spans[each.file].append(each.span)
    if name.symbol.kind == "field" and not view.model.has_errors:
        _require_same_structures(view, spans, new)
    return lsp.WorkspaceEdit(
        {f.uri: [lsp.TextEdit(f.range(*span), new) for span in own] for f, own in spans.items()}
    )


def _require_same_structures(view: View, spans: Mapping[File, Sequence[Span]], new: str) -> None:
    """Two types may have to agree in their fields, as they must for `as`."""
    analyser, declared = view.saved.setup.analyser, []
    for file in view.model_files:
        text = file.text
        for start, end in sorted(spans.get(file, ()), reverse=True):
            text = text[:start] + new + text[end:]
        declared += analyser.outline(Source(file.name, text)) if file in spans else file.declared
    renamed = analyser.analyse(declared, view.model)
    if renamed.has_errors:
        raise CommandError(f"that would cause {render(renamed.diagnostics[0], 'gnu')}")


def require_renamable(view: View, name: Reference) -> None:
    """What can be refused before the new name is known."""
    symbol, homes = name.symbol, navigation.declarations(view, name)
    if symbol.kind != "local" and view.generated.is_missing:
        raise CommandError(f"generated code may use `{symbol.name}`, and the generator has not run")
    if not homes:
        raise CommandError(f"the declaration of `{symbol.name}` cannot be found")
    for home in homes:
        _require_editable(home)
    if symbol[:2] == ("subprogram", "main"):
        raise CommandError("`main` is where a program starts")
    summary = name.declared.summary
    is_in_header = homes[0].offset - name.declared.start < summary.header_length
    if symbol.kind == "local" and summary.override and is_in_header:
        for file in (*view.model_files, *view.outer_files()):
            for other in file.declared if summary.name in file.text else ():
                if other.summary.signature == summary.signature and not _is_around(other, name):
                    raise CommandError(f"the signature must match the one at {other.locate()}")


def _is_around(declared: Declared, name: Reference) -> bool:
    return (declared.source, declared.start) == (name.declared.source, name.declared.start)


def _require_editable(name: Reference) -> None:
    if not name.file.is_editable:
        owner = "generated code" if name.file.name == GENERATED_UNIT else "aslkit's library"
        verb = "declares" if name.declares else "uses"
        place = name.file.source.locate(*name.span)
        raise CommandError(f"{owner} {verb} `{name.symbol.name}`, at {place}")


def _require_unused_by_validators(view: View, name: Reference, files: list[File]) -> None:
    word = re.compile(rf"{name.symbol.name}\b(?<!\w{name.symbol.name})")
    for validator in {each: None for file in files for each in view.saved.validators(file.text)}:
        if found := word.search(validator.text):
            _require_editable(name._replace(file=validator, offset=found.start(), declares=False))


def _require_parsed(name: Reference, files: list[File]) -> None:
    """A declaration that does not parse has no names to rename."""
    for file in files if name.symbol.kind != "local" else ():
        if name.symbol.name in file.text and any(d.summary.kind == "error" for d in file.declared):
            for _, text, start, _ in lenient_tokens(file.text):
                if text == name.symbol.name and file.declaration_at(start) is None:
                    raise _in_doubt(file, start, name)


def _in_doubt(file: File, offset: int, name: Reference) -> CommandError:
    place = file.source.locate(offset, offset)
    return CommandError(
        f"an error hides what `{name.symbol.name}` means at {place}: fix that first"
    )


def _require_free(view: View, name: Reference, new: str, files: list[File]) -> None:
    symbol = name.symbol
    if symbol.kind == "field":
        other = name._replace(symbol=symbol._replace(name=new))
        clashes = [each.declared for each in navigation.declarations(view, other)]
    else:
        around = [*files, *view.model_files, *view.library, *view.saved.validators(new)]
        declared = (d for file in around if new in file.text for d in view.outline(file))
        clashes = [each for each in declared if _clashes(name, new, each)]
    if clashes:
        first = next((each for each in clashes if each.summary.name == new), clashes[0])
        raise CommandError(
            f"`{new}` is already in use, in `{first.summary.name}` at {first.locate()}"
        )


def _clashes(name: Reference, new: str, other: Declared) -> bool:
    """No local may share its name with a global. Subprograms have names of their own."""
    summary = other.summary
    if name.symbol.kind == "subprogram":
        is_namesake = summary.kind == "subprogram" and summary.name == new
        return is_namesake or new in summary.mentions.subprograms
    if any(text == new for text, _ in other.value_names):
        return True
    # The library is checked before the program, so its locals clash with nothing.
    is_seen = (
        _is_around(other, name) if name.symbol.kind == "local" else not library_path(other.source)
    )
    return is_seen and new in summary.mentions.values + summary.mentions.bound
