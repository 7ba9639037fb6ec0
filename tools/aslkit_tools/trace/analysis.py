"""All that is known about a specification without running it."""

from __future__ import annotations

from collections.abc import Sequence

import attrs

from aslkit_tools.project import Specification
from aslkit_tools.results.runs import Run
from aslkit_tools.trace import checks
from aslkit_tools.trace.findings import Finding
from aslkit_tools.trace.gates import Gate, release_gates
from aslkit_tools.trace.grades import Grades, Measured
from aslkit_tools.trace.graph import Graph
from aslkit_tools.trace.results import Results, Variant, join


@attrs.frozen(eq=False)
class Trace:
    graph: Graph
    findings: tuple[Finding, ...]
    """The waived ones too, by file and line."""
    results: Results
    gates: tuple[Gate, ...]
    grades: Grades

    @property
    def spec(self) -> Specification:
        return self.graph.spec

    @property
    def has_errors(self) -> bool:
        return any(finding.blocks for finding in self.findings)

    @property
    def releasable(self) -> bool:
        return all(gate.status == "passed" for gate in self.gates)


def analyse(
    spec: Specification,
    runs: Sequence[Run] = (),
    variant: Variant | None = None,
    measured: Measured | None = None,
) -> Trace:
    graph = Graph(spec)
    measured = measured or Measured()
    results = join(spec, runs or measured.runs[:1], variant or Variant())
    grades = Grades(graph, results, measured)
    findings = checks.check(graph, grades)
    return Trace(graph, findings, results, release_gates(spec, findings, results, grades), grades)
