"""A model that records a fault instead of failing would otherwise refuse in silence."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TextIO

import attrs

from aslkit.run.session import Session
from aslkit.run.values import Value
from aslkit_tools.console import output
from aslkit_tools.project import Specification

_MOST_CALLERS = 6


@attrs.frozen
class Fault:
    name: str
    value: Value
    callers: tuple[str, ...]
    """Innermost first."""

    def show(self, stream: TextIO) -> None:
        callers = list(self.callers)
        if len(callers) > _MOST_CALLERS:
            callers[_MOST_CALLERS - 1 : -1] = ["..."]
        lines = [output.paint(f"{self.name} is now {self.value}", output.YELLOW, stream)]
        if callers:
            lines.append(output.paint(f"  written in {' < '.join(callers)}", output.DIM, stream))
        print(*lines, sep="\n", file=stream, flush=True)


class Faults:
    """Follows the globals that the settings name under `explain`. The engine must watch them."""

    def __init__(self, spec: Specification, initial: Session) -> None:
        values = initial.snapshot().state.values
        self._initial = {name: values[name] for name in spec.explained_globals if name in values}

    def recorded(self, session: Session) -> Iterator[Fault]:
        """Each that the last run wrote, and left other than it began."""
        for name, initial in self._initial.items():
            write = session.engine.monitors.last_write(name)
            if write is not None and write.value != initial:
                callers = tuple(each.function for each in write.stack if each.function != "<input>")
                yield Fault(name, session.read(name), callers)
