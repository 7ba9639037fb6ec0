"""Where the units declare their global names. It reads text, so it works on a broken model too."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

import attrs

from aslkit_tools.grouping import grouped
from aslkit_tools.highlight import declarations
from aslkit_tools.project import Unit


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
        self._named = grouped(self.all, lambda symbol: symbol.name)
        self.shared = {name: found for name, found in sorted(self._named.items()) if found[1:]}
        """Overloaded and overridden names. Only the checker knows which one a use means."""

    def named(self, name: str) -> list[Symbol]:
        return self._named.get(name, [])


def _declared_in(unit: Unit) -> Iterator[Symbol]:
    line, counted = 1, 0
    for start, name, keyword in declarations(unit.text):
        line += unit.text.count("\n", counted, start)
        counted = start
        yield Symbol(name, keyword, unit, line)
