"""ASL as highlighted lines, in which a global name leads to its declaration."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from html import escape
from typing import TYPE_CHECKING

import attrs
from markupsafe import Markup
from pygments.token import Comment, Keyword, Name, Number, Operator, String

from aslkit_tools.highlight import AslLexer

if TYPE_CHECKING:
    from pygments.token import _TokenType as TokenType

_FOLD_BEYOND = 140
"""Characters. A header is one line, and can fill several screens."""

_CLASSES = {
    Comment.Multiline: "c",
    Comment.Single: "c",
    Keyword: "k",
    Keyword.Constant: "n",
    Keyword.Type: "t",
    Name.Class: "d",
    Name.Function: "d",
    Number.Bin: "n",
    Number.Float: "n",
    Number.Hex: "n",
    Number.Integer: "n",
    Operator.Word: "k",
    String: "s",
}

_FIELD_FOLLOWS = re.compile(r" *(?:=(?![=>])|:(?!:))")


@attrs.frozen
class Line:
    number: int
    html: Markup
    folded: bool


def lines(text: str, address_of: Callable[[str], str | None]) -> list[Line]:
    """Numbered as diagnostics number them: only a line feed ends a line."""
    text = text.replace("\r\n", "\n").removesuffix("\n")
    pairs = zip(text.split("\n"), highlighted(text, address_of).split("\n"), strict=True)
    return [
        Line(number, Markup(html), len(plain) > _FOLD_BEYOND)
        for number, (plain, html) in enumerate(pairs, 1)
    ]


def highlighted(text: str, address_of: Callable[[str], str | None]) -> str:
    """HTML in which no element spans two lines."""
    return "".join(_pieces(text, address_of))


def _pieces(text: str, address_of: Callable[[str], str | None]) -> Iterator[str]:
    for start, kind, lexeme in AslLexer().get_tokens_unprocessed(text):
        if kind is not Name:
            yield _painted(kind, lexeme)
        elif (address := address_of(lexeme)) and not _may_be_field(text, start, lexeme):
            # Hundreds of tab stops would bury the rest of the page; search finds the same places.
            yield f'<a href="{escape(address)}" tabindex="-1">{lexeme}</a>'
        else:
            yield lexeme


def _may_be_field(text: str, start: int, name: str) -> bool:
    """A record's field may share a global's name. Better no link than a wrong one."""
    if text.endswith(".", 0, start) and not text.endswith("..", 0, start):
        return True
    return _FIELD_FOLLOWS.match(text, start + len(name)) is not None


@lru_cache(maxsize=4096)
def _painted(kind: TokenType, lexeme: str) -> str:
    html = escape(lexeme, quote=False)
    if css := _CLASSES.get(kind):
        opening = f'<span class="{css}">'
        return opening + html.replace("\n", f"</span>\n{opening}") + "</span>"
    return html
