"""Write AVS tests for the branches of units that the suite misses, and the mutants that it spares.

A unit is an id, a path, a mnemonic or a glob. A solver finds the inputs, or proves that there are
none. The tests record what the model does now, and no file is ever replaced.
"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from aslkit.inspection import printable
from aslkit_tools.cli import options
from aslkit_tools.console import flags, output
from aslkit_tools.console.errors import Exit
from aslkit_tools.console.listener import path_from_here
from aslkit_tools.console.verdicts import Reporter
from aslkit_tools.errors import CommandError
from aslkit_tools.prove.asking import solver_version
from aslkit_tools.prove.generation import Gap, GenerationRequest, Result, generate
from aslkit_tools.prove.verdicts import Limits

EXAMPLES = """
aslkit generate 'asl/*' --out avs_tests --timeout 10
"""

_OF_MUTANTS = {Result.TESTED: "killed", Result.IMPOSSIBLE: "equivalent"}
_OF_BRANCHES = {Result.TESTED: "reached", Result.IMPOSSIBLE: "unreachable"}


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("units", nargs="+", metavar="UNIT")
    explanation = "the folder for the tests, which may be the specification's own"
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help=explanation)
    options.add(parser, *options.MODEL, "patch", "config", "backend", "error-format", "json")
    options.add_solving(parser)


def run(args: Namespace) -> int:
    solver_version()
    if args.out.exists() and not args.out.is_dir():
        raise CommandError(f"--out: {args.out} is not a folder")
    limits, reporter = flags.filled(Limits, vars(args)), Reporter(args.error_format, logs=True)
    del args.timeout  # It is the solver's, and tests keep their own.
    request = GenerationRequest(options.model_request(args), tuple(args.units), args.out, limits)
    with options.open_executor(args) as executor, reporter.locating_errors():
        gaps, tests, total = generate(request, executor, reporter)
    for gap in gaps:
        if gap.result is not Result.TESTED:
            place = f"{path_from_here(gap.location.file, reporter.spec)}:{gap.location.line}"
            reason = f" ({gap.reason})" if gap.reason else ""
            output.say(printable(f"{place}: {_status(gap)}: {gap.description}{reason}"))
    mutants, branches = [it for it in gaps if it.mutant_id], [it for it in gaps if not it.mutant_id]
    killed = total - len(mutants)
    gained, equivalent = (sum(it.result is each for it in mutants) for each in _OF_MUTANTS)
    output.say(f"\nMissed branches: {_tally(branches)}\nMutants alive: {_tally(mutants)}")
    output.say(
        f"Score: {output.percentage(killed, total)} of {output.count(total, 'mutant')} now, "
        f"{output.percentage(killed + gained, total)} with the new tests, "
        f"{output.percentage(killed + gained, total - equivalent)} without the equivalent ones"
    )
    output.say(printable(f"Wrote {output.count(len(tests), 'test')} to {args.out}"))
    output.write_document(
        args.json,
        "generate",
        1,
        score={"mutants": total, "killed": killed},
        tests=[{"id": test.id, "path": str(test.file)} for test in tests],
        mutants=[{"id": gap.mutant_id, **_row(gap)} for gap in mutants],
        branches=list(map(_row, branches)),
    )
    return Exit.OK


def _status(gap: Gap) -> str:
    return (_OF_MUTANTS if gap.mutant_id else _OF_BRANCHES).get(gap.result, gap.result)


def _tally(gaps: Sequence[Gap]) -> str:
    counts = Counter(_status(gap) for each in Result for gap in gaps if gap.result is each)
    parts = ", ".join(f"{number:,} {status}" for status, number in counts.items())
    return f"{len(gaps):,} ({parts})" if gaps else "none"


def _row(gap: Gap) -> dict[str, Any]:
    return {
        "unit": gap.unit.id,
        "path": gap.location.file,
        "line": gap.location.line,
        "description": gap.description,
        "status": _status(gap),
        "reason": gap.reason or None,
        "test": gap.test.id if gap.test else None,
    }
