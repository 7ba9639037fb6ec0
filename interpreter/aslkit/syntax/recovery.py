"""Parses text that has syntax errors, keeping whatever they cannot have changed the meaning of.

A faulty statement becomes an `ast.Unparsed`, if the rest then parses. Otherwise the blocks are in
doubt, and the whole body becomes one. Any other faulty declaration is lost.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

import attrs

from aslkit.fault import Fault, Span
from aslkit.syntax import ast
from aslkit.syntax.lexer import END, UNPARSED, Token, lenient_tokens, tokens
from aslkit.syntax.parser import Parsed, Parser, StatementFault

_MOST_ATTEMPTS = 20
"""Each parses the text again."""

_OPENERS = frozenset({"begin", "getter", "setter", "case", "for", "repeat", "try", "while"})
_AFTER_BLOCK = frozenset({"catch", "else", "elsif", "end", "otherwise", "until", "when"})
_CLOSINGS = {"repeat": "until TRUE;", "try": "catch when T => pass; end;"}


@attrs.define
class Recovered:
    declarations: list[Parsed] = attrs.Factory(list)
    faults: list[Fault] = attrs.Factory(list)
    """The first, and those after it that do not merely follow from it."""
    lost: list[Span] = attrs.Factory(list)
    """Text outside `declarations`, which may have been meant to declare any name in it."""


def recover(parser: Parser, text: str) -> Recovered:
    """`text` is one piece: see `scanner`. Characters that ASL forbids are not among the faults."""
    result, legal, start = Recovered(), legible(text), 0
    while start < len(text):
        try:
            for parsed in parser.declarations(legal, start):
                result.declarations.append(parsed)
                start = parsed.end
            break
        except Fault as fault:
            rest = list(lenient_tokens(legal, start))
            if any(kind in ("begin", "end") for kind, *_ in rest):
                result = _recover_subprogram(parser, legal, fault)
                break
            ends = (last for kind, _, first, last in rest if kind == ";" and first >= fault.span[0])
            end = next(ends, len(text)) if len(result.faults) < _MOST_ATTEMPTS else len(text)
            result.faults.append(fault)
            result.lost.append((start, end))
            start = end
    result.faults = [f for f in result.faults if legal[slice(*f.span)] == text[slice(*f.span)]]
    return result


def parse_declaration(parser: Parser, text: str) -> ast.Declaration:
    """`text` is that of a declaration which parses, or which `recover` has kept."""
    with suppress(Fault):
        parsed = next(parser.declarations(text))
        if parsed.end == len(text):  # An extra `end;` would close it early.
            return parsed.declaration
    return recover(parser, text).declarations[0].declaration


def legible(text: str) -> str:
    """Text of the same length, in whose comments and strings every character is allowed."""
    return re.sub(r"[^ -~\r\n]", lambda found: " " if found[0] in "\t\ufeff" else "?", text)


def closed(beginning: str) -> str:
    """The beginning of a subprogram, then a syntax error, then whatever closes its blocks."""
    text, blocks = f"{beginning}?;", list[str]()
    kinds = [kind for kind, *_ in lenient_tokens(text)]
    for kind in kinds:
        _follow_blocks(blocks, kind)
    closings = [_CLOSINGS.get(opener, "end;") for opener in reversed(blocks)]
    if "accessor" in kinds:
        closings[-1:-1] = [
            f"{half} pass; end;" for half in ("getter", "setter") if half not in kinds
        ]
    return " ".join([text, *closings])


def _recover_subprogram(parser: Parser, text: str, first: Fault) -> Recovered:
    faults, gaps = [first], list[Span]()
    while isinstance(fault := faults[-1], StatementFault) and len(gaps) < _MOST_ATTEMPTS:
        end = _end_of_statement(text, fault)
        if end is None or (gaps and end <= gaps[-1][1]):
            break
        gaps = [*(gap for gap in gaps if gap[0] < fault.statement), (fault.statement, end)]
        try:
            return Recovered(list(parser.parse(_around(text, gaps, [END]))), faults)
        except Fault as later:
            faults.append(later)

    bodies = [(last, len(text)) for kind, _, _, last in lenient_tokens(text) if kind == "begin"]
    try:
        headers = list(parser.parse(_around(text, bodies[:1], ["end", ";", END])))
    except Fault:
        headers = []
    return Recovered(headers, [first], [bodies[0] if headers else (0, len(text))])


def _end_of_statement(text: str, fault: StatementFault) -> int | None:
    blocks: list[str] = []
    for kind, _, first, last in lenient_tokens(text, fault.statement):
        is_past = first >= fault.span[0]
        if is_past and not blocks and kind in _AFTER_BLOCK:
            return first
        _follow_blocks(blocks, kind)
        if is_past and not blocks and kind == ";":
            return last
    return None


def _follow_blocks(blocks: list[str], kind: str) -> None:
    """Keeps the keywords of the open blocks. An `if` may be an expression until a `;` follows."""
    innermost = blocks[-1] if blocks else None
    if kind in _OPENERS or kind == "if":
        blocks.append(kind)
    elif kind == ";":
        blocks[:] = ["then" if opener == "if" else opener for opener in blocks]
    elif (kind, innermost) == ("catch", "try"):
        blocks[-1] = kind
    elif kind in ("end", "until") or (kind, innermost) == ("else", "if"):
        del blocks[-1:]


def _around(text: str, gaps: Sequence[Span], last_kinds: Sequence[str]) -> Iterator[Token]:
    """The text's tokens, with one for each gap, and then those of `last_kinds`."""
    start = 0
    for first, last in gaps:
        yield from (token for token in tokens(text, start, first) if token[0] != END)
        yield UNPARSED, text[first:last], first, last
        start = last
    yield from (token for token in tokens(text, start, len(text)) if token[0] != END)
    yield from ((kind, "", len(text), len(text)) for kind in last_kinds)
