"""Records what the user has done and seen, for `:undo` and `:export`."""

from __future__ import annotations

from itertools import takewhile

import attrs

from aslkit.inspection import Snapshot
from aslkit_tools.evaluation.model import LoadedModel


@attrs.frozen
class Transcript:
    """ASL that repeats an input, and that asserts what the user saw of it."""

    declarations: tuple[str, ...] = ()
    statements: tuple[str, ...] = ()
    asserts: bool = False

    def __add__(self, later: Transcript) -> Transcript:
        declarations = tuple(dict.fromkeys(self.declarations + later.declarations))
        return Transcript(
            declarations, self.statements + later.statements, self.asserts or later.asserts
        )

    @classmethod
    def asserting(cls, claims: list[str]) -> Transcript:
        return cls((), tuple(f"assert {claim};" for claim in claims), bool(claims))


@attrs.frozen(eq=False)
class Step:
    text: str
    before: Snapshot
    model: LoadedModel
    """The one in use before."""
    transcript: Transcript
    has_effect: bool = True
    """Undo passes over a step that only looked."""
    starts_afresh: bool = False


@attrs.define
class Journal:
    steps: list[Step] = attrs.Factory(list)

    def add_sight(self, transcript: Transcript) -> None:
        """Something that a command showed of the state that the last step left."""
        if self.steps:
            last = self.steps[-1]
            self.steps[-1] = attrs.evolve(last, transcript=last.transcript + transcript)

    def take_back(self) -> Step | None:
        """Forget the last step that had an effect, and those after it."""
        for position in reversed(range(len(self.steps))):
            if (step := self.steps[position]).has_effect:
                del self.steps[position:]
                return step
        return None

    def since_reset(self) -> list[Step]:
        return list(takewhile(lambda step: not step.starts_afresh, reversed(self.steps)))[::-1]

    def transcript(self) -> Transcript:
        return sum([step.transcript for step in self.since_reset()], Transcript())
