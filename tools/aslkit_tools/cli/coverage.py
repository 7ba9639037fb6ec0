"""Run AVS tests, and measure which functions, statements and branches of the model they execute.

Selectors are those of `aslkit test`. It exits 1 if a test fails, or under --fail-under.
"""

from __future__ import annotations

import time
from argparse import ArgumentParser, Namespace
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from aslkit_tools.cli import options
from aslkit_tools.console import output
from aslkit_tools.console.errors import Exit
from aslkit_tools.loading import Workspace

if TYPE_CHECKING:
    from aslkit_tools.coverage.figures import Figures, File


EXAMPLES = """
aslkit coverage
aslkit coverage PTO-TILE-MODEL-EXECUTION-CUBE --related -v
aslkit coverage --json coverage.json --lcov lcov.info --fail-under 95
"""

_MOST_UNITS = 15


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("selectors", nargs="*", metavar="SELECTOR")
    add = parser.add_argument
    add("--related", action="store_true", help="add tests that name a selected unit as related")
    options.add(parser, *options.MODEL)
    options.add(
        parser.add_argument_group("running"), *options.EXECUTOR, *options.RUN, "definedness"
    )

    reporting = parser.add_argument_group("reporting")
    add = reporting.add_argument
    add("-v", "--verbose", action="store_true", help="list every unit, test and function")
    options.add_threshold(reporting, "of the functions, the statements or the branches are covered")
    add("--lcov", type=Path, metavar="FILE", help="also write an LCOV tracefile")
    add("--cobertura", type=Path, metavar="FILE", help="also write Cobertura XML")
    options.add(reporting, "json", "error-format")


def run(args: Namespace) -> int:
    with options.open_executor(args) as executor:
        # Imported only now, while the first worker is starting on another core.
        from aslkit_tools.console.verdicts import Reporter
        from aslkit_tools.coverage import document, exports, figures
        from aslkit_tools.coverage.measurement import measure
        from aslkit_tools.suite.selection import select

        reporter = Reporter(args.error_format)
        workspace = Workspace.open(options.model_request(args), reporter)
        tests = select(workspace.spec, args.selectors, related=args.related)
        with reporter.locating_errors():
            measurement, ran = measure(workspace, tests, executor, reporter, bool(args.json))
    with reporter.working("Counting"):
        files = list(figures.files(measurement))
        overview = document.overview(measurement, files)
        whole = document.to_json(measurement, files, overview, ran) if args.json else {}
    total = figures.add_up(file.figures for file in files)
    try:
        if args.json:
            output.write_json(args.json, whole)
        if args.lcov:
            output.write_file(args.lcov, exports.to_lcov(files))
        if args.cobertura:
            xml = exports.to_cobertura(files, workspace.spec.root, time.time())
            output.write_file(args.cobertura, xml)
    finally:  # Neither a full disk nor a closed pipe should cost both forms of the result.
        _say_units(files, total, args.verbose)
        _say_findings(overview, args.verbose)
    short = [n for n, it in total._asdict().items() if output.falls_short(args.fail_under, *it)]
    if short:
        output.say(f"Less than {args.fail_under:g}% of the {' and '.join(short)} are covered.")
    return Exit.OK if ran.succeeded and not short else Exit.AT_FAULT


def _say_units(files: Sequence[File], total: Figures, verbose: bool) -> None:
    def missed(file: File) -> int:
        return sum(ratio.total - ratio.covered for ratio in file.figures)

    def row(name: str, counted: Figures) -> list[str]:
        pairs = ((f"{it.covered:,}/{it.total:,}", output.percentage(*it)) for it in counted)
        return [name, *(cell for pair in pairs for cell in pair)]

    incomplete = sorted(filter(missed, files), key=missed, reverse=True)
    shown = [file for file in files if file.subprograms] if verbose else incomplete[:_MOST_UNITS]
    heading = ["Unit", "Functions", "", "Statements", "", "Branches", ""]
    output.say()
    rows = [row(file.unit.id, file.figures) for file in shown]
    output.say_table([heading, *rows, row(f"All {output.count(len(files), 'unit')}", total)])
    if len(incomplete) > len(shown):
        output.say(
            f"These miss the most, of {len(incomplete):,} that miss anything (-v lists all)."
        )
    output.say()


def _say_findings(overview: Mapping[str, Any], verbose: bool) -> None:
    def functions(key: str) -> list[str]:
        return [f"{row['name']} ({row['unit']})" for row in overview[key]]

    for heading, names in (
        ("Vacuous tests", overview["vacuous_tests"]),
        ("Units that own only vacuous tests", overview["units_with_only_vacuous_tests"]),
        ("Functions that no test runs", functions("functions_never_run")),
        ("Functions that only initialisers call", functions("functions_only_initialisers_call")),
        ("Functions that only tests call", functions("functions_only_tests_call")),
    ):
        output.say_names(heading, names, in_full=verbose)
