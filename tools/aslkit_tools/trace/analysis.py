"""Builds a specification's graph, findings, grades and gates, with any stored results."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import attrs

from aslkit_tools.errors import CommandError
from aslkit_tools.loading import Workspace
from aslkit_tools.project import Specification
from aslkit_tools.results.measurements import read_coverage, read_mutation
from aslkit_tools.results.runs import Run
from aslkit_tools.results.runs import read as read_run
from aslkit_tools.trace import checks
from aslkit_tools.trace.findings import Finding
from aslkit_tools.trace.gates import Gate, release_gates
from aslkit_tools.trace.grades import Grades, Measured
from aslkit_tools.trace.graph import Graph
from aslkit_tools.trace.results import Results, Variant, join
from aslkit_tools.wording import count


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


def analyse_files(
    workspace: Workspace, results: Sequence[Path], coverage: Path | None, mutations: Sequence[Path]
) -> Trace:
    """With what `test`, `coverage` and `mutate` wrote. It counts if run as the workspace asks."""
    patches, options = tuple(patch.sha256 for patch in workspace.patch_hashes), workspace.options
    stored = [read_run(path) for path in results]
    covered = read_coverage(coverage) if coverage else None
    if covered and covered.changed_since:
        raise CommandError(f"{coverage} measures only edited lines, so only `diff` can use it")
    measured = Measured(covered, list(map(read_mutation, mutations)))
    variant = Variant(patches, dict(options.config), options.seed)
    trace = analyse(workspace.spec, stored, variant, measured)
    for noun, it in trace.grades.staleness():
        tests, changes = count(len(it.stale), "test"), ", ".join(it.differences)
        workspace.listener.warn(
            f"the {noun} is stale for {tests}, and does not count there (changed: {changes})"
        )
    if left_out := len(trace.grades.unmeasured):
        effect = "no line counts as missed" if trace.grades.is_outrun else "it may overstate gaps"
        workspace.listener.warn(f"the coverage leaves out {count(left_out, 'test')}, so {effect}")
    return trace
