"""A Pygments lexer for ASL1. It accepts any text, finished or not, and loses none of it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from pygments.lexer import Lexer
from pygments.token import Comment, Keyword, Name, Number, Operator, Punctuation, String, Text

from aslkit.syntax.lexer import KEYWORDS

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

_RULES = (
    (r"\s+", Text.Whitespace),
    (r"[A-Za-z_]\w*", Name),
    (r"\.\.|[;,.(){}\[\]]", Punctuation),
    (r"//[^\n]*", Comment.Single),
    (r"/\*.*?(?:\*/|\Z)", Comment.Multiline),
    (r"[-+*/=!<>^:&|]", Operator),
    (r"0x[0-9a-fA-F_]+", Number.Hex),
    (r"\d[\d_]*\.\d[\d_]*", Number.Float),
    (r"\d[\d_]*", Number.Integer),
    (r"'[01x() ]*'?", Number.Bin),
    (r'"(?:[^"\\]|\\.)*+"?', String),
    (r".", Text),
)
"""Tried as one expression, which is several times quicker than `RegexLexer`."""

_TOKEN = re.compile("|".join(f"({pattern})" for pattern, _ in _RULES), re.DOTALL | re.ASCII)


class AslLexer(Lexer):
    name = "ASL"
    aliases = ("asl",)
    filenames = ("*.asl",)

    def get_tokens_unprocessed(self, text: str) -> Iterator[tuple[int, TokenType, str]]:
        previous_word = ""
        for found in _TOKEN.finditer(text):
            assert found.lastindex is not None
            kind, lexeme = _RULES[found.lastindex - 1][1], found[0]
            if kind is Name:
                kind = _WORDS.get(lexeme) or _DECLARED_BY.get(previous_word, Name)
                previous_word = lexeme
            yield found.start(), kind, lexeme
