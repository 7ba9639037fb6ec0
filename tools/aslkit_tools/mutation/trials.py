"""Runs tests against mutants, and keeps their verdicts in the cache so that a run can resume."""

from __future__ import annotations

import time
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from enum import StrEnum
from functools import cache
from itertools import count
from pathlib import Path

import attrs

from aslkit import Cache
from aslkit.inspection import digest, fingerprint_of_code
from aslkit_tools.coverage.measurement import Measurement
from aslkit_tools.mutation.candidates import Candidate
from aslkit_tools.workers.jobs import (
    UNLIMITED_STEPS,
    Cause,
    Executor,
    ExecutorError,
    Job,
    ModelRef,
    Mutant,
    Outcome,
    Probes,
    Status,
)

_TIMES_MORE_STEPS = 10
_SPARE_STEPS = 10_000
_GROWTH = 8
"""Each round gives a question this many times more trials. Most need only the first."""
_ATTEMPTS = 2
_KIND = "trials"
_SAVE_SECONDS = 2.0


class TrialVerdict(StrEnum):
    KILLED = "killed"
    SURVIVED = "survived"
    ILL_TYPED = "ill-typed"


Trial = tuple[Candidate, str | None]
"""A mutant and a test's id. Without a test, the mutant is only type-checked."""


@attrs.define(eq=False)
class Question:
    """Does any of these trials end in a kill?"""

    trials: Iterator[Trial]
    """Drawn as late as can be, so that their order can profit from earlier answers."""
    kill: Trial | None = None
    is_exhausted: bool = False

    @property
    def is_open(self) -> bool:
        return self.kill is None and not self.is_exhausted


class Trials:
    def __init__(
        self,
        measurement: Measurement,
        executor: Executor,
        journal: VerdictStore,
        mutant_of: Callable[[Candidate], Mutant],
    ) -> None:
        counted = [(id, measurement.results[test]) for id, test in measurement.passed.items()]
        self.steps = {id: result.outcome.steps for id, result in counted if result.outcome.steps}
        """What each test takes without a mutant."""
        self.verdicts: dict[Trial, TrialVerdict] = {}
        self.ill_typed: set[Candidate] = set()
        self.run_count = 0
        self._measurement = measurement
        self._executor = executor
        self._journal = journal
        self._mutant_of = mutant_of
        self._job_of = cache(self._limited)
        self._texts = measurement.schedule.texts

    def count_steps(self, ids: Collection[str]) -> Iterator[str]:
        """It comes before any trial of these tests, and yields each that it had to run."""
        tests = [id for id in sorted(ids) if id not in self.steps]
        for job, outcome in self._executor.run(map(self._limited, tests), self._texts):
            if outcome.status is not Status.PASSED:
                reason = outcome.diagnostics[0].message
                raise ExecutorError(f"{job.id} passed once, but not when run again: {reason}")
            self.steps[job.id] = outcome.steps
            yield job.id

    def answer(self, questions: Sequence[Question], answered: Callable[[Question], None]) -> None:
        """`answered` hears of each question once, as soon as its answer is certain."""
        untold = dict.fromkeys(questions)

        def tell(question: Question) -> None:
            if untold.pop(question, False) is None:
                answered(question)

        try:
            for allowance in (_GROWTH**number for number in count()):
                if not untold:
                    return
                self._round(list(untold), allowance, tell)
        finally:
            self._journal.save()

    def _round(
        self, questions: list[Question], most: int, tell: Callable[[Question], None]
    ) -> None:
        asked: dict[str, tuple[Question, Trial]] = {}
        running: dict[Question, int] = defaultdict(int)

        def review(question: Question) -> None:
            if question.kill or (question.is_exhausted and not running[question]):
                tell(question)

        def jobs() -> Iterator[Job]:
            for question in questions:
                for trial, job in self._next_jobs(question, most):
                    asked[job.id] = question, trial
                    running[question] += 1
                    yield job
                review(question)

        for job, verdict in self._verdicts(jobs()):
            question, trial = asked.pop(job.id)
            running[question] -= 1
            self._record(question, trial, verdict)
            review(question)

    def _next_jobs(self, question: Question, most: int) -> Iterator[tuple[Trial, Job]]:
        while most and question.is_open:
            trial = next(question.trials, None)
            if trial is None:
                question.is_exhausted = True
            elif trial[0] not in self.ill_typed:
                job = self._job(*trial)
                if known := self.verdicts.get(trial) or self._journal.recall(job):
                    self._record(question, trial, TrialVerdict(known))
                else:
                    most -= 1
                    self.run_count += 1
                    yield trial, attrs.evolve(job, id=f"{job.id} {self.run_count}")

    def _record(self, question: Question, trial: Trial, verdict: TrialVerdict) -> None:
        self.verdicts[trial] = verdict
        if verdict is TrialVerdict.ILL_TYPED:
            self.ill_typed.add(trial[0])
        elif verdict is TrialVerdict.KILLED:
            question.kill = question.kill or trial

    def _verdicts(self, jobs: Iterable[Job]) -> Iterator[tuple[Job, TrialVerdict]]:
        """A worker's death says nothing of a mutant, so its job runs again."""
        for _ in range(_ATTEMPTS):
            lost = []
            for job, outcome in self._executor.run(jobs, self._texts):
                if verdict := _verdict(outcome):
                    if not _reached_a_limit(outcome):
                        self._journal.note(job, verdict)
                    yield job, verdict
                else:
                    lost.append((job, outcome.diagnostics[0].message))
            if not lost:
                return
            jobs = [job for job, _ in lost]
        job, reason = lost[0]
        raise ExecutorError(f"no verdict on the mutant {job.id.rpartition(' ')[0]}: {reason}")

    def _limited(self, test: str) -> Job:
        """Without a limit, until the test's own steps are known."""
        job = self._measurement.schedule.job(self._measurement.passed[test])
        steps = self.steps.get(test)
        budget = _TIMES_MORE_STEPS * steps + _SPARE_STEPS if steps else UNLIMITED_STEPS
        return attrs.evolve(job, probes=Probes(step_budget=budget))

    def _job(self, candidate: Candidate, test: str | None) -> Job:
        mutant = self._mutant_of(candidate)
        if test is not None:
            return attrs.evolve(self._job_of(test), id=f"{candidate.id} with {test}", mutant=mutant)
        check = self._measurement.schedule.check_of(candidate.declaration.layer)
        return attrs.evolve(check, id=candidate.id, mutant=mutant)


def _reached_a_limit(outcome: Outcome) -> bool:
    """Such a kill holds only for this run's limits, and for how busy the machine was."""
    return any(each.code in (Cause.TIMEOUT, Cause.MEMORY) for each in outcome.diagnostics)


def _verdict(outcome: Outcome) -> TrialVerdict | None:
    """Running out of steps, time or memory is a kill, and so is a test that no longer checks."""
    if outcome.status is Status.PASSED:
        return TrialVerdict.SURVIVED
    code = outcome.diagnostics[0].code
    if code in (Cause.CRASH, Cause.INTERNAL):
        return None
    return TrialVerdict.ILL_TYPED if code == Cause.MODEL else TrialVerdict.KILLED


class VerdictStore:
    """A verdict is filed under all that its job holds, so a new test costs only its own trials."""

    def __init__(self, cache: Cache, *, resumes: bool) -> None:
        self.reused = 0
        self._cache = cache
        self._resumes = resumes
        self._entries: dict[str, dict[str, str]] = {}
        self._unsaved: set[str] = set()
        self._saved_at = time.monotonic()

    def recall(self, job: Job) -> str | None:
        verdict = self._entry(job).get(_trial_key(job))
        self.reused += verdict is not None
        return verdict

    def note(self, job: Job, verdict: str) -> None:
        self._entry(job)[_trial_key(job)] = str(verdict)
        self._unsaved.add(_entry_key(job.model, job.mutant))
        if time.monotonic() - self._saved_at > _SAVE_SECONDS:
            self.save()

    def save(self) -> None:
        for key in self._unsaved:
            self._cache.put(_KIND, key, self._entries[key])
        self._unsaved.clear()
        self._saved_at = time.monotonic()

    def _entry(self, job: Job) -> dict[str, str]:
        key = _entry_key(job.model, job.mutant)
        if key not in self._entries:
            self._entries[key] = (self._cache.get(_KIND, key) if self._resumes else None) or {}
        return self._entries[key]


def _trial_key(job: Job) -> str:
    return digest(*(source.digest for source in job.sources))


@cache
def _entry_key(model: ModelRef, mutant: Mutant | None) -> str:
    return digest(_model_key(model), repr(mutant))


@cache
def _model_key(model: ModelRef) -> str:
    """No verdict that a timeout decided is kept, so the timeout is no part of the key."""
    timeless = attrs.evolve(model, options=attrs.evolve(model.options, timeout=0))
    return digest(fingerprint_of_code(Path(__file__).parents[1]), repr(timeless))
