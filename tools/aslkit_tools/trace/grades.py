"""Grades each link from a test to a unit or a clause, by what running the test showed."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from enum import IntEnum
from functools import cached_property

import attrs

from aslkit_tools.project import Clause, Record, Test, Unit
from aslkit_tools.results.measurements import Coverage, Mutant, Mutation, UnitCoverage, UnitMutation
from aslkit_tools.results.runs import Run
from aslkit_tools.trace.graph import Graph, Link, Relation
from aslkit_tools.trace.results import Results, ResultState, join

_GRADED = (Relation.TESTS, Relation.RELATES_TO, Relation.VERIFIES)


class Grade(IntEnum):
    """Each implies those below it."""

    DECLARED = 0
    PASSED = 1
    EXECUTED = 2
    """The test ran the owner's code."""
    SENSITIVE = 3
    """It fails when that code is mutated."""

    def __str__(self) -> str:
        return self.name.lower()

    @property
    def option(self) -> str:
        """The one that gives the evidence for it."""
        return ("", "--results", "--coverage", "--mutation")[self]


@attrs.frozen
class Measured:
    coverage: Coverage | None = None
    mutations: Sequence[Mutation] = ()

    @property
    def runs(self) -> list[Run]:
        """Each measurement starts from a run of the tests, which has results of its own."""
        return [it.run for it in (self.coverage, *self.mutations) if it]


@attrs.frozen
class Freshness:
    """Which tests of a measured run are still as they were."""

    current: frozenset[str]
    stale: tuple[str, ...]
    differences: tuple[str, ...]


class Grades:
    """What a stale result showed counts for nothing."""

    def __init__(self, graph: Graph, results: Results, measured: Measured) -> None:
        self._graph = graph
        self._results = results
        self._coverage = [(it, self._freshness(it.run)) for it in [measured.coverage] if it]
        self._mutations = [(it, self._freshness(it.run)) for it in measured.mutations]
        runs = [*results.runs, *measured.runs]
        self._passed = set(join(graph.spec, runs, results.variant).having(ResultState.PASSED))
        evidence = (True, runs, self._coverage, self._mutations)
        self._can_show = {grade for grade, given in zip(Grade, evidence, strict=True) if given}

    @property
    def is_measured(self) -> bool:
        """Whether any link could be more than declared."""
        return Grade.PASSED in self._can_show

    @property
    def has_coverage(self) -> bool:
        """Whether any of it is about the files as they are now."""
        return any(freshness.current for _, freshness in self._coverage)

    @cached_property
    def unmeasured(self) -> list[Test]:
        """The tests that the coverage leaves out."""
        ran = {result.id for coverage, _ in self._coverage for result in coverage.run.tests}
        return [test for test in self._graph.spec.tests if self._coverage and test.id not in ran]

    @cached_property
    def is_outrun(self) -> bool:
        """Whether any of those has a result, so that a line which seems missed may have run."""
        return any(self._results.verdicts[test.id].current for test in self.unmeasured)

    @property
    def required(self) -> Grade | None:
        name = self._graph.spec.settings.required_grade
        return Grade[name.upper()] if name else None

    @property
    def can_judge(self) -> bool:
        """Whether the kind of evidence that shows the required grade was given."""
        return self.required in self._can_show

    @cached_property
    def links(self) -> dict[Link, Grade]:
        """Every link from a test to a unit or a clause."""
        graded = (link for link in self._graph.links if link.relation in _GRADED and link.target)
        return {link: self._grade(link) for link in graded}

    @property
    def counts(self) -> dict[Grade, int]:
        counted = Counter(self.links.values())
        return {grade: counted[grade] for grade in Grade}

    @property
    def telling_counts(self) -> dict[Grade, int]:
        """Less the grades that no evidence was given for, whose zero would read as a finding."""
        return {grade: count for grade, count in self.counts.items() if grade in self._can_show}

    @property
    def unexecuted_links(self) -> list[Link]:
        """Those whose test passes, and was measured to run none of its owner's code."""
        measured = {test for _, freshness in self._coverage for test in freshness.current}
        passed = (link for link, grade in self.links.items() if grade is Grade.PASSED)
        return [link for link in passed if link.source.id in measured]

    def best(self, record: Record) -> Grade | None:
        """A unit's or a clause's own grade. None if no test names it."""
        links = self._graph.links_to(record)
        return max((self.links[link] for link in links if link in self.links), default=None)

    def undeclared_tests(self, unit: Unit) -> list[str]:
        """Those that run its code, and name neither it nor one of its clauses."""
        return [
            test
            for coverage, freshness in self._coverage
            if unit.id in coverage.units
            for test in coverage.units[unit.id].undeclared_tests
            if test in freshness.current
        ]

    def undeclared_units(self, test: Test) -> list[Unit]:
        return self._undeclared_units.get(test.id, [])

    def is_vacuous(self, test: Test) -> bool:
        return any(
            test.id in it.vacuous_tests and test.id in fresh.current for it, fresh in self._coverage
        )

    def coverage_of(self, unit: Unit) -> UnitCoverage | None:
        return None if self.is_outrun else self._current_coverage(unit)

    def lines_of(self, unit: Unit) -> Mapping[int, str]:
        """How far each was run. More tests cannot make a covered line any less so."""
        lines = coverage.lines if (coverage := self._current_coverage(unit)) else {}
        return {n: it for n, it in lines.items() if it == "covered" or not self.is_outrun}

    def mutation_of(self, unit: Unit) -> UnitMutation | None:
        whole = (it.units.get(unit.id) for it, fresh in self._mutations if not fresh.stale)
        return next(filter(None, whole), None)

    def mutants_of(self, unit: Unit) -> list[Mutant]:
        """Those that `mutation_of` counts."""
        whole = (it for it, fresh in self._mutations if unit.id in it.units and not fresh.stale)
        return next((it.by_unit.get(unit.id, []) for it in whole), [])

    def staleness(self) -> Iterator[tuple[str, Freshness]]:
        """The measurements that are stale in part or whole, each with its noun."""
        yield from (("coverage", fresh) for _, fresh in self._coverage if fresh.stale)
        yield from (("mutation", fresh) for _, fresh in self._mutations if fresh.stale)

    @cached_property
    def _undeclared_units(self) -> dict[str, list[Unit]]:
        units: dict[str, list[Unit]] = {}
        for unit in self._graph.spec.units:
            for test in self.undeclared_tests(unit):
                units.setdefault(test, []).append(unit)
        return units

    def _current_coverage(self, unit: Unit) -> UnitCoverage | None:
        """Every test adds to the figures, so one that is stale spoils them. Likewise mutation."""
        whole = (it.units.get(unit.id) for it, fresh in self._coverage if not fresh.stale)
        return next(whole, None)

    def _grade(self, link: Link) -> Grade:
        assert link.target is not None
        test = link.source.id
        unit = link.target.unit if isinstance(link.target, Clause) else link.target.id
        if test not in self._passed:
            return Grade.DECLARED
        for mutation, freshness in self._mutations:
            mutated = mutation.units.get(unit)
            if mutated and test in mutated.sensitive_tests and test in freshness.current:
                return Grade.SENSITIVE
        for coverage, freshness in self._coverage:
            covered = coverage.units.get(unit)
            if covered and test in covered.executing_tests and test in freshness.current:
                return Grade.EXECUTED
        return Grade.PASSED

    def _freshness(self, run: Run) -> Freshness:
        joined = join(self._graph.spec, [run], self._results.variant)
        differences = {what for verdict in joined.verdicts.values() for what in verdict.differences}
        return Freshness(
            frozenset(id for id, verdict in joined.verdicts.items() if verdict.current),
            (*joined.having(ResultState.STALE), *joined.unplanned),
            tuple(sorted(differences | {"test"} if joined.unplanned else differences)),
        )
