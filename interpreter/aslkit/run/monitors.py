"""What instrumented code reports to. `lower.probes` makes the calls."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import attrs

from aslkit.backends.protocol import Services
from aslkit.build.routines import Routine
from aslkit.diagnostics import Code, Diagnostic, Frame, Location, Note
from aslkit.fault import Span
from aslkit.run.stack import Activation, describe_stack
from aslkit.values.definedness import Marked, Marks, Origin

if TYPE_CHECKING:
    from aslkit.run.engine import Engine


class Observer:
    """Hears what code compiled with `Options.observed` does. The library's code is silent.

    `Engine.stack` says where the run is. An exception from a method ends the run.
    """

    def called(self) -> None:
        """A subprogram has been entered."""

    def returned(self, result: Any) -> None:
        """It is being left. The result is None for a procedure, and if it did not return."""

    def statement(self) -> None:
        """A statement is about to run."""

    def wrote(self, name: str, value: Any) -> None:
        """A statement has assigned to all or part of a global, which now has this value."""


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
    def __init__(self, engine: Engine) -> None:
        self.observer: Observer | None = None
        self.origins: dict[str, Routine] = {}
        """Code that the engine has left behind, and that marks may still name."""
        self._engine = engine
        self._is_muted = False
        self._writes: dict[str, tuple[Any, Callable[[], Iterator[Activation]]]] = {}
        self._uses: dict[tuple[tuple[str, Span], Origin], UndefinedUse] = {}
        self._latest: dict[tuple[str, Span], Marks] = {}
        """What each place last used, which is in `_uses` already."""

    def services(self) -> Services:
        return {
            "on_call": self._on_call,
            "on_return": self._on_return,
            "on_statement": self._on_statement,
            "on_write": self._on_write,
            "use": self._use,
        }

    def forget(self) -> None:
        self._engine.take_coverage()
        self._writes.clear()
        self.take_undefined_uses()

    @contextmanager
    def muted(self) -> Iterator[None]:
        """For evaluation that is the tool's doing and not the program's."""
        was_muted, self._is_muted = self._is_muted, True
        try:
            yield
        finally:
            self._is_muted = was_muted

    def take_undefined_uses(self) -> list[UndefinedUse]:
        """Each pair of a use and an origin since last time, once."""
        taken = list(self._uses.values())
        self._uses.clear()
        self._latest.clear()
        return taken

    def last_write(self, name: str) -> Write | None:
        if name not in self._writes:
            return None
        value, stack = self._writes[name]
        return Write(name, value, describe_stack(list(stack())))

    def _on_call(self) -> None:
        if self.observer and not self._is_muted:
            self.observer.called()

    def _on_return(self, result: Any) -> None:
        if self.observer and not self._is_muted:
            self.observer.returned(result)

    def _on_statement(self) -> None:
        if self.observer and not self._is_muted:
            self.observer.statement()

    def _on_write(self, name: str, value: Any) -> None:
        if self._is_muted:
            return
        if self.observer:
            self.observer.wrote(name, value)
        if name in self._engine.options.watched:
            self._writes[name] = value, self._engine.bookmark()

    def _use(self, inputs: Iterable[Any], value: Any, use: str, place: tuple[str, Span]) -> Any:
        latest = self._latest.get(place)
        for each in inputs:
            if type(each) is Marked and each.marks is not latest:
                self._note_use(use, place, each.marks)
        return value

    def _note_use(self, use: str, place: tuple[str, Span], marks: Marks) -> None:
        if self._is_muted:
            return
        self._latest[place] = marks
        for origin in [origin for origin in marks if (place, origin) not in self._uses]:
            symbol, span, name = origin
            maker = self._engine.routines.get(symbol) or self.origins.get(symbol)
            if maker and (stack := list(self._engine.stack())):
                stack[0] = attrs.evolve(stack[0], span=place[1])
                declared = maker.layer.locate(maker.member, span)
                self._uses[place, origin] = UndefinedUse(use, describe_stack(stack), name, declared)
