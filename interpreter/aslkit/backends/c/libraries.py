"""Decides which functions are compiled together, and finds them again in the cache.

A library is built when a function is first needed, with as much of what that calls as is worth
one run of the compiler. It has copies of its own of small functions, so that they can be inlined,
and of parametric ones, for the widths that it uses. It stays good while the keys of all these do.
A small program that loops is compiled whole instead, and harder.
"""

from __future__ import annotations

import pickle
import platform
from collections import deque
from collections.abc import Callable, Collection, Container, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import attrs

from aslkit.backends.c import toolchain
from aslkit.backends.c.routines import ENTRY, NativeRoutine
from aslkit.backends.c.translation import Bodies, Translation
from aslkit.backends.c.unit import Site, Slot
from aslkit.build.context import building, digest
from aslkit.cache import Cache
from aslkit.ir import nodes as ir

_BATCH = 80_000
"""Characters of ASL. An edit recompiles about this much."""
_COLD_BATCH = 8_000
_HOMES_KEPT = 4
_SECONDS_PER_CHARACTER = 2e-5
_SECONDS_PER_LIBRARY = 0.3
_OPTIMISED = ["-O2", "-fno-tree-slp-vectorize", "-fno-plt"]
_INLINED = [
    f"--param={limit}"
    for limit in (
        "max-inline-insns-auto=400",
        "inline-unit-growth=400",
        "large-function-growth=1000",
    )
]
"""For a whole small model under a loop. Specifications are written in very small functions."""
if platform.machine() == "x86_64":
    # Copying a record by vectors stalls if its fields were just written one by one.
    _INLINED.append("-mgeneral-regs-only")

Finder = Callable[[str], NativeRoutine]


class Description(NamedTuple):
    """Of a library, for loading and serving it."""

    binary_key: str
    exports: tuple[str, ...]
    slots: tuple[Slot, ...]
    sites: tuple[Site, ...]
    keys: dict[str, str]
    """Of every function whose body it holds."""


@attrs.define
class Libraries:
    find: Finder
    cache: Cache
    hot: Collection[str]
    """What has run in Python, and so is likely to be needed."""

    def obtain(self, symbol: str, loaded: Container[str]) -> tuple[Description, bytes]:
        home = self._home(symbol)
        if home and (binary := self.cache.get("binary", home.binary_key)):
            return home, binary
        with building():
            return self._build(list(self._batch(symbol, loaded)))

    def seconds_to_compile(self, symbol: str, loaded: Container[str]) -> float:
        """Raises `BackendError` if there is something to compile, and no compiler."""
        reached = _reached(self.find, symbol, lambda each: each.symbol in self.hot)
        held = home.keys if (home := self._home(ENTRY + symbol)) else {}
        missing = [
            each.size
            for each in reached
            if each.symbol not in held and not self._is_available(each.symbol, loaded)
        ]
        if missing:
            toolchain.compiler()
        return _SECONDS_PER_LIBRARY * bool(missing) + _SECONDS_PER_CHARACTER * sum(missing)

    def _is_available(self, symbol: str, loaded: Container[str]) -> bool:
        return symbol in loaded or self._home(symbol) is not None

    def _home(self, symbol: str) -> Description | None:
        for name in self._homes(self.find(symbol)):
            if (found := _description(self.cache, name)) and self._is_current(found):
                return found
        return None

    def _homes(self, routine: NativeRoutine) -> list[str]:
        return self.cache.get("homes", f"{toolchain.flavour()} {routine.key}") or []

    def _is_current(self, library: Description) -> bool:
        try:
            return all(self.find(symbol).key == key for symbol, key in library.keys.items())
        except KeyError:
            return False

    def _batch(self, symbol: str, loaded: Container[str]) -> Iterator[NativeRoutine]:
        """Of one layer, so that a model's code serves every test."""
        root = self.find(symbol)
        is_hot = root.routine.symbol in self.hot
        is_profiled = any(not symbol.startswith("i_") for symbol in self.hot)
        room = _COLD_BATCH if is_profiled and not is_hot else _BATCH

        def belongs(each: NativeRoutine) -> bool:
            nonlocal room
            is_wanted = each.routine.layer is root.routine.layer and (
                not is_hot or each.symbol in self.hot
            )
            if not is_wanted or each.size > room or self._is_available(each.symbol, loaded):
                return False
            room -= each.size
            return True

        return _reached(self.find, symbol, belongs)

    def _is_small(self, symbol: str) -> bool:
        sizes = accumulate(each.size for each in _reached(self.find, symbol, lambda _: True))
        return all(total <= _BATCH for total in sizes)

    def _build(self, batch: Sequence[NativeRoutine]) -> tuple[Description, bytes]:
        root, layer = batch[0], batch[0].routine.layer
        bodies, members = Bodies(self.find), {each.symbol for each in batch}
        is_program = layer.is_extension or root.routine.symbol == layer.tables.entry_point
        loops = is_program and any(_loops(bodies[symbol, ()]) for symbol in members)
        if loops and root.is_entry and self._is_small(root.symbol):
            # Nothing but Python may call into a whole program.
            translation, flags, batch = Translation(bodies, None), _OPTIMISED + _INLINED, [root]
        elif layer.is_extension and not loops:
            # A test's own code mostly runs once, and there is a great deal of it.
            translation, flags = Translation(bodies, members, room=0), ["-O0"]
        else:
            translation, flags = Translation(bodies, members), _OPTIMISED
        exports = tuple([each.symbol for each in batch])
        source = translation.source(exports)
        binary = toolchain.built(self.cache, source, flags, f"`{root.name}` and what it calls")
        unit, keys = translation.unit, translation.keys
        key = toolchain.binary_key(source, flags)
        name = digest(key, *keys.values())
        library = Description(key, exports, (*unit.slots,), (*unit.sites,), keys)
        if all(each.is_kept for each in batch):
            self.cache.put("description", name, pickle.dumps(library))
            for each in batch:
                homes = list(dict.fromkeys([name, *self._homes(each)]))[:_HOMES_KEPT]
                self.cache.put("homes", f"{toolchain.flavour()} {each.key}", homes)
        return library, binary


@lru_cache(maxsize=256)
def _description(cache: Cache, name: str) -> Description | None:
    stored = cache.get("description", name)
    return pickle.loads(stored) if stored else None


def _loops(function: ir.Function) -> bool:
    """Whether it has a long loop, or recurses."""
    statements = list(ir.statements_in(function.body))
    bodies = [node.body for node in statements if isinstance(node, ir.For | ir.While | ir.Repeat)]
    return any(isinstance(node, ir.Step) for body in (function.body[:1], *bodies) for node in body)


def _reached(
    find: Finder, symbol: str, belongs: Callable[[NativeRoutine], bool]
) -> Iterator[NativeRoutine]:
    """The function and what it calls, nearest first, by way of those that belong."""
    seen, pending = {symbol}, deque([find(symbol)])
    while pending:
        yield (routine := pending.popleft())
        new = [callee for callee in routine.callees if callee not in seen]
        seen.update(new)
        pending += filter(belongs, map(find, new))
