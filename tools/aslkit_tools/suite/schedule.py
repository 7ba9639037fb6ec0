"""Turns tests into jobs, their outcomes into results, and the results into the record of a run."""

from __future__ import annotations

import time
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain

import attrs

from aslkit import Diagnostic, Program, Source, StaticError, inspection
from aslkit.inspection import Layer
from aslkit_tools.loading import Listener, Workspace
from aslkit_tools.project import Test
from aslkit_tools.project.revision import revision_of
from aslkit_tools.results import last_writes
from aslkit_tools.results.runs import FileHash, Result, Run, Shard
from aslkit_tools.workers.jobs import (
    UNLIMITED_STEPS,
    Cause,
    Executor,
    Job,
    LastWrite,
    ModelRef,
    Outcome,
    Probes,
    Status,
    Texts,
)

_Patches = tuple[Source, ...]

_MOST_MODEL_ERRORS = 5
"""In the result of each test that they stop, and there can be thousands of those."""


class TestListener(Listener):
    def test_ended(self, test: Test, result: Result) -> None: ...

    def run_ended(self, run: Run, interrupted: bool = False) -> None: ...


class Schedule:
    """Making one checks the model, once for each profile, so that workers find it in the cache."""

    def __init__(
        self,
        workspace: Workspace,
        tests: Sequence[Test],
        *,
        expected_failures: Collection[str] = (),
        check_only: bool = False,
        covers: bool = False,
        counts_steps: bool = False,
    ) -> None:
        self._workspace = workspace
        self._tests = tests
        self._spec, self._options = workspace.spec, workspace.options
        self._assembly = workspace.assembly
        self._expected_failures = expected_failures
        self._check_only = check_only
        self._probes = Probes(
            self._spec.explained_globals,
            covers,
            UNLIMITED_STEPS if counts_steps else None,
            tracks_definedness=self._options.definedness is not None,
        )
        self.texts = Texts()
        self.programs: dict[_Patches, Program] = {}
        """For each profile whose model has no errors."""
        self._models: dict[_Patches, ModelRef] = {}
        self._errors: dict[_Patches, tuple[Diagnostic, ...]] = {}
        profiles = [test.patches for test in tests if not test.problem]
        # Coverage of no test still has to know what there was to cover.
        for profile in dict.fromkeys([()] if covers and not tests else profiles):
            try:
                self._models[profile] = self._checked_model(profile)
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
        timeout, check_only = self._options.timeout, self._check_only
        probes = attrs.evolve(self._probes, notes_calls=True) if notes_calls else self._probes
        return Job(test.id, self._models[test.patches], sources, timeout, check_only, probes)

    def check_of(self, layer: Layer) -> Job:
        """A job that adds nothing to the model which has this layer, and only checks it."""
        profile = next(
            p for p, program in self.programs.items() if layer in inspection.layers(program)
        )
        return Job("", self._models[profile], (), self._options.timeout, check_only=True)

    def _checked_model(self, profile: _Patches) -> ModelRef:
        self.programs[profile] = self._workspace.load(profile)
        sources, patches = self._assembly.model, (*profile, *self._workspace.patches)
        return ModelRef(self.texts.add(sources), self.texts.add(patches), self._options)

    def _cited(self, write: LastWrite) -> LastWrite:
        cited = last_writes.with_clauses(write.explanation.conditions, write.stack, self._spec)
        return attrs.evolve(write, explanation=cited)

    def _result(self, test: Test, outcome: Outcome) -> Result:
        expected_failure = test.id in self._expected_failures
        diagnostics = outcome.diagnostics
        if expected_failure and outcome.status is Status.PASSED:
            message = "the test passes, but is listed as an expected failure"
            diagnostics = (Diagnostic(Cause.UNEXPECTED_PASS, message),)
        if diagnostics:
            # The errors that follow `Cause.MODEL` are the model's, wherever they are.
            own = diagnostics[:1] if diagnostics[0].code == Cause.MODEL else diagnostics
            placed = [attrs.evolve(each, location=each.location or test.location) for each in own]
            outcome = attrs.evolve(outcome, diagnostics=(*placed, *diagnostics[len(own) :]))
        if outcome.last_writes:
            outcome = attrs.evolve(
                outcome, last_writes=tuple(map(self._cited, outcome.last_writes))
            )
        patches = tuple(FileHash(p.name, self._spec.tree.sha256(p.name)) for p in test.patches)
        file = FileHash(test.path, test.sha256)
        uses = tuple(self._options.judge(outcome.undefined_uses, self._spec))
        return Result(test.id, file, outcome, test.profile, patches, expected_failure, uses)


class Recording:
    """Gathers results into a `Run`, which can be had at any moment, however the tests end."""

    def __init__(
        self,
        workspace: Workspace,
        tests: Sequence[Test],
        with_revision: bool,
        shard: Shard | None = None,
    ) -> None:
        self._workspace = workspace
        self._tests = tests
        self._shard = shard
        self._patches, patches = workspace.patch_hashes, workspace.request.patches
        self._revision = revision_of(workspace.spec, patches) if with_revision else None
        self.ended: dict[str, Result] = {}
        """By path."""

    def follow(
        self,
        results: Iterable[tuple[Test, Result]],
        listener: TestListener,
        exit_first: bool = False,
    ) -> None:
        with listener.working("Testing", len(self._tests)) as meter:
            for test, result in results:
                self.ended[test.path] = result
                meter.done += 1
                listener.test_ended(test, result)
                if exit_first and not result.as_expected:
                    break

    def run(self) -> Run:
        workspace, options, ended = self._workspace, self._workspace.options, self.ended
        return Run(
            workspace.assembly.digest,
            self._revision,
            self._patches,
            dict(options.config),
            options.seed,
            self._shard,
            tuple(ended[test.path] for test in self._tests if test.path in ended),
            tuple(test.id for test in self._tests if test.path not in ended),
            time.monotonic() - workspace.opened_at,
            options.definedness,
        )
