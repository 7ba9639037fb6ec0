"""What instrumented code reports to. `compile.probes` emits the calls."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from types import FrameType
from typing import Any, NoReturn

import attrs

from aslkit.diagnostics import Code, Diagnostic, Frame, Location, Note
from aslkit.run.stack import (
    Bookmark,
    Loaded,
    activations,
    bookmark,
    describe_stack,
    positions_at,
    positions_from,
)
from aslkit.runtime.definedness import Marked, Origin
from aslkit.runtime.failure import At, Failure
from aslkit.runtime.namespace import Namespace


class Observer:
    """Hears what code compiled with `Options.observed` does. The library's code is silent.

    Each method is given the running Python frame: `Engine.stack` turns it into ASL's terms. An
    exception from a method ends the run.
    """

    def called(self, frame: FrameType) -> None:
        """A subprogram has been entered."""

    def returned(self, frame: FrameType, result: Any) -> None:
        """It is being left. The result is None for a procedure, and if it did not return."""

    def statement(self, frame: FrameType) -> None:
        """A statement is about to run."""

    def wrote(self, frame: FrameType, name: str) -> None:
        """A statement has assigned to all or part of a global."""


@attrs.frozen
class Write:
    """An assignment to a watched global."""

    name: str
    value: Any
    stack: tuple[Frame, ...]


@attrs.frozen
class UndefinedUse:
    use: str
    """`branch`, `index`, `loop bound`, `assertion` or `print`."""
    stack: tuple[Frame, ...]
    origin: str
    """The name of the storage, or `ARBITRARY`."""
    origin_location: Location

    @property
    def diagnostic(self) -> Diagnostic:
        cause = f"`{self.origin}` is declared here without an initial value"
        if self.origin == "ARBITRARY":
            cause = "the value comes from this `ARBITRARY`"
        return Diagnostic(
            Code.W_UNDEFINED,
            f"this {self.use} depends on a value that nothing wrote",
            self.stack[0].location,
            (Note(cause, self.origin_location),),
            stack=self.stack,
            severity="warning",
        )


class Monitors:
    def __init__(self, loaded: Mapping[str, Loaded]) -> None:
        self.observer: Observer | None = None
        self._loaded = loaded
        self._namespace: Namespace = {}
        self._is_muted = False
        self._hits: dict[str, bytearray] = {}
        self._called: list[str] = []
        self._set_aside: dict[str, Any] = {}
        self._writes: dict[str, tuple[Any, Bookmark]] = {}
        self._uses: dict[tuple[str, At | int, Origin], UndefinedUse] = {}

    def attach(self, namespace: Namespace) -> None:
        self._namespace, self._called, self._set_aside = namespace, [], {}
        namespace |= {
            "first_call": self._hits.__setitem__,
            "on_call": self._on_call,
            "on_return": self._on_return,
            "on_statement": self._on_statement,
            "on_write": self._on_write,
            "out_of_steps": _out_of_steps,
            "use": self._use,
        }

    def forget(self) -> None:
        self.take_coverage()
        self._writes.clear()
        self._uses.clear()

    @contextmanager
    def muted(self) -> Iterator[None]:
        """For evaluation that is the tool's doing and not the program's."""
        was_muted, self._is_muted = self._is_muted, True
        try:
            yield
        finally:
            self._is_muted = was_muted

    def take_coverage(self) -> dict[str, bytes]:
        """For each symbol called since last time, a byte for each slot: 1 if that was reached."""
        taken = {symbol: bytes(hits) for symbol, hits in self._hits.items()}
        for hits in self._hits.values():
            hits[:] = bytes(len(hits))
        self._hits.clear()
        called, self._called = self._called, []
        self._set_aside |= {symbol: self._namespace.pop(symbol) for symbol in called}
        return dict.fromkeys(called, b"") | taken

    def note_call(self, symbol: str) -> None:
        """Taking the coverage sets the function aside, so that its next call reaches the loader."""
        self._called.append(symbol)

    def put_back(self, symbol: str) -> bool:
        """Whether the symbol that the namespace lacks was only set aside."""
        if symbol not in self._set_aside:
            return False
        self._namespace[symbol] = self._set_aside.pop(symbol)
        self.note_call(symbol)
        return True

    def take_undefined_uses(self) -> list[UndefinedUse]:
        """Each pair of a use and an origin since last time, once."""
        taken = list(self._uses.values())
        self._uses.clear()
        return taken

    def last_write(self, name: str) -> Write | None:
        if name not in self._writes:
            return None
        value, marked = self._writes[name]
        return Write(name, value, describe_stack(activations(positions_at(marked), self._loaded)))

    def _on_call(self) -> None:
        if self.observer and not self._is_muted:
            self.observer.called(sys._getframe(1))

    def _on_return(self, result: Any) -> None:
        if self.observer and not self._is_muted:
            self.observer.returned(sys._getframe(1), result)

    def _on_statement(self) -> None:
        if self.observer and not self._is_muted:
            self.observer.statement(sys._getframe(1))

    def _on_write(self, name: str) -> None:
        if self._is_muted:
            return
        if self.observer:
            self.observer.wrote(sys._getframe(1), name)
        if name in self._namespace["watched"]:
            self._writes[name] = self._namespace[f"g_{name}"], bookmark(sys._getframe(1))

    def _use(self, marked: Marked, use: str, at: At) -> Any:
        frame = sys._getframe(1)
        for origin in () if self._is_muted else marked.marks:
            key = frame.f_code.co_filename, at or frame.f_lineno, origin
            if key not in self._uses and origin[0] in self._loaded:
                self._uses[key] = self._describe_use(frame, use, at, origin)
        return marked.value

    def _describe_use(self, frame: FrameType, use: str, at: At, origin: Origin) -> UndefinedUse:
        stack = activations(positions_from(frame), self._loaded)
        stack[0] = attrs.evolve(stack[0], span=at or stack[0].span)
        symbol, span, name = origin
        layer, number, _ = self._loaded[symbol]
        declared = layer.locate(layer.member(number), span)
        return UndefinedUse(use, describe_stack(stack), name, declared)


def _out_of_steps() -> NoReturn:
    raise Failure(Code.DE_STEPS, "the budget of steps is used up")
