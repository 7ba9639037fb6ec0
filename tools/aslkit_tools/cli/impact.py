"""Show the tests, units, clauses and ADRs that the edits since a git revision can affect.

It compares the files as they are now, committed or not. Outside git, edits count from the last
run of every test. Nothing is run, and `aslkit test --changed` runs these tests.
"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Mapping, Sequence
from pathlib import Path

from aslkit.inspection import printable
from aslkit_tools.cli import options
from aslkit_tools.console import output
from aslkit_tools.console.errors import Exit
from aslkit_tools.console.listener import path_from_here
from aslkit_tools.impact.baseline import Baseline
from aslkit_tools.impact.links import Impact, assess
from aslkit_tools.project import Record, Specification

EXAMPLES = """
aslkit impact
aslkit impact origin/main -v --json impact.json
aslkit impact --patch faster-cube.asl
"""

_LINES_PER_SECTION = 20
_MOST_UNFOLDED = 5


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "revision", metavar="REV", nargs="?", help="a commit, tag or branch (default: HEAD)"
    )
    parser.add_argument("-v", "--verbose", action="store_true", help="do not shorten long lists")
    options.add(parser, *options.MODEL, "patch", "config", "json")


def run(args: Namespace) -> int:
    workspace = options.open_workspace(args)
    impact, baseline = assess(workspace, args.revision)
    _write_json(args.json, impact, baseline)
    _show(impact, baseline, workspace.spec, args.verbose)
    return Exit.OK


def _show(impact: Impact, baseline: Baseline, spec: Specification, verbose: bool) -> None:
    def section(
        title: str, lines: Sequence[str], total: int | None = None, others: Sequence[str] = ()
    ) -> None:
        share = "" if total is None else f" of {total:,}"
        output.say(f"\n{output.paint(title, output.BOLD)}: {len(lines) + len(others):,}{share}")
        if verbose or len(others) <= _MOST_UNFOLDED:
            lines, others = [*lines, *others], ()
        shown = lines if verbose else lines[:_LINES_PER_SECTION]
        for line in shown:
            output.say(f"  {printable(line)}")
        if hidden := len(lines) - len(shown):
            output.say(f"  and {hidden:,} more (-v lists them)")
        if others:
            output.say(f"  {len(others):,} only through code that uses the edit (-v lists them)")

    def ranked(title: str, lines: Mapping[Record, str], total: int) -> None:
        close = [line for record, line in lines.items() if record in impact.close]
        section(title, close, total, [lines[it] for it in lines if it not in impact.close])

    output.say(printable(f"Compared with {baseline.name}"))
    edits = [
        f"{edit.action} {edit.kind} {edit.name} ({path_from_here(edit.path, spec)})"
        for edit in impact.edits
    ]
    section("Edited declarations", edits)
    tests = [f"{test.id}: {reason.wording}" for test, reason in impact.tests]
    section("Tests", tests, len(spec.tests))
    ranked("Units", {unit: unit.id for unit in impact.units}, len(spec.units))
    ranked("Clauses", {clause: clause.id for clause in impact.clauses}, len(spec.clauses))
    ranked("ADRs", {it: f"{it.id}: {it.title}" for it in impact.decisions}, len(spec.decisions))


def _write_json(path: Path | None, impact: Impact, baseline: Baseline) -> None:
    content = {
        "commit": baseline.commit,
        "declarations": [edit._asdict() for edit in impact.edits],
        "tests": [{"id": it.id, "path": it.path, "reason": why.value} for it, why in impact.tests],
        "units": [unit.id for unit in impact.units],
        "clauses": [clause.id for clause in impact.clauses],
        "decisions": [decision.id for decision in impact.decisions],
    }
    output.write_document(path, "impact", 1, **content)
