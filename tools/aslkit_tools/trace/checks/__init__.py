"""Looks for everything that is wrong with a specification's links and metadata."""

from __future__ import annotations

from aslkit_tools.trace.checks import contracts, coverage, encodings, links, metadata
from aslkit_tools.trace.findings import Finding, FindingCode, about, apply_waivers
from aslkit_tools.trace.grades import Grades
from aslkit_tools.trace.graph import Graph

_CHECKS = (metadata, links, coverage, contracts, encodings)


def check(graph: Graph, grades: Grades) -> tuple[Finding, ...]:
    """Every finding, the waived ones included, by file and line."""
    found = [finding for module in _CHECKS for finding in module.check(graph)]
    breaches = graph.spec.layout.breaches(graph.spec)
    found += [about(test, FindingCode.TEST_RULE, breach) for test, breach in breaches]
    found += coverage.check_grades(graph, grades)
    waivers = graph.spec.settings.waivers
    if grades.required is not None and not grades.can_judge:
        # Nothing says yet whether these are needed.
        waivers = tuple(waiver for waiver in waivers if waiver.code != FindingCode.LOW_GRADE)
    judged = apply_waivers(found, waivers)
    return tuple(sorted(judged, key=lambda finding: (finding.location.file, finding.location.line)))
