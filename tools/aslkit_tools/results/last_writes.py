"""Words the last writes to the globals that hold faults, and why they were made."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import dropwhile

import attrs

from aslkit import Diagnostic
from aslkit.inspection import Condition, Frame, Note, render
from aslkit_tools.project import Specification
from aslkit_tools.workers.jobs import Explanation, LastWrite

_MOST_CLAUSES = 8


def with_clauses(
    conditions: tuple[Condition, ...], stack: Sequence[Frame], spec: Specification
) -> Explanation:
    """Frames within the guard are left out: they belong to whatever records every fault."""
    guard = conditions[-1].function if conditions else None
    callers = dropwhile(lambda frame: frame.function != guard, stack)
    for place in [*(each.location for each in conditions), *(each.location for each in callers)]:
        if clauses := [each for each in spec.clauses if place and each.path == place.file]:
            return Explanation(conditions, clauses[0].unit, tuple(each.id for each in clauses))
    return Explanation(conditions)


def notes(explanation: Explanation) -> Iterator[Note]:
    for number, each in enumerate(explanation.conditions):
        if number:
            yield Note(f"so {each.claim}, in {each.function}", attrs.evolve(each.location, text=""))
            continue
        yield Note(f"because {each.claim}, in {each.function}", each.location)
        yield from (Note(f"where {it.expression} is {it.value}") for it in each.operands)
    if clauses := explanation.clauses:
        more = ", ..." if len(clauses) > _MOST_CLAUSES else ""
        yield Note(
            f"see the clauses of {explanation.unit}: {', '.join(clauses[:_MOST_CLAUSES])}{more}"
        )


def as_diagnostic(write: LastWrite) -> Diagnostic:
    """A carrier for the note and the stack, so that whatever moves paths can move these too."""
    place = write.stack[0].location if write.stack else None
    note = Note(f"the last write to `{write.name}` made it {write.value}", place)
    return Diagnostic("", "", notes=(note, *notes(write.explanation)), stack=write.stack)


def in_full(carrier: Diagnostic, *, colour: bool = False) -> str:
    """The note, its excerpt and the stack: all but the carrier's empty headline."""
    return render(carrier, colour=colour).partition("\n")[2]
