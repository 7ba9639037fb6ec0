"""Runs tests under coverage, and keeps what each one reached."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property

import attrs

from aslkit import StaticError
from aslkit_tools.coverage.code import ModelCode
from aslkit_tools.coverage.names import Names
from aslkit_tools.coverage.ownership import Ownership
from aslkit_tools.coverage.reach import Reach
from aslkit_tools.loading import Workspace
from aslkit_tools.project import Assembly, Specification, Test
from aslkit_tools.results.runs import Result, Run
from aslkit_tools.suite.schedule import Recording, Schedule, TestListener
from aslkit_tools.workers.jobs import Executor


class Measurement:
    """The schedule must ask for coverage, and have a model."""

    def __init__(self, spec: Specification, assembly: Assembly, schedule: Schedule) -> None:
        self.spec = spec
        self.schedule = schedule
        self.code = ModelCode(schedule.programs)
        self.reach = Reach(self.code)
        self.results: dict[Test, Result] = {}
        self._assembly = assembly

    def run(self, executor: Executor) -> Iterator[tuple[Test, Result]]:
        """Every test, once, as it ends."""
        for test, result in self.schedule.run(executor):
            self.reach.record(test.id, test.patches, result.outcome.hits)
            self.results[test] = attrs.evolve(result, outcome=attrs.evolve(result.outcome, hits={}))
            yield test, self.results[test]

    @cached_property
    def passed(self) -> dict[str, Test]:
        """By id."""
        return {test.id: test for test, result in self.results.items() if result.passed}

    @cached_property
    def names(self) -> Names:
        return Names(self.code, self._assembly)

    @cached_property
    def ownership(self) -> Ownership:
        return Ownership(self.spec, self.code, self.names, self.reach)


def measure(
    workspace: Workspace,
    tests: Sequence[Test],
    executor: Executor,
    listener: TestListener,
    with_revision: bool,
    *,
    counts_steps: bool = False,
) -> tuple[Measurement, Run]:
    """Raises `StaticError` if the model has errors."""
    recording = Recording(workspace, tests, with_revision)
    schedule = Schedule(workspace, tests, covers=True, counts_steps=counts_steps)
    if not schedule.programs or schedule.model_errors:
        raise StaticError(schedule.model_errors or [test.problem for test in tests if test.problem])
    measurement = Measurement(workspace.spec, workspace.assembly, schedule)
    recording.follow(measurement.run(executor), listener)
    run = recording.run()
    listener.run_ended(run)
    return measurement, run
