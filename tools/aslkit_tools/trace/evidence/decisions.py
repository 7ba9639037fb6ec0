"""The documents about decisions: their index, and how far each has been carried out."""

from __future__ import annotations

from collections import Counter

from aslkit_tools.project import Clause, Decision, Unit
from aslkit_tools.project.vocabulary import ACTIVE_STATUSES
from aslkit_tools.trace.analysis import Trace
from aslkit_tools.trace.evidence.traceability import Row, closure, ids
from aslkit_tools.trace.graph import Graph, Relation

STAGES = ("draft", "architecture-defined", "modeled", "executable", "validated")


def adr_index(trace: Trace) -> Row:
    decisions = trace.spec.decisions
    legacy = {former: decision.id for decision in decisions for former in decision.legacy_ids}
    drafts = ids(decision for decision in decisions if decision.status == "draft")
    return {
        "summary": {
            "record_count": len(decisions),
            "draft_count": len(drafts),
            "legacy_id_count": len(legacy),
        },
        "open": drafts,
        "records": [index_row(decision) for decision in decisions],
        "legacy_map": legacy,
    }


def index_row(decision: Decision) -> Row:
    return {**decision.metadata, "id": decision.id, "path": decision.path}


def architecture_readiness(trace: Trace) -> Row:
    active = [decision for decision in trace.spec.decisions if decision.status in ACTIVE_STATUSES]
    rows = [_readiness(trace, decision) for decision in sorted(active, key=lambda it: it.id)]
    stages = Counter(row["stage"] for row in rows)
    blockers = sum(len(row["blockers"]) for row in rows)
    summary = {
        "subject_count": len(rows),
        "stage_counts": {stage: stages[stage] for stage in STAGES},
        "blocker_count": blockers,
        "status": closure(blockers),
    }
    return {"summary": summary, "stage_order": list(STAGES), "rows": rows}


def _readiness(trace: Trace, decision: Decision) -> Row:
    graph = trace.graph
    affected: list[Unit | Clause] = [*graph.targets(decision, Relation.AFFECTS, Unit)]
    affected += graph.targets(decision, Relation.AFFECTS, Clause)
    tests = sorted({test.id for record in affected for test in graph.tests_of(record)})
    stage, blockers = _stage(graph, decision, affected)
    commit = trace.results.commit_that_passes(tests) if stage == "executable" else None
    return {
        "subject_id": decision.id,
        "adr_ids": [decision.id],
        "unit_ids": sorted(decision.affected_units),
        "ndf_ids": sorted(decision.affected_clauses),
        "test_ids": tests,
        "stage": "validated" if commit else stage,
        "blockers": blockers,
        "validated_commit": commit,
        "released_versions": [],
    }


def _stage(
    graph: Graph, decision: Decision, affected: list[Unit | Clause]
) -> tuple[str, list[str]]:
    """The blockers' wording is part of pto-spec's format."""
    if decision.status == "draft":
        return "draft", ["ADR is draft"]
    absent = [f"NDF {id}" for id in sorted(decision.affected_clauses) if not graph.find(id, Clause)]
    absent += [
        f"ASL unit {id}" for id in sorted(decision.affected_units) if not graph.find(id, Unit)
    ]
    if absent and not decision.release_boundary:
        issue = decision.metadata.get("implementation_issue")
        tracking = [f"implementation issue: {issue}"] if issue else []
        return "architecture-defined", [f"missing {what}" for what in absent] + tracking
    untested = sorted(
        f"missing AVS for {'ASL unit' if isinstance(record, Unit) else 'NDF'} {record.id}"
        for record in affected
        if (isinstance(record, Unit) or record.executable) and not graph.tests_of(record)
    )
    return "modeled" if untested else "executable", untested
