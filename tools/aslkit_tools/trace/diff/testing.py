"""Words how well the edited lines are tested, from what `--changed` runs measured."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TypeVar

from aslkit_tools.errors import CommandError
from aslkit_tools.project import Specification
from aslkit_tools.results.measurements import Coverage, Mutation
from aslkit_tools.trace.diff.wording import Item, Quote, Section
from aslkit_tools.wording import count

Measured = TypeVar("Measured", Coverage, Mutation)


def require_current(measured: Measured, path: Path, spec: Specification, commit: str) -> Measured:
    command = "coverage" if isinstance(measured, Coverage) else "mutate"
    if measured.changed_since != commit:
        fault = f"is not about the edits since {commit[:12]}"
    elif measured.run.model_sha256 != spec.model_digest:
        fault = "is stale, since the model has changed"
    else:
        return measured
    raise CommandError(
        f"{path} {fault}: run `aslkit {command} --changed {commit[:12]} --json FILE`"
    )


def sections(
    spec: Specification, coverage: Coverage | None, mutation: Mutation | None, quote: Quote
) -> Iterator[Section]:
    if coverage:
        yield "Coverage of the edited lines", list(_coverage(spec, coverage, quote))
    if mutation:
        yield "Mutants of the edited lines", list(_mutation(mutation, quote))


def _coverage(spec: Specification, coverage: Coverage, quote: Quote) -> Iterator[Item]:
    failed = [quote(result.id) for result in coverage.run.tests if not result.passed]
    yield Item(f"{count(len(coverage.run.tests), 'test')} ran, and {len(failed):,} failed", failed)
    for unit in spec.units:
        if measured := coverage.units.get(unit.id):
            text = unit.text.split("\n")
            ratios = (f"{n:,} of {total:,} {noun}" for noun, (n, total) in measured.ratios.items())
            gaps = [
                f"line {line} is {'missed' if state == 'missed' else 'partly run'}: "
                + quote("".join(text[line - 1 : line]).strip())
                for line, state in sorted(measured.lines.items())
                if state != "covered"
            ]
            yield Item(f"{quote(unit.path)}: {', '.join(ratios)}", gaps)


def _mutation(mutation: Mutation, quote: Quote) -> Iterator[Item]:
    fates = Counter(mutant.status for mutant in mutation.mutants)
    yield Item(f"{fates['killed']:,} of {count(fates.total(), 'mutant')} killed")
    for mutant in mutation.mutants:
        if mutant.status != "killed":
            rows = mutant.diff.split("\n")[3:]
            edit = [quote(f"{row[0]} {row[1:].strip()}") for row in rows if row[:1] in ("-", "+")]
            yield Item(f"{mutant.status}: {quote(f'{mutant.path}:{mutant.line}')}", edit)
