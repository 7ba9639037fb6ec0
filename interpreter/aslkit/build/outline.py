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
    """`subprogram`, `type`, `pragma`, the keyword of a global, or `error`."""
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
    error: Diagnostic | None
    """A syntax error. Its `mentions.values` are the names that it may have cost a declaration."""
    mentions: Mentions
    header_mentions: Mentions


class Declared(NamedTuple):
    source: Source
    start: int
    summary: Summary

    @property
    def text(self) -> str:
        return self.source.text[self.start : self.start + self.summary.length]

    @property
    def value_names(self) -> list[tuple[str, Span]]:
        """The types, storage and labels that it declares."""
        summary = self.summary
        if summary.kind in ("subprogram", "pragma", "error"):
            return []
        return [(summary.name, summary.name_span), *summary.labels]

    def locate(self, span: Span | None = None) -> Location:
        first, last = span or self.summary.name_span
        return self.source.locate(self.start + first, self.start + last)


Rows = list[tuple[int, tuple[Any, ...]]]
"""An offset and a `Summary` for each member, as plain tuples."""


def outline(context: Context, sources: Iterable[Source]) -> list[Declared]:
    """Syntax errors are among the results, for the linker or `require_parsed` to report."""
    declared = []
    for source in sources:
        key = f"{context.dialect.eac1} {source.digest}"
        rows: Rows | None = context.cache.get("outline", key)
        if rows is None:
            rows, has_errors = _read(context, source)
            if not has_errors:
                context.cache.put("outline", key, rows)
        for start, (*fields, mentions, header_mentions) in rows:
            summary = Summary._make([*fields, Mentions(*mentions), Mentions(*header_mentions)])
            declared.append(Declared(source, start, summary))
    return declared


def require_parsed(declared: list[Declared]) -> list[Declared]:
    if errors := [d.summary.error for d in declared if d.summary.error]:
        raise refusal(errors)
    return declared


def refusal(errors: Sequence[Diagnostic]) -> StaticError:
    """Whoever collects errors may stop once it has more than can be reported."""
    shown = list(errors[: limits.REPORTED_ERRORS])
    if len(errors) > len(shown):
        more = Note(f"there are more errors: aslkit reports {limits.REPORTED_ERRORS} at most")
        shown[-1] = attrs.evolve(shown[-1], notes=(*shown[-1].notes, more))
    return StaticError(shown)


def _read(context: Context, source: Source) -> tuple[Rows, bool]:
    """Also says whether there are errors."""
    rows: Rows = []
    faulty = []
    for start, end in pieces(source.text):
        context.checkpoint()
        try:
            rows += [(start + at, row) for at, row in _piece(context, source.text, start, end)]
        except Fault as fault:
            faulty.append((start, end, fault))
            if len(faulty) > 2 * limits.REPORTED_ERRORS:
                faulty[-1] = start, len(source.text), fault
                break
    if faulty:
        from aslkit.build.summarise import with_recovered

        rows = with_recovered(context, source, rows, faulty)
    return rows, bool(faulty)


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
