"""Reads what `coverage` and `mutate` wrote, as far as traceability needs it."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

import attrs

from aslkit_tools.grouping import grouped
from aslkit_tools.results.runs import Run, StoredRun
from aslkit_tools.results.stored import StoredFormat

COVERAGE = StoredFormat("aslkit-coverage", 1, "coverage")
MUTATION = StoredFormat("aslkit-mutation", 1, "mutate")


@attrs.frozen
class _Ratio:
    covered: int
    total: int


@attrs.frozen
class Sites:
    """The line of each function, statement or branch."""

    covered: tuple[int, ...]
    missed: tuple[int, ...]


@attrs.frozen
class UnitCoverage:
    id: str
    executing_tests: frozenset[str]
    """Of the tests that name the unit or one of its clauses."""
    undeclared_tests: tuple[str, ...]
    functions: _Ratio
    statements: _Ratio
    branches: _Ratio
    covered_lines: tuple[int, ...]
    partial_lines: tuple[int, ...]
    missed_lines: tuple[int, ...]
    sites: dict[str, Sites] = attrs.Factory(dict)
    """By the nouns of `ratios`. Release 1 wrote none."""

    @cached_property
    def ratios(self) -> Mapping[str, tuple[int, int]]:
        """How many functions, statements and branches were covered, and how many there are."""
        named = {
            "functions": self.functions,
            "statements": self.statements,
            "branches": self.branches,
        }
        return {noun: (it.covered, it.total) for noun, it in named.items()}

    @cached_property
    def lines(self) -> Mapping[int, str]:
        states = "covered", "partial", "missed"
        return {line: state for state in states for line in getattr(self, f"{state}_lines")}


@attrs.frozen
class Coverage:
    run: Run
    units: Mapping[str, UnitCoverage]
    vacuous_tests: frozenset[str]
    changed_since: str | None
    """A commit, if only the lines edited since then were measured."""


@attrs.frozen
class Mutant:
    unit: str
    declaration: str
    path: str
    line: int
    kind: str
    status: str
    killed_by: str | None
    diff: str


@attrs.frozen
class UnitMutation:
    id: str
    sensitive_tests: frozenset[str]
    killed: int
    mutants: int


@attrs.frozen
class Mutation:
    run: Run
    """That of the tests without any mutant."""
    units: Mapping[str, UnitMutation]
    mutants: tuple[Mutant, ...]
    changed_since: str | None

    @cached_property
    def by_unit(self) -> dict[str, list[Mutant]]:
        return grouped(self.mutants, lambda mutant: mutant.unit)


@attrs.frozen
class _StoredCoverage:
    run: StoredRun
    units: tuple[UnitCoverage, ...]
    vacuous_tests: frozenset[str]
    changed_since: str | None = None


@attrs.frozen
class _StoredMutation:
    run: StoredRun
    units: tuple[UnitMutation, ...]
    mutants: tuple[Mutant, ...]
    changed_since: str | None = None


def read_coverage(path: Path) -> Coverage:
    """Raises `ResultsError`, or `OSError` if the file cannot be read. So does `read_mutation`."""
    stored = COVERAGE.read(path, _StoredCoverage)
    units = {unit.id: unit for unit in stored.units}
    return Coverage(stored.run.run(), units, stored.vacuous_tests, stored.changed_since)


def read_mutation(path: Path) -> Mutation:
    stored = MUTATION.read(path, _StoredMutation)
    units = {unit.id: unit for unit in stored.units}
    return Mutation(stored.run.run(), units, stored.mutants, stored.changed_since)
