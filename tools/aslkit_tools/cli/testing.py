"""What `aslkit test` does with its arguments. `verdicts` has the wording."""

from __future__ import annotations

import hashlib
import time
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

import attrs

from aslkit import Cache, Source
from aslkit.render import printable
from aslkit_tools import shipped
from aslkit_tools.cli import loading, output
from aslkit_tools.cli.errors import CommandError, Exit
from aslkit_tools.cli.progress import Progress
from aslkit_tools.cli.verdicts import Reporter
from aslkit_tools.project import Specification, Test
from aslkit_tools.suite import history, results, selection
from aslkit_tools.suite.jobs import Executor
from aslkit_tools.suite.results import FileHash, Result, Run
from aslkit_tools.suite.schedule import Conditions, Schedule

LIST_JSON_VERSION = 1


def list_tests(args: Namespace) -> int:
    if args.junit:
        raise CommandError("--list runs nothing, so it has no results for --junit")
    spec = loading.open_specification(args, stdout_is_data=True)
    tests = _chosen(args, spec)
    if args.json:
        listed = [{"id": test.id, "kind": test.kind, "path": test.path} for test in tests]
        output.write_json(args.json, {"version": LIST_JSON_VERSION, "tests": listed})
    for test in tests:
        described = (test.id, test.kind or "-", loading.path_from_here(test.path, spec))
        print("\t".join(map(printable, described if args.verbose else described[:1])))
    return Exit.OK


def run_tests(args: Namespace, executor: Executor) -> int:
    started = time.monotonic()
    spec = loading.open_specification(args)
    tests = _chosen(args, spec)
    patches = [_read_patch(path, spec) for path in args.patch]
    expected = selection.read_ids(args.expect_failures, spec) if args.expect_failures else ()
    sources = tuple(source for source, _ in patches)
    conditions = Conditions(sources, dict(args.config), args.seed, args.timeout, expected)
    assembly = loading.assemble(spec, args)
    hashes = tuple(file for _, file in patches)
    run = Run(
        assembly.digest, _revision(args, spec), hashes, conditions.config, args.seed, args.shard
    )

    with Progress("Checking the model"):
        schedule = Schedule(spec, assembly, tests, conditions, Cache.default())
    output.show_diagnostics(loading.located(schedule.model_errors, spec), args.error_format)

    reporter = Reporter(spec, args.error_format, args.verbose)
    ended: dict[str, Result] = {}
    try:
        with Progress("Testing", len(tests)) as progress:
            for test, result in schedule.run(executor):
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
    return Exit.OK if all(result.as_expected for result in run.tests) else Exit.AT_FAULT


def _chosen(args: Namespace, spec: Specification) -> list[Test]:
    ids = selection.read_ids(args.ids_file, spec) if args.ids_file else None
    tests = selection.select(spec, args.selectors, ids=ids, related=args.related, kinds=args.kind)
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


def _read_patch(path: Path, spec: Specification) -> tuple[Source, FileHash]:
    (source,) = loading.read_loose([path], spec)
    place = path.resolve()
    name = place.relative_to(spec.root) if place.is_relative_to(spec.root) else path
    sha256 = hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else source.digest
    return source, FileHash(shipped.patch_name(path) or name.as_posix(), sha256)


def _revision(args: Namespace, spec: Specification) -> results.Revision | None:
    if not args.json:
        return None
    from aslkit_tools.suite.revision import revision_of

    return revision_of(spec.root)


def _completed(run: Run, tests: Sequence[Test], ended: dict[str, Result], seconds: float) -> Run:
    return attrs.evolve(
        run,
        tests=tuple(ended[test.path] for test in tests if test.path in ended),
        not_run=tuple(test.id for test in tests if test.path not in ended),
        seconds=seconds,
    )


def _save(args: Namespace, spec: Specification, run: Run) -> None:
    history.remember(Cache.default(), spec.root, run.tests)
    if args.json:
        output.write_json(args.json, results.to_json(run))
    if args.junit:
        from aslkit_tools.suite import junit

        output.write_file(args.junit, junit.to_xml(run, spec.name))
