"""Runs a mutation campaign, and gives its results. `docs/schemas` describes their JSON."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import attrs

from aslkit_tools.coverage.measurement import measure
from aslkit_tools.grouping import grouped
from aslkit_tools.impact.edits import find_edits
from aslkit_tools.loading import ModelRequest, Workspace
from aslkit_tools.mutation import survivors
from aslkit_tools.mutation.campaign import Campaign, Fate, Judged, Sample
from aslkit_tools.mutation.candidates import Candidate
from aslkit_tools.mutation.trials import VerdictStore
from aslkit_tools.project import Unit
from aslkit_tools.results import runs
from aslkit_tools.results.measurements import MUTATION
from aslkit_tools.results.runs import Run
from aslkit_tools.suite.schedule import TestListener
from aslkit_tools.suite.selection import select, select_units
from aslkit_tools.workers.jobs import Executor

Row = dict[str, Any]


class MutationRequest(NamedTuple):
    model: ModelRequest
    units: tuple[str, ...] = ()
    """Selectors. Without any, every unit is mutated."""
    sample: Sample | None = None
    fresh: bool = False
    """Whether to reuse no verdict of an earlier run."""
    for_evidence: bool = False
    """Whether to grade links and name git's commit, as `to_json` needs."""
    changed: str | None = None
    """Keeps the mutants of the lines edited since this revision."""
    survivors: bool = False
    """Keeps those that the last run did not kill."""


class MutationResults(NamedTuple):
    units: Sequence[Unit]
    judged: Sequence[Judged]
    sensitive: Mapping[str, Sequence[str]]
    """For each unit's id, its linked tests that fail when its code is mutated."""
    sample: Sample | None
    run: Run
    """That of the tests without any mutant."""
    trials: int
    reused: int
    changed_since: str | None


def mutate(request: MutationRequest, executor: Executor, listener: TestListener) -> MutationResults:
    workspace = Workspace.open(request.model, listener)
    units, tests = select_units(workspace.spec, request.units), select(workspace.spec)
    edited, alive = None, survivors.recall(workspace) if request.survivors else None
    if request.changed:
        edited, tests = find_edits(workspace, request.changed, tests)
        units = [unit for unit in units if edited.by_path.get(unit.path)]
    if alive:
        tests = alive.tests_to_run(workspace, tests)
        units = [unit for unit in units if unit.path in alive.mutants.values()]

    def is_wanted(candidate: Candidate) -> bool:
        if alive and candidate.id not in alive.mutants:
            return False
        place = candidate.location
        lines = range(place.line, place.end_line + 1)
        return not edited or not edited.within(candidate.declaration).isdisjoint(lines)

    # The steps of a few units' tests are counted later, which spares compiling the rest for that.
    measurement, run = measure(
        workspace, tests, executor, listener, request.for_evidence, counts_steps=not request.units
    )
    if not run.succeeded:
        listener.warn("a test that fails without a mutant can kill none, and is left out")
    journal = VerdictStore(workspace.cache, resumes=not request.fresh)
    campaign = Campaign(measurement, executor, journal, listener)
    try:
        judged = campaign.judge(units, is_wanted, request.sample)
        if request.sample:
            units = list(dict.fromkeys(each.unit for each in judged))
        sensitive = campaign.sensitive_links(judged, units) if request.for_evidence else {}
    except KeyboardInterrupt:
        listener.note("Interrupted. Run it again, without --fresh, to resume.")
        raise
    killed = {each.candidate.id for each in judged if each.fate is Fate.KILLED}
    if alive:
        survivors.forget(workspace, alive, killed)
    else:
        left = [each for each in judged if each.fate is not Fate.KILLED]
        failed = {result.id for result in run.tests if not result.passed}
        relevant = failed.union(*(campaign.tests_met(each.candidate) for each in left))
        survivors.remember(workspace, {it.candidate.id: it.unit.path for it in left}, relevant)
    trials, since = campaign.trials.run_count, edited.commit if edited else None
    return MutationResults(
        units, judged, sensitive, request.sample, run, trials, journal.reused, since
    )


def to_json(results: MutationResults) -> Row:
    judged, sample, sensitive = results.judged, results.sample, results.sensitive
    by_unit = grouped(judged, lambda each: each.unit.id)
    return {
        "format": MUTATION.name,
        "version": MUTATION.version,
        "sample": attrs.asdict(sample) if sample else None,
        "changed_since": results.changed_since,
        "summary": _score(judged),
        "units": [
            {"id": it.id, **_score(by_unit.get(it.id, ())), "sensitive_tests": sensitive[it.id]}
            for it in results.units
        ],
        "mutants": [_mutant(each) for each in judged],
        "run": runs.to_json(results.run),
    }


def _score(judged: Iterable[Judged]) -> Row:
    fates = Counter(each.fate for each in judged)
    return {"mutants": fates.total(), **{str(fate): fates[fate] for fate in Fate}}


def _mutant(judged: Judged) -> Row:
    candidate = judged.candidate
    place = candidate.location
    return {
        "id": candidate.id,
        "unit": judged.unit.id,
        "declaration": candidate.name,
        "path": place.file,
        "line": place.line,
        "column": place.column,
        "kind": str(candidate.edit.kind),
        "status": str(judged.fate),
        "reaching_tests": judged.reaching_tests,
        "killed_by": judged.killer,
        "diff": candidate.diff(),
    }
