"""Show the tests, units, clauses and ADRs that the edits since a git revision can affect.

It compares the files as they are now, committed or not. Outside git, edits count from the last
run of every test. Nothing is run, and `aslkit test --changed` runs these tests.
"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from typing import Any, NamedTuple

import attrs

from aslkit import Cache
from aslkit.render import printable
from aslkit_tools.cli import loading, options
from aslkit_tools.console import output
from aslkit_tools.console.errors import Exit
from aslkit_tools.console.progress import Progress
from aslkit_tools.impact.commits import survey_commit
from aslkit_tools.impact.ledger import Ledger
from aslkit_tools.impact.links import Impact, impact_of
from aslkit_tools.impact.survey import Survey
from aslkit_tools.impact.tracker import Tracker
from aslkit_tools.project import Specification, SpecificationError
from aslkit_tools.project.git import commit_named, head_of
from aslkit_tools.suite.schedule import Conditions

EXAMPLES = """
aslkit impact
aslkit impact origin/main -v --json impact.json
aslkit impact --patch faster-cube.asl
"""
FORMAT = "aslkit-impact"
VERSION = 1

_LINES_PER_SECTION = 20


class Baseline(NamedTuple):
    survey: Survey | None
    """None if there is nothing to compare with."""
    name: str
    commit: str | None = None


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "revision", metavar="REV", nargs="?", help="a commit, tag or branch (default: HEAD)"
    )
    parser.add_argument("-v", "--verbose", action="store_true", help="do not shorten long lists")
    options.add_specification(parser)
    options.add_generators(parser)
    options.add_variant(parser)
    options.add_json(parser)


def run(args: Namespace) -> int:
    spec = loading.open_specification(args)
    conditions = Conditions(loading.read_loose(args.patch, spec), dict(args.config))
    ledger = Ledger(Cache.default(), spec.root, None)
    tracker = Tracker(spec, loading.assemble(spec, args), conditions, ledger, args.run_generators)
    baseline = find_baseline(args, tracker, args.revision)
    with Progress("Comparing"):
        reasons = tracker.affected(spec.tests, baseline.survey)
        difference = tracker.difference(baseline.survey) if baseline.survey else None
        tracker.save()
    if tracker.now.model is None:
        output.warn("the model has errors, so anything may be affected; `aslkit check` shows them")
    impact = impact_of(spec, baseline.survey, difference, reasons)
    if args.json:
        output.write_json(args.json, _as_json(impact, baseline))
    _show(impact, baseline, spec, args.verbose)
    return Exit.OK


def find_baseline(args: Namespace, tracker: Tracker, revision: str | None) -> Baseline:
    """Only a revision that does not exist is an error. Other troubles make every test doubtful."""
    root = tracker.spec.root
    if revision is not None:
        commit = commit_named(root, revision)
    elif head := head_of(root):
        commit = head
    else:
        last = tracker.last_full_run()
        if last is None:
            output.warn("this is not in git, and no run of every test is remembered")
        return Baseline(last, "the last full run")
    name = f"{revision or 'HEAD'} ({commit[:12]})"
    try:
        with Progress(f"Reading {commit[:12]}"):
            survey = survey_commit(tracker.spec, commit, tracker.ledger, tracker.consent)
    except SpecificationError as error:
        warnings = (attrs.evolve(each, severity="warning") for each in error.diagnostics)
        output.show_diagnostics(warnings, getattr(args, "error_format", "human"))
        output.warn(f"cannot assemble the model at {name}, so any test may be affected")
        return Baseline(None, name, commit)
    if survey.model is None:
        output.warn(f"the model has errors at {name}, so any test may be affected")
    return Baseline(survey, name, commit)


def _show(impact: Impact, baseline: Baseline, spec: Specification, verbose: bool) -> None:
    def section(title: str, lines: Sequence[str], total: int | None = None) -> None:
        share = "" if total is None else f" of {total:,}"
        output.say(f"\n{output.paint(title, output.BOLD)}: {len(lines):,}{share}")
        shown = lines if verbose else lines[:_LINES_PER_SECTION]
        for line in shown:
            output.say(f"  {printable(line)}")
        if hidden := len(lines) - len(shown):
            output.say(f"  and {hidden:,} more (-v lists them)")

    output.say(printable(f"Compared with {baseline.name}"))
    edits = [
        f"{edit.action} {edit.kind} {edit.name} ({loading.path_from_here(edit.path, spec)})"
        for edit in impact.edits
    ]
    section("Edited declarations", edits)
    tests = [f"{test.id}: {reason.wording}" for test, reason in impact.tests]
    section("Tests", tests, len(spec.tests))
    section("Units", [unit.id for unit in impact.units], len(spec.units))
    section("Clauses", [clause.id for clause in impact.clauses], len(spec.clauses))
    decisions = [f"{decision.id}: {decision.title}" for decision in impact.decisions]
    section("ADRs", decisions, len(spec.decisions))


def _as_json(impact: Impact, baseline: Baseline) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "version": VERSION,
        "commit": baseline.commit,
        "declarations": [edit._asdict() for edit in impact.edits],
        "tests": [
            {"id": test.id, "path": test.path, "reason": reason.value}
            for test, reason in impact.tests
        ],
        "units": [unit.id for unit in impact.units],
        "clauses": [clause.id for clause in impact.clauses],
        "decisions": [decision.id for decision in impact.decisions],
    }
