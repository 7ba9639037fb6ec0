"""ASL as highlighted lines, in which a name leads to its declaration."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from html import escape
from typing import TYPE_CHECKING

from markupsafe import Markup
from pygments.token import Comment, Keyword, Name, Number, Operator, String

from aslkit_tools.highlight import tokens

if TYPE_CHECKING:
    from pygments.token import _TokenType as TokenType

Lookup = Callable[[str], str | None]
"""Gives the address of what a name stands for, if the site has it."""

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


def numbered(
    text: str,
    address_of: Lookup,
    reach: Mapping[int, str],
    notes: Iterable[tuple[int, Markup]] = (),
    checked: Mapping[int, str | None] | None = None,
) -> Markup:
    """A list item for each line, with its notes. As in diagnostics, only a line feed ends one."""
    text = text.replace("\r\n", "\n").removesuffix("\n")
    pairs = zip(text.split("\n"), highlighted(text, address_of, checked).split("\n"), strict=True)
    below: dict[int, str] = {}
    for number, note in notes:
        below[number] = f"{below.get(number, '')}{note}"
    items = (
        _item(number, html, len(plain) > _FOLD_BEYOND, reach.get(number), below.get(number, ""))
        for number, (plain, html) in enumerate(pairs, 1)
    )
    return Markup("".join(items))


def _item(number: int, html: str, folded: bool, reach: str | None, notes: str) -> str:
    """A template would take several times as long over a specification's many lines."""
    attributes = ' class="long"' if folded else ""
    if reach:
        attributes += f' data-reach="{escape(reach)}" title="{escape(reach)}"'
    anchor = f'<a href="#L{number}">{number}</a>'
    return f'<li id="L{number}"{attributes}>{anchor}<code>{html}</code>{notes}</li>\n'


def highlighted(
    text: str, address_of: Lookup, checked: Mapping[int, str | None] | None = None
) -> str:
    """HTML in which no element spans two lines. `checked` has the addresses that are certain."""
    return "".join(_pieces(text, address_of, checked or {}))


def _pieces(text: str, address_of: Lookup, checked: Mapping[int, str | None]) -> Iterator[str]:
    for gap, start, kind, lexeme in tokens(text):
        if kind is not Name:
            yield gap + _painted(kind, lexeme)
        elif (address := checked.get(start, address_of(lexeme))) and (
            start in checked or not _may_be_field(text, start, lexeme)
        ):
            yield f'{gap}<a href="{escape(address)}">{lexeme}</a>'
        else:
            yield gap + lexeme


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
