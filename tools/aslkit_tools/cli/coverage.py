"""Run AVS tests, and measure which functions, statements and branches of the model they execute.

Selectors are those of `aslkit test`. If they name units, it shows those units' source, with the
lines that were missed. It exits 1 if a test fails, or under --fail-under.

A selector may also be a program for `aslkit sim`. The programs then run instead of the tests.
"""

from __future__ import annotations

import time
from argparse import ArgumentParser, Namespace
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from aslkit.inspection import printable
from aslkit_tools.cli import options
from aslkit_tools.console import flags, output
from aslkit_tools.console.errors import Exit
from aslkit_tools.console.listener import path_from_here
from aslkit_tools.grouping import grouped
from aslkit_tools.wording import shortened

if TYPE_CHECKING:
    from aslkit_tools.coverage.figures import Figures, File
    from aslkit_tools.project import Specification


EXAMPLES = """
aslkit coverage
aslkit coverage --changed
aslkit coverage PTO-TILE-MODEL-EXECUTION-CUBE --related -v
aslkit coverage --json coverage.json --lcov lcov.info --fail-under 95
"""

_MOST_UNITS = 15
_MOST_STATE_CHANGERS = 50
_LEAST_IN_A_FAMILY = 3
_WIDEST_LINE = 160
_MARKS = {
    "covered": ("", output.DIM),
    "partial": ("partial", output.YELLOW),
    "missed": ("missed", output.RED),
}


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("selectors", nargs="*", metavar="SELECTOR")
    add = parser.add_argument
    add("--related", action="store_true", help="add tests that name a selected unit as related")
    options.add_changed(parser, "measure")
    options.add(parser, *options.MODEL)
    options.add(
        parser.add_argument_group("running"), *options.EXECUTOR, *options.RUN, "definedness"
    )

    add = parser.add_argument_group("programs").add_argument
    add("--load-address", type=flags.address, metavar="A", help="of raw bytes, and their entry")
    add("--max-steps", type=flags.positive, metavar="N", help="give up on each after this many")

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
        from aslkit_tools.coverage import exports, figures
        from aslkit_tools.coverage.results import CoverageRequest, cover

        reporter = Reporter(args.error_format)
        request = CoverageRequest(
            options.model_request(args),
            tuple(args.selectors),
            args.related,
            args.changed,
            for_export=bool(args.json or args.lcov or args.cobertura),
            for_evidence=bool(args.json),
            load_address=args.load_address,
            max_steps=args.max_steps,
        )
        with reporter.locating_errors():
            results = cover(request, executor, reporter)
    spec, files, shown = results.spec, results.files, results.focus
    failed = [program for program in results.programs if not program.succeeded]
    for program in failed:
        output.say(f"{output.paint('FAIL', output.RED)} {printable(program.headline)}")
    if results.programs:
        output.say(f"Ran {output.count(len(results.programs), 'program')}: {len(failed):,} failed")
    total = figures.add_up(file.figures for file in shown)
    try:
        if args.json:
            output.write_json(args.json, results.evidence)
        if args.lcov:
            output.write_file(args.lcov, exports.to_lcov(files))
        if args.cobertura:
            xml = exports.to_cobertura(files, spec.root, time.time())
            output.write_file(args.cobertura, xml)
    finally:  # Neither a full disk nor a closed pipe should cost both forms of the result.
        for file in shown if results.is_narrow else ():
            _say_source(file, spec, is_whole=not args.changed and (args.verbose or len(shown) == 1))
        _say_units(shown, total, args.verbose)
        _say_findings(results.overview, args.verbose)
    short = [n for n, it in total._asdict().items() if output.falls_short(args.fail_under, *it)]
    if short:
        output.say(f"Less than {args.fail_under:g}% of the {' and '.join(short)} are covered.")
    return Exit.OK if results.run.succeeded and not (short or failed) else Exit.AT_FAULT


def _say_source(file: File, spec: Specification, is_whole: bool) -> None:
    """Unless it is whole, only the lines with something missed."""
    text = dict(enumerate(file.unit.text.rstrip().split("\n"), 1))
    states = {number: line.state for number, line in file.lines.items()}
    numbers = list(text) if is_whole else [n for n, state in states.items() if state != "covered"]
    if numbers:
        output.say(
            "\n" + output.paint(printable(path_from_here(file.unit.path, spec)), output.BOLD)
        )
    for number in numbers:
        word, colour = _MARKS[states.get(number, "covered")]
        line = shortened(printable(text[number].rstrip().expandtabs(4)), _WIDEST_LINE)
        output.say(f"{output.paint(f'{word:7} {number:4} |', colour)} {line}".rstrip())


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
    ):
        output.say_names(heading, names, in_full=verbose)
    _say_only_called_by_tests(overview["functions_only_tests_call"], verbose)


def _say_only_called_by_tests(rows: Sequence[Mapping[str, Any]], verbose: bool) -> None:
    """A change of state that the model never makes is likely to be a step that it forgot."""
    output.say(f"Functions that only tests call: {len(rows):,}")
    for changes_state, most in ((True, _MOST_STATE_CHANGERS), (False, output.MOST_NAMED)):
        kind = [row for row in rows if row["may_change_state"] == changes_state]
        families = grouped(kind, lambda row: "".join(row["name"].partition("_")[:2]))
        alone, folded = [], []
        for prefix, members in sorted(families.items(), key=lambda pair: -len(pair[1])):
            if verbose or len(members) < _LEAST_IN_A_FAMILY:
                alone += [f"{row['name']} ({row['unit']})" for row in members]
            else:
                folded.append(f"{prefix}* ({len(members):,} functions)")
        names = [*sorted(alone), *folded] if changes_state else [*folded, *sorted(alone)]
        if names:
            output.say(f"  that {'may' if changes_state else 'do not'} change state: {len(kind):,}")
        for name in names if verbose else names[:most]:
            output.say(printable(f"    {name}"))
        if not verbose and len(names) > most:
            output.say("    and more (-v lists them)")
