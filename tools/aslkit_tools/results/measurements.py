"""Reads what `coverage` and `mutate` wrote, as far as traceability needs it."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

import attrs

from aslkit_tools.results import runs
from aslkit_tools.results.runs import Run
from aslkit_tools.results.stored import Format, field, items, optional

COVERAGE = Format("aslkit-coverage", 1, "coverage")
MUTATION = Format("aslkit-mutation", 1, "mutate")


@attrs.frozen
class UnitCoverage:
    executing_tests: frozenset[str]
    """Of the tests that name the unit or one of its clauses."""
    undeclared_tests: tuple[str, ...]
    ratios: Mapping[str, tuple[int, int]]
    """How many functions, statements and branches were covered, and how many there are."""
    lines: Mapping[int, str]
    """`covered`, `partial` or `missed`."""


@attrs.frozen
class Coverage:
    run: Run
    units: Mapping[str, UnitCoverage]
    vacuous_tests: frozenset[str]


@attrs.frozen
class Mutant:
    id: str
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
    sensitive_tests: frozenset[str]
    killed: int
    mutants: int


@attrs.frozen
class Mutation:
    run: Run
    """That of the tests without any mutant."""
    units: Mapping[str, UnitMutation]
    mutants: tuple[Mutant, ...]

    @cached_property
    def by_unit(self) -> dict[str, list[Mutant]]:
        groups: dict[str, list[Mutant]] = {}
        for mutant in self.mutants:
            groups.setdefault(mutant.unit, []).append(mutant)
        return groups


def read_coverage(path: Path) -> Coverage:
    """Raises `ResultsError`, or `OSError` if the file cannot be read. So does `read_mutation`."""

    def build(data: Mapping[str, Any]) -> Coverage:
        units = {field(row, "id", str): _unit_coverage(row) for row in items(data, "units", dict)}
        return Coverage(_run(data), units, frozenset(items(data, "vacuous_tests", str)))

    return COVERAGE.read(path, build)


def read_mutation(path: Path) -> Mutation:
    def build(data: Mapping[str, Any]) -> Mutation:
        units = {field(row, "id", str): _unit_mutation(row) for row in items(data, "units", dict)}
        return Mutation(_run(data), units, tuple(map(_mutant, items(data, "mutants", dict))))

    return MUTATION.read(path, build)


def _run(data: Mapping[str, Any]) -> Run:
    return runs.from_json(field(data, "run", dict))


def _unit_coverage(row: Mapping[str, Any]) -> UnitCoverage:
    ratios = {noun: field(row, noun, dict) for noun in ("functions", "statements", "branches")}
    states = ("covered", "partial", "missed")
    return UnitCoverage(
        frozenset(items(row, "executing_tests", str)),
        tuple(items(row, "undeclared_tests", str)),
        {noun: (field(it, "covered", int), field(it, "total", int)) for noun, it in ratios.items()},
        {line: state for state in states for line in items(row, f"{state}_lines", int)},
    )


def _mutant(row: Mapping[str, Any]) -> Mutant:
    keys = ("id", "unit", "declaration", "path", "kind", "status", "diff")
    texts = {key: field(row, key, str) for key in keys}
    return Mutant(line=field(row, "line", int), killed_by=optional(row, "killed_by", str), **texts)


def _unit_mutation(row: Mapping[str, Any]) -> UnitMutation:
    tests = frozenset(items(row, "sensitive_tests", str))
    return UnitMutation(tests, field(row, "killed", int), field(row, "mutants", int))
