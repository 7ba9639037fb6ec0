"""Turns a set of functions into one source file, and decides how each call in it is made."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Callable, Sequence, Set

import attrs

from aslkit.backends.c import functions, quick
from aslkit.backends.c.emitter import Callee
from aslkit.backends.c.routines import NativeRoutine
from aslkit.backends.c.unit import Unit
from aslkit.ir import nodes as ir
from aslkit.ir.types import INTEGER, Int, Type

_SMALL = 600
"""Characters of ASL."""
_MOST_COPIED = 60_000
_MOST_VERSIONS = 12
_WIDTH_CLASSES = (Int(0, 64), Int(0, 128))

Version = tuple[str, tuple[Int, ...]]
"""A symbol, and the ranges of the parameters that it serves. Without any it serves all."""


@attrs.define
class Bodies:
    """Lowers each version once."""

    find: Callable[[str], NativeRoutine]
    _lowered: dict[Version, ir.Function] = attrs.Factory(dict)

    def __getitem__(self, version: Version) -> ir.Function:
        if version not in self._lowered:
            self._lowered[version] = self.find(version[0]).lowered(version[1])
        return self._lowered[version]


@attrs.define
class Translation:
    bodies: Bodies
    members: Set[str] | None
    """What belongs here, besides copies and versions. None is the whole program."""
    _room: int = _MOST_COPIED
    unit: Unit = attrs.Factory(lambda self: Unit(self.members is None), takes_self=True)
    keys: dict[str, str] = attrs.Factory(dict)
    """Of every function whose body is here."""
    _callees: dict[Version, Callee] = attrs.Factory(dict)
    _versions: Counter[str] = attrs.Factory(Counter)
    _pending: deque[Version] = attrs.Factory(deque)

    def source(self, exports: Sequence[str]) -> str:
        names = [self._included((symbol, ())).code for symbol in exports]
        while self._pending:
            version = self._pending.popleft()
            function, callee = self.bodies[version], self._callees[version]
            hits = function.slots or int(self.bodies.find(version[0]).notes_calls)
            functions.define(self.unit, self._resolve, function, callee, hits)
        return self.unit.source(names)

    def _resolve(self, symbol: str, arguments: Sequence[Type], is_failing: bool) -> Callee:
        routine = self.bodies.find(symbol)
        known = () if is_failing else self._known(routine, arguments)
        if (symbol, known) in self._callees:
            return self._callees[symbol, known]
        if known or self.members is None or symbol in self.members:
            return self._included((symbol, known))
        if routine.size <= min(_SMALL, self._room) and not is_failing:
            self._room -= routine.size
            return self._included((symbol, known))
        name, _ = self.unit.name(f"import_{routine.name}", symbol)
        callee = self._callees[symbol, ()] = Callee(routine.interface(), name)
        functions.define_import(self.unit, callee.interface, name)
        return callee

    def _known(self, routine: NativeRoutine, arguments: Sequence[Type]) -> tuple[Int, ...]:
        """Exact widths while there are few, and otherwise whether a machine integer will do."""
        ranges = [each for each in arguments[: routine.parameter_count] if isinstance(each, Int)]
        classes = [next((c for c in _WIDTH_CLASSES if c.covers(each)), INTEGER) for each in ranges]
        exact = tuple([r if r.low == r.high else c for r, c in zip(ranges, classes, strict=True)])
        has_room = self._versions[routine.symbol] < _MOST_VERSIONS
        known = exact if has_room or (routine.symbol, exact) in self._callees else tuple(classes)
        return known if any(each != INTEGER for each in known) else ()

    def _included(self, version: Version) -> Callee:
        symbol, known = version
        routine = self.bodies.find(symbol)
        name, _ = self.unit.name(f"f_{routine.name}", version)
        self._callees[version] = Callee(routine.interface(known), name)
        self._versions[symbol] += 1
        self._pending.append(version)
        self.keys[symbol] = routine.key
        if self.unit.is_whole:
            size = quick.size(self.bodies[version], self._quick_size)
            self._callees[version] = self._callees[version]._replace(quick_size=size)
        return self._callees[version]

    def _quick_size(self, call: ir.Call) -> float:
        return self._resolve(call.symbol, [each.type for each in call.arguments], False).quick_size
