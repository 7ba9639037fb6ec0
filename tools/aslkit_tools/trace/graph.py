"""One read-only graph of a specification's units, clauses, states, tests, decisions and pages.

The nodes are `project`'s records. A link starts at the record that declares it.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import TypeVar

import attrs

from aslkit import Source
from aslkit.inspection import Location
from aslkit_tools.grouping import grouped
from aslkit_tools.project import Clause, Decision, Page, Record, Specification, State, Test, Unit
from aslkit_tools.project.layouts import GENERATED_UNIT

R = TypeVar("R", bound=Record)

KINDS: tuple[type[Record], ...] = (Unit, Clause, State, Test, Decision, Page)

_MENTION = re.compile(r"ADR-(?<![\w-]ADR-)(?:[A-Z]+-)?\d+(?!\w)")
"""The lookbehind comes second, so that a search can skip ahead to the literal."""


class Relation(StrEnum):
    DEPENDS_ON = "depends on"
    """A unit on a unit, or a state on a state."""
    DEFINED_IN = "defined in"
    """A clause or state, in a unit."""
    CITES = "cites"
    """A clause, what it names as `[[ID]]`."""
    TESTS = "tests"
    """A test, the unit that owns it."""
    RELATES_TO = "relates to"
    """A test, a unit in its `related_sources`."""
    VERIFIES = "verifies"
    """A test, a clause."""
    AFFECTS = "affects"
    """A decision, a unit or clause."""
    SUPERSEDES = "supersedes"
    GIVES_WAY_TO = "gives way to"
    """A decision, one in its `superseded_by`."""
    RESOLVES = "resolves"
    MENTIONS = "mentions"
    """A unit or test, a decision whose id is anywhere in its text."""
    DOCUMENTS = "documents"
    """A page, a unit."""

    @property
    def inverse(self) -> str:
        """The same link in words, as its target sees it."""
        return _INVERSES[self]

    @property
    def by_path(self) -> bool:
        """Whether the link names its target by path, not by id."""
        return self in (Relation.TESTS, Relation.RELATES_TO, Relation.DOCUMENTS)


_INVERSES = {
    Relation.DEPENDS_ON: "needed by",
    Relation.DEFINED_IN: "defines",
    Relation.CITES: "cited by",
    Relation.TESTS: "tested by",
    Relation.RELATES_TO: "related tests",
    Relation.VERIFIES: "verified by",
    Relation.AFFECTS: "affected by",
    Relation.SUPERSEDES: "superseded by",
    Relation.GIVES_WAY_TO: "takes over from",
    Relation.RESOLVES: "resolved by",
    Relation.MENTIONS: "mentioned by",
    Relation.DOCUMENTS: "documented by",
}


@attrs.frozen(eq=False)
class Link:
    source: Record
    relation: Relation
    name: str
    """The target as the source writes it: an id, a former id, or a path."""
    expects: tuple[type[Record], ...]
    """The kinds of record that the name may stand for."""
    target: Record | None
    """None if the name leads nowhere."""


class Graph:
    """Where an id is used twice, links lead to its first holder. Every listing is in file order."""

    def __init__(self, spec: Specification) -> None:
        self.spec = spec
        groups = (spec.units, spec.clauses, spec.states, spec.tests, spec.decisions, spec.pages)
        self.records: tuple[Record, ...] = tuple(record for group in groups for record in group)
        self._named = grouped(self.records, lambda record: record.id)
        for decision in spec.decisions:
            for former in decision.legacy_ids:
                if former != decision.id:
                    self._named.setdefault(former, []).append(decision)
        self._units_by_path = {unit.path: unit for unit in spec.units}
        self.links: tuple[Link, ...] = tuple(self._declared_links())
        self._outgoing = grouped(self.links, lambda link: id(link.source))
        self._incoming = grouped(self.links, lambda link: id(link.target))

    def named(self, name: str) -> tuple[Record, ...]:
        """The records that have this id, or had it."""
        return tuple(self._named.get(name, ()))

    def find(self, name: str, *kinds: type[R]) -> R | None:
        for record in self._named.get(name, ()):
            if isinstance(record, kinds):
                return record
        return None

    def links_from(self, record: Record) -> tuple[Link, ...]:
        """`record` must be one of this graph's own, here and below."""
        return tuple(self._outgoing.get(id(record), ()))

    def links_to(self, record: Record) -> tuple[Link, ...]:
        return tuple(self._incoming.get(id(record), ()))

    def targets(self, record: Record, relation: Relation, kind: type[R]) -> list[R]:
        """`targets(test, Relation.VERIFIES, Clause)` gives the clauses that a test verifies."""
        links = self._outgoing.get(id(record), ())
        return [x.target for x in links if x.relation is relation and isinstance(x.target, kind)]

    def sources(self, record: Record, relation: Relation, kind: type[R]) -> list[R]:
        """`sources(unit, Relation.AFFECTS, Decision)` gives the decisions that affect a unit."""
        links = self._incoming.get(id(record), ())
        return [x.source for x in links if x.relation is relation and isinstance(x.source, kind)]

    def tests_of(self, record: Unit | Clause) -> list[Test]:
        """A unit's own tests, or those that verify a clause."""
        relation = Relation.TESTS if isinstance(record, Unit) else Relation.VERIFIES
        return self.sources(record, relation, Test)

    def page_of(self, unit: Unit) -> Page | None:
        return next(iter(self.sources(unit, Relation.DOCUMENTS, Page)), None)

    def locate(self, link: Link) -> Location:
        """Where the link is written."""
        record = link.source
        text = self.spec.tree.text(record.path)
        skipped = 0 if link.relation is Relation.MENTIONS else record.line - 1
        start = len(text) - len(text.split("\n", skipped)[-1])
        written = re.compile(rf"(?<![\w-]){re.escape(link.name)}(?![\w-])").search(text, start)
        return Source(record.path, text).locate(*written.span()) if written else record.location

    def _declared_links(self) -> Iterator[Link]:
        spec, links = self.spec, self._links
        for unit in spec.units:
            generated = GENERATED_UNIT if spec.has_generator else None
            needed = (name for name in unit.depends_on if name != generated)
            yield from links(unit, Relation.DEPENDS_ON, needed, Unit)
            yield from links(unit, Relation.MENTIONS, _MENTION.findall(unit.text), Decision)
        for part in spec.clauses + spec.states:
            owner = self._units_by_path[part.path]
            yield Link(part, Relation.DEFINED_IN, owner.id, (Unit,), owner)
            if isinstance(part, Clause):
                yield from links(part, Relation.CITES, part.references, *KINDS)
            else:
                yield from links(part, Relation.DEPENDS_ON, part.depends_on, State)
        for test in spec.tests:
            yield from links(test, Relation.TESTS, filter(None, [test.unit_path]), Unit)
            yield from links(test, Relation.RELATES_TO, test.related_sources, Unit)
            yield from links(test, Relation.VERIFIES, test.requirements, Clause)
            yield from links(test, Relation.MENTIONS, _MENTION.findall(test.text), Decision)
        for decision in spec.decisions:
            yield from links(decision, Relation.AFFECTS, decision.affected_units, Unit)
            yield from links(decision, Relation.AFFECTS, decision.affected_clauses, Clause)
            yield from links(decision, Relation.SUPERSEDES, decision.supersedes, Decision)
            yield from links(decision, Relation.GIVES_WAY_TO, decision.superseded_by, Decision)
            yield from links(decision, Relation.RESOLVES, decision.resolves, Decision)
        for page in spec.pages:
            yield from links(page, Relation.DOCUMENTS, [page.unit_path], Unit)

    def _links(
        self, source: Record, relation: Relation, names: Iterable[str], *kinds: type[Record]
    ) -> Iterator[Link]:
        for name in dict.fromkeys(names):
            target = self._units_by_path.get(name) if relation.by_path else self.find(name, *kinds)
            if target is not None or name not in self.spec.included_ids:
                yield Link(source, relation, name, kinds, target)
