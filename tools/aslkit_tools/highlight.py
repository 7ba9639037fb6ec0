"""A Pygments lexer for ASL1. It accepts any text, finished or not, and loses none of it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from pygments.lexer import Lexer
from pygments.token import Comment, Keyword, Name, Number, Operator, String, Text

from aslkit.inspection import KEYWORDS

if TYPE_CHECKING:
    from pygments.token import _TokenType as TokenType

_TYPES = "array bit bits boolean collection enumeration exception integer real record string"

_WORDS = {
    **dict.fromkeys(KEYWORDS, Keyword),
    **dict.fromkeys(_TYPES.split(), Keyword.Type),
    **dict.fromkeys(("ARBITRARY", "FALSE", "TRUE"), Keyword.Constant),
    **dict.fromkeys(("AND", "DIV", "DIVRM", "IN", "MOD", "NOT", "OR", "XOR"), Operator.Word),
}

_DECLARED_BY = {"func": Name.Function, "accessor": Name.Function, "type": Name.Class}

_QUALIFIERS = {"pure", "readonly", "noreturn", "impdef", "implementation"}
_DECLARING = {"func", "accessor", "type", "constant", "config", "let", "var"}

_RULES = (
    (r"[A-Za-z_]\w*", Name),
    (r"//[^\n]*", Comment.Single),
    (r"/\*.*?(?:\*/|\Z)", Comment.Multiline),
    (r"[-+*/=!<>^:&|]", Operator),
    (r"0x[0-9a-fA-F_]+", Number.Hex),
    (r"\d[\d_]*\.\d[\d_]*", Number.Float),
    (r"\d[\d_]*", Number.Integer),
    (r"'[01x() ]*'?", Number.Bin),
    (r'"(?:[^"\\]|\\.)*+"?', String),
    (r".|\Z", Text),
)
"""Tried as one expression, which is several times quicker than `RegexLexer`."""

_GAP = r"[\s;,.(){}\[\]]*+"
_TOKEN = re.compile(
    f"({_GAP})(?:{'|'.join(f'({pattern})' for pattern, _ in _RULES)})", re.DOTALL | re.ASCII
)
_KINDS = {group: kind for group, (_, kind) in enumerate(_RULES, 2)}


class AslLexer(Lexer):
    name = "ASL"

    def get_tokens_unprocessed(self, text: str) -> Iterator[tuple[int, TokenType, str]]:
        for gap, start, kind, lexeme in tokens(text):
            if gap:
                yield start - len(gap), Text, gap
            if lexeme:
                yield start, kind, lexeme


def tokens(text: str) -> Iterator[tuple[str, int, TokenType, str]]:
    """Each token's start, kind and text, after the spaces and punctuation that lead up to it."""
    previous_word = ""
    for found in _TOKEN.finditer(text):
        group = found.lastindex
        assert group is not None
        kind, lexeme = _KINDS[group], found[group]
        if kind is Name:
            kind = _WORDS.get(lexeme) or _DECLARED_BY.get(previous_word, Name)
            previous_word = lexeme
        yield found[1], found.end(1), kind, lexeme


def declarations(text: str) -> Iterator[tuple[int, str, str]]:
    """Where each global name is declared, with its keyword or `label`. A global is not indented."""
    previous, is_global, in_enumeration = "", False, False
    for gap, start, kind, lexeme in tokens(text):
        in_enumeration = lexeme == "enumeration" or (in_enumeration and "}" not in gap)
        if kind.parent is Comment:
            continue
        if kind is Name and in_enumeration:
            yield start, lexeme, "label"
        elif Name in (kind, kind.parent) and is_global and previous in _DECLARING:
            yield start, lexeme, previous
        is_global = start == 0 or gap.endswith("\n") or (is_global and previous in _QUALIFIERS)
        previous = lexeme
