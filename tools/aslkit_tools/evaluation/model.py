"""A specification's loaded model, with the encodings, tiles and validators that go with it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import attrs

from aslkit import Program, Source, inspection
from aslkit.inspection import Session
from aslkit_tools.isa.encodings import Encodings
from aslkit_tools.loading import Workspace
from aslkit_tools.project import Specification
from aslkit_tools.project.layouts import GENERATED_UNIT

if TYPE_CHECKING:
    from aslkit_tools.tiles import Description


@attrs.frozen(eq=False)
class LoadedModel:
    workspace: Workspace
    program: Program

    @classmethod
    def load(cls, workspace: Workspace) -> LoadedModel:
        if stale := workspace.assembly.stale:
            workspace.listener.diagnose([stale])
        return cls(workspace, workspace.load())

    @property
    def spec(self) -> Specification:
        return self.workspace.spec

    @property
    def sources(self) -> set[Source]:
        recipe = inspection.recipe(self.program)
        return {*recipe.sources, *recipe.patches}

    @cached_property
    def encodings(self) -> Encodings:
        return Encodings.of(self.spec.units)

    @cached_property
    def tiles(self) -> Description | None:
        """Raises `TileError` for a faulty description."""
        from aslkit_tools import tiles

        return tiles.describe(self.spec)

    def typed_in(self, extended: Program) -> list[Source]:
        """The declarations that inputs have added to this model."""
        added = inspection.recipe(extended).sources[len(inspection.recipe(self.program).sources) :]
        return [source for source in added if source.name != GENERATED_UNIT]

    def with_validators(self, sources: Sequence[Source]) -> list[Source]:
        return [*self.workspace.validators_for(sources), *sources]

    def provide_validators(self, session: Session, source: Source) -> None:
        """Input reaches generated functions as a test does."""
        program = session.engine.program
        reached = self.workspace.validators_for([source])
        if missing := [each for each in reached if each not in inspection.recipe(program).sources]:
            session.switch_to(program.extend(missing))
