"""What `aslkit test` does with its arguments. `verdicts` has the wording."""

from __future__ import annotations

import os
import time
from argparse import Namespace
from collections.abc import Sequence
from typing import TYPE_CHECKING, NoReturn

import attrs

from aslkit import Cache
from aslkit.diagnostics import Note
from aslkit.render import printable
from aslkit_tools import project
from aslkit_tools.cli import executors, loading
from aslkit_tools.console import errors, output
from aslkit_tools.console.errors import Exit
from aslkit_tools.console.progress import Progress
from aslkit_tools.console.verdicts import Reporter
from aslkit_tools.errors import CommandError
from aslkit_tools.project import Assembly, Specification, SpecificationError, Test
from aslkit_tools.project.revision import revision_of
from aslkit_tools.results import runs
from aslkit_tools.results.runs import FileHash, Result, Run
from aslkit_tools.suite import history, selection
from aslkit_tools.suite.schedule import Conditions, Schedule
from aslkit_tools.workers.jobs import Executor

if TYPE_CHECKING:
    from aslkit_tools.impact.survey import Survey
    from aslkit_tools.impact.tracker import Tracker

LIST_JSON_VERSION = 1


@attrs.frozen
class _Plan:
    spec: Specification
    assembly: Assembly
    conditions: Conditions
    patches: tuple[FileHash, ...]
    chosen: list[Test]
    tests: list[Test]
    """Those of `chosen` that are to run."""
    tracker: Tracker | None
    """Only for the runs that use it or are worth its remembering."""


def list_tests(args: Namespace) -> int:
    if args.junit:
        raise CommandError("--list runs nothing, so it has no results for --junit")
    spec = loading.open_specification(args, stdout_is_data=True)
    tests = _chosen(args, spec) if args.changed is False else _plan(args, spec).tests
    if args.json:
        listed = [{"id": test.id, "kind": test.kind, "path": test.path} for test in tests]
        heading = {"format": "aslkit-test-list", "version": LIST_JSON_VERSION}
        output.write_json(args.json, {**heading, "tests": listed})
    for test in tests:
        described = (test.id, test.kind or "-", loading.path_from_here(test.path, spec))
        print("\t".join(map(printable, described if args.verbose else described[:1])))
    return Exit.OK


def run_tests(args: Namespace, executor: Executor) -> int:
    started = time.monotonic()
    run = _execute(args, _plan(args, loading.open_specification(args)), executor, started)
    return Exit.OK if run.succeeded else Exit.AT_FAULT


def observe_tests(args: Namespace) -> int:
    """Under the debugger or the tracer, and so in this process."""
    from aslkit_tools.shell.debug_tests import debug_tests, trace_tests

    plan = _plan(args, loading.open_specification(args))
    return (debug_tests if args.debug else trace_tests)(args, plan.spec, plan.assembly, plan.tests)


def watch_tests(args: Namespace) -> NoReturn:
    """Each round is compared with the last one that reached a verdict on all that was due."""
    from aslkit_tools.impact.watcher import Watcher

    written = frozenset(os.path.abspath(path) for path in (args.json, args.junit) if path)
    watcher = Watcher(project.find(args.spec, args.settings).root, written)
    named = {*args.patch, *filter(None, (args.settings, args.ids_file, args.expect_failures))}
    previous: Survey | None = None

    def one_round() -> int:
        nonlocal previous
        started = time.monotonic()
        plan = _plan(args, loading.open_specification(args), previous)
        profiles = {plan.spec.root / patch.name for test in plan.chosen for patch in test.patches}
        stamps.update(watcher.stamps(profiles) | stamps)
        named.update(profiles)
        # A worker keeps every model that it has loaded, so none outlives its round.
        with executors.open_executor(args) as executor:
            run = _execute(args, plan, executor, started)
        if plan.tracker and plan.tracker.now.model and not run.not_run:
            previous = plan.tracker.after(run.tests).of(plan.chosen)
        return Exit.OK

    while True:
        stamps = watcher.stamps(named)
        # An edit that stops one round must not end the watch.
        errors.explained(one_round, args.error_format)
        output.say("Watching for changes; Ctrl-C ends.")
        watcher.wait_for_change(stamps, named)
        output.say()


def _plan(args: Namespace, spec: Specification, previous: Survey | None = None) -> _Plan:
    tests = chosen = _chosen(args, spec)
    patches, hashes = loading.read_patches(args, spec)
    is_selective = args.changed is not False or args.watch
    is_tracked = is_selective or len(chosen) == len(spec.test_files)
    conditions = Conditions(
        patches,
        dict(args.config),
        args.seed,
        args.timeout,
        selection.read_ids(args.expect_failures, spec) if args.expect_failures else (),
        definedness=args.definedness,
    )
    assembly = loading.assemble(spec, args)
    tracker = None
    if is_tracked:
        from aslkit_tools.impact.ledger import Ledger
        from aslkit_tools.impact.tracker import Tracker

        ledger = Ledger(Cache.default(), spec.root, args.seed)
        tracker = Tracker(spec, assembly, conditions, ledger, args.run_generators)
        if previous or args.changed is not False:
            tests = _due(args, tracker, chosen, previous)
    return _Plan(spec, assembly, conditions, hashes, chosen, tests, tracker)


def _due(
    args: Namespace, tracker: Tracker, chosen: Sequence[Test], previous: Survey | None
) -> list[Test]:
    from aslkit_tools.cli.impact import Baseline, find_baseline

    if previous:
        baseline = Baseline(previous, "the last round")
    else:
        try:
            baseline = find_baseline(args, tracker, args.changed)
        except SpecificationError as error:
            hint = Note("`--changed` takes the next word for a revision: put selectors before it")
            hinted = (attrs.evolve(each, notes=(*each.notes, hint)) for each in error.diagnostics)
            raise SpecificationError(hinted) from None
    with Progress("Comparing"):
        reasons = tracker.due(chosen, baseline.survey)
    share = f"{len(reasons):,} of {output.count(len(chosen), 'test')}"
    announce = output.remark if args.list else output.say
    announce(printable(f"Compared with {baseline.name}: {share} to run"))
    return [test for test in chosen if test.path in reasons]


def _execute(args: Namespace, plan: _Plan, executor: Executor, started: float) -> Run:
    spec, tests, conditions = plan.spec, plan.tests, plan.conditions
    run = Run(
        plan.assembly.digest,
        revision_of(spec, args.patch) if args.json else None,
        plan.patches,
        conditions.config,
        args.seed,
        args.shard,
        definedness=args.definedness,
    )
    with Progress("Checking the model"):
        schedule = Schedule(spec, plan.assembly, tests, conditions, Cache.default())
    output.show_diagnostics(loading.located(schedule.model_errors, spec), args.error_format)

    tracker = None if schedule.model_errors else plan.tracker
    noted = tracker.lacking_footprints() if tracker else ()
    reporter = Reporter(spec, args.error_format, args.verbose)
    ended: dict[str, Result] = {}
    try:
        with Progress("Testing", len(tests)) as progress:
            for test, result in schedule.run(executor, noted=noted):
                ended[test.path] = result
                reporter.test_ended(test, result, progress)
                if args.exit_first and not result.as_expected:
                    break
    except KeyboardInterrupt:
        reporter.interrupted = True
        raise
    finally:
        run = _completed(run, tests, ended, time.monotonic() - started)
        try:
            _save(args, spec, run)
        finally:
            reporter.run_ended(run)
    if tracker:
        if args.scheduler is None:
            tracker.read_ahead(test for test in tests if test.path in ended)
        tracker.record(run.tests, noted)
    return run


def _chosen(args: Namespace, spec: Specification) -> list[Test]:
    ids = selection.read_ids(args.ids_file, spec) if args.ids_file else None
    tests = selection.select_by_id(spec, args.selectors) if ids is None and not args.kind else None
    if tests is None:
        tests = selection.select(
            spec, args.selectors, ids=ids, related=args.related, kinds=args.kind
        )
        _warn_of_unreadable(spec, tests, args)
    # Sharding comes first, because each shard's machine remembers different failures.
    if args.shard:
        tests = selection.shard_of(tests, args.shard)
    if args.failed:
        failures = history.last_failures(Cache.default(), spec.root)
        if failures is None:
            raise CommandError("--failed: no earlier run of this specification is remembered")
        tests = [test for test in tests if test.id in failures]
    return tests


def _warn_of_unreadable(spec: Specification, chosen: Sequence[Test], args: Namespace) -> None:
    """A test whose header cannot be read may be one that the user meant to select."""
    paths = {test.path for test in chosen}
    problems = [
        t.problem for t in spec.tests if t.problem and not t.metadata and t.path not in paths
    ]
    warnings = (attrs.evolve(problem, severity="warning") for problem in problems)
    output.show_diagnostics(loading.located(warnings, spec), args.error_format)


def _completed(run: Run, tests: Sequence[Test], ended: dict[str, Result], seconds: float) -> Run:
    return attrs.evolve(
        run,
        tests=tuple(ended[test.path] for test in tests if test.path in ended),
        not_run=tuple(test.id for test in tests if test.path not in ended),
        seconds=seconds,
    )


def _save(args: Namespace, spec: Specification, run: Run) -> None:
    cache = Cache.default()
    is_remembered = history.remember(cache, spec.root, run.tests)
    if args.json:
        output.write_json(args.json, runs.to_json(run))
    if args.junit:
        from aslkit_tools.results import junit

        output.write_file(args.junit, junit.to_xml(run, spec.name))
    if not is_remembered:
        output.warn(f"cannot write to {cache.folder}, so --failed will go by an earlier run")
