"""Finds the lines of source at which tests fail, from the results that count."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

import attrs

from aslkit import Diagnostic
from aslkit.inspection import Location
from aslkit_tools.project import Test
from aslkit_tools.trace import Trace
from aslkit_tools.workers.jobs import Cause, Outcome


@attrs.frozen
class Failure:
    line: int
    message: str
    tests: list[Test]


def by_file(trace: Trace) -> dict[str, list[Failure]]:
    """Tests that fail at one line with one message share a failure."""
    tests = defaultdict(list)
    for test, outcome in _outcomes(trace):
        for place in {(it.file, it.line, message) for it, message in _places(outcome) if it}:
            tests[place].append(test)
    failures = defaultdict(list)
    for path, line, message in sorted(tests):
        failures[path].append(Failure(line, message, tests[path, line, message]))
    return dict(failures)


def model_errors(trace: Trace) -> list[Diagnostic]:
    """Why tests could not run. Such a test's first diagnostic says only that it could not."""
    reports = (outcome.diagnostics for _, outcome in _outcomes(trace))
    blocked = (each for each in reports if each and each[0].code == Cause.MODEL)
    return list(dict.fromkeys(error for each in blocked for error in each[1:]))


def _outcomes(trace: Trace) -> Iterator[tuple[Test, Outcome]]:
    for test in trace.spec.tests:
        for seen in trace.results.verdicts[test.id].current:
            if seen.result.file.path == test.path:
                yield test, seen.result.outcome


def _places(outcome: Outcome) -> Iterator[tuple[Location | None, str]]:
    for diagnostic in outcome.diagnostics:
        if diagnostic.code != Cause.MODEL:
            yield diagnostic.location, diagnostic.message
        for frame in diagnostic.stack[1:]:
            yield frame.location, f"in this call: {diagnostic.message}"
    for write in outcome.last_writes:
        for condition in write.explanation.conditions[:1]:
            yield (
                condition.location,
                f"`{write.name}` became {write.value} because {condition.claim}",
            )
