"""Headers that cannot be read, ids in use twice, and words outside the vocabulary."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from aslkit.inspection import Location, Note, did_you_mean
from aslkit_tools.grouping import grouped
from aslkit_tools.project import Clause, Decision, Layout, Record, State, vocabulary
from aslkit_tools.trace.findings import Finding, FindingCode, about
from aslkit_tools.trace.graph import Graph


def check(graph: Graph) -> Iterator[Finding]:
    spec = graph.spec
    yield from _problems_in_reading(graph)
    for clause in spec.clauses:
        if clause.metadata and not clause.implicit:
            yield from _clause(clause, spec.layout)
    for state in spec.states:
        if (owner := state.metadata.get("owner", state.unit)) != state.unit:
            message = f"the state {state.id} is in {state.unit}, but its `owner` is {owner}"
            yield about(state, FindingCode.MALFORMED_METADATA, message)
    for test in spec.tests:
        yield from _word(test, "kind", test.kind, vocabulary.TEST_KINDS)
    for decision in spec.decisions:
        yield from _decision(graph, decision)


def _problems_in_reading(graph: Graph) -> Iterator[Finding]:
    by_file = grouped(graph.records, lambda record: record.path)
    for problem in graph.spec.problems:
        assert problem.location is not None
        subject = _record_at(by_file.get(problem.location.file, []), problem.location)
        yield Finding(problem.code, problem.message, problem.location, subject, problem.notes)


def _record_at(records: list[Record], place: Location) -> str | None:
    """The clause or state on that line, else the record that the whole file is."""
    for record in records:
        match record:
            case Clause(implicit=False) if record.line <= place.line <= record.end_line:
                return record.id
            case State() if record.line == place.line:
                return record.id
    return records[0].id if records else None


def _clause(clause: Clause, layout: Layout) -> Iterator[Finding]:
    fields = clause.metadata
    for key in layout.clause_keys:
        if key not in fields:
            yield about(
                clause, FindingCode.MALFORMED_METADATA, f"the clause {clause.id} has no `{key}`"
            )
    yield from _word(clause, "kind", clause.kind, vocabulary.CLAUSE_LEVELS)
    yield from _word(clause, "status", fields.get("status"), vocabulary.CLAUSE_STATUSES)
    level = vocabulary.CLAUSE_LEVELS.get(clause.kind or "")
    if level and fields.get("level", level) != level:
        message = f"a clause of kind {clause.kind} has level {level}, not {fields['level']}"
        yield about(clause, FindingCode.MALFORMED_METADATA, message)


def _decision(graph: Graph, decision: Decision) -> Iterator[Finding]:
    yield from _word(decision, "status", decision.status, vocabulary.DECISION_STATUSES)
    for key in graph.spec.layout.decision_keys:
        if decision.metadata and key not in decision.metadata:
            yield about(decision, FindingCode.MALFORMED_METADATA, f"{decision.id} has no `{key}`")
    if decision.status == "superseded" and not decision.superseded_by:
        message = f"{decision.id} is superseded, but its `superseded_by` is empty"
        yield about(decision, FindingCode.MALFORMED_METADATA, message)
    for former in decision.legacy_ids:
        holder = graph.find(former, Decision)
        if holder is not None and holder is not decision:
            message = f"the former id {former} also stands for {holder.id}"
            note = Note("its other use is here", holder.location)
            yield about(decision, FindingCode.DUPLICATE_ID, message, note)


def _word(record: Record, key: str, word: str | None, known: Collection[str]) -> Iterator[Finding]:
    if word is not None and word not in known:
        hint = did_you_mean(word, known) or (Note(f"it must be one of {', '.join(known)}"),)
        message = f"`{word}` is not a {key} of {record.noun}"
        yield about(record, FindingCode.MALFORMED_METADATA, message, *hint)
