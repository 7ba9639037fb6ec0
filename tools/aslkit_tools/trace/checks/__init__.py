"""Looks for everything that is wrong with a specification's links and metadata."""

from __future__ import annotations

from aslkit_tools.trace.checks import contracts, coverage, cycles, links, metadata, pto_rules
from aslkit_tools.trace.findings import Finding, apply_waivers
from aslkit_tools.trace.graph import Graph

_CHECKS = (
    metadata.check,
    links.check,
    cycles.check,
    coverage.check,
    contracts.check,
    pto_rules.check,
)


def check(graph: Graph) -> tuple[Finding, ...]:
    """Every finding, the waived ones included, by file and line."""
    found = (finding for one_check in _CHECKS for finding in one_check(graph))
    judged = apply_waivers(found, graph.spec.settings.waivers)
    return tuple(sorted(judged, key=lambda finding: (finding.location.file, finding.location.line)))
