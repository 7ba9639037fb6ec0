"""Run AVS tests. A test passes when the model, with the test added, runs and `main` returns 0.

A selector is a test id, a unit id, a clause id, a path or a glob. Without one, every test runs.
"""

from __future__ import annotations

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from aslkit.inspection import printable
from aslkit_tools.cli import options
from aslkit_tools.console import errors, flags, output
from aslkit_tools.console.errors import Exit
from aslkit_tools.console.listener import path_from_here
from aslkit_tools.errors import CommandError
from aslkit_tools.results.runs import Shard
from aslkit_tools.run_options import DEFAULT_TIMEOUT_SECONDS
from aslkit_tools.workers.executors import DEFAULT_MEMORY_MIB, WorkerOptions

if TYPE_CHECKING:
    from aslkit_tools.console.verdicts import Reporter
    from aslkit_tools.suite.execution import TestRequest


EXAMPLES = """
aslkit test
aslkit test --spec ~/pto-spec --run-generators
aslkit test PTO-TILE-MODEL-EXECUTION-CUBE --related
aslkit test '*TMATMUL*' --kind execution -x
aslkit test --changed --watch
aslkit test --shard 1/8 --json shard-1.json --junit shard-1.xml
"""

_NOT_IN_THIS_PROCESS = ("list", "watch", "scheduler", "json", "junit")
_CONFLICTS = {"list": ("watch",), "debug": _NOT_IN_THIS_PROCESS, "trace": _NOT_IN_THIS_PROCESS}


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("selectors", nargs="*", metavar="SELECTOR")
    options.add(parser, *options.MODEL)

    choosing = parser.add_argument_group("choosing tests")
    add = choosing.add_argument
    add("--related", action="store_true", help="add tests that name a selected unit as related")
    add("--ids-file", type=Path, metavar="FILE", help="select the ids in FILE, one a line")
    add("--kind", action="append", default=[], help="keep only this kind of test (repeatable)")
    add("--failed", action="store_true", help="keep only the tests that failed when they last ran")
    add(
        "--changed",
        nargs="?",
        default=False,
        metavar="REV",
        help="keep only the tests that edits since REV can affect (default: HEAD)",
    )
    add("--shard", type=_shard, metavar="I/N", help="keep only the Ith of N shares, from 1")
    add("--list", action="store_true", help="print the chosen ids, and run nothing")

    running = parser.add_argument_group("running")
    add = running.add_argument
    add("-x", "--exit-first", action="store_true", help="stop at the first failure")
    add("--watch", action="store_true", help="after each edit, rerun the tests that it can affect")
    add("--debug", action="store_true", help="open the debugger at each failure, with no timeout")
    options.add(running, *options.EXECUTOR, *options.RUN, "definedness")

    reporting = parser.add_argument_group("reporting")
    add = reporting.add_argument
    add("-v", "--verbose", action="store_true", help="name each test, and show what it prints")
    add("--expect-failures", type=Path, metavar="FILE", help="the tests listed in FILE must fail")
    add("--junit", type=Path, metavar="FILE", help="also write the result as JUnit XML")
    untimed = "write calls and state changes as JSON lines, with no timeout"
    add("--trace", type=Path, metavar="FILE", help=untimed)
    options.add(reporting, "json", "error-format")


def run(args: Namespace) -> int:
    _refuse_conflicts(args)
    if args.list:
        return _list(args)
    if args.watch:
        return _watch(args)
    if args.debug or args.trace:
        return _observe(args)
    with options.open_executor(args) as executor:
        # Imported only now, while the first worker is starting on another core.
        from aslkit_tools.suite.execution import plan_tests, run_tests

        reporter = _reporter(args)
        plan = plan_tests(_request(args), reporter)
        ran = run_tests(plan, executor, reporter, is_local=args.scheduler is None)
    return Exit.OK if ran.succeeded else Exit.AT_FAULT


def _request(args: Namespace) -> TestRequest:
    from aslkit_tools.suite.execution import TestRequest

    more = {
        "model": options.model_request(args),
        "kinds": args.kind,
        "with_revision": bool(args.json),
    }
    return flags.filled(TestRequest, vars(args) | more)


def _reporter(args: Namespace) -> Reporter:
    from aslkit_tools.console.verdicts import Reporter

    return Reporter(args.error_format, verbose=args.verbose, json=args.json, junit=args.junit)


def _list(args: Namespace) -> int:
    from aslkit_tools.suite.execution import list_tests

    if args.junit:
        raise CommandError("--list runs nothing, so it has no results for --junit")
    console = options.console(args, stdout_is_data=True)
    tests = list_tests(_request(args), console)
    listed = [{"id": test.id, "kind": test.kind, "path": test.path} for test in tests]
    output.write_document(args.json, "test-list", 1, tests=listed)
    for test in tests:
        described = (test.id, test.kind or "-", path_from_here(test.path, console.spec))
        print("\t".join(map(printable, described if args.verbose else described[:1])))
    return Exit.OK


def _watch(args: Namespace) -> NoReturn:
    from aslkit_tools.suite.watch import Watch

    workers = flags.filled(WorkerOptions, vars(args))
    watch = Watch(_request(args), workers, written=filter(None, (args.json, args.junit)))
    while True:
        # An edit that stops one round must not end the watch.
        errors.explained(lambda: not watch.run_round(_reporter(args)).succeeded, args.error_format)
        output.say("Watching for changes; Ctrl-C ends.")
        watch.wait_for_change()
        output.say()


def _observe(args: Namespace) -> int:
    """Under the debugger or the tracer, and so in this process."""
    from aslkit_tools.shell.debug_tests import observe_tests
    from aslkit_tools.suite.execution import plan_tests

    _warn_of_ignored_limits(args)
    plan = plan_tests(_request(args), options.console(args))
    return Exit.OK if observe_tests(plan, args.debug, args.trace) else Exit.AT_FAULT


def _refuse_conflicts(args: Namespace) -> None:
    for option, others in _CONFLICTS.items():
        for other in others:
            if getattr(args, option) and getattr(args, other):
                raise CommandError(f"--{option} and --{other} cannot be used together")


def _warn_of_ignored_limits(args: Namespace) -> None:
    asked = {
        "--timeout": args.timeout != DEFAULT_TIMEOUT_SECONDS,
        "--max-memory": args.max_memory != DEFAULT_MEMORY_MIB,
        "--jobs": args.jobs not in (None, 1),
    }
    if ignored := " and ".join(option for option, is_asked in asked.items() if is_asked):
        observer = "--debug" if args.debug else "--trace"
        output.warn(f"{observer} runs tests one by one without limits, so it ignores {ignored}")


def _shard(text: str) -> Shard:
    index, _, count = text.partition("/")
    if not (index.isdecimal() and count.isdecimal() and 1 <= int(index) <= int(count)):
        raise ArgumentTypeError(f"expected I/N with I from 1 to N, such as 2/8, found {text!r}")
    return Shard(int(index), int(count))
