"""What `coverage` and `mutate` share: a run of the tests under coverage, and tables of figures."""

from __future__ import annotations

import time
from argparse import Namespace
from collections.abc import Sequence

from aslkit import Cache, StaticError
from aslkit.render import printable
from aslkit_tools.cli import loading
from aslkit_tools.console import output
from aslkit_tools.console.progress import Progress
from aslkit_tools.console.verdicts import Reporter
from aslkit_tools.coverage.measurement import Measurement
from aslkit_tools.project import Specification, Test
from aslkit_tools.project.revision import revision_of
from aslkit_tools.results.runs import Run
from aslkit_tools.suite.schedule import Conditions, Schedule
from aslkit_tools.workers.jobs import Executor

_MOST_NAMED = 5


def measure(
    args: Namespace,
    spec: Specification,
    tests: Sequence[Test],
    executor: Executor,
    *,
    logs: bool = False,
) -> tuple[Measurement, Run]:
    started = time.monotonic()
    patches, hashes = loading.read_patches(args, spec)
    definedness = getattr(args, "definedness", None)
    conditions = Conditions(
        patches, dict(args.config), args.seed, args.timeout, definedness=definedness, covers=True
    )
    assembly = loading.assemble(spec, args)
    revision = revision_of(spec, args.patch) if args.json else None
    with Progress("Checking the model", logs=logs):
        schedule = Schedule(spec, assembly, tests, conditions, Cache.default())
    if not schedule.programs or schedule.model_errors:
        problems = schedule.model_errors or [test.problem for test in tests if test.problem]
        raise StaticError(loading.located(problems, spec))

    measurement = Measurement(spec, assembly, schedule)
    reporter = Reporter(spec, args.error_format, verbose=False)
    with Progress("Testing", len(tests), logs=logs) as progress:
        for test, result in measurement.run(executor):
            reporter.test_ended(test, result, progress)
    run = Run(
        assembly.digest,
        revision,
        hashes,
        conditions.config,
        args.seed,
        tests=tuple(measurement.results[test] for test in tests),
        seconds=time.monotonic() - started,
        definedness=definedness,
    )
    reporter.run_ended(run)
    return measurement, run


def percentage(part: int, whole: int) -> str:
    """Rounded to the nearest, except that 100% means all and 0% means none."""
    if not whole:
        return "-"
    percent = 100 * part / whole
    return f"{min(max(percent, 0.1), 99.9) if 0 < part < whole else percent:.1f}%"


def falls_short(percent: float | None, part: int, whole: int) -> bool:
    return percent is not None and 100 * part < percent * whole


def say_table(rows: Sequence[Sequence[str]]) -> None:
    """The first row is the heading, and the first column holds names."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for number, (name, *cells) in enumerate(rows):
        line = "  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]).rstrip()
        output.say(printable(line) if number else output.paint(line, output.BOLD))


def say_names(heading: str, names: Sequence[str], *, in_full: bool) -> None:
    shown = names if in_full else names[:_MOST_NAMED]
    output.say(f"{heading}: {len(names):,}")
    for name in shown:
        output.say(printable(f"  {name}"))
    if hidden := len(names) - len(shown):
        output.say(f"  and {hidden:,} more (-v lists them)")
