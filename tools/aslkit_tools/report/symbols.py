"""Where the units declare their global names. It reads text, so it works on a broken model too."""

from __future__ import annotations

import re
from collections.abc import Iterable

import attrs

from aslkit_tools.project import Unit

_DECLARATION = re.compile(
    r"""
    /\*.*?(?:\*/|\Z) | //[^\n]* | "(?:[^"\\]|\\.)*+"?
    | ^(?:(?:pure|readonly|noreturn|impdef|implementation)\ +)*
      (?P<keyword>func|accessor|type|constant|config|let|var)\ +(?P<name>[A-Za-z_]\w*)
    """,
    re.VERBOSE | re.MULTILINE | re.DOTALL | re.ASCII,
)
"""Comments and strings match only to be skipped. A global is known by having no indentation."""


@attrs.frozen
class Symbol:
    name: str
    keyword: str
    unit: Unit
    line: int


class Symbols:
    def __init__(self, units: Iterable[Unit]) -> None:
        self.all = [symbol for unit in units for symbol in _declared_in(unit)]
        self._only: dict[str, Symbol | None] = {}
        for symbol in self.all:
            self._only[symbol.name] = None if symbol.name in self._only else symbol

    def find(self, name: str) -> Symbol | None:
        """None for an overloaded or overridden name too: only the checker knows which is meant."""
        return self._only.get(name)


def _declared_in(unit: Unit) -> Iterable[Symbol]:
    line, counted = 1, 0
    for found in _DECLARATION.finditer(unit.text):
        if found["name"]:
            line += unit.text.count("\n", counted, found.start())
            counted = found.start()
            yield Symbol(found["name"], found["keyword"], unit, line)
