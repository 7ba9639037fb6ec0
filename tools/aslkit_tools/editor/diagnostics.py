"""Diagnostics in the protocol's terms, the quick check of an edited file, and quick fixes."""

from __future__ import annotations

import difflib
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

import attrs
from lsprotocol import types as lsp

from aslkit import Diagnostic
from aslkit.inspection import Declared, Location, Note, whole_declarations
from aslkit_tools.editor.files import File, path_of
from aslkit_tools.editor.view import View

Report = dict[Path, list[lsp.Diagnostic]]
"""By path, since each editor has its own spelling of a file's address."""

_SEVERITIES = {"error": lsp.DiagnosticSeverity.Error, "warning": lsp.DiagnosticSeverity.Warning}


def report(view: View, diagnostics: Iterable[Diagnostic], source: str = "aslkit") -> Report:
    """Those without a place go at the top of each open file."""
    found: Report = defaultdict(list)
    for each in dict.fromkeys(diagnostics):
        place = _locate(view, each.location)
        for at in [place] if place else [file.location(0, 0) for file in view.buffers.values()]:
            found[path_of(at.uri)].append(_translate(view, each, at.range, source))
    return dict(found)


def _translate(view: View, each: Diagnostic, at: lsp.Range, source: str) -> lsp.Diagnostic:
    lines = [each.message, *(f"where {o.expression} is {o.value}" for o in each.operands)]
    calls = [Note(f"in `{call.function}`", call.location) for call in each.stack if call.location]
    related = []
    for note in (*each.notes, *calls):
        if place := _locate(view, note.location):
            related.append(lsp.DiagnosticRelatedInformation(place, note.message))
        else:
            lines.append(note.message)
    return lsp.Diagnostic(
        at,
        "\n".join(lines),
        _SEVERITIES[each.severity],
        str(each.code),
        source=source,
        related_information=related or None,
    )


def _locate(view: View, place: Location | None) -> lsp.Location | None:
    file = view.file_at(place) if place else None
    return file.location(*file.span_of(place)) if file and place else None


def quick_check(view: View, file: File) -> list[Diagnostic] | None:
    """For a file of the model in which only bodies have changed since it was linked, else None.

    Linking may still find more, such as a new cycle, or a constant whose value has changed.
    """
    linked = next(each for each in view.linked if each.name == file.name)
    before, after = whole_declarations(linked.declared), whole_declarations(file.declared)
    if [d.summary.header_digest for d in before] != [d.summary.header_digest for d in after]:
        return None
    known = [each for each in view.model.diagnostics if not each.code.startswith("BE_")]
    own = [each for each in known if each.location and each.location.file == file.name]
    found = [d.summary.error for d in file.declared if d.summary.error]
    for old, new in zip(before, after, strict=True):
        if old.summary.digest == new.summary.digest:
            found += _moved(own, old, new)
        elif new.summary.kind == "subprogram":
            found += view.model.diagnose(new)
        else:
            return None
    others = [d for d in view.model.diagnostics if d.location and d.location.file != file.name]
    if any(each.severity == "error" for each in (*found, *others)):
        return [each for each in found if each.severity == "error"]
    return found


def _moved(diagnostics: Iterable[Diagnostic], old: Declared, new: Declared) -> Iterator[Diagnostic]:
    extent = old.locate((0, old.summary.length))
    shift = new.locate((0, 0)).line - extent.line
    for each in diagnostics:
        if (at := each.location) and extent.line <= at.line <= extent.end_line:
            moved = attrs.evolve(at, line=at.line + shift, end_line=at.end_line + shift)
            yield attrs.evolve(each, location=moved)


def quick_fixes(file: File, diagnostics: Iterable[lsp.Diagnostic]) -> Iterator[lsp.CodeAction]:
    for each in diagnostics:
        advice = each.message.partition("\ndid you mean ")[2].partition("\n")[0]
        for position, name in enumerate(re.findall("`([^`]+)`", advice)):
            edit = lsp.TextEdit(_misspelt(file, each, name), name)
            yield lsp.CodeAction(
                f"Change to `{name}`",
                lsp.CodeActionKind.QuickFix,
                [each],
                is_preferred=position == 0,
                edit=lsp.WorkspaceEdit({file.uri: [edit]}),
            )


def _misspelt(file: File, diagnostic: lsp.Diagnostic, meant: str) -> lsp.Range:
    """Some errors show only near the misspelling: a keyword's at the token after it."""
    start, end = file.offset(diagnostic.range.start), file.offset(diagnostic.range.end)
    if not meant.isidentifier() or diagnostic.code not in ("BE_PE", "TE_BSPD"):
        return diagnostic.range
    declared = file.declaration_at(start)
    if diagnostic.code == "TE_BSPD" and declared:
        end = declared.start + declared.summary.header_length
    words = list(re.finditer(r"\w+", file.text[:end]))
    first = max(sum(word.start() < start for word in words) - 1, 0)
    near = [word for word in words[first:] if word[0] != meant] or words
    best = max(near, key=lambda w: difflib.SequenceMatcher(a=w[0].lower(), b=meant.lower()).ratio())
    return file.range(*best.span())
