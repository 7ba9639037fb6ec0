"""Decides which tests a request is for, and runs them or only type-checks them."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

import attrs

from aslkit import Diagnostic, StaticError
from aslkit.inspection import Note
from aslkit_tools.errors import CommandError
from aslkit_tools.loading import Listener, ModelRequest, Workspace, load_files, open_for_files
from aslkit_tools.project import SpecificationError, Test
from aslkit_tools.results.runs import Run, Shard
from aslkit_tools.suite import history, selection
from aslkit_tools.suite.schedule import Recording, Schedule, TestListener
from aslkit_tools.wording import count
from aslkit_tools.workers import executors
from aslkit_tools.workers.executors import WorkerOptions
from aslkit_tools.workers.jobs import Cause, Executor

if TYPE_CHECKING:
    from aslkit_tools.impact.survey import Survey
    from aslkit_tools.impact.tracker import Tracker


@attrs.frozen
class TestRequest:
    model: ModelRequest
    selectors: tuple[str, ...] = ()
    related: bool = False
    ids_file: Path | None = None
    kinds: tuple[str, ...] = ()
    failed: bool = False
    changed: str | Literal[False] | None = False
    """Keeps the tests that edits since this revision can affect. None stands for HEAD."""
    shard: Shard | None = None
    expect_failures: Path | None = None
    exit_first: bool = False
    watch: bool = False
    with_revision: bool = False
    """Whether the record of the run names git's commit, which takes time to check."""


class Plan(NamedTuple):
    request: TestRequest
    workspace: Workspace
    chosen: list[Test]
    tests: list[Test]
    """Those of `chosen` that are to run."""
    expected_failures: Collection[str]
    tracker: Tracker | None
    """Only for the runs that use it or are worth its remembering."""


def list_tests(request: TestRequest, listener: Listener) -> list[Test]:
    if request.changed is False:
        return _chosen(request, Workspace.open(request.model, listener))
    return plan_tests(request, listener).tests


def plan_tests(request: TestRequest, listener: Listener, previous: Survey | None = None) -> Plan:
    """With `previous`, only the tests that edits since that state can affect are to run."""
    workspace = Workspace.open(request.model, listener)
    spec, listed = workspace.spec, request.expect_failures
    tests = chosen = _chosen(request, workspace)
    _ = workspace.patch_hashes  # A patch that cannot be read must not wait for the generator.
    expected = selection.read_ids(listed, spec) if listed else ()
    tracker = None
    if request.changed is not False or request.watch or len(chosen) == len(spec.test_files):
        from aslkit_tools.impact.tracker import Tracker

        tracker = Tracker(workspace)
        if previous or request.changed is not False:
            revision = None if request.changed is False else request.changed
            tests = _due(tracker, chosen, expected, previous, revision)
    return Plan(request, workspace, chosen, tests, expected, tracker)


def _chosen(request: TestRequest, workspace: Workspace) -> list[Test]:
    spec, selectors, kinds = workspace.spec, request.selectors, request.kinds
    ids = selection.read_ids(request.ids_file, spec) if request.ids_file else None
    tests = selection.select_by_id(spec, selectors) if ids is None and not kinds else None
    if tests is None:
        tests = selection.select(spec, selectors, ids=ids, related=request.related, kinds=kinds)
        # A test whose header cannot be read may be one that the user meant to select.
        paths = {test.path for test in tests}
        unread = (t.problem for t in spec.tests if not t.metadata and t.path not in paths)
        workspace.listener.diagnose(attrs.evolve(it, severity="warning") for it in unread if it)
    # Sharding comes first, because each shard's machine remembers different failures.
    if request.shard:
        tests = selection.shard_of(tests, request.shard)
    if request.failed:
        failures = history.last_failures(workspace.cache, spec.root)
        if failures is None:
            raise CommandError("--failed: no earlier run of this specification is remembered")
        tests = [test for test in tests if test.id in failures]
    return tests


def _due(
    tracker: Tracker,
    chosen: Sequence[Test],
    expected: Collection[str],
    previous: Survey | None,
    since: str | None,
) -> list[Test]:
    from aslkit_tools.impact.baseline import Baseline, find_baseline

    try:
        base = Baseline(previous, "the last round") if previous else find_baseline(tracker, since)
    except SpecificationError as error:
        hint = Note("`--changed` takes the next word for a revision: put selectors before it")
        hinted = (attrs.evolve(each, notes=(*each.notes, hint)) for each in error.diagnostics)
        raise SpecificationError(hinted) from None
    listener = tracker.workspace.listener
    with listener.working("Comparing"):
        reasons = tracker.due(chosen, base.survey, expected)
    share = f"{len(reasons):,} of {count(len(chosen), 'test')}"
    listener.note(f"Compared with {base.name}: {share} to run")
    return [test for test in chosen if test.path in reasons]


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


class Checked(NamedTuple):
    diagnostics: Sequence[Diagnostic]
    is_stale: bool
    """Whether the generator failed, and its last good output was checked."""


def check(request: ModelRequest, listener: Listener, tests_on: WorkerOptions | None) -> Checked:
    """Type-checks the loose files, or else the model, and with `tests_on` each test too."""
    workspace = open_for_files(request, listener, allow_stale=True)
    stale = [warning] if workspace and (warning := workspace.assembly.stale) else []
    try:
        program, found = load_files(request, listener, workspace)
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
