"""Parses a piece of a file, and makes the summaries of its declarations."""

from __future__ import annotations

import attrs

from aslkit.build.context import Context, digest
from aslkit.build.outline import Mentions, Rows, Summary
from aslkit.fault import Fault
from aslkit.syntax import ast
from aslkit.syntax.builder import References
from aslkit.syntax.parser import Parsed
from aslkit.syntax.printer import show_signature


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
    rows: Rows = []
    for parsed in declarations:
        own_text = text[parsed.start : parsed.end]
        context.trees[own_text] = parsed.declaration
        for position, member in enumerate(ast.members(parsed.declaration)):
            summary = _summary(own_text, parsed, position, member)
            plain = (*summary[:-2], tuple(summary.mentions), tuple(summary.header_mentions))
            rows.append((parsed.start - start, plain))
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
