"""Parses a piece of a file, and makes the summaries of its declarations."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

import attrs

from aslkit.build.context import Context, digest
from aslkit.build.outline import Mentions, Rows, Summary
from aslkit.diagnostics import Diagnostic, Note
from aslkit.fault import Fault
from aslkit.source import Source
from aslkit.syntax import ast
from aslkit.syntax.builder import References
from aslkit.syntax.dialects import older_dialect
from aslkit.syntax.lexer import words
from aslkit.syntax.parser import Parsed
from aslkit.syntax.printer import show_signature
from aslkit.syntax.recovery import recover


def summarise(context: Context, text: str, start: int, end: int) -> Rows:
    """Offsets in the result are from `start`. Those of a `Fault` are from the start of the text."""
    try:
        declarations = list(context.parser.declarations(text, start, end))
    except Fault:
        # If the piece ended too early, the text that follows gives the better message.
        for parsed in context.parser.declarations(text, start):
            if parsed.end >= end:
                break
        raise
    return _rows(context, text, declarations, -start)


def with_recovered(
    context: Context, source: Source, sound: Rows, faulty: Sequence[tuple[int, int, Fault]]
) -> Rows:
    """Adds a row for each error in the faulty pieces, and those of what they still declare."""
    text = source.text

    def diagnose(fault: Fault, origin: int) -> Diagnostic:
        return fault.diagnose(lambda span: source.locate(origin + span[0], origin + span[1]))

    if dialect := older_dialect(text):
        error = diagnose(faulty[0][2], 0)
        note = Note(f"aslkit reads only ASL1, and this file seems to be in {dialect}")
        return [(0, _error(attrs.evolve(error, notes=(*error.notes, note)), words(text)))]

    rows, reported = list(sound), 0
    for start, end, first in faulty:
        piece = text[start:end]
        # A piece that starts within a faulty declaration would only repeat its error.
        if start < reported:
            rows.append((start, _error(None, words(piece))))
            continue
        recovered, reported = recover(context.parser, piece), first.span[1]
        rows += _rows(context, piece, recovered.declarations, start)
        lost = {word for span in recovered.lost for word in words(piece[slice(*span)])}
        rows.append((start, _error(diagnose(first, 0), lost)))
        later = [f for f in recovered.faults if start + f.span[0] >= reported]
        rows += [(start, _error(diagnose(fault, start), ())) for fault in later]
    return sorted(rows, key=lambda row: row[0])


def _error(error: Diagnostic | None, lost: Iterable[str]) -> tuple[Any, ...]:
    mentions = Mentions(tuple(sorted(lost)), (), (), False)
    return Summary(
        0, "error", "", (0, 0), (), 0, 0, "", "", None, "", False, error, mentions, mentions
    )


def _rows(context: Context, text: str, declarations: Iterable[Parsed], shift: int) -> Rows:
    rows: Rows = []
    for parsed in declarations:
        own_text = text[parsed.start : parsed.end]
        context.trees[own_text] = parsed.declaration
        for position, member in enumerate(ast.members(parsed.declaration)):
            summary = _summary(own_text, parsed, position, member)
            plain = (*summary[:-2], tuple(summary.mentions), tuple(summary.header_mentions))
            rows.append((parsed.start + shift, plain))
    return rows


def _summary(text: str, parsed: Parsed, position: int, member: ast.Member) -> Summary:
    header_length, labels = len(text), []
    signature = member.signature if isinstance(member, ast.Subprogram) else None
    match member:
        case ast.Subprogram(signature=header):
            kind, name, header_length = "subprogram", header.name, header.span[1]
        case ast.TypeDeclaration():
            kind, name = "type", member.name
            if isinstance(member.type, ast.EnumerationType):
                labels = [(label.text, label.span) for label in member.type.labels]
        case ast.Global():
            kind, name = member.keyword, member.name
            header_length = member.value.span[0] if member.value else header_length
        case ast.Pragma():
            kind, name = "pragma", ast.Name(member.span, member.name)
    return Summary(
        member=position,
        kind=kind,
        name=name.text,
        name_span=name.span,
        labels=tuple(labels),
        length=len(text),
        header_length=header_length,
        digest=digest(text, str(position)),
        header_digest=digest(text[:header_length], str(position), _qualifier(signature)),
        override=signature.override if signature else None,
        signature=_overridable(signature) if signature and signature.override else "",
        has_recursion_limit=bool(signature and signature.recursion_limit),
        error=None,
        mentions=_mentions(parsed.references),
        header_mentions=_mentions(parsed.header_references),
    )


def _qualifier(signature: ast.Signature | None) -> str:
    """A getter's stands after the header."""
    return (signature.qualifier or "") if signature else ""


def _overridable(signature: ast.Signature) -> str:
    """TypingRule.SignaturesMatch compares names and types as they are written."""
    bare = attrs.evolve(signature, kind="function", override=None, recursion_limit=None)
    return show_signature(bare)


def _mentions(references: References) -> Mentions:
    names = references.values, references.subprograms, references.bound
    values, subprograms, bound = (tuple(sorted(group)) for group in names)
    return Mentions(values, subprograms, bound, references.has_bitfields)
