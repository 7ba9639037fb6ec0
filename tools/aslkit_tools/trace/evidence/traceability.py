"""The documents about units, clauses, tests and instructions."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from aslkit_tools.grouping import grouped
from aslkit_tools.project import Clause, Decision, Record, Test, Unit
from aslkit_tools.project.clauses import instruction_clause_id
from aslkit_tools.project.vocabulary import ACTIVE_STATUSES, is_semantic
from aslkit_tools.trace.analysis import Trace
from aslkit_tools.trace.checks.contracts import forms
from aslkit_tools.trace.findings import Finding, FindingCode
from aslkit_tools.trace.graph import Graph, Relation
from aslkit_tools.trace.storage import DocumentKind

Row = dict[str, Any]


def release_traceability(trace: Trace) -> Row:
    graph, spec = trace.graph, trace.spec
    units = [unit_row(graph, unit) for unit in spec.units]
    requirements = _requirement_rows(graph)
    pages = [page for unit in spec.units if (page := graph.page_of(unit))]
    files = (*spec.units, *pages, *spec.tests)
    return {
        "summary": _summary(units, requirements, len(pages), len(spec.tests)),
        "units": units,
        "requirements": requirements,
        "tests": [_test_row(test) for test in sorted(spec.tests, key=lambda test: test.id)],
        "sources": {it.path: it.sha256 for it in files if not spec.tree.leads_outside(it.path)},
    }


def unit_row(graph: Graph, unit: Unit) -> Row:
    tests, page = graph.tests_of(unit), graph.page_of(unit)
    row: Row = {
        "id": unit.id,
        "source": unit.path,
        "surface": unit.surface,
        "classification": list(unit.classification),
        "mnemonic": unit.mnemonic,
        "documentation": page.path if page else None,
        "tests": ids(tests),
        "semantic_tests": ids(test for test in tests if is_semantic(test)),
        "readiness_subjects": _active_decisions(graph, unit),
    }
    if unit.mnemonic:
        row["instruction_contract"] = {
            "artifact": f"{graph.spec.layout.evidence_folder}/{DocumentKind.CONTRACTS.file_name}",
            "mnemonic": unit.mnemonic,
            "ndf_clause": instruction_clause_id(unit),
        }
    return row


def instruction_contracts(trace: Trace) -> Row:
    incomplete = (it for it in trace.findings if it.code == FindingCode.INCOMPLETE_CONTRACT)
    gaps = grouped(incomplete, lambda finding: finding.location.file)
    instructions = [unit for unit in trace.spec.units if unit.mnemonic]
    instructions.sort(key=lambda unit: (unit.surface or "", unit.mnemonic or ""))
    rows = [_instruction_row(trace.graph, unit, gaps.get(unit.path, [])) for unit in instructions]
    unfinished = [row["mnemonic"] for row in rows if row["gaps"] or not row["semantic_tests"]]
    summary = {
        "mnemonic_count": len(rows),
        "encoded_form_count": sum(len(row["forms"]) for row in rows),
        "open_mnemonics": unfinished,
        "status": closure(unfinished),
    }
    return {"summary": summary, "instructions": rows}


def ids(records: Iterable[Record]) -> list[str]:
    return sorted(record.id for record in records)


def closure(gaps: object) -> str:
    return "open" if gaps else "closed"


def _requirement_rows(graph: Graph) -> list[Row]:
    holders = grouped(graph.spec.clauses, lambda clause: clause.id)
    return [
        {
            "id": identity,
            "executable": clauses[0].executable,
            "owners": [clause.path for clause in clauses],
            "tests": ids(graph.tests_of(clauses[0])),
            "readiness_subjects": _active_decisions(graph, clauses[0]),
        }
        for identity, clauses in sorted(holders.items())
    ]


def _test_row(test: Test) -> Row:
    return {
        "id": test.id,
        "path": test.path,
        "sha256": test.sha256,
        "kind": test.kind,
        "source": test.unit_path,
        "requirements": list(test.requirements),
    }


def _instruction_row(graph: Graph, unit: Unit, gaps: list[Finding]) -> Row:
    page = graph.page_of(unit)
    return {
        "mnemonic": unit.mnemonic,
        "unit": unit.id,
        "surface": unit.surface,
        "source": unit.path,
        "documentation": page.path if page else None,
        "ndf_clause": instruction_clause_id(unit),
        "summary": unit.metadata.get("summary"),
        "contract": unit.metadata.get("contract"),
        "forms": [
            {key: form.get(key) for key in ("form_id", "encoding", "fields")}
            for form in forms(unit)
        ],
        "semantic_tests": ids(test for test in graph.tests_of(unit) if is_semantic(test)),
        "gaps": [gap.message for gap in gaps],
    }


def _summary(units: list[Row], requirements: list[Row], pages: int, tests: int) -> Row:
    executable = [row for row in requirements if row["executable"]]
    instructions = [row for row in units if row["mnemonic"]]
    bare_units = [row["source"] for row in units if not row["tests"]]
    bare_clauses = [row["id"] for row in executable if not row["tests"]]
    bare_mnemonics = sorted(row["mnemonic"] for row in instructions if not row["semantic_tests"])
    return {
        "unit_count": len(units),
        "documentation_page_count": pages,
        "mnemonic_count": len(instructions),
        "requirement_count": len(requirements),
        "executable_requirement_count": len(executable),
        "test_count": tests,
        "uncovered_units": bare_units,
        "uncovered_unit_count": len(bare_units),
        "uncovered_executable_requirements": bare_clauses,
        "uncovered_executable_requirement_count": len(bare_clauses),
        "mnemonics_without_semantic_tests": bare_mnemonics,
        "mnemonic_semantic_gap_count": len(bare_mnemonics),
        "status": closure(bare_units or bare_clauses or bare_mnemonics),
    }


def _active_decisions(graph: Graph, record: Unit | Clause) -> list[str]:
    decisions = graph.sources(record, Relation.AFFECTS, Decision)
    return ids(decision for decision in decisions if decision.status in ACTIVE_STATUSES)
