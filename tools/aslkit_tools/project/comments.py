"""Finds the comments and strings in ASL text that need not parse."""

from __future__ import annotations

import re
from itertools import takewhile

COMMENT = r"//[^\n]*|/\*.*?\*/"
"""A pattern, for use with `re.DOTALL`."""

_INERT = re.compile(COMMENT + r'|"(?:[^"\\]|\\.)*+"', re.DOTALL)


def with_comments_blanked(text: str) -> str:
    """Each comment becomes as many spaces, so offsets hold. Strings stay."""
    return _INERT.sub(lambda it: it[0] if it[0][0] == '"' else " " * len(it[0]), text)


def without_comments(text: str) -> str:
    """ASL text with a space for each comment and string."""
    return _INERT.sub(" ", text)


def commented_lines(text: str, last: int) -> set[int]:
    """Where each line starts that has a `//` comment, up to the offset `last`.

    A `//` within a block comment or a string starts none.
    """
    found = takewhile(lambda each: each.start() <= last, _INERT.finditer(text))
    return {text.rfind("\n", 0, each.start()) + 1 for each in found if each[0].startswith("//")}
