"""Finds the units and clauses that have no test, or none of the grade that the settings require."""

from __future__ import annotations

from collections.abc import Iterator

from aslkit.inspection import Note
from aslkit_tools.project import Clause, Unit
from aslkit_tools.project.vocabulary import SEMANTIC_KINDS, is_semantic
from aslkit_tools.trace.findings import Finding, FindingCode, about
from aslkit_tools.trace.grades import Grade, Grades
from aslkit_tools.trace.graph import Graph

_WHICH_KINDS = Note(f"the semantic kinds are {', '.join(SEMANTIC_KINDS)}")
_WHAT_IS_LACKING = {
    Grade.DECLARED: "none of its tests has a current result that is a pass",
    Grade.PASSED: "no current measurement shows one of its tests running its code",
    Grade.EXECUTED: "no current measurement shows one of its tests failing on a mutant of its code",
}


def check(graph: Graph) -> Iterator[Finding]:
    for unit in graph.spec.units:
        if not graph.tests_of(unit):
            message = f"no test has {unit.id} as its `source`"
            yield about(unit, FindingCode.UNTESTED_UNIT, message)
        elif unit.mnemonic and not has_semantic_test(graph, unit):
            message = f"the instruction {unit.mnemonic} owns no test of a semantic kind"
            yield about(unit, FindingCode.UNTESTED_UNIT, message, _WHICH_KINDS)
    for clause in graph.spec.clauses:
        # Links cannot reach the second holder of an id, and that has its own finding.
        if not clause.executable or graph.find(clause.id, Clause) is not clause:
            continue
        if not graph.tests_of(clause):
            message = f"no test has the executable clause {clause.id} in its `requirements`"
            yield about(clause, FindingCode.UNTESTED_CLAUSE, message)
        elif clause.implicit and not has_semantic_test(graph, clause):
            message = f"the instruction's clause {clause.id} has no test of a semantic kind"
            yield about(clause, FindingCode.UNTESTED_CLAUSE, message, _WHICH_KINDS)


def has_semantic_test(graph: Graph, record: Unit | Clause) -> bool:
    return any(map(is_semantic, graph.tests_of(record)))


def check_grades(graph: Graph, grades: Grades) -> Iterator[Finding]:
    """To have no test at all is another finding."""
    required = grades.required
    if required is None or not grades.can_judge:
        return
    for record in (*graph.spec.units, *graph.spec.clauses):
        best = grades.best(record)
        if best is not None and best < required:
            message = f"the {record.noun} {record.id} is only {best}, and must be {required}"
            yield about(record, FindingCode.LOW_GRADE, message, Note(_WHAT_IS_LACKING[best]))
