"""Runs the tests of a plan, or only type-checks them."""

from __future__ import annotations

from collections.abc import Sequence

import attrs

from aslkit import Diagnostic, StaticError
from aslkit_tools.loading.request import Listener, ModelRequest
from aslkit_tools.loading.workspace import Workspace, load_alone, load_on_model, open_for_files
from aslkit_tools.results.runs import Run
from aslkit_tools.suite import history
from aslkit_tools.suite.planning import Plan
from aslkit_tools.suite.schedule import Recording, Schedule, TestListener
from aslkit_tools.workers import executors
from aslkit_tools.workers.executors import WorkerOptions
from aslkit_tools.workers.jobs import Cause, Executor


def run_tests(plan: Plan, executor: Executor, listener: TestListener, is_local: bool) -> Run:
    """The listener gets the run however it ends. A local executor shares this machine's cache."""
    workspace, request, tests = plan.workspace, plan.request, plan.tests
    recording = Recording(workspace, tests, request.with_revision, request.shard)
    schedule = Schedule(workspace, tests, expected_failures=plan.expected_failures)
    listener.diagnose(schedule.model_errors)
    tracker = None if schedule.model_errors else plan.tracker
    noted = tracker.lacking_footprints() if tracker else ()
    interrupted = False
    try:
        recording.follow(schedule.run(executor, noted=noted), listener, request.exit_first)
    except KeyboardInterrupt:
        interrupted = True
        raise
    finally:
        run, cache = recording.run(), workspace.cache
        is_remembered = history.remember(cache, workspace.spec.root, run.tests)
        listener.run_ended(run, interrupted)
        if not is_remembered:
            listener.warn(f"cannot write to {cache.folder}, so --failed will go by an earlier run")
    if tracker:
        if is_local:
            tracker.read_ahead(test for test in tests if test.path in recording.ended)
        tracker.record(run.tests, noted)
    return run


@attrs.frozen
class Checked:
    diagnostics: Sequence[Diagnostic]
    is_stale: bool
    """Whether the generator failed, and its last good output was checked."""


def check(request: ModelRequest, listener: Listener, tests_on: WorkerOptions | None) -> Checked:
    """Type-checks the loose files, or else the model, and with `tests_on` each test too."""
    workspace = open_for_files(request, listener, allow_stale=True)
    stale = [warning] if workspace and (warning := workspace.assembly.stale) else []
    try:
        program, found = load_on_model(workspace) if workspace else load_alone(request, listener)
    except StaticError as error:
        return Checked([*stale, *error.diagnostics], bool(stale))
    of_tests = _check_tests(workspace, tests_on) if workspace and tests_on else ()
    return Checked(
        [*stale, *(found if request.files else program.warnings), *of_tests], bool(stale)
    )


def _check_tests(workspace: Workspace, workers: WorkerOptions) -> list[Diagnostic]:
    tests, listener, found = workspace.spec.tests, workspace.listener, {}
    with executors.open_executor(workers, listener.warn) as executor:
        schedule = Schedule(workspace, tests, check_only=True)
        with listener.working("Checking tests", len(tests)) as meter:
            for test, result in schedule.run(executor):
                found[test.path] = result.outcome.diagnostics
                meter.done += 1
    own = (each for test in tests for each in found[test.path] if each.code != Cause.MODEL)
    # Tests share generated functions, and would each repeat an error in one.
    return list(dict.fromkeys((*schedule.model_errors, *own)))
