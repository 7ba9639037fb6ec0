"""What `aslkit coverage` does with its arguments."""

from __future__ import annotations

import time
from argparse import Namespace
from collections.abc import Sequence

from aslkit_tools.cli import loading, measuring
from aslkit_tools.console import output
from aslkit_tools.console.errors import Exit
from aslkit_tools.console.progress import Progress
from aslkit_tools.coverage import document, exports, figures
from aslkit_tools.coverage.figures import Figures, File
from aslkit_tools.suite import selection
from aslkit_tools.workers.jobs import Executor

_MOST_UNITS = 15


def cover(args: Namespace, executor: Executor) -> int:
    spec = loading.open_specification(args)
    tests = selection.select(spec, args.selectors, related=args.related)
    measurement, run = measuring.measure(args, spec, tests, executor)
    with Progress("Counting"):
        files = list(figures.files(measurement))
        overview = document.overview(measurement, files)
        whole = document.to_json(measurement, files, overview, run) if args.json else {}
    total = figures.add_up(file.figures for file in files)
    try:
        if args.json:
            output.write_json(args.json, whole)
        if args.lcov:
            output.write_file(args.lcov, exports.to_lcov(files))
        if args.cobertura:
            output.write_file(args.cobertura, exports.to_cobertura(files, spec.root, time.time()))
    finally:  # Neither a full disk nor a closed pipe should cost both forms of the result.
        _say_units(files, total, args.verbose)
        _say_findings(overview, args.verbose)
    short = [n for n, it in total._asdict().items() if measuring.falls_short(args.fail_under, *it)]
    if short:
        output.say(f"Less than {args.fail_under:g}% of the {' and '.join(short)} are covered.")
    return Exit.OK if run.succeeded and not short else Exit.AT_FAULT


def _say_units(files: Sequence[File], total: Figures, verbose: bool) -> None:
    def missed(file: File) -> int:
        return sum(ratio.total - ratio.covered for ratio in file.figures)

    def row(name: str, counted: Figures) -> list[str]:
        pairs = ((f"{it.covered:,}/{it.total:,}", measuring.percentage(*it)) for it in counted)
        return [name, *(cell for pair in pairs for cell in pair)]

    incomplete = sorted(filter(missed, files), key=missed, reverse=True)
    shown = [file for file in files if file.subprograms] if verbose else incomplete[:_MOST_UNITS]
    heading = ["Unit", "Functions", "", "Statements", "", "Branches", ""]
    output.say()
    rows = [row(file.unit.id, file.figures) for file in shown]
    measuring.say_table([heading, *rows, row(f"All {output.count(len(files), 'unit')}", total)])
    if len(incomplete) > len(shown):
        output.say(
            f"These miss the most, of {len(incomplete):,} that miss anything (-v lists all)."
        )
    output.say()


def _say_findings(overview: document.Row, verbose: bool) -> None:
    def functions(key: str) -> list[str]:
        return [f"{row['name']} ({row['unit']})" for row in overview[key]]

    for heading, names in (
        ("Vacuous tests", overview["vacuous_tests"]),
        ("Units that own only vacuous tests", overview["units_with_only_vacuous_tests"]),
        ("Functions that no test runs", functions("functions_never_run")),
        ("Functions that only initialisers call", functions("functions_only_initialisers_call")),
        ("Functions that only tests call", functions("functions_only_tests_call")),
    ):
        measuring.say_names(heading, names, in_full=verbose)
