"""Makes the program that a mutant describes, in memory. It runs in a worker."""

from __future__ import annotations

import attrs

from aslkit import Program, Source, inspection
from aslkit_tools.workers.jobs import Mutant


def mutated(model: Program, mutant: Mutant) -> Program:
    """Raises `StaticError` if the result is not well typed."""
    subprogram = inspection.declaration_of(model, mutant.symbol) if mutant.symbol else None
    # Under another profile, the symbol may be that of a patch.
    if subprogram and subprogram.source.digest == mutant.source.digest:
        return inspection.with_body(model, subprogram, mutant.text)

    def edited(source: Source) -> Source:
        if (source.name, source.digest, source.first_line) != mutant.source:
            return source
        text = source.text[: mutant.start] + mutant.text + source.text[mutant.end :]
        return attrs.evolve(source, text=text)

    recipe = inspection.recipe(model)
    return Program.load(
        map(edited, recipe.sources),
        patches=map(edited, recipe.patches),
        config=dict(recipe.config),
        cache=inspection.context(model).cache,
    )
