"""Finds links that lead nowhere, outside, to a superseded decision, or round in a cycle."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from aslkit.inspection import Location, Note, did_you_mean
from aslkit_tools.grouping import grouped
from aslkit_tools.project import Decision, Record
from aslkit_tools.project.specification import specification_files
from aslkit_tools.project.units import page_path
from aslkit_tools.trace.findings import Finding, FindingCode, Severity, about
from aslkit_tools.trace.graph import Graph, Link, Relation

_MOST_SUGGESTIONS = 10
"""Each one compares a name with every id, so that more would make the check quadratic."""

_ANSWERS = {
    Relation.SUPERSEDES: (Relation.GIVES_WAY_TO, "superseded_by"),
    Relation.GIVES_WAY_TO: (Relation.SUPERSEDES, "supersedes"),
}
_MOST_NAMES = 12


def check(graph: Graph) -> Iterator[Finding]:
    dangling = (link for link in graph.links if link.target is None and not _may_dangle(link))
    for number, link in enumerate(dangling):
        yield _dangling(graph, link, suggest=number < _MOST_SUGGESTIONS)
    for link in graph.links:
        if isinstance(link.target, Decision):
            yield from _to_decision(graph, link, link.target)
    yield from _missing_pages(graph)
    for path in filter(graph.spec.tree.leads_outside, specification_files(graph.spec)):
        message = "this path leads outside the specification, so no manifest can vouch for it"
        yield Finding(FindingCode.BROKEN_LINK, message, Location(path, 1), None)
    yield from _check_cycles(graph)


def _may_dangle(link: Link) -> bool:
    """History may speak of units and clauses that are gone."""
    source = link.source
    if link.relation is not Relation.AFFECTS or not isinstance(source, Decision):
        return False
    return source.release_boundary or source.superseded or source.status == "rejected"


def _severity(link: Link) -> Severity:
    """A draft may name what is yet to be written, and a mention may be no more than prose."""
    draft = isinstance(link.source, Decision) and link.source.status == "draft"
    lenient = link.relation is (Relation.AFFECTS if draft else Relation.MENTIONS)
    return "warning" if lenient else "error"


def _dangling(graph: Graph, link: Link, suggest: bool) -> Finding:
    by_path = link.relation.by_path
    wanted = link.expects[0].noun if len(link.expects) == 1 else "known id"
    message = f"{link.source.id} {link.relation} {link.name}, which is no {wanted}"
    notes: tuple[Note, ...] = ()
    if others := graph.named(link.name):
        hint = f"; name it by its path, {others[0].path}" if by_path else ""
        notes = (Note(f"that is the id of a {others[0].noun}{hint}"),)
    elif suggest:
        candidates = (record for record in graph.records if isinstance(record, link.expects))
        notes = did_you_mean(link.name, (r.path if by_path else r.id for r in candidates))
    code = FindingCode.BROKEN_LINK if by_path else FindingCode.UNKNOWN_ID
    return Finding(code, message, graph.locate(link), link.source.id, notes, _severity(link))


def _to_decision(graph: Graph, link: Link, target: Decision) -> Iterator[Finding]:
    source = link.source
    said = f"{source.id} {link.relation} {target.id}"
    if link.relation in _ANSWERS:
        answer, key = _ANSWERS[link.relation]
        if not any(other is source for other in graph.targets(target, answer, Decision)):
            message = f"{said}, whose `{key}` does not say so"
            notes = (Note(f"{target.id} is here", target.location),)
            yield Finding(FindingCode.BROKEN_LINK, message, graph.locate(link), source.id, notes)
    elif target.superseded and not _is_history(source):
        message = f"{said}, which is superseded"
        if target.superseded_by:
            message += f" by {', '.join(target.superseded_by)}"
        yield Finding(
            FindingCode.SUPERSEDED_LINK, message, graph.locate(link), source.id, (), "warning"
        )


def _is_history(record: Record) -> bool:
    return isinstance(record, Decision) and record.superseded


def _missing_pages(graph: Graph) -> Iterator[Finding]:
    for unit in graph.spec.units if graph.spec.layout.has_pages else ():
        if graph.page_of(unit) is None:
            yield about(
                unit, FindingCode.MISSING_PAGE, f"{unit.id} has no page {page_path(unit.path)}"
            )


def _check_cycles(graph: Graph) -> Iterator[Finding]:
    for relation in (Relation.DEPENDS_ON, Relation.SUPERSEDES):
        links = (link for link in graph.links if link.relation is relation and link.target)
        for closing, names in _cycles(grouped(links, lambda link: id(link.source))):
            message = f"{closing.source.id} {relation} itself: {' -> '.join(names)}"
            yield Finding(
                FindingCode.DEPENDENCY_CYCLE, message, graph.locate(closing), closing.source.id
            )


def _cycles(edges: Mapping[int, Sequence[Link]]) -> Iterator[tuple[Link, list[str]]]:
    """Each link that closes a cycle in a depth-first walk: without these, there is none.

    The walk keeps its own stack, since a chain of units may be longer than Python's.
    """
    finished: set[int] = set()
    for start in edges:
        if start in finished:
            continue
        depths, trail, remaining = {start: 0}, list[Link](), [iter(edges[start])]
        while remaining:
            link = next(remaining[-1], None)
            if link is None:
                finished.add(depths.popitem()[0])
                del remaining[-1], trail[-1:]
            elif (node := id(link.target)) in depths:
                yield link, _names(link, trail, depths[node])
            elif node not in finished:
                depths[node] = len(depths)
                trail.append(link)
                remaining.append(iter(edges.get(node, ())))


def _names(closing: Link, trail: list[Link], first: int) -> list[str]:
    between = [link.source.id for link in trail[first : first + _MOST_NAMES]]
    if len(trail) - first > _MOST_NAMES:
        between.append("...")
    return [closing.source.id, *between, closing.source.id]
