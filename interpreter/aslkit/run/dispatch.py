"""Chooses the back end for each call, and moves the state to it.

With `auto`, a call starts in Python. Once it has taken as long as compiling it would, it starts
again natively from the state that it had at first. Runs are deterministic, so the second goes the
way of the first, and what the first printed or asked of Python functions is not repeated.
"""

from __future__ import annotations

import sys
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import chain
from math import inf
from random import Random
from typing import TYPE_CHECKING, Any

import attrs

from aslkit.backends.protocol import Backend, Finder, Position, Services
from aslkit.backends.python.backend import PythonBackend
from aslkit.cache import Cache
from aslkit.options import BackendChoice, BackendError, Options
from aslkit.run.budget import Budget

if TYPE_CHECKING:
    from aslkit.backends.c.backend import NativeBackend

_PATIENCE = 0.25
"""Seconds of Python before a compiler is even thought of."""
_WORTH_CROSSING = 0.0002
"""Calls shorter than this gain nothing, however many there are: crossing to C costs as much."""
_MOST_ANSWERS = 1 << 20


class _TooSlow(BaseException):
    """Leaves the Python run, past every ASL handler."""


@attrs.define
class _Attempt:
    """A call in Python that may yet be run again."""

    symbol: str
    started: float
    """On the Python back end's clock, and earlier by what the symbol's other calls took."""
    deadline: float
    answers: deque[Any]


class Dispatcher:
    def __init__(
        self,
        find: Finder,
        services: Services,
        options: Options,
        store: Cache,
        random: Random | None,
    ) -> None:
        self.budget = Budget()
        self._find, self._options, self._store, self._random = find, options, store, random
        self._services = {**services, "refuel": self._refuel}
        for name in ("write", "write_debug"):
            self._services[name] = self._once(services[name])
        self.python = PythonBackend(find, self._services, carries_marks=options.tracks_definedness)
        self.active: Backend = self.python
        """It has the state."""
        self._native: NativeBackend | None = None
        self._bound: dict[str, Callable[..., Any]] = {}
        self._is_running = False
        self._attempt: _Attempt | None = None
        self._left_at: list[Position] = []
        self._replayed: deque[Any] = deque()
        self._spent: dict[str, float] = defaultdict(float)
        self._is_long: dict[str, bool] = {}
        self._stays_in_python = options.observed or options.tracks_definedness

    def call(self, symbol: str, arguments: Sequence[Any], choice: BackendChoice) -> Any:
        if self._is_running:  # A bound function calls back, and may change the state.
            self._attempt, outer = None, self.active
            try:
                return self.use(self.python).call(symbol, arguments)
            finally:
                self.use(outer)
        self._is_running = True
        try:
            if choice == "native":
                return self.use(self._native_backend()).call(symbol, arguments)
            if choice == "python" or self._stays_in_python:
                return self.use(self.python).call(symbol, arguments)
            if self._native and self._native.is_complete(symbol):  # No compiler can fail it.
                return self.use(self._native).call(symbol, arguments)
            return self._auto(symbol, arguments)
        finally:
            self._is_running, self._attempt, self._left_at = False, None, []
            self._replayed.clear()

    def use(self, backend: Backend) -> Backend:
        if backend is not self.active:
            backend.write(self.active.read())
            backend.fuel, self.active = self.active.fuel, backend
        return backend

    def stack(self) -> Iterator[Position]:
        """Until native code has caught up, a call that left Python is where it was then."""
        positions = self.active.stack()
        return (
            chain([first], positions) if (first := next(positions, None)) else iter(self._left_at)
        )

    def write(self, values: Mapping[str, Any]) -> None:
        self._attempt = None
        self.active.write(values)

    def bind(self, symbol: str, function: Callable[..., Any]) -> None:
        self._bound[symbol] = self._once(function)
        for backend in self._backends():
            backend.bind(symbol, self._bound[symbol])

    def forget(self, symbols: Iterable[str], names: Iterable[str]) -> None:
        for backend in self._backends():
            backend.forget(symbols, names)
        for symbol in symbols:
            self._spent.pop(symbol, None)
            self._is_long.pop(symbol, None)

    def take_coverage(self) -> dict[str, bytes]:
        taken = self.python.take_coverage()
        for symbol, hits in self._native.take_coverage().items() if self._native else ():
            taken[symbol] = bytes(map(max, hits, taken.get(symbol, hits)))
        return taken

    @contextmanager
    def aside(self) -> Iterator[None]:
        """For work that puts everything back as it was."""
        attempt, steps = self._attempt, (self.budget.left, self.active.fuel)
        try:
            yield
        finally:
            self._attempt, (self.budget.left, self.active.fuel) = attempt, steps

    # ---- Going native ----

    def _auto(self, symbol: str, arguments: Sequence[Any]) -> Any:
        values, random = self.active.read(), self._random and self._random.getstate()
        steps = self.budget.left, self.active.fuel

        def rewind() -> None:
            self.active.write(values)
            self.budget.left, self.active.fuel = steps
            if self._random and random:
                self._random.setstate(random)

        answers: deque[Any] = deque()
        if not self._is_known_to_be_long(symbol):
            started = self.python.clock()
            self._attempt = _Attempt(symbol, started - self._spent[symbol], _PATIENCE, answers)
            try:
                return self.use(self.python).call(symbol, arguments)
            except _TooSlow:
                rewind()
            finally:
                if (spent := self.python.clock() - started) > _WORTH_CROSSING:
                    self._spent[symbol] += spent
            self._is_long[symbol] = True
            if reach := self._find(symbol).reach:
                self._store.put("long", reach, True)

        self._attempt, self._replayed = (
            _Attempt(symbol, 0.0, inf, answers),
            answers.copy(),
        )
        try:
            return self.use(self._native_backend()).call(symbol, arguments)
        except BackendError as error:
            if self._attempt is None:
                raise
            self._give_up(error)
            self._attempt, self._replayed = None, answers
            rewind()
            return self.use(self.python).call(symbol, arguments)

    def _is_known_to_be_long(self, symbol: str) -> bool:
        if symbol not in self._is_long:
            reach = self._find(symbol).reach
            self._is_long[symbol] = bool(reach and self._store.get("long", reach))
        return self._is_long[symbol]

    def _refuel(self, fuel: int) -> int:
        attempt = self._attempt
        if attempt and (spent := self.python.clock() - attempt.started) > attempt.deadline:
            try:
                attempt.deadline = self._native_backend().seconds_to_compile(attempt.symbol)
            except BackendError as error:
                self._give_up(error)
            if spent > attempt.deadline and self._attempt:
                self._left_at = list(self.python.stack())
                raise _TooSlow
        return self.budget.refuel(fuel)

    def _give_up(self, error: BackendError) -> None:
        self._stays_in_python, self._attempt = True, None
        _say_once(f"note: this run stays in Python, which is slower: {error}")

    def _once(self, effect: Callable[..., Any]) -> Callable[..., Any]:
        """What reaches outside the machine happens once, however often the call is run."""

        def recorded(*arguments: Any) -> Any:
            if self._replayed:
                return self._replayed.popleft()
            answer = effect(*arguments)
            if self._attempt:
                self._attempt.answers.append(answer)
                if len(self._attempt.answers) > _MOST_ANSWERS:
                    self._attempt = None
            return answer

        return recorded

    def _native_backend(self) -> NativeBackend:
        if self._options.observed or self._options.tracks_definedness:
            feature = "the debugger and traces" if self._options.observed else "definedness"
            raise BackendError(f"only the Python back end has {feature}: leave out `native`")
        if self._native is None:
            from aslkit.backends.c.backend import NativeBackend

            self._native = NativeBackend(
                self._find, self._services, self._store, self.python.loaded
            )
            for symbol, function in self._bound.items():
                self._native.bind(symbol, function)
        return self._native

    def _backends(self) -> list[Backend]:
        return [self.python, self._native] if self._native else [self.python]


@cache
def _say_once(note: str) -> None:
    print(note, file=sys.stderr)
