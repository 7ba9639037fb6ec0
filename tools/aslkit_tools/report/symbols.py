"""Where the units declare their global names. It reads text, so it works on a broken model too."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator

import attrs
from pygments.token import Comment, Name

from aslkit_tools.highlight import tokens
from aslkit_tools.project import Unit

_QUALIFIERS = {"pure", "readonly", "noreturn", "impdef", "implementation"}
_DECLARING = {"func", "accessor", "type", "constant", "config", "let", "var"}


@attrs.frozen
class Symbol:
    name: str
    keyword: str
    """The one that declares it, or `label`."""
    unit: Unit
    line: int


class Symbols:
    def __init__(self, units: Iterable[Unit]) -> None:
        self.all = [symbol for unit in units for symbol in _declared_in(unit)]
        self._named = defaultdict(list)
        for symbol in self.all:
            self._named[symbol.name].append(symbol)
        self.shared = {name: found for name, found in sorted(self._named.items()) if found[1:]}
        """Overloaded and overridden names. Only the checker knows which one a use means."""

    def named(self, name: str) -> list[Symbol]:
        return self._named.get(name, [])


def _declared_in(unit: Unit) -> Iterator[Symbol]:
    line, counted = 1, 0
    for start, name, keyword in _declarations(unit.text):
        line += unit.text.count("\n", counted, start)
        counted = start
        yield Symbol(name, keyword, unit, line)


def _declarations(text: str) -> Iterator[tuple[int, str, str]]:
    """A global is known by having no indentation, and a label by being in an enumeration."""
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
