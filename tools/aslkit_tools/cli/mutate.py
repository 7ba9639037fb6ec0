"""Make small, well-typed changes to units, and show those that no test notices.

A unit is an id, a path, a mnemonic or a glob. Without one, every unit is mutated. Your files are
never edited, and an interrupted run resumes.
It exits 1 if a test fails without any change, or under --fail-under.
"""

from __future__ import annotations

import time
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Sequence

from aslkit.inspection import printable
from aslkit_tools.cli import options
from aslkit_tools.console import flags, output
from aslkit_tools.console.errors import Exit
from aslkit_tools.console.listener import path_from_here
from aslkit_tools.console.verdicts import Reporter
from aslkit_tools.mutation.campaign import Fate, Judged, Sample
from aslkit_tools.mutation.results import MutationRequest, mutate, to_json
from aslkit_tools.project import Specification

EXAMPLES = """
aslkit mutate --sample 20
aslkit mutate --changed
aslkit mutate PTO-TILE-MODEL-EXECUTION-CUBE
aslkit mutate 'PTO-TILE-MODEL-LEGALITY-*' --json mutation.json
aslkit mutate --sample 300 --fail-under 90
"""

_DIFF_COLOURS = {"-": output.RED, "+": output.GREEN}


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("units", nargs="*", metavar="UNIT")
    add = parser.add_argument
    add("--sample", type=flags.positive, metavar="N", help="try only N mutants, drawn at random")
    add("--sample-seed", type=int, default=0, metavar="N", help="draw another sample (default: 0)")
    options.add_changed(parser, "mutate")
    add("--survivors", action="store_true", help="retry only what the last run did not kill")
    add("--fresh", action="store_true", help="reuse no verdict of an earlier run")
    options.add(parser, *options.MODEL)
    options.add(parser.add_argument_group("running"), *options.EXECUTOR, *options.RUN)

    reporting = parser.add_argument_group("reporting")
    add = reporting.add_argument
    add(
        "-v",
        "--verbose",
        action="store_true",
        help="list every unit, and the mutants that no test reaches",
    )
    options.add_threshold(reporting, "of the mutants are killed")
    options.add(reporting, "json", "error-format")


def run(args: Namespace) -> int:
    started = time.monotonic()
    reporter = Reporter(args.error_format, logs=True)
    sample = Sample(args.sample, args.sample_seed) if args.sample else None
    model = options.model_request(args)
    request = MutationRequest(
        model, tuple(args.units), sample, args.fresh, bool(args.json), args.changed, args.survivors
    )
    with options.open_executor(args) as executor, reporter.locating_errors():
        results = mutate(request, executor, reporter)
    judged = results.judged
    try:
        if args.json:
            output.write_json(args.json, to_json(results))
    finally:  # Neither a full disk nor a closed pipe should cost both forms of the result.
        _say_survivors(reporter.spec, judged, args.verbose)
        _say_scores(judged, args.verbose)
    reused = f", and reused {results.reused:,} (--fresh runs them again)" if results.reused else ""
    trials, seconds = output.count(results.trials, "trial"), time.monotonic() - started
    output.say(f"Ran {trials} in {seconds:.1f} s{reused}.")
    killed = sum(each.fate is Fate.KILLED for each in judged)
    if is_short := output.falls_short(args.fail_under, killed, len(judged)):
        share = f"{killed:,} of {len(judged):,}"
        output.say(f"Less than {args.fail_under:g}% of the mutants are killed: {share}.")
    return Exit.OK if results.run.succeeded and not is_short else Exit.AT_FAULT


def _say_survivors(spec: Specification | None, judged: Sequence[Judged], verbose: bool) -> None:
    shown = (Fate.SURVIVED, Fate.UNREACHED) if verbose else (Fate.SURVIVED,)
    for each in (each for each in judged if each.fate in shown):
        candidate, place = each.candidate, each.candidate.location
        fate = f"survived {output.count(each.reaching_tests, 'test')}"
        heading = (
            f"{path_from_here(place.file, spec)}:{place.line}:{place.column}: "
            f"{candidate.edit.kind} in {candidate.name} "
            f"{fate if each.reaching_tests else 'is reached by no test'}"
        )
        output.say("\n" + output.paint(printable(heading), output.BOLD))
        for line in candidate.diff().split("\n")[3:]:
            if colour := _DIFF_COLOURS.get(line[:1]):
                output.say(output.paint(printable(line.rstrip("\r")), colour))
    unreached = Counter(each.candidate.name for each in judged if each.fate is Fate.UNREACHED)
    if unreached and not verbose:
        output.say()
        names = [f"{name} ({output.count(n, 'mutant')})" for name, n in unreached.most_common()]
        output.say_names("Declarations with mutants that no test reaches", names, in_full=False)


def _say_scores(judged: Sequence[Judged], verbose: bool) -> None:
    def row(name: str, fates: Counter[Fate]) -> list[str]:
        score = output.percentage(fates[Fate.KILLED], fates.total())
        return [name, f"{fates.total():,}", *(f"{fates[fate]:,}" for fate in Fate), score]

    by_unit: dict[str, Counter[Fate]] = {}
    for each in judged:
        by_unit.setdefault(each.unit.id, Counter())[each.fate] += 1
    rows = [
        row(unit, fates)
        for unit, fates in by_unit.items()
        if verbose or len(by_unit) == 1 or fates[Fate.KILLED] < fates.total()
    ]
    hidden = len(by_unit) - len(rows)
    if len(by_unit) != 1:
        rows.append(row(f"All {len(by_unit):,} units", sum(by_unit.values(), Counter())))
    output.say()
    output.say_table([["Unit", "Mutants", *(fate.title() for fate in Fate), "Score"], *rows])
    if hidden:
        output.say(f"Every mutant is killed in {output.count(hidden, 'unit')} (-v lists all).")
