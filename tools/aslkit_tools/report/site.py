"""What the pages need to know about a trace, indexed so that each page costs only its own size."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import TypeVar

import attrs

from aslkit_tools.grouping import grouped
from aslkit_tools.isa.encodings import Encodings, Form
from aslkit_tools.project import Clause, Decision, Page, Record, State, Test, Unit
from aslkit_tools.project.revision import Revision
from aslkit_tools.report import addresses, failures, symbols, uses
from aslkit_tools.report.failures import Failure
from aslkit_tools.report.status import Mark, worst
from aslkit_tools.trace import Finding, Gate, Link, Relation, Trace, evidence
from aslkit_tools.trace.findings import FindingCode

R = TypeVar("R", bound=Record)

_MOST_AREAS = 48


@attrs.frozen
class Row:
    """A link, as a page at one of its ends lists it."""

    link: Link
    record: Record | None
    """The other end, or None if the link leads nowhere."""


class Site:
    def __init__(self, trace: Trace, revision: Revision | None = None) -> None:
        self.trace, self.graph, self.spec = trace, trace.graph, trace.spec
        self.revision = revision
        self.documents = evidence.documents(trace)
        self.records = [record for record in self.graph.records if not isinstance(record, Page)]
        """Those that have a page. Documentation is part of its unit's."""
        paths = {record.path for record in self.graph.records}
        self._outside = set(filter(self.spec.tree.leads_outside, paths))
        self.symbols = symbols.Symbols(filter(self.may_show, self.spec.units))
        self.uses = uses.uses_in(self.spec)
        self._addresses = addresses.assign(self.records)
        self._files = {r.path: r for r in self.graph.records if not isinstance(r, Clause | State)}
        self._findings = grouped(trace.findings, lambda finding: finding.location.file)
        self._findings_about = grouped(trace.findings, lambda it: (it.location.file, it.subject))
        encodings = Encodings.readable(self.spec.units)
        self.all_forms = encodings.forms + encodings.reserved
        self._forms = grouped(self.all_forms, lambda form: form.owner.path)
        self._failures = failures.by_file(trace)
        self.model_errors = failures.model_errors(trace)
        self._run_ids = [{result.id for result in run.tests} for run in trace.results.runs]
        self._marks: dict[int, Mark] = {}

    def address(self, record: Record) -> str | None:
        """From the site's root. Documentation of no unit has none."""
        if not isinstance(record, Page):
            return self._addresses[id(record)]
        units = self.graph.targets(record, Relation.DOCUMENTS, Unit)
        return f"{self.address(units[0])}#documentation" if units else None

    def file_at(self, path: str) -> Record | None:
        return self._files.get(path)

    def address_of_line(self, path: str, line: int) -> str | None:
        record = self.file_at(path)
        if isinstance(record, Unit | Test):
            return f"{self.address(record)}#L{line}"
        return self.address(record) if record else None

    def may_show(self, record: Record) -> bool:
        """A report gets published, so a symbolic link must not bring a private file into it."""
        return record.path not in self._outside

    def lines(self, unit: Unit) -> dict[int, str]:
        """By number, without their indentation."""
        text = unit.text if self.may_show(unit) else ""
        return dict(enumerate(map(str.strip, text.split("\n")), 1))

    def title(self, record: Record) -> str:
        """What it is about, if it says."""
        match record:
            case Decision():
                return record.title
            case Test():
                return record.summary
            case Clause():
                return " ".join(record.text.split()) if self.may_show(record) else ""
        summary = record.metadata.get("summary")
        return summary if isinstance(summary, str) else ""

    def mark(self, record: Record) -> Mark | None:
        """Only units, clauses and tests have one."""
        if not isinstance(record, Unit | Clause | Test):
            return None
        if id(record) not in self._marks:
            self._marks[id(record)] = self._judge(record)
        return self._marks[id(record)]

    def marked(self, records: Iterable[R], mark: Mark) -> list[R]:
        return [record for record in records if self.mark(record) == mark]

    def findings(self, record: Record) -> list[Finding]:
        if isinstance(record, Clause | State):
            return self._findings_about.get((record.path, record.id), [])
        return self._findings.get(record.path, [])

    def failures(self, record: Record) -> list[Failure]:
        return self._failures.get(record.path, []) if self.may_show(record) else []

    def forms(self, unit: Unit) -> list[Form]:
        return self._forms.get(unit.path, [])

    def runs_of(self, test: Test) -> list[int]:
        """The runs that have a result for it, counting from 1."""
        return [number for number, ids in enumerate(self._run_ids, 1) if test.id in ids]

    def tests_in(self, run: int) -> list[Test]:
        return [test for test in self.spec.tests if test.id in self._run_ids[run - 1]]

    def obstacles(self, gate: Gate) -> Sequence[Finding | Record | str]:
        """What keeps it from being met, as things that have a page wherever they do."""
        if gate.id == "findings":
            return [finding for finding in self.trace.findings if finding.blocks]
        names = gate.obstacles or ()
        if gate.id == "current":
            names = tuple(id for id, it in self.trace.results.verdicts.items() if it.differences)
        kinds = (Unit, Clause) if gate.id == "grade" else (Test,)
        return [self.graph.find(name, *kinds) or name for name in names]

    def affected(self, decision: Decision, noun: str) -> list[Row]:
        rows = self.outgoing(decision, Relation.AFFECTS)
        return [row for row in rows if row.link.expects[0].noun == noun]

    def outgoing(self, record: Record, *relations: Relation) -> list[Row]:
        links = self.graph.links_from(record)
        return [Row(link, link.target) for link in links if link.relation in relations]

    def incoming(self, record: Record, *relations: Relation) -> list[Row]:
        links = self.graph.links_to(record)
        return [Row(link, link.source) for link in links if link.relation in relations]

    def other_links(self, record: Record, *shown: Sequence[Row]) -> dict[str, list[Row]]:
        """The links that are in none of the page's own sections, by their wording."""
        seen = {row.link for rows in shown for row in rows}
        groups = defaultdict(list)
        for row in self.outgoing(record, *Relation):
            if row.link not in seen:
                groups[str(row.link.relation)].append(row)
        for row in self.incoming(record, *Relation):
            if row.link not in seen:
                groups[row.link.relation.inverse].append(row)
        return groups

    def undeclared_tests(self, unit: Unit) -> list[Test]:
        found = (self.graph.find(id, Test) for id in self.trace.grades.undeclared_tests(unit))
        return [test for test in found if test]

    def history(self, record: Record) -> list[Row]:
        """The decisions that affect it, then those that it only mentions."""
        affecting = self.incoming(record, Relation.AFFECTS)
        known = {id(row.record) for row in affecting}
        mentioned = self.outgoing(record, Relation.MENTIONS)
        return affecting + [row for row in mentioned if id(row.record) not in known]

    def areas(self) -> dict[str, list[Unit]]:
        """The units by folder, at the greatest depth that still gives a short table."""
        areas = self._units_by_folder(depth=1)
        for depth in (2, 3, 4):
            if len(finer := self._units_by_folder(depth)) <= _MOST_AREAS:
                areas = finer
        return areas

    def _units_by_folder(self, depth: int) -> dict[str, list[Unit]]:
        def folder(unit: Unit) -> str:
            return "/".join(unit.path.split("/")[:-1][: depth + 1]) + "/"

        return grouped(self.spec.units, folder)

    def _judge(self, record: Unit | Clause | Test) -> Mark:
        if isinstance(record, Test):
            return self._judge_test(record)
        marks = list(map(self._judge_test, self.graph.tests_of(record)))
        gap = FindingCode.UNTESTED_UNIT if isinstance(record, Unit) else FindingCode.UNTESTED_CLAUSE
        needs_one = isinstance(record, Unit) or record.executable
        if (needs_one and not marks) or any(it.code == gap for it in self.findings(record)):
            marks.append(Mark.UNTESTED)
        return worst(marks)

    def _judge_test(self, test: Test) -> Mark:
        mark = Mark.of(self.trace.results.verdicts[test.id].standing)
        return Mark.VACUOUS if mark is Mark.PASSED and self.trace.grades.is_vacuous(test) else mark
