"""Loads generated Python on demand and runs it. Python's frames end here.

Running code records nothing about where it is: each piece has a table from its lines to ASL spans.
"""

from __future__ import annotations

import sys
import threading
import time
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import repeat
from operator import length_hint
from types import CodeType, FrameType, TracebackType
from typing import TYPE_CHECKING, Any, NamedTuple

from aslkit.backends.protocol import Finder, Position, Services
from aslkit.backends.python.namespace import new_namespace
from aslkit.backends.python.ownership import Owned
from aslkit.build.context import building
from aslkit.options import Options

if TYPE_CHECKING:
    from aslkit.build.routines import Routine
    from aslkit.ir.nodes import Function

_FILE = "<asl "


class Compiled(NamedTuple):
    pieces: tuple[CodeType, ...]
    spans: tuple[bytes, ...]
    """For each piece, the start and end of the ASL behind each line."""
    parameters: tuple[str, ...]


def compiled(function: Function, options: Options) -> Compiled:
    """Tracebacks will show piece `n` as the file `<asl symbol n>`."""
    from aslkit.backends.python.functions import pieces

    with building(), warnings.catch_warnings(action="ignore", category=SyntaxWarning):
        emitted = pieces(function, options)
        # `optimize=0` keeps `assert` whatever flags Python runs with.
        code = [
            compile("\n".join(p.lines), f"{_FILE}{function.symbol} {n}>", "exec", 0, True, 0)
            for n, p in enumerate(emitted)
        ]
    spans = [piece.spans.tobytes() for piece in emitted]
    return Compiled(tuple(code), tuple(spans), tuple([each.name for each in function.parameters]))


def code_of(routine: Routine) -> Compiled:
    return Compiled(
        *routine.cached("python", lambda: (*compiled(routine.lowered(), routine.options),))
    )


class _Keys(dict[str, str]):
    """Where each global that has a value stands in the namespace."""

    def __missing__(self, name: str) -> str:
        return self.setdefault(name, sys.intern(f"g_{name}"))


class PythonBackend:
    """See `protocol.Backend`."""

    def __init__(self, find: Finder, services: Services, *, carries_marks: bool = False) -> None:
        self.loaded: dict[str, Compiled] = {}
        """Every symbol that has been called."""
        self._seconds_loading = 0.0
        self._granted = 0
        self._find = find
        self._thread = threading.get_ident()
        self._globals = _Keys()
        self._owned: list[Owned] = []
        self._hits: dict[str, bytearray] = {}
        self._called: list[str] = []
        self._set_aside: dict[str, Any] = {}
        self._namespace = new_namespace(self._load, carries_marks=carries_marks)
        self._namespace |= {**services, "first_call": self._hits.__setitem__}
        self._namespace |= {"spend": self._spend, "steps_taken": lambda: self._granted - self.fuel}
        self.fuel = 0

    @property
    def fuel(self) -> int:
        """Code takes a step from an iterator, which costs half as much as counting down."""
        return length_hint(self._namespace["fuel"]) + self._overdraft

    @fuel.setter
    def fuel(self, amount: int) -> None:
        self._namespace["fuel"], self._overdraft = repeat(None, amount), min(amount, 0)

    def _spend(self, steps: int) -> None:
        self.fuel = left = self.fuel - steps
        if left < 0:
            self.fuel = self._namespace["refuel"](left)
            self._granted += self.fuel - left

    def clock(self) -> float:
        """This thread's seconds, less those that went in loading code."""
        return time.thread_time() - self._seconds_loading

    def call(self, symbol: str, arguments: Sequence[Any]) -> Any:
        self._thread = threading.get_ident()
        return (self._namespace.get(symbol) or self._load(symbol))(*arguments)

    def prepared(self, code: Compiled, symbol: str) -> Callable[..., Any]:
        """A function that no other code calls, and that stacks leave out."""
        self._define(code)
        function: Callable[..., Any] = self._namespace.pop(symbol)
        return function

    # ---- State ----

    def read(self) -> dict[str, Any]:
        self._disown()
        values = map(self._namespace.__getitem__, self._globals.values())
        return dict(zip(self._globals, values, strict=True))

    def write(self, values: Mapping[str, Any]) -> None:
        self._disown()
        keys = map(self._globals.__getitem__, values)
        self._namespace.update(zip(keys, values.values(), strict=True))

    def bind(self, symbol: str, function: Callable[..., Any]) -> None:
        self._namespace[symbol] = function

    def forget(self, symbols: Iterable[str], names: Iterable[str]) -> None:
        """Code leaves its names behind, or CPython would have to look up each global afresh."""
        for name in self._globals.keys() & names:
            del self._namespace[self._globals.pop(name)]
        for symbol in symbols:
            self._set_aside.pop(symbol, None)
            for piece in self.loaded.pop(symbol).pieces if symbol in self.loaded else ():
                for name in piece.co_names:
                    if name.startswith(symbol):
                        self._namespace[name] = partial(self._load_and_call, name)

    def take_coverage(self) -> dict[str, bytes]:
        taken = {symbol: bytes(hits) for symbol, hits in self._hits.items()}
        for hits in self._hits.values():
            hits[:] = bytes(len(hits))
        self._hits.clear()
        # A function that is set aside reaches the loader at its next call, which notes that.
        called, self._called = self._called, []
        self._set_aside |= {symbol: self._namespace.pop(symbol) for symbol in called}
        return dict.fromkeys(called, b"") | taken

    def _disown(self) -> None:
        for owned in filter(None, self._owned):
            owned.clear()

    def _load(self, name: str) -> Any:
        namespace = self._namespace
        if name.startswith("o_g_"):
            self._owned.append(namespace.setdefault(name, {}))
        elif name.startswith("g_0"):
            namespace[name] = 0
        elif name in self._set_aside:
            namespace[name] = self._set_aside.pop(name)
            self._called.append(name)
        else:
            routine, started = self._find(name), time.thread_time()
            self.loaded[name] = code_of(routine)
            self._seconds_loading += time.thread_time() - started
            self._define(self.loaded[name])
            if routine.notes_calls:
                self._called.append(name)
        return namespace[name]

    def _load_and_call(self, symbol: str, *arguments: Any) -> Any:
        """In `F(F(x))`, the inner call has loaded it already."""
        function = self._namespace[symbol] if symbol in self.loaded else self._load(symbol)
        return function(*arguments)

    def _define(self, code: Compiled) -> None:
        for piece in code.pieces:
            exec(piece, self._namespace)

    # ---- Stacks ----

    def stack(self) -> Iterator[Position]:
        is_own = self._thread == threading.get_ident()
        top = sys._getframe() if is_own else sys._current_frames().get(self._thread)
        return self._positions((frame, frame.f_lineno) for frame in _generated_frames(top))

    def bookmark(self) -> Callable[[], Iterable[Position]]:
        """Finding a frame's line searches its whole function, so only offsets are noted."""
        offsets = [(frame, frame.f_lasti) for frame in _generated_frames(sys._getframe())]
        return lambda: self._positions((frame, _line_at(frame, at)) for frame, at in offsets)

    def failed_stack(self, error: BaseException) -> list[Position]:
        places = _places(error.__traceback__)
        if isinstance(error, AssertionError) and not (places and _is_generated(places[0][0])):
            return []
        return list(self._positions(place for place in places if _is_generated(place[0])))

    def _positions(self, places: Iterable[tuple[FrameType, int]]) -> Iterator[Position]:
        called_a_part = False
        for frame, line in places:
            _, symbol, piece = frame.f_code.co_filename[:-1].split()
            if symbol in self.loaded and not called_a_part:
                spans = memoryview(self.loaded[symbol].spans[int(piece)]).cast("I")
                span = spans[2 * line - 2], spans[2 * line - 1]
                yield Position(symbol, span, partial(_variables, frame))
            called_a_part = piece != "0"


def _variables(frame: FrameType) -> dict[str, Any]:
    variables = frame.f_locals
    return {k[2:]: v for k, v in variables.get("frame", variables).items() if k[:2] == "v_"}


def _is_generated(frame: FrameType) -> bool:
    return frame.f_code.co_filename.startswith(_FILE)


def _generated_frames(frame: FrameType | None) -> Iterator[FrameType]:
    while frame is not None:
        if _is_generated(frame):
            yield frame
        frame = frame.f_back


def _line_at(frame: FrameType, offset: int) -> int:
    lines = frame.f_code.co_lines()
    return next((line or 1 for start, end, line in lines if start <= offset < end), 1)


def _places(traceback: TracebackType | None) -> list[tuple[FrameType, int]]:
    """Innermost first."""
    places: list[tuple[FrameType, int]] = []
    while traceback:
        # Raising an exception again adds its frame a second time; the first raise is the cause.
        if places and places[-1][0] is traceback.tb_frame:
            places.pop()
        places.append((traceback.tb_frame, traceback.tb_lineno))
        traceback = traceback.tb_next
    return places[::-1]
