"""Cuts generated ASL into the model's part and the `Validate*` functions, which only tests call.

It relies on the generator's habit of closing a function with an unindented `end;`.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from aslkit_tools.project.comments import COMMENT, without_comments

_OPENING = re.compile(r"\nfunc (Validate\w*)\(", re.ASCII)
_CLOSING = "\nend;"
_NAME = re.compile(r"Validate\w*", re.ASCII)
_CODE_LINE = re.compile(r"^[ \t]*(?!//)\S", re.MULTILINE)
_PREAMBLE = re.compile(rf"(?:\s|{COMMENT})*+", re.DOTALL)
_DECLARATION_OR_END = re.compile(
    r"(?:pure|readonly|noreturn|impdef|implementation|func|accessor|type|constant|config|let|var"
    r"|pragma)\b|\Z"
)


class Piece(NamedTuple):
    validator: str | None
    """The function's name, or None for a run of the model's declarations."""
    first_line: int
    text: str


def pieces(output: str) -> Iterator[Piece]:
    text = "\n" + output
    position, line = 1, 1
    while position < len(text):
        opening = _OPENING.search(text, position - 1)
        if opening and opening.start() == position - 1:
            name, end = opening[1], _end_of_function(text, position)
        else:
            name, end = None, opening.start() + 1 if opening else len(text)
        piece = text[position:end]
        if _CODE_LINE.search(piece):
            yield Piece(name, line, piece)
        position, line = end, line + piece.count("\n")


def stray_line(piece: Piece) -> tuple[int, str] | None:
    """The line, with its number, where a piece opens with something that is no declaration."""
    preamble = _PREAMBLE.match(piece.text)
    assert preamble is not None
    if _DECLARATION_OR_END.match(piece.text, preamble.end()):
        return None
    line = piece.text[preamble.end() :].partition("\n")[0]
    return piece.first_line + preamble[0].count("\n"), line


def validators_named(text: str) -> set[str]:
    """The `Validate*` identifiers in ASL text, outside its comments and strings."""
    if "Validate" not in text:
        return set()
    code = without_comments(text)
    return {
        name[0]
        for name in _NAME.finditer(code)
        if not (name.start() and f"_{code[name.start() - 1]}".isidentifier())
    }


def _end_of_function(text: str, start: int) -> int:
    closing = text.find(_CLOSING, start)
    line_end = text.find("\n", closing + 1) if closing >= 0 else -1
    return len(text) if line_end < 0 else line_end + 1
