"""The documents about the release as a whole: its gates, and the manifest of its files."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import PurePath

from aslkit_tools.project.layouts import SETTINGS_FILE
from aslkit_tools.project.specification import specification_files
from aslkit_tools.trace.analysis import Trace
from aslkit_tools.trace.evidence.traceability import Row
from aslkit_tools.trace.findings import Finding, FindingCode
from aslkit_tools.trace.results import Results, ResultState
from aslkit_tools.trace.storage import Document, content_digest


def gate_readiness(trace: Trace) -> Row:
    results, findings = trace.results, trace.findings
    unwaived = [finding.severity for finding in findings if finding.waiver is None]
    summary = {
        "error_count": unwaived.count("error"),
        "warning_count": unwaived.count("warning"),
        "waived_count": len(findings) - len(unwaived),
        "test_counts": {str(standing): len(results.having(standing)) for standing in ResultState},
        "status": _status(trace),
    }
    variant = results.variant
    return {
        "summary": summary,
        "gates": [
            {
                "id": gate.id,
                "requirement": gate.requirement,
                "status": gate.status,
                "obstacles": list(gate.obstacles or ()),
            }
            for gate in trace.gates
        ],
        "findings": [_finding_row(finding) for finding in findings],
        "options": {
            "patches": list(variant.patches),
            "config": dict(variant.config),
            "seed": variant.seed,
        },
        "commits": sorted({run.revision.commit for run in results.runs if run.revision}),
        "results": _result_rows(results),
        "grades": _grades(trace) if trace.grades.is_measured else None,
    }


def manifest(trace: Trace, others: Sequence[Document]) -> Row:
    spec = trace.spec
    inside = (path for path in specification_files(spec) if not spec.tree.leads_outside(path))
    hashes = {path: spec.tree.sha256(path) for path in inside}
    return {
        "name": spec.declared_name,
        "release": spec.release,
        "layout": spec.layout.name,
        "content_sha256": content_digest(hashes),
        "model_sha256": spec.model_digest,
        "summary": {
            "file_count": len(hashes),
            "status": "release" if trace.releasable else "draft",
        },
        "evidence": [{"path": it.kind.file_name, "sha256": it.sha256} for it in others],
        "canonical_inputs": [{"path": path, "sha256": hashes[path]} for path in hashes],
    }


def _status(trace: Trace) -> str:
    if any(gate.status == "failed" for gate in trace.gates):
        return "blocked"
    return "passed" if trace.releasable else "ready-for-exact-head-verification"


def _finding_row(finding: Finding) -> Row:
    row = finding.to_json()
    if finding.code == FindingCode.UNUSED_WAIVER and row["path"] != SETTINGS_FILE:
        row["path"] = PurePath(row["path"]).name  # The rest is particular to one machine.
    return row


def _grades(trace: Trace) -> Row:
    grades = trace.grades
    undeclared = {unit.id: grades.undeclared_tests(unit) for unit in trace.spec.units}
    return {
        "required": trace.spec.settings.required_grade,
        "counts": {str(grade): number for grade, number in grades.counts.items()},
        "stale": [
            {"evidence": noun, "test_count": len(it.stale), "differences": list(it.differences)}
            for noun, it in grades.staleness()
        ],
        "links": [
            {
                "test": link.source.id,
                "relation": str(link.relation),
                "owner": link.target and link.target.id,
                "grade": str(grade),
            }
            for link, grade in grades.links.items()
        ],
        "undeclared_tests": {unit: tests for unit, tests in undeclared.items() if tests},
    }


def _result_rows(results: Results) -> list[Row]:
    return [
        {
            "id": identity,
            "status": str(verdict.standing),
            "outcomes": sorted(str(seen.result.outcome.status) for seen in verdict.observations),
            "differences": verdict.differences,
        }
        for identity, verdict in sorted(results.verdicts.items())
        if results.runs
    ]
