"""Finds inputs for the branches that a suite misses and the mutants that it leaves alive."""

from __future__ import annotations

import textwrap
from collections.abc import Callable, Collection, Iterator, Sequence
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

import attrs

from aslkit import Program, Source, inspection
from aslkit.inspection import Location
from aslkit_tools.coverage.code import Function, SiteKind
from aslkit_tools.coverage.measurement import Measurement, measure
from aslkit_tools.loading import ModelRequest, Workspace
from aslkit_tools.mutation.campaign import Campaign, Fate, Judged
from aslkit_tools.mutation.trials import VerdictStore
from aslkit_tools.project import Unit
from aslkit_tools.project.output import write_together
from aslkit_tools.project.profiles import read_profiles
from aslkit_tools.prove.asking import Asker
from aslkit_tools.prove.drafts import Case, Draft, drafts_of
from aslkit_tools.prove.gaps import AboutAGap, IsEquivalent, IsUnreachable
from aslkit_tools.prove.verdicts import Limits, Status
from aslkit_tools.suite.schedule import TestListener
from aslkit_tools.suite.selection import select, select_units
from aslkit_tools.workers import jobs
from aslkit_tools.workers.jobs import Executor, Job, Mutant, Probes

_MOST_STEPS = 10_000_000
_MOST_NEAR = 6


class GenerationRequest(NamedTuple):
    model: ModelRequest
    units: tuple[str, ...]
    out: Path
    limits: Limits


class Result(StrEnum):
    TESTED = "tested"
    IMPOSSIBLE = "impossible"
    """The mutant is proved equivalent, or the branch unreachable."""
    FAILING = "failing"
    """The model itself fails on the example, which no test can expect."""
    UNKNOWN = "unknown"


@attrs.define(eq=False)
class Gap:
    """A mutant that is alive, or else a branch that is missed."""

    unit: Unit
    function: Function | None
    location: Location
    description: str
    mutant_id: str | None
    question: AboutAGap | None
    """None where the default profile has no such subprogram."""
    near: Collection[str]
    """The ids of the tests that come closest."""
    result: Result = Result.UNKNOWN
    reason: str = "it is in no subprogram that a new test can call"
    test: Draft | None = None


class Generated(NamedTuple):
    gaps: Sequence[Gap]
    tests: Sequence[Draft]
    mutants: int
    """How many there are, killed or not."""


def generate(request: GenerationRequest, executor: Executor, listener: TestListener) -> Generated:
    workspace = Workspace.open(request.model, listener)
    spec, units = workspace.spec, select_units(workspace.spec, request.units)
    measurement, run = measure(workspace, select(spec), executor, listener, with_revision=False)
    if not run.succeeded:
        listener.warn("a test that fails without a mutant can kill none, and is left out")
    campaign = Campaign(
        measurement, executor, VerdictStore(workspace.cache, resumes=True), listener
    )
    judged = campaign.judge(units, lambda _: True, None)
    profile = read_profiles(spec.tree).default.patches
    model = workspace.load(profile)
    gaps = [
        mutant_gap(each, campaign, model, request.limits)
        for each in judged
        if each.fate is not Fate.KILLED
    ]
    gaps += [gap for unit in units for gap in _missed(unit, measurement, model, request.limits)]
    asker = Asker(executor, listener, model, workspace.options)
    usable = {id: test for id, test in measurement.passed.items() if test.patches == profile}

    def tests_near(gap: Gap) -> list[Sequence[Source]]:
        """From the shortest to the longest, which are likely to differ most."""
        near = sorted((len(usable[id].text), id) for id in gap.near if id in usable)
        chosen = near[:: 1 + len(near) // (_MOST_NEAR + 1)]
        return [workspace.assembly.sources_for(usable[id]) for _, id in chosen]

    cases = dict(_solved(gaps, asker, tests_near))
    drafts = list(drafts_of(spec, request.out, list(cases.values())))
    _confirm(drafts, {case: gap for gap, case in cases.items()}, asker, workspace)
    kept = [draft for draft in drafts if any(gap.test is draft for gap in gaps)]
    write_together({draft.file: draft.text.encode() for draft in kept})
    return Generated(gaps, kept, len(judged))


def mutant_gap(judged: Judged, campaign: Campaign, model: Program, limits: Limits) -> Gap:
    candidate, question = judged.candidate, None
    function, place = candidate.function, candidate.location
    if function and _runs_in(model, function):
        question = IsEquivalent(function.symbol, place, limits, campaign.mutant(candidate))
    original = candidate.declaration.text[slice(*candidate.edit.span)]
    edit = f"`{_brief(original)}` becomes `{_brief(candidate.edit.text)}`"
    return Gap(
        judged.unit, function, place, edit, candidate.id, question, campaign.tests_met(candidate)
    )


def _missed(unit: Unit, measurement: Measurement, model: Program, limits: Limits) -> Iterator[Gap]:
    for function in measurement.code.in_file(unit.path):
        missed = function.masks[SiteKind.BRANCH] & ~measurement.reach.reached(function)
        for position, slot in dict(function.positions_of_slots(function.declaration)).items():
            if missed >> position & 1:
                span = function.sites[position].span
                place = function.declaration.locate(span)
                is_callable = _runs_in(model, function)
                asked = IsUnreachable(function.symbol, place, limits, slot) if is_callable else None
                branch = f"the branch at `{_brief(function.text[slice(*span)])}`"
                yield Gap(
                    unit, function, place, branch, None, asked, measurement.reach.tests_in(function)
                )


def _runs_in(model: Program, function: Function) -> bool:
    found = inspection.declaration_of(model, function.symbol)
    return found is not None and found.locate() == function.declaration.locate()


def _brief(text: str) -> str:
    return textwrap.shorten(text, 60, placeholder=" ...")


def _solved(
    gaps: Sequence[Gap], asker: Asker, tests_near: Callable[[Gap], list[Sequence[Source]]]
) -> Iterator[tuple[Gap, Case]]:
    """Notes the result of each gap for which there is no case."""
    asked, sources = {}, {}
    for gap in gaps:
        if gap.question:
            tests = tests_near(gap)
            asked[gap] = attrs.evolve(gap.question, tests=tuple(map(len, tests)))
            sources[asked[gap]] = [source for test in tests for source in test]
    verdicts = asker.ask("Solving", list(asked.values()), sources.__getitem__)
    for gap, verdict in zip(asked, verdicts, strict=True):
        example, gap.reason = verdict.example, verdict.reason
        if example is None:
            gap.result = Result.IMPOSSIBLE if verdict.status is Status.PROVED else Result.UNKNOWN
        elif failure := verdict.observed[0].failure:
            gap.result, gap.reason = Result.FAILING, f"`{example.call}`: {failure.message}"
        elif example.seed is not None or example.choices:
            gap.reason = "its example needs particular values of ARBITRARY"
        else:
            assert gap.function
            purpose = f"Line {gap.location.line}: {gap.description}"
            yield gap, Case(gap.unit, gap.function.declaration, purpose, example, verdict.observed)


def _confirm(
    drafts: Sequence[Draft], gaps: dict[Case, Gap], asker: Asker, workspace: Workspace
) -> None:
    """Runs each test as the suite would: on the model, and on each mutant that it is to kill."""
    texts, timeout = jobs.Texts(), workspace.options.timeout
    model, trials = asker.reference(texts), dict[str, tuple[Draft, Gap | None]]()

    def job(draft: Draft, gap: Gap | None, mutant: Mutant | None) -> Job:
        trials[name := str(len(trials))] = draft, gap
        sources = texts.add([Source(str(draft.file), draft.text)])
        probes = Probes(covers=mutant is None, step_budget=_MOST_STEPS)
        return Job(name, model, sources, timeout, probes=probes, mutant=mutant)

    work = [job(draft, None, None) for draft in drafts]
    for draft in drafts:
        for gap in map(gaps.__getitem__, draft.cases):
            if isinstance(gap.question, IsEquivalent):
                work.append(job(draft, gap, gap.question.mutant))
    with asker.listener.working("Checking the new tests", len(work)) as meter:
        outcomes = {}
        for done, outcome in asker.executor.run(work, texts):
            draft, whose = trials[done.id]
            outcomes[whose or draft] = outcome
            meter.done += 1
    for draft in drafts:
        plain = outcomes[draft]
        for gap in map(gaps.__getitem__, draft.cases):
            if isinstance(question := gap.question, IsUnreachable):
                works = any(plain.hits.get(question.symbol, b"")[question.slot : question.slot + 1])
            else:
                works = outcomes[gap].status is jobs.Status.FAILED
            if plain.status is not jobs.Status.PASSED:
                gap.reason = f"its test does not pass: {plain.diagnostics[0].message}"
            elif not works:
                gap.reason = "no assertion can show what its example does"
            else:
                gap.result, gap.test = Result.TESTED, draft
