"""Decides whether each condition for a release holds."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

import attrs

from aslkit_tools.project import Specification
from aslkit_tools.project.revision import removed_tests
from aslkit_tools.trace.findings import Finding, FindingCode
from aslkit_tools.trace.grades import Grades
from aslkit_tools.trace.results import Results, ResultState

_OUTSIDE_GIT = "a run outside git"


@attrs.frozen
class Gate:
    id: str
    requirement: str
    obstacles: tuple[str, ...] | None
    """None while there are no results to judge."""

    @property
    def status(self) -> str:
        return "pending" if self.obstacles is None else "failed" if self.obstacles else "passed"


def release_gates(
    spec: Specification, findings: Sequence[Finding], results: Results, grades: Grades
) -> tuple[Gate, ...]:
    def on_results(id: str, requirement: str, obstacles: Iterable[str]) -> Gate:
        return Gate(id, requirement, tuple(obstacles) if results.runs else None)

    errors = Counter(str(finding.code) for finding in findings if finding.blocks)
    verdicts = sorted(results.verdicts.items())
    return (
        Gate(
            "findings",
            "no error is left unwaived",
            tuple(f"{code} ({number})" for code, number in sorted(errors.items())),
        ),
        on_results("one-commit", "the results come from one commit", _commits(results)),
        on_results("clean-tree", "the results come from a clean tree", _dirty_trees(results)),
        on_results(
            "current",
            "the results are about these files and options",
            (f"{id} ({', '.join(v.differences)})" for id, v in verdicts if v.differences),
        ),
        on_results("complete", "every test has a result", _unrun(spec, results)),
        on_results(
            "once",
            "no test has two results",
            (id for id, verdict in verdicts if len(verdict.observations) > 1),
        ),
        on_results("planned", "every result is of a known test", results.unplanned),
        on_results("passed", "no test failed", results.having(ResultState.FAILED)),
        *_grade_gate(findings, grades),
    )


def _grade_gate(findings: Sequence[Finding], grades: Grades) -> list[Gate]:
    if grades.required is None:
        return []
    low = (it.subject or "" for it in findings if it.blocks and it.code == FindingCode.LOW_GRADE)
    requirement = f"every tested unit and clause is at least {grades.required}"
    return [Gate("grade", requirement, tuple(low) if grades.can_judge else None)]


def _commits(results: Results) -> list[str]:
    commits = {run.revision.commit if run.revision else None for run in results.runs}
    if len(commits) == 1 and None not in commits:
        return []
    return sorted(commit or _OUTSIDE_GIT for commit in commits)


def _dirty_trees(results: Results) -> list[str]:
    dirty = {run.revision for run in results.runs if not (run.revision and run.revision.clean)}
    return sorted(f"uncommitted changes on {it.commit}" if it else _OUTSIDE_GIT for it in dirty)


def _unrun(spec: Specification, results: Results) -> Iterator[str]:
    """Deleting a test after the run must not excuse the commit from it."""
    yield from results.having(ResultState.MISSING)
    if not results.unplanned:
        for commit in sorted({run.revision.commit for run in results.runs if run.revision}):
            yield from removed_tests(spec, commit)
