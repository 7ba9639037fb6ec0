"""Units and clauses whose tests do not reach the grade that the settings require."""

from __future__ import annotations

from collections.abc import Iterator

from aslkit.inspection import Note
from aslkit_tools.trace.findings import Code, Finding, about
from aslkit_tools.trace.grades import Grade, Grades
from aslkit_tools.trace.graph import Graph

_WHAT_IS_LACKING = {
    Grade.DECLARED: "none of its tests has a current result that is a pass",
    Grade.PASSED: "no current measurement shows one of its tests running its code",
    Grade.EXECUTED: "no current measurement shows one of its tests failing on a mutant of its code",
}


def check(graph: Graph, grades: Grades) -> Iterator[Finding]:
    """To have no test at all is another finding."""
    required = grades.required
    if required is None or not grades.can_judge:
        return
    for record in (*graph.spec.units, *graph.spec.clauses):
        best = grades.best(record)
        if best is not None and best < required:
            message = f"the {record.noun} {record.id} is only {best}, and must be {required}"
            yield about(record, Code.LOW_GRADE, message, Note(_WHAT_IS_LACKING[best]))
