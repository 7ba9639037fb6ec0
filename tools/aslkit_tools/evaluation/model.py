"""A specification's model, loaded as the command line asks."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import attrs

from aslkit import Program, Source, inspection
from aslkit.run.session import Session
from aslkit_tools import project, shipped
from aslkit_tools.cli import loading, loose
from aslkit_tools.console import output
from aslkit_tools.isa.encodings import Encodings
from aslkit_tools.project import Assembly, Specification
from aslkit_tools.project.layout import GENERATED_UNIT

if TYPE_CHECKING:
    from aslkit_tools.tiles import Description


@attrs.frozen(eq=False)
class Model:
    spec: Specification
    assembly: Assembly
    program: Program

    @classmethod
    def load(cls, spec: Specification, args: Namespace, *, allow_stale: bool = False) -> Model:
        assembly = loading.assemble(spec, args, allow_stale=allow_stale)
        if assembly.stale:
            output.show_diagnostics(loading.located([assembly.stale], spec))
        return cls(spec, assembly, loose.load_model(args, spec, assembly))

    def find_again(self, args: Namespace) -> Specification:
        """The specification as its files are now."""
        spec = project.find(self.spec.root, args.settings)
        return spec.including(shipped.libraries_for(args.patch))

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
        return [*loose.validators_for(self.assembly, sources), *sources]

    def provide_validators(self, session: Session, source: Source) -> None:
        """Input reaches generated functions as a test does."""
        program = session.engine.program
        reached = loose.validators_for(self.assembly, [source])
        if missing := [each for each in reached if each not in inspection.recipe(program).sources]:
            session.switch_to(program.extend(missing))
