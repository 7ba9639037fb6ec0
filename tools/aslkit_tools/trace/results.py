"""Joins runs of the tests to the specification as it is now."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import StrEnum

import attrs

from aslkit_tools.project import Specification, Test
from aslkit_tools.project.revision import Revision
from aslkit_tools.results.runs import Result, Run


@attrs.frozen
class Variant:
    """The options of `aslkit test` that the evidence is meant to be about."""

    patches: tuple[str, ...] = ()
    """The SHA-256 of each, in order."""
    config: Mapping[str, str] = attrs.Factory(dict)
    seed: int | None = None


class ResultState(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    """A result that counts is a failure, an error or a timeout."""
    STALE = "stale"
    """It has results, and none of them counts."""
    MISSING = "missing"


@attrs.frozen
class Observation:
    """One run's result for one test."""

    result: Result
    revision: Revision | None
    differences: tuple[str, ...]
    """What is no longer as it was in the run: model, test, patches, config, seed or profile."""


@attrs.frozen
class Verdict:
    observations: tuple[Observation, ...] = ()

    @property
    def current(self) -> list[Observation]:
        return [seen for seen in self.observations if not seen.differences]

    @property
    def standing(self) -> ResultState:
        if current := self.current:
            passed = all(seen.result.passed for seen in current)
            return ResultState.PASSED if passed else ResultState.FAILED
        return ResultState.STALE if self.observations else ResultState.MISSING

    @property
    def differences(self) -> list[str]:
        return sorted({what for seen in self.observations for what in seen.differences})


@attrs.frozen
class Results:
    variant: Variant
    runs: tuple[Run, ...]
    verdicts: Mapping[str, Verdict]
    """For every test of the specification, by id."""
    unplanned: tuple[str, ...]
    """The ids that have results, but are no test."""

    def having(self, standing: ResultState) -> list[str]:
        return sorted(id for id, verdict in self.verdicts.items() if verdict.standing is standing)

    def commit_that_passes(self, tests: Iterable[str]) -> str | None:
        """The one clean commit at which all of these tests passed, if there is one."""
        verdicts = [self.verdicts[test] for test in tests]
        if any(verdict.standing is not ResultState.PASSED for verdict in verdicts):
            return None
        revisions = {seen.revision for verdict in verdicts for seen in verdict.current}
        revision = revisions.pop() if len(revisions) == 1 else None
        return revision.commit if revision and revision.clean else None


def join(spec: Specification, runs: Sequence[Run], variant: Variant) -> Results:
    tests = {test.id: test for test in spec.tests}
    seen: dict[str, list[Observation]] = defaultdict(list)
    unplanned = set()
    for run in runs:
        for result in run.tests:
            if test := tests.get(result.id):
                differences = tuple(_differences(spec, test, variant, run, result))
                seen[result.id].append(Observation(result, run.revision, differences))
            else:
                unplanned.add(result.id)
    verdicts = {id: Verdict(tuple(seen[id])) for id in tests}
    return Results(variant, tuple(runs), verdicts, tuple(sorted(unplanned)))


def _differences(
    spec: Specification, test: Test, variant: Variant, run: Run, result: Result
) -> Iterator[str]:
    then_and_now = {
        "model": (run.model_sha256, spec.model_digest),
        "test": (result.file.sha256, test.sha256),
        "patches": (tuple(patch.sha256 for patch in run.patches), variant.patches),
        "config": (dict(run.config), dict(variant.config)),
        "seed": (run.seed, variant.seed),
        "profile": (
            (result.profile, [patch.sha256 for patch in result.patches]),
            (test.profile, [spec.tree.sha256(patch.name) for patch in test.patches]),
        ),
    }
    return (what for what, (then, now) in then_and_now.items() if then != now)
