"""Where the type checker says that each name in the units is declared."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from pathlib import Path

from aslkit import Cache, Source
from aslkit.inspection import (
    Analyser,
    Occurrence,
    building,
    digest,
    fingerprint_of_code,
    whole_declarations,
)
from aslkit_tools.project import Specification, Unit

Place = tuple[str, int]
"""A unit's path, and a line."""
Uses = dict[int, Sequence[Place]]
"""By offset in the text, once its lines end in line feeds. A name hidden by an error is absent."""


def uses_in(spec: Specification) -> dict[str, Uses]:
    """By each unit's text. Generated code is left out, so that consent changes no report."""
    cache, units = Cache.default(), (*spec.included_units, *spec.units)
    # The analyser caches each declaration too, but not one that mentions generated code.
    code = fingerprint_of_code(Path(__file__).parent)
    key = digest(code, str(spec.has_generator), *(f"{it.path} {it.sha256}" for it in units))
    by_path: dict[str, Uses] | None = cache.get("uses", key)
    if by_path is None:
        with building():
            by_path = _resolved(_occurrences(Analyser(cache), units, spec.has_generator))
        cache.put("uses", key, by_path)
    return {unit.text: by_path[unit.path] for unit in units if unit.path in by_path}


def _resolved(occurrences: Iterable[tuple[Source, Hashable, Occurrence]]) -> dict[str, Uses]:
    declared: dict[Hashable, list[Place]] = defaultdict(list)
    found: dict[str, Uses] = defaultdict(dict)
    for source, identity, (offset, _, declares, _) in occurrences:
        found[source.name][offset] = () if declares else declared[identity]
        if declares:
            declared[identity].append((source.name, source.locate(offset, offset).line))
    return dict(found)


def _occurrences(
    analyser: Analyser, units: Sequence[Unit], is_part: bool
) -> Iterator[tuple[Source, Hashable, Occurrence]]:
    outlines = [analyser.outline(Source(u.path, u.text.replace("\r\n", "\n"))) for u in units]
    model = analyser.analyse([d for each in outlines for d in each], is_part=is_part)
    for unit, outline in zip(units, outlines, strict=True):
        for declaration in whole_declarations(outline):
            for each in model.occurrences(declaration):
                scope = (unit.path, declaration.start) if each.symbol.kind == "local" else None
                if not each.is_guess:
                    yield declaration.source, (each.symbol, scope), each
