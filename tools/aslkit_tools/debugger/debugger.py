"""Runs an input under observation, and pauses it where the user asks.

A pause is a call from inside the run. Going back ends the run, restores the state that it started
from, and runs it again unseen as far as an earlier count: runs are deterministic, and a snapshot
costs next to nothing.
"""

from __future__ import annotations

import io
import math
import sys
from collections.abc import Callable
from typing import Any, TypeVar

import attrs

from aslkit import AslError, DynamicError, Source
from aslkit.inspection import Activation, Observer, Session, Span, Value
from aslkit_tools.debugger import calls
from aslkit_tools.debugger.stops import Breakpoint, Stop, Watchpoint
from aslkit_tools.introspection import differences, literals

Result = TypeVar("Result")

_MOST_CHANGES_SHOWN = 8


@attrs.frozen
class Onward:
    """To the next statement that is within at most `depth` calls, or to a stop before that."""

    depth: float
    shows_result: bool = False


@attrs.frozen
class ToStatement:
    number: int


@attrs.frozen
class ToEvent:
    number: int


@attrs.frozen
class ToLastStop:
    """To the last breakpoint or watchpoint that is hit before an event."""

    before: float = math.inf


@attrs.frozen
class ToEnd:
    """To the failure or the last statement, or to some statements before that."""

    less: int = 0


Goal = Onward | ToStatement | ToEvent | ToLastStop | ToEnd

STEP, CONTINUE = Onward(math.inf), Onward(-1)


@attrs.frozen
class Pause:
    stack: list[Activation]
    reasons: list[str]
    depth: int
    statements_begun: int
    """Not counting one that is only about to begin."""
    event: int
    failure: DynamicError | None = None


class Leave(BaseException):
    """Ends the run from inside, past every ASL handler: for good, or to go again to a goal."""

    def __init__(self, goal: Goal | None = None) -> None:
        self.goal = goal


class Debugger(Observer):
    def __init__(self, session: Session, pause: Callable[[Pause], Goal]) -> None:
        self.stops: dict[int, Stop] = {}
        self._session, self._engine = session, session.engine
        self._ask = pause

    def run(
        self, action: Callable[[], Result], goal: Goal, follower: Observer | None = None
    ) -> Result:
        """Raises `Leave` if the user gives up, or goes on from a failure.

        The engine must be observed. The follower hears each event once, however often it is run.
        """
        engine, start = self._engine, self._session.snapshot()
        outer, self._output = engine.monitors.observer, engine.output
        self._follower, self._furthest = follower, 0
        self._places: dict[tuple[str, Span], tuple[str, int]] = {}
        engine.monitors.observer = self
        try:
            while True:
                try:
                    return self._attempt(action, goal)
                except Leave as leave:
                    if leave.goal is None:
                        raise
                    goal = leave.goal
                self._session.restore(start)
                engine.monitors.forget()
        finally:
            engine.monitors.observer, engine.output = outer, self._output

    def _attempt(self, action: Callable[[], Result], goal: Goal) -> Result:
        self._events = self._statements = self._depth = self._last_stop = 0
        self._entered: str | None = None
        self._remarks: list[str] = []
        self._watched: dict[int, Value | None] = {}
        self._aim(goal)
        try:
            result = action()
        except DynamicError as error:
            failure = error
        else:
            self._turn_back(has_failed=False)
            return result
        self._turn_back(has_failed=True)
        self._events += 1
        self._pause(self._engine.failed_stack, [], self._statements, failure)
        raise Leave

    def _turn_back(self, *, has_failed: bool) -> None:
        """Some goals can be placed only once the whole run has been seen."""
        match self._goal:
            case ToLastStop() if self._statements:
                raise Leave(self._last_stop_or_start())
            case ToEnd(less) if self._statements and (less or not has_failed):
                raise Leave(ToStatement(max(self._statements - less + has_failed, 1)))

    def _last_stop_or_start(self) -> Goal:
        return ToEvent(self._last_stop) if self._last_stop else ToStatement(1)

    def _aim(self, goal: Goal) -> None:
        """The user may have changed the stops since the last time."""
        self._goal = goal
        self._engine.output = self._output if isinstance(goal, Onward) else _Nowhere()
        heeded = {} if isinstance(goal, ToStatement | ToEnd) else self.stops
        self._quiet_until: float = 0
        """Until so many statements have begun, a replay has nothing to do but count."""
        if isinstance(goal, ToStatement):
            self._quiet_until = goal.number - 1
        elif isinstance(goal, ToEnd) and not self._follower:
            self._quiet_until = math.inf
        self._breaks: dict[object, list[tuple[int, Breakpoint]]] = {}
        self._watches = [(n, stop) for n, stop in heeded.items() if isinstance(stop, Watchpoint)]
        self._watched = {number: stop.read(self._session) for number, stop in self._watches}
        for number, stop in heeded.items():
            if isinstance(stop, Breakpoint):
                self._breaks.setdefault(stop.place, []).append((number, stop))

    # ---- What the run reports ----

    def called(self) -> None:
        self._depth += 1
        self._events += 1
        if self._statements < self._quiet_until:
            return
        if follower := self._note_event():
            follower.called()
        if self._breaks and (name := self._here().name) in self._breaks:
            self._entered = name

    def returned(self, result: Any) -> None:
        self._events += 1
        if self._statements < self._quiet_until:
            self._depth -= 1
            return
        if isinstance(sys.exception(), (Leave, KeyboardInterrupt)):
            return
        if follower := self._note_event():
            follower.returned(result)
        if self._entered:  # A body without statements has no better place to stop.
            self._arrive(self._breakpoints_hit(), self._statements)
        self._depth -= 1
        goal = self._goal
        is_awaited = isinstance(goal, Onward) and goal.shows_result and goal.depth == self._depth
        if is_awaited and not sys.exception():
            call = calls.call_in(self._engine)
            if not self._remarks and (value := call.result(result)):
                self._remarks = f"{call.name} returned {literals.laid_out(value)}".split("\n")

    def statement(self) -> None:
        self._events += 1
        self._statements += 1
        if self._statements <= self._quiet_until:
            return
        self._note_event()
        goal = self._goal
        is_goal = (
            self._depth <= goal.depth
            if isinstance(goal, Onward)
            else isinstance(goal, ToStatement) and goal.number == self._statements
        )
        hits = self._breakpoints_hit() if self._breaks else []
        if is_goal:
            self._pause(list(self._engine.stack()), hits, self._statements - 1)
        elif hits:
            self._arrive(hits, self._statements - 1)

    def wrote(self, name: str, value: Any) -> None:
        self._events += 1
        if follower := self._note_event():
            follower.wrote(name, value)
        if self._watches:
            self._arrive(self._watchpoints_hit(name), self._statements)

    def _note_event(self) -> Observer | None:
        """Gives the follower, if the event is new to it."""
        if isinstance(self._goal, ToLastStop) and self._events >= self._goal.before:
            raise Leave(self._last_stop_or_start())
        if self._events <= self._furthest:
            return None
        self._furthest = self._events
        return self._follower

    # ---- Stopping ----

    def _arrive(self, hits: list[str], statements_begun: int) -> None:
        if hits:
            self._last_stop = self._events
            if isinstance(self._goal, Onward) or self._goal == ToEvent(self._events):
                self._pause(list(self._engine.stack()), hits, statements_begun)

    def _pause(
        self,
        stack: list[Activation],
        hits: list[str],
        statements_begun: int,
        failure: DynamicError | None = None,
    ) -> None:
        reasons, self._remarks = self._remarks + hits, []
        self._engine.output = self._output
        goal = self._ask(
            Pause(stack, reasons, self._depth, statements_begun, self._events, failure)
        )
        if not isinstance(goal, Onward):
            raise Leave(goal)
        self._aim(goal)

    def _breakpoints_hit(self) -> list[str]:
        candidates = self._breaks.get(self._line(), [])
        if entered := self._entered:
            self._entered = None
            candidates = self._breaks.get(entered, []) + candidates
        hits = []
        for number, stop in candidates:
            try:
                if stop.condition is None or self._holds(stop.condition):
                    hits.append(f"Breakpoint {number}")
            except AslError as error:
                reason = error.diagnostics[0].message
                hits.append(f"Breakpoint {number}: its condition failed: {reason}")
        return hits

    def _holds(self, condition: str) -> bool:
        source = Source("<condition>", f"if {condition} then TRUE else FALSE")
        value = self._session.inspect(source, self._here())
        return bool(value and value.python)

    def _watchpoints_hit(self, name: str) -> list[str]:
        hits = []
        for number, stop in self._watches:
            if stop.globals is None or name in stop.globals:
                old, new = self._watched[number], stop.read(self._session)
                self._watched[number] = new
                hits += [f"Watchpoint {number}: {line}" for line in _changes(stop, old, new)]
        return hits

    def _line(self) -> tuple[str, int]:
        here = self._here()
        key = here.routine.symbol, here.span
        if key not in self._places:
            location = here.locate()
            self._places[key] = location.file, location.line
        return self._places[key]

    def _here(self) -> Activation:
        return next(self._engine.stack())


def _changes(stop: Watchpoint, old: Value | None, new: Value | None) -> list[str]:
    if old and new and old.form == new.form:
        found = differences.between(stop.expression, old.raw, new.raw, new.form)
        return differences.first_lines(found, _MOST_CHANGES_SHOWN)
    return [f"{stop.expression}: {old or 'no value'} -> {new or 'no value'}"] if old or new else []


class _Nowhere(io.StringIO):
    def write(self, text: str) -> int:
        return len(text)
