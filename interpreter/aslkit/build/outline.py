"""What a source declares and mentions: all that linking needs, and cheap to cache."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import attrs

from aslkit import limits
from aslkit.build.context import Context, digest
from aslkit.diagnostics import Diagnostic, Location, Note, StaticError
from aslkit.fault import Fault, Span
from aslkit.source import Source
from aslkit.syntax.dialects import older_dialect
from aslkit.syntax.scanner import pieces

_CACHE_PIECES_ABOVE = 1 << 16
"""Parsing a shorter file again costs less than keeping an entry for each of its pieces."""


class Mentions(NamedTuple):
    """See `syntax.builder.References`. Each list of names is sorted."""

    values: tuple[str, ...]
    subprograms: tuple[str, ...]
    bound: tuple[str, ...]
    has_bitfields: bool


class Summary(NamedTuple):
    """One member of a declaration (see `ast.members`). Spans are relative to the declaration."""

    member: int
    kind: str
    """`subprogram`, `type`, `pragma`, or the keyword of a global."""
    name: str
    name_span: Span
    labels: tuple[tuple[str, Span], ...]
    length: int
    header_length: int
    """Up to a subprogram's body, or to a global's initial value."""
    digest: str
    header_digest: str
    override: str | None
    signature: str
    """The same for an `impdef` and the `implementation` that replaces it."""
    has_recursion_limit: bool
    mentions: Mentions
    header_mentions: Mentions


class Declared(NamedTuple):
    source: Source
    start: int
    summary: Summary

    @property
    def value_names(self) -> list[tuple[str, Span]]:
        """The types, storage and labels that it declares."""
        summary = self.summary
        if summary.kind in ("subprogram", "pragma"):
            return []
        return [(summary.name, summary.name_span), *summary.labels]

    def locate(self, span: Span | None = None) -> Location:
        first, last = span or self.summary.name_span
        return self.source.locate(self.start + first, self.start + last)


Rows = list[tuple[int, tuple[Any, ...]]]
"""An offset and a `Summary` for each member, as plain tuples."""


def outline(context: Context, sources: Iterable[Source]) -> list[Declared]:
    """Raises `StaticError` with the syntax errors of all the sources."""
    declared, errors = [], []
    for source in sources:
        key = f"{context.dialect.eac1} {source.digest}"
        rows: Rows | None = context.cache.get("outline", key)
        if rows is None:
            rows, faults = _read(context, source)
            errors += faults
            if not faults:
                context.cache.put("outline", key, rows)
        for start, (*fields, mentions, header_mentions) in rows:
            summary = Summary._make([*fields, Mentions(*mentions), Mentions(*header_mentions)])
            declared.append(Declared(source, start, summary))
    if errors:
        raise refusal(errors)
    return declared


def refusal(errors: Sequence[Diagnostic]) -> StaticError:
    """Whoever collects errors may stop once it has more than can be reported."""
    shown = list(errors[: limits.REPORTED_ERRORS])
    if len(errors) > len(shown):
        more = Note(f"there are more errors: aslkit reports {limits.REPORTED_ERRORS} at most")
        shown[-1] = attrs.evolve(shown[-1], notes=(*shown[-1].notes, more))
    return StaticError(shown)


def _read(context: Context, source: Source) -> tuple[Rows, list[Diagnostic]]:
    text = source.text
    rows: Rows = []
    errors = []
    resume_at = 0
    for start, end in pieces(text):
        if start < resume_at:
            continue
        try:
            rows += [(start + offset, row) for offset, row in _piece(context, text, start, end)]
        except Fault as fault:
            errors.append(fault.diagnose(lambda span: source.locate(*span)))
            # A piece that starts within the faulty declaration would only repeat its error.
            resume_at = fault.span[1]
            if len(errors) > limits.REPORTED_ERRORS:
                break
    if errors and (dialect := older_dialect(text)):
        note = Note(f"aslkit reads only ASL1, and this file seems to be in {dialect}")
        errors = [attrs.evolve(errors[0], notes=(*errors[0].notes, note))]
    return rows, errors


def _piece(context: Context, text: str, start: int, end: int) -> Rows:
    is_cached = len(text) > _CACHE_PIECES_ABOVE and end - start < len(text)
    key = f"{context.dialect.eac1} {digest(text[start:end])}" if is_cached else ""
    rows: Rows | None = context.cache.get("piece", key) if is_cached else None
    if rows is None:
        from aslkit.build.summarise import summarise

        rows = summarise(context, text, start, end)
        if is_cached:
            context.cache.put("piece", key, rows)
    return rows
