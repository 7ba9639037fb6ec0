"""Run AVS tests. A test passes when the model, with the test added, runs and `main` returns 0.

A selector is a test id, a unit id, a clause id, a path or a glob. Without one, every test runs.
"""

from __future__ import annotations

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import nullcontext
from pathlib import Path

from aslkit_tools.cli import executors, options
from aslkit_tools.console import output
from aslkit_tools.errors import CommandError
from aslkit_tools.results.runs import Shard
from aslkit_tools.workers.jobs import DEFAULT_TIMEOUT_SECONDS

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
    options.add_specification(parser)
    options.add_generators(parser)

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
    executors.add_options(running)
    options.add_variant(running)
    options.add_seed(running)
    options.add_definedness(running)

    reporting = parser.add_argument_group("reporting")
    add = reporting.add_argument
    add("-v", "--verbose", action="store_true", help="name each test, and show what it prints")
    add("--expect-failures", type=Path, metavar="FILE", help="the tests listed in FILE must fail")
    add("--junit", type=Path, metavar="FILE", help="also write the result as JUnit XML")
    add(
        "--trace",
        type=Path,
        metavar="FILE",
        help="write calls and state changes as JSON lines, with no timeout",
    )
    options.add_json(reporting)
    options.add_error_format(reporting)


def run(args: Namespace) -> int:
    _refuse_conflicts(args)
    if args.debug or args.trace:
        _warn_of_ignored_limits(args)
    is_plain = not (args.list or args.watch or args.debug or args.trace)
    with executors.open_executor(args) if is_plain else nullcontext() as executor:
        # Imported only now, while the first worker is starting on another core.
        from aslkit_tools.cli import testing

        if executor:
            return testing.run_tests(args, executor)
    if args.watch:
        return testing.watch_tests(args)
    return testing.list_tests(args) if args.list else testing.observe_tests(args)


def _refuse_conflicts(args: Namespace) -> None:
    for option, others in _CONFLICTS.items():
        for other in others:
            if getattr(args, option) and getattr(args, other):
                raise CommandError(f"--{option} and --{other} cannot be used together")


def _warn_of_ignored_limits(args: Namespace) -> None:
    asked = {
        "--timeout": args.timeout != DEFAULT_TIMEOUT_SECONDS,
        "--max-memory": args.max_memory != options.DEFAULT_MEMORY_MIB,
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
