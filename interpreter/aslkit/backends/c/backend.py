"""Loads native libraries as a run needs them, and serves what their code asks for."""

from __future__ import annotations

import _ctypes
import ctypes
import threading
import weakref
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, NoReturn

from aslkit import limits
from aslkit.backends.c import bindings, layout, toolchain
from aslkit.backends.c.bindings import Request
from aslkit.backends.c.bridge import Bridge, words_at
from aslkit.backends.c.libraries import Description, Libraries
from aslkit.backends.c.routines import ENTRY, NativeRoutine
from aslkit.backends.c.unit import Hole, Site, Slot
from aslkit.backends.protocol import Finder, Position, Services
from aslkit.cache import Cache
from aslkit.ir.types import Array, Record, Type
from aslkit.options import BackendError
from aslkit.values import failures

_THROWN = bindings.Machine.thrown.offset


class _Loaded(NamedTuple):
    description: Description
    handle: ctypes.CDLL
    library: bindings.Library
    imports: dict[str, int]
    """The slots of the functions that it calls in other libraries."""


class _Process:
    """Everything of one machine that lies outside Python's heap."""

    def __init__(self, cache: Cache) -> None:
        self.runtime = bindings.load(cache)
        self.address = self.runtime.asl_new_machine(limits.CALL_DEPTH + 100)
        if not self.address:
            raise BackendError("there is no room for native code's stack")
        self.machine = bindings.Machine.from_address(self.address)
        self.bridge = Bridge(self.runtime)
        self.libraries: list[_Loaded] = []
        self.globals: dict[str, tuple[Type, Any]] = {}

    def unload(self, loaded: _Loaded) -> None:
        self.libraries.remove(loaded)
        loaded.library.close()
        _ctypes.dlclose(loaded.handle._handle)

    def remove_global(self, name: str) -> None:
        type_, words = self.globals.pop(name)
        self.bridge.clear(type_, ctypes.addressof(words))

    def close(self) -> None:
        for loaded in list(self.libraries):
            self.unload(loaded)
        for name in list(self.globals):
            self.remove_global(name)
        self.bridge.sweep(everything=True)
        self.runtime.asl_free_machine(self.address)


class NativeBackend:
    """See `protocol.Backend`. It takes a global over when a library first mentions that."""

    def __init__(
        self, find: Finder, services: Services, cache: Cache, hot: Collection[str]
    ) -> None:
        self._find, self._services = find, services
        self._process = _Process(cache)
        weakref.finalize(self, self._process.close).atexit = False
        self._libraries = Libraries(self._routine, cache, hot)
        self._routines: dict[str, NativeRoutine] = {}
        self._bound: dict[str, Callable[..., Any]] = {}
        self._addresses: dict[str, int] = {}
        self._homes: dict[int, _Loaded] = {}
        """Each function's library, by the function's address."""
        self._sites: dict[int, Site] = {}
        self._hits: dict[str, Any] = {}
        self._values: dict[str, Any] = {}
        self._has_run = False
        """Since `_values` was last brought up to date."""
        self._thread = 0
        self._latest_places = b""
        self._failure: tuple[BaseException, list[Position]] | None = None

    @property
    def fuel(self) -> int:
        return int(self._process.machine.fuel + self._process.machine.reserve)

    @fuel.setter
    def fuel(self, amount: int) -> None:
        self._process.machine.fuel, self._process.machine.reserve = amount, 0

    def seconds_to_compile(self, symbol: str) -> float:
        return self._libraries.seconds_to_compile(symbol, self._addresses)

    def is_complete(self, symbol: str) -> bool:
        """Whether all that a call of it can reach is loaded."""
        entry = self._addresses.get(ENTRY + symbol)
        return entry is not None and not self._homes[entry].imports

    # ---- Running ----

    def call(self, symbol: str, arguments: Sequence[Any]) -> Any:
        process, results = self._process, [None]
        own: Services = {"argument": arguments.__getitem__, "result": results.append}
        self._thread, self._latest_places, self._failure = threading.get_ident(), b"", None
        entry = self._address(ENTRY + symbol)
        library = ctypes.addressof(self._homes[entry].library)
        process.runtime.asl_prepare(process.address, library, entry)
        try:
            while True:
                self._has_run = True
                request = process.runtime.asl_resume(process.address, True)
                if request == Request.RETURNED:
                    return results[-1]
                self._serve(request, own)
        except BaseException as error:
            # An assertion that fails in Python, within a bound function, is not the program's.
            if not (self._failure or isinstance(error, AssertionError)):
                self._failure = error, list(self.stack())
            self._has_run = True
            while process.runtime.asl_resume(process.address, False) >= Request.SERVE:
                pass
            raise

    def _serve(self, request: int, own: Services) -> None:
        machine, bridge = self._process.machine, self._process.bridge
        match request:
            case Request.REFUEL:
                self._latest_places = self._places()
                self.fuel = self.fuel if self.fuel >= 0 else self._services["refuel"](self.fuel)
                return
            case Request.TOO_DEEP:
                raise RecursionError
            case Request.EXHAUSTED:
                raise MemoryError
        site = self._sites[words_at(machine.top, 1)[0]]
        operands = Record(site.operands, is_tuple=True)
        if request == Request.UNWOUND:
            values = bridge.load(Array(operands, 1), ctypes.addressof(machine) + _THROWN)[0]
            raise failures.Thrown(site.data[0], values[0], _filled(site.data[1], values))
        data = _filled(site.data, bridge.load(operands, machine.operands) if site.operands else ())
        answer = (own.get(site.service) or self._service(site.service))(*data)
        if site.result is not None:
            bridge.store(site.result, machine.result, answer)
        bridge.sweep()

    def _service(self, name: str) -> Callable[..., Any]:
        match name:
            case "link":
                return self._address
            case "bound":
                return lambda symbol, *arguments: self._bound[symbol](*arguments)
            case "assertion":
                return self._fail_assertion
        return self._services.get(name) or getattr(failures, name)

    def _fail_assertion(self, *witnesses: tuple[str, Any]) -> NoReturn:
        error, (innermost, *outer) = AssertionError(), self.stack()
        self._failure = error, [innermost._replace(variables=partial(dict, witnesses)), *outer]
        raise error

    # ---- Libraries ----

    def bind(self, symbol: str, function: Callable[..., Any]) -> None:
        if symbol not in self._bound:
            self.forget([symbol], [])
        self._bound[symbol] = function

    def forget(self, symbols: Iterable[str], names: Iterable[str]) -> None:
        process, gone = self._process, {each for s in symbols for each in (s, ENTRY + s)}
        for symbol in gone:
            self._routines.pop(symbol, None)
            self._hits.pop(symbol, None)
        for loaded in [
            each for each in process.libraries if not gone.isdisjoint(each.description.keys)
        ]:
            self._unlink(loaded)
            process.unload(loaded)
        for name in [*names, *[f"0{symbol}" for symbol in gone]]:
            self._values.pop(name, None)
            if name in process.globals:
                process.remove_global(name)

    def _routine(self, symbol: str) -> NativeRoutine:
        if symbol not in self._routines:
            routine = self._find(symbol.removeprefix(ENTRY))
            self._routines[symbol] = NativeRoutine(symbol, routine, symbol in self._bound)
        return self._routines[symbol]

    def _address(self, symbol: str) -> int:
        """Of a function, which from now on every library that calls it knows."""
        if symbol not in self._addresses:
            self._load(*self._libraries.obtain(symbol, self._addresses))
        return self._addresses[symbol]

    def _load(self, description: Description, binary: bytes) -> None:
        handle = toolchain.loaded(binary)
        library = bindings.Library.in_dll(handle, "library")
        imports = {s.name: n for n, s in enumerate(description.slots) if s.kind == "function"}
        self._process.libraries.append(loaded := _Loaded(description, handle, library, imports))
        self._sites.update(enumerate(description.sites, library.sites))
        for position, slot in enumerate(description.slots):
            library.slots[position] = self._supplied(slot)
        library.open(self._process.address)
        exports = {s: library.exports[n] for n, s in enumerate(description.exports)}
        self._homes.update(dict.fromkeys(exports.values(), loaded))
        self._publish({s: address for s, address in exports.items() if s not in self._addresses})

    def _unlink(self, loaded: _Loaded) -> None:
        exports = enumerate(loaded.description.exports)
        self._publish(
            {s: 0 for n, s in exports if self._addresses.get(s) == loaded.library.exports[n]}
        )

    def _publish(self, addresses: Mapping[str, int]) -> None:
        """Zero withdraws a function."""
        for symbol, address in addresses.items():
            self._addresses[symbol] = address
            if not address:
                del self._addresses[symbol]
        for _, _, library, imports in self._process.libraries:
            for symbol in addresses.keys() & imports.keys():
                library.slots[imports[symbol]] = addresses[symbol]

    def _supplied(self, slot: Slot) -> int:
        if slot.kind == "function":
            return self._addresses.get(slot.name, 0)
        if slot.kind == "hits":
            return ctypes.addressof(
                self._hits.setdefault(slot.name, (ctypes.c_char * slot.detail)())
            )
        known = self._process.globals
        if slot.name not in known:
            known[slot.name] = slot.detail, (ctypes.c_uint64 * len(layout.pattern(slot.detail)))()
            self._push(slot.name)
        return ctypes.addressof(known[slot.name][1])

    # ---- State ----

    def read(self) -> dict[str, Any]:
        for name, (type_, words) in self._process.globals.items() if self._has_run else ():
            if name in self._values:
                self._values[name] = self._process.bridge.load(type_, ctypes.addressof(words))
        self._has_run = False
        self._process.bridge.sweep()
        return dict(self._values)

    def write(self, values: Mapping[str, Any]) -> None:
        for name, value in values.items():
            if self._has_run or self._values.get(name) is not value:
                self._values[name] = value
                self._push(name)

    def _push(self, name: str) -> None:
        if name in self._process.globals and name in self._values:
            type_, words = self._process.globals[name]
            self._process.bridge.store(type_, ctypes.addressof(words), self._values[name])

    def take_coverage(self) -> dict[str, bytes]:
        taken = {symbol: hits.raw for symbol, hits in self._hits.items() if hits[0] != b"\0"}
        for symbol, hits in taken.items():
            self._hits[symbol].raw = bytes(len(hits))
        return {s: b"" if self._routine(s).notes_calls else hits for s, hits in taken.items()}

    # ---- Stacks ----

    def stack(self) -> Iterator[Position]:
        """Another thread sees the calls as they were when fuel last ran out."""
        is_own = self._thread == threading.get_ident()
        return self._positions(self._places() if is_own else self._latest_places)

    def bookmark(self) -> Callable[[], Iterable[Position]]:
        positions = list(self.stack())
        return lambda: positions

    def failed_stack(self, error: BaseException) -> list[Position]:
        return self._failure[1] if self._failure and self._failure[0] is error else []

    def _places(self) -> bytes:
        machine = self._process.machine
        return ctypes.string_at(
            machine.sites, machine.top + 8 - machine.sites if machine.top else 0
        )

    def _positions(self, places: bytes) -> Iterator[Position]:
        sites = filter(None, map(self._sites.get, memoryview(places).cast("Q")[::-1]))
        return (
            Position(s.symbol, s.span, dict)
            for s in sites
            if s.symbol and not s.symbol.startswith(ENTRY)
        )


def _filled(data: Any, operands: Sequence[Any]) -> Any:
    if type(data) is tuple:
        return tuple([_filled(part, operands) for part in data])
    return operands[data.position] if isinstance(data, Hole) else data
