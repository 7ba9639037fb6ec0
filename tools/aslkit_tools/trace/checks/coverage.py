"""Units and executable clauses that no test claims."""

from __future__ import annotations

from collections.abc import Iterator

from aslkit.inspection import Note
from aslkit_tools.project import Clause, Unit
from aslkit_tools.project.vocabulary import SEMANTIC_KINDS, is_semantic
from aslkit_tools.trace.findings import Code, Finding, about
from aslkit_tools.trace.graph import Graph

_WHICH_KINDS = Note(f"the semantic kinds are {', '.join(SEMANTIC_KINDS)}")


def check(graph: Graph) -> Iterator[Finding]:
    for unit in graph.spec.units:
        if not graph.tests_of(unit):
            message = f"no test has {unit.id} as its `source`"
            yield about(unit, Code.UNTESTED_UNIT, message)
        elif unit.mnemonic and not has_semantic_test(graph, unit):
            message = f"the instruction {unit.mnemonic} owns no test of a semantic kind"
            yield about(unit, Code.UNTESTED_UNIT, message, _WHICH_KINDS)
    for clause in graph.spec.clauses:
        # Links cannot reach the second holder of an id, and that has its own finding.
        if not clause.executable or graph.find(clause.id, Clause) is not clause:
            continue
        if not graph.tests_of(clause):
            message = f"no test has the executable clause {clause.id} in its `requirements`"
            yield about(clause, Code.UNTESTED_CLAUSE, message)
        elif clause.implicit and not has_semantic_test(graph, clause):
            message = f"the instruction's clause {clause.id} has no test of a semantic kind"
            yield about(clause, Code.UNTESTED_CLAUSE, message, _WHICH_KINDS)


def has_semantic_test(graph: Graph, record: Unit | Clause) -> bool:
    return any(map(is_semantic, graph.tests_of(record)))
