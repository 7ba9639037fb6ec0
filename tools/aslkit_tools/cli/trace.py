"""Check the links between units, clauses, tests and decisions, and write the release evidence.

The evidence is written whatever the findings. An error that no waiver accepts exits 1. A result
counts only if its run had the same --patch, --config and --seed as this command.
"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from aslkit.inspection import printable
from aslkit_tools.cli import options
from aslkit_tools.console import output
from aslkit_tools.console.errors import Exit
from aslkit_tools.trace import Gate, Link, ResultState, Trace, evidence, storage
from aslkit_tools.trace.evidence.release import gate_readiness

EXAMPLES = """
aslkit trace
aslkit trace --out evidence
aslkit trace --out evidence --release --results shard-1.json shard-2.json
aslkit trace --coverage coverage.json --mutation mutation.json
"""

_MOST_OBSTACLES = 5
_MOST_LINKS = 10


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, metavar="DIR", help="write the evidence in DIR")
    parser.add_argument(
        "--release",
        action="store_true",
        help="exit 1 unless the results hold every test once, passed, from one clean commit",
    )
    options.add(parser, *options.RESULTS, "json", "error-format")


def run(args: Namespace) -> int:
    workspace = options.open_workspace(args)
    spec = workspace.spec
    if args.out:
        storage.require_outside(args.out, spec)
    trace = options.analyse(workspace, args)
    unwaived = (finding.diagnostic for finding in trace.findings if finding.waiver is None)
    workspace.listener.diagnose(unwaived)
    _say_counts(trace)
    if trace.results.runs:
        _say_results(trace, explain=not args.release)
    _say_grades(trace)
    if args.release:
        _say_gates(trace)
    if args.out:
        storage.write(args.out, evidence.files(evidence.documents(trace)))
        output.say(printable(f"Evidence: {args.out}"))
    if args.json:
        output.write_document(args.json, "trace", 1, **gate_readiness(trace))
    acceptable = trace.releasable if args.release else not trace.has_errors
    return Exit.OK if acceptable else Exit.AT_FAULT


def _say_counts(trace: Trace) -> None:
    spec, count = trace.spec, output.count
    groups = (spec.units, spec.clauses, spec.tests, spec.decisions, spec.pages)
    traced = [count(len(group), group[0].noun) for group in groups if group]
    output.say(f"Traced: {', '.join([*traced, count(len(trace.graph.links), 'link')])}")
    unwaived = [finding.severity for finding in trace.findings if finding.waiver is None]
    found = [count(unwaived.count(severity), severity) for severity in ("error", "warning")]
    output.say(f"Findings: {', '.join(found)}, {len(trace.findings) - len(unwaived):,} waived")


def _say_results(trace: Trace, explain: bool) -> None:
    counts = (f"{len(trace.results.having(standing)):,} {standing}" for standing in ResultState)
    output.say(f"Results: {', '.join(counts)}")
    for gate in trace.gates if explain else ():
        if gate.id in ("current", "passed") and gate.obstacles:
            label = "stale" if gate.id == "current" else "failed"
            output.say(f"  {label}: {_obstacles(gate)}")


def _say_grades(trace: Trace) -> None:
    grades = trace.grades
    if grades.is_measured:
        counts = ", ".join(f"{number:,} {grade}" for grade, number in grades.telling_counts.items())
        output.say(f"Links to tests: {counts}")
    _say_unexecuted(grades.unexecuted_links)
    if undeclared := sum(bool(grades.undeclared_tests(unit)) for unit in trace.spec.units):
        units = output.count(undeclared, "unit")
        output.say(f"  tests execute {units} that they do not declare (`show UNIT` lists them)")
    if grades.required and not grades.can_judge:
        option = grades.required.option
        output.say(f"The required grade, {grades.required}, is not checked without {option}.")


def _say_unexecuted(links: Sequence[Link]) -> None:
    if links:
        output.say("  only passed, since the test runs none of the code that it names:")
    for link in links[:_MOST_LINKS]:
        output.say(printable(f"    {link.source.id} {link.relation} {link.name}"))
    if (hidden := len(links) - _MOST_LINKS) > 0:
        output.say(f"    and {hidden:,} more, which `--json` and `aslkit report` list")


def _say_gates(trace: Trace) -> None:
    output.say(f"Release: {'ready' if trace.releasable else 'not ready'}")
    if not trace.results.runs:
        output.say("  there are no results: give them with --results")
    for gate in trace.gates:
        if gate.obstacles:
            output.say(f"  it is required that {gate.requirement}; see {_obstacles(gate)}")


def _obstacles(gate: Gate) -> str:
    obstacles = gate.obstacles or ()
    listed = printable(", ".join(obstacles[:_MOST_OBSTACLES]))
    hidden = len(obstacles) - _MOST_OBSTACLES
    return f"{listed} and {hidden:,} more" if hidden > 0 else listed
