"""Words a failed test's last writes to the globals that explain failures."""

from __future__ import annotations

from aslkit import Diagnostic
from aslkit.inspection import Note, render
from aslkit_tools.workers.jobs import LastWrite


def as_diagnostic(write: LastWrite) -> Diagnostic:
    """A carrier for the note and the stack, so that whatever moves paths can move these too."""
    place = write.stack[0].location if write.stack else None
    note = Note(f"the last write to `{write.name}` made it {write.value}", place)
    return Diagnostic("", "", notes=(note,), stack=write.stack)


def in_full(carrier: Diagnostic, *, colour: bool = False) -> str:
    """The note, its excerpt and the stack: all but the carrier's empty headline."""
    return render(carrier, colour=colour).partition("\n")[2]
