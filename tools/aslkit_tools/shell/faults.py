"""A model that records a fault instead of failing would otherwise refuse in silence."""

from __future__ import annotations

from typing import TYPE_CHECKING

from aslkit.run.session import Session
from aslkit.run.values import Value
from aslkit_tools.cli import output
from aslkit_tools.shell import transcribing
from aslkit_tools.shell.journal import Transcript
from aslkit_tools.shell.model import Model

if TYPE_CHECKING:
    from aslkit_tools.shell.loop import Shell

_MOST_CALLERS = 6


class Faults:
    """Follows the globals that the settings name under `explain`."""

    def __init__(self, model: Model, initial: Session) -> None:
        values = initial.snapshot().state.values
        self._initial = {n: values[n] for n in model.spec.explained_globals if n in values}

    def announce(self, shell: Shell) -> Transcript:
        """Show each that the last run wrote and left other than it began, and who wrote it."""
        claims = []
        for name, initial in self._initial.items():
            write = shell.session.engine.monitors.last_write(name)
            if write is None or write.value == initial:
                continue
            value: Value = shell.session.read(name)
            callers = [frame.function for frame in write.stack if frame.function != "<input>"]
            if len(callers) > _MOST_CALLERS:
                callers[_MOST_CALLERS - 1 : -1] = ["..."]
            output.say(output.paint(f"{name} is now {value}", output.YELLOW))
            if callers:
                output.say(output.paint(f"  written in {' < '.join(callers)}", output.DIM))
            claims += transcribing.claims_about(name, value)
        return Transcript.asserting(claims)
