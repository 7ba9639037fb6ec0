"""Where the type checker says that each name in the units is declared."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from aslkit import Cache, Source
from aslkit.inspection import Analyser, Occurrence, whole_declarations
from aslkit_tools.project import Specification, Unit


class Place(NamedTuple):
    unit: Unit
    line: int


Uses = dict[int, Sequence[Place]]
"""By offset in the text, once its lines end in line feeds. A name hidden by an error is absent."""


def uses_in(spec: Specification) -> dict[str, Uses]:
    """By each unit's text. Generated code is left out, so that consent changes no report."""
    declared: dict[Hashable, list[Place]] = defaultdict(list)
    found: dict[str, Uses] = defaultdict(dict)
    for unit, source, identity, (offset, _, declares, _) in _occurrences(spec):
        found[unit.text][offset] = () if declares else declared[identity]
        if declares:
            declared[identity].append(Place(unit, source.locate(offset, offset).line))
    return dict(found)


def _occurrences(spec: Specification) -> Iterator[tuple[Unit, Source, Hashable, Occurrence]]:
    analyser, units = Analyser(Cache.default()), (*spec.included_units, *spec.units)
    outlines = [analyser.outline(Source(u.path, u.text.replace("\r\n", "\n"))) for u in units]
    model = analyser.analyse([d for each in outlines for d in each], is_part=spec.has_generator)
    for unit, outline in zip(units, outlines, strict=True):
        for declaration in whole_declarations(outline):
            for each in model.occurrences(declaration):
                scope = (unit.path, declaration.start) if each.symbol.kind == "local" else None
                if not each.is_guess:
                    yield unit, declaration.source, (each.symbol, scope), each
