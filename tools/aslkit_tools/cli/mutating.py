"""What `aslkit mutate` does with its arguments."""

from __future__ import annotations

import time
from argparse import Namespace
from collections import Counter
from collections.abc import Sequence
from functools import partial

from aslkit import Cache
from aslkit.render import printable
from aslkit_tools.cli import loading, measuring
from aslkit_tools.console import output
from aslkit_tools.console.errors import Exit
from aslkit_tools.console.progress import Progress
from aslkit_tools.mutation import document
from aslkit_tools.mutation.campaign import Campaign, Fate, Judged, Sample
from aslkit_tools.mutation.journal import Journal
from aslkit_tools.project import Specification
from aslkit_tools.suite import selection
from aslkit_tools.workers.jobs import Executor

_DIFF_COLOURS = {"-": output.RED, "+": output.GREEN}


def mutate(args: Namespace, executor: Executor) -> int:
    started = time.monotonic()
    spec = loading.open_specification(args)
    units = selection.select_units(spec, args.units)
    measurement, run = measuring.measure(args, spec, selection.select(spec), executor, logs=True)
    if not run.succeeded:
        output.warn("a test that fails without a mutant can kill none, and is left out")

    journal = Journal(Cache.default(), resumes=not args.fresh)
    campaign = Campaign(measurement, executor, journal, partial(Progress, logs=True))
    sample = Sample(args.sample, args.sample_seed) if args.sample else None
    try:
        judged = campaign.judge(units, sample)
        if sample:
            units = list(dict.fromkeys(each.unit for each in judged))
        sensitive = campaign.sensitive_links(judged, units) if args.json else {}
    except KeyboardInterrupt:
        output.say("Interrupted. Run it again, without --fresh, to resume.")
        raise

    try:
        if args.json:
            output.write_json(args.json, document.to_json(units, judged, sensitive, sample, run))
    finally:  # Neither a full disk nor a closed pipe should cost both forms of the result.
        _say_survivors(spec, judged, args.verbose)
        _say_scores(judged, args.verbose)
    reused = f", and reused {journal.reused:,} (--fresh runs them again)" if journal.reused else ""
    trials, seconds = output.count(campaign.trials.run_count, "trial"), time.monotonic() - started
    output.say(f"Ran {trials} in {seconds:.1f} s{reused}.")
    killed = sum(each.fate is Fate.KILLED for each in judged)
    if is_short := measuring.falls_short(args.fail_under, killed, len(judged)):
        share = f"{killed:,} of {len(judged):,}"
        output.say(f"Less than {args.fail_under:g}% of the mutants are killed: {share}.")
    return Exit.OK if run.succeeded and not is_short else Exit.AT_FAULT


def _say_survivors(spec: Specification, judged: Sequence[Judged], verbose: bool) -> None:
    shown = (Fate.SURVIVED, Fate.UNREACHED) if verbose else (Fate.SURVIVED,)
    for each in (each for each in judged if each.fate in shown):
        candidate, place = each.candidate, each.candidate.location
        fate = f"survived {output.count(each.reaching_tests, 'test')}"
        heading = (
            f"{loading.path_from_here(place.file, spec)}:{place.line}:{place.column}: "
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
        measuring.say_names("Declarations with mutants that no test reaches", names, in_full=False)


def _say_scores(judged: Sequence[Judged], verbose: bool) -> None:
    def row(name: str, fates: Counter[Fate]) -> list[str]:
        score = measuring.percentage(fates[Fate.KILLED], fates.total())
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
    measuring.say_table([["Unit", "Mutants", *(fate.title() for fate in Fate), "Score"], *rows])
    if hidden:
        output.say(f"Every mutant is killed in {output.count(hidden, 'unit')} (-v lists all).")
