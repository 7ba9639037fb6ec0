"""Turns tests into jobs, and their outcomes into results."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import chain

import attrs

from aslkit import Cache, Diagnostic, Program, Source, StaticError, inspection
from aslkit.build.layer import Layer
from aslkit_tools import undefined
from aslkit_tools.project import Assembly, Specification, Test
from aslkit_tools.results.runs import FileHash, Result
from aslkit_tools.workers.jobs import (
    DEFAULT_TIMEOUT_SECONDS,
    Cause,
    Executor,
    Job,
    Model,
    Outcome,
    Probes,
    Status,
    Texts,
)

_Patches = tuple[Source, ...]

_MOST_MODEL_ERRORS = 5
"""In the result of each test that they stop, and there can be thousands of those."""


@attrs.frozen
class Conditions:
    """What the user asks of every test in a run."""

    patches: _Patches = ()
    config: Mapping[str, str] = attrs.field(factory=dict)
    seed: int | None = None
    timeout: float = DEFAULT_TIMEOUT_SECONDS
    expected_failures: Collection[str] = frozenset()
    check_only: bool = False
    definedness: str | None = None
    """`warn` or `error`, to report the uses of values that nothing wrote."""
    covers: bool = False


class Schedule:
    """Making one checks the model, once for each profile, so that workers find it in the cache."""

    def __init__(
        self,
        spec: Specification,
        assembly: Assembly,
        tests: Sequence[Test],
        conditions: Conditions,
        cache: Cache,
    ) -> None:
        self._spec = spec
        self._assembly = assembly
        self._tests = tests
        self._conditions = conditions
        self._probes = Probes(
            spec.explained_globals,
            conditions.covers,
            tracks_definedness=conditions.definedness is not None,
        )
        self.texts = Texts()
        self.programs: dict[_Patches, Program] = {}
        """For each profile whose model has no errors."""
        self._models: dict[_Patches, Model] = {}
        self._errors: dict[_Patches, tuple[Diagnostic, ...]] = {}
        for profile in dict.fromkeys(test.patches for test in tests if not test.problem):
            try:
                self._models[profile] = self._checked_model(profile, cache)
            except StaticError as error:
                self._errors[profile] = error.diagnostics
        self.model_errors = tuple(dict.fromkeys(chain(*self._errors.values())))

    def run(
        self, executor: Executor, only: Sequence[Test] | None = None, noted: Collection[str] = ()
    ) -> Iterator[tuple[Test, Result]]:
        """Every test, or `only` those of them, once, as it ends.

        The outcomes of the tests whose paths are `noted` name the subprograms that ran.
        """
        runnable = {}
        for test in self._tests if only is None else only:
            if test.problem:
                yield test, self._result(test, Outcome(Status.ERROR, (test.problem,)))
            elif test.patches not in self._models:
                errors = self._errors[test.patches][:_MOST_MODEL_ERRORS]
                refusal = Diagnostic(Cause.MODEL, "the model has errors")
                outcome = Outcome(Status.ERROR, (refusal, *errors))
                yield test, self._result(test, outcome)
            else:
                runnable[test.id] = test
        jobs = (self.job(test, notes_calls=test.path in noted) for test in runnable.values())
        for job, outcome in executor.run(jobs, self.texts):
            yield runnable[job.id], self._result(runnable[job.id], outcome)

    def job(self, test: Test, *, notes_calls: bool = False) -> Job:
        sources = self.texts.add(self._assembly.sources_for(test))
        timeout, check_only = self._conditions.timeout, self._conditions.check_only
        probes = attrs.evolve(self._probes, notes_calls=True) if notes_calls else self._probes
        return Job(test.id, self._models[test.patches], sources, timeout, check_only, probes)

    def check_of(self, layer: Layer) -> Job:
        """A job that adds nothing to the model which has this layer, and only checks it."""
        profile = next(
            p for p, program in self.programs.items() if layer in inspection.layers(program)
        )
        return Job("", self._models[profile], (), self._conditions.timeout, check_only=True)

    def _checked_model(self, profile: _Patches, cache: Cache) -> Model:
        sources, patches = self._assembly.model, (*profile, *self._conditions.patches)
        config, seed = self._conditions.config, self._conditions.seed
        self.programs[profile] = Program.load(sources, patches=patches, config=config, cache=cache)
        return Model(self.texts.add(sources), self.texts.add(patches), tuple(config.items()), seed)

    def _result(self, test: Test, outcome: Outcome) -> Result:
        expected_failure = test.id in self._conditions.expected_failures
        diagnostics = outcome.diagnostics
        if expected_failure and outcome.status is Status.PASSED:
            message = "the test passes, but is listed as an expected failure"
            diagnostics = (Diagnostic(Cause.UNEXPECTED_PASS, message),)
        if diagnostics:
            placed = tuple(
                attrs.evolve(each, location=each.location or test.location) for each in diagnostics
            )
            outcome = attrs.evolve(outcome, diagnostics=placed)
        patches = tuple(FileHash(p.name, self._spec.tree.sha256(p.name)) for p in test.patches)
        file = FileHash(test.path, test.sha256)
        uses = self._judged_uses(outcome)
        return Result(test.id, file, outcome, test.profile, patches, expected_failure, uses)

    def _judged_uses(self, outcome: Outcome) -> tuple[Diagnostic, ...]:
        mode, waivers = self._conditions.definedness, self._spec.settings.allow_undefined
        return tuple(undefined.judge(outcome.undefined_uses, mode, waivers)) if mode else ()
