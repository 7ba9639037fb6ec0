"""Decides which tests meet which mutants, and in what order."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from functools import cache
from itertools import islice

import attrs

from aslkit.inspection import Declaration, digest
from aslkit_tools.coverage.code import Function, Mask
from aslkit_tools.coverage.measurement import Measurement
from aslkit_tools.loading import Listener
from aslkit_tools.mutation.candidates import Candidate, Candidates
from aslkit_tools.mutation.initialisers import Initialisers
from aslkit_tools.mutation.trials import Question, Trial, Trials, VerdictStore
from aslkit_tools.project import Unit
from aslkit_tools.workers.jobs import Executor, Mutant


class Fate(StrEnum):
    KILLED = "killed"
    SURVIVED = "survived"
    UNREACHED = "unreached"
    """No passing test runs it, so it survives too."""


@attrs.frozen
class Judged:
    unit: Unit
    candidate: Candidate
    fate: Fate
    reaching_tests: int
    killer: str | None


@attrs.frozen
class Sample:
    size: int
    seed: int


class Campaign:
    def __init__(
        self,
        measurement: Measurement,
        executor: Executor,
        journal: VerdictStore,
        listener: Listener,
    ) -> None:
        self._measurement = measurement
        self._listener = listener
        self._candidates = Candidates(measurement)
        self._initialisers = Initialisers(measurement)
        self._kills: dict[Declaration, Counter[str]] = defaultdict(Counter)
        self._tests_at = cache(self._find_tests_at)
        self.trials = Trials(measurement, executor, journal, cache(self.mutant))

    def judge(
        self, units: Sequence[Unit], is_wanted: Callable[[Candidate], bool], sample: Sample | None
    ) -> list[Judged]:
        """The well-typed mutants, in the order of the units and of their files."""
        owners: dict[Candidate, Unit] = {}
        with self._listener.working("Finding mutants", len(units)) as meter:
            for unit in units:
                owners |= dict.fromkeys(filter(is_wanted, self._candidates.of_unit(unit)), unit)
                meter.done += 1
        size, waiting = len(owners), iter(owners)
        if sample:
            size = sample.size
            waiting = iter(sorted(owners, key=lambda each: digest(str(sample.seed), each.id)))
        judged: dict[Candidate, Judged] = {}
        # Only a trial shows that a mutant is ill typed, and a sample then needs another.
        while batch := set(islice(waiting, size - len(judged))):
            judged |= self._judge({each: owners[each] for each in owners if each in batch})
        return [judged[each] for each in owners if each in judged]

    def sensitive_links(
        self, judged: Sequence[Judged], units: Sequence[Unit]
    ) -> dict[str, list[str]]:
        """For each unit's id, its linked tests that fail when its code is mutated.

        Scoring stops at a mutant's first kill, so the other tests have yet to show what they catch.
        """
        killed: dict[str, list[Candidate]] = defaultdict(list)
        for each in judged:
            killed[each.unit.id] += [each.candidate] if each.fate is Fate.KILLED else []
        links = {}
        for unit in units:
            linked = [test.id for test in self._measurement.ownership.linked(unit)]
            tests = [test for test in linked if test in self._measurement.passed]
            mutants = [*killed[unit.id], *self._candidates.of_handlers(unit, tests)]
            for test in tests:
                if met := [each for each in mutants if test in self._reaching(each)]:
                    links[unit.id, test] = Question(self._surest_first(met, test))
        self._count_steps({test for _, test in links})
        self._answer("Grading links", list(links.values()))
        sensitive: dict[str, list[str]] = {unit.id: [] for unit in units}
        for (identity, test), question in links.items():
            sensitive[identity] += [test] if question.kill else []
        return sensitive

    def _judge(self, owners: Mapping[Candidate, Unit]) -> dict[Candidate, Judged]:
        self._count_steps(
            set[str]().union(*(self._reaching(c) or self._bystanders(c) for c in owners))
        )
        questions = {each: Question(self._likeliest_first(each, owners[each])) for each in owners}
        self._answer("Mutating", list(questions.values()))
        judged = {}
        for candidate, question in questions.items():
            killer = question.kill and question.kill[1]
            tests = len(self._reaching(candidate)) or int(bool(killer))
            fate = Fate.KILLED if killer else Fate.SURVIVED if tests else Fate.UNREACHED
            if killer or candidate not in self.trials.ill_typed:
                judged[candidate] = Judged(owners[candidate], candidate, fate, tests, killer)
        return judged

    def _count_steps(self, tests: set[str]) -> None:
        with self._listener.working(
            "Counting steps", len(tests - self.trials.steps.keys())
        ) as meter:
            for _ in self.trials.count_steps(tests):
                meter.done += 1

    def _answer(self, label: str, questions: Sequence[Question]) -> None:
        def answered(question: Question) -> None:
            meter.done += 1
            if question.kill and (test := question.kill[1]):
                self._kills[question.kill[0].declaration][test] += 1

        with self._listener.working(label, len(questions)) as meter:
            self.trials.answer(questions, answered)

    def _likeliest_first(self, candidate: Candidate, unit: Unit) -> Iterator[Trial]:
        """Tests that take the edited arm, that kill its neighbours, or that name its unit."""
        untried, function = set(self._reaching(candidate)), candidate.function
        if not untried:
            yield from ((candidate, test) for test in [None, *self._bystanders(candidate)])
        in_arm = self._measurement.reach.tests_in(function, candidate.branch) if function else ()
        linked = {test.id for test in self._measurement.ownership.linked(unit)}
        kills, steps = self._kills[candidate.declaration], self.trials.steps

        def rank(test: str) -> tuple[object, ...]:
            return test not in in_arm, -kills[test], test not in linked, steps[test], test

        if untried:
            untried.remove(first := min(untried, key=rank))
            yield candidate, first
        # The rest are drawn in a later round, by when the neighbours have had their first.
        yield from ((candidate, test) for test in sorted(untried, key=rank))

    def _surest_first(self, mutants: Iterable[Candidate], test: str) -> Iterator[Trial]:
        """Those that it is known to kill, then the others, from the quickest to compile."""
        by_length = sorted(mutants, key=lambda each: each.declaration.member.length)
        trials: list[Trial] = [(mutant, test) for mutant in by_length]
        yield from sorted(trials, key=lambda trial: trial not in self.trials.verdicts)

    def tests_met(self, candidate: Candidate) -> set[str]:
        return {*self._reaching(candidate), *self._bystanders(candidate)}

    def _reaching(self, candidate: Candidate) -> frozenset[str]:
        return self._tests_at(candidate.name, candidate.function, candidate.site)

    def _bystanders(self, candidate: Candidate) -> list[str]:
        return self._initialisers.bystanders(candidate.name, candidate.function is not None)

    def mutant(self, candidate: Candidate) -> Mutant:
        return candidate.mutant(
            is_evaluated_early=self._initialisers.is_checked_with(candidate.name)
        )

    def _find_tests_at(self, name: str, function: Function | None, site: Mask) -> frozenset[str]:
        tests = self._initialisers.tests_using(name, function is not None)
        if function:
            tests = tests | self._measurement.reach.tests_in(function, site)
        return frozenset(tests & self._measurement.passed.keys())
