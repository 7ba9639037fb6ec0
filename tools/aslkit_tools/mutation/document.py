"""Mutation as JSON. `docs/schemas/mutation.schema.json` describes it, and `trace` reads it."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import attrs

from aslkit_tools.mutation.campaign import Fate, Judged, Sample
from aslkit_tools.project import Unit
from aslkit_tools.results import runs
from aslkit_tools.results.measurements import MUTATION
from aslkit_tools.results.runs import Run

Row = dict[str, Any]


def to_json(
    units: Sequence[Unit],
    judged: Sequence[Judged],
    sensitive: Mapping[str, Sequence[str]],
    sample: Sample | None,
    run: Run,
) -> Row:
    by_unit = defaultdict(list)
    for each in judged:
        by_unit[each.unit.id].append(each)
    return {
        "format": MUTATION.name,
        "version": MUTATION.version,
        "sample": attrs.asdict(sample) if sample else None,
        "summary": _score(judged),
        "units": [
            {"id": unit.id, **_score(by_unit[unit.id]), "sensitive_tests": sensitive[unit.id]}
            for unit in units
        ],
        "mutants": [_mutant(each) for each in judged],
        "run": runs.to_json(run),
    }


def _score(judged: Iterable[Judged]) -> Row:
    fates = Counter(each.fate for each in judged)
    return {"mutants": fates.total(), **{str(fate): fates[fate] for fate in Fate}}


def _mutant(judged: Judged) -> Row:
    candidate = judged.candidate
    place = candidate.location
    return {
        "id": candidate.id,
        "unit": judged.unit.id,
        "declaration": candidate.name,
        "path": place.file,
        "line": place.line,
        "column": place.column,
        "kind": str(candidate.edit.kind),
        "status": str(judged.fate),
        "reaching_tests": judged.reaching_tests,
        "killed_by": judged.killer,
        "diff": candidate.diff(),
    }
