"""Finds the faults that a model records in a global variable instead of failing."""

from __future__ import annotations

from collections.abc import Callable, Iterator

import attrs

from aslkit import inspection
from aslkit.inspection import Engine, Session, Snapshot, Value
from aslkit_tools.project import Specification
from aslkit_tools.results import last_writes
from aslkit_tools.run_options import REPLAY_SECONDS
from aslkit_tools.workers.jobs import Explanation


@attrs.frozen
class RecordedFault:
    name: str
    value: Value
    callers: tuple[str, ...]
    """Innermost first."""
    explanation: Explanation


class Faults:
    """Follows the globals that the settings name under `explain`. The engine must watch them."""

    def __init__(self, spec: Specification, initial: Session) -> None:
        self._spec = spec
        values = initial.snapshot().state.values
        self._initial = {name: values[name] for name in spec.explained_globals if name in values}

    def recorded(
        self, session: Session, start: Snapshot, action: Callable[[Session], object]
    ) -> Iterator[RecordedFault]:
        """Each that the action wrote when run from `start`, and left other than it began."""

        def rerun(engine: Engine) -> None:
            engine.resume(start.program, start.state)
            (again := Session(engine)).restore(start)
            action(again)

        for name, initial in self._initial.items():
            write = session.engine.monitors.last_write(name)
            if write is not None and write.value != initial:
                callers = tuple(each.function for each in write.stack if each.function != "<input>")
                conditions = inspection.explain_write(session.engine, name, rerun, REPLAY_SECONDS)
                explanation = last_writes.with_clauses(conditions, write.stack, self._spec)
                yield RecordedFault(name, session.read(name), callers, explanation)
