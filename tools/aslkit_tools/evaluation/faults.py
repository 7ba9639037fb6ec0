"""Finds the faults that a model records in a global variable instead of failing."""

from __future__ import annotations

from collections.abc import Iterator

import attrs

from aslkit.inspection import Session, Value
from aslkit_tools.project import Specification


@attrs.frozen
class RecordedFault:
    name: str
    value: Value
    callers: tuple[str, ...]
    """Innermost first."""


class Faults:
    """Follows the globals that the settings name under `explain`. The engine must watch them."""

    def __init__(self, spec: Specification, initial: Session) -> None:
        values = initial.snapshot().state.values
        self._initial = {name: values[name] for name in spec.explained_globals if name in values}

    def recorded(self, session: Session) -> Iterator[RecordedFault]:
        """Each that the last run wrote, and left other than it began."""
        for name, initial in self._initial.items():
            write = session.engine.monitors.last_write(name)
            if write is not None and write.value != initial:
                callers = tuple(each.function for each in write.stack if each.function != "<input>")
                yield RecordedFault(name, session.read(name), callers)
