"""Cycles among dependencies, and among decisions that supersede each other."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from aslkit_tools.trace.findings import Code, Finding
from aslkit_tools.trace.graph import Graph, Link, Relation

_MOST_NAMES = 12


def check(graph: Graph) -> Iterator[Finding]:
    for relation in (Relation.DEPENDS_ON, Relation.SUPERSEDES):
        edges: dict[int, list[Link]] = defaultdict(list)
        for link in graph.links:
            if link.relation is relation and link.target is not None:
                edges[id(link.source)].append(link)
        for closing, names in _cycles(edges):
            message = f"{closing.source.id} {relation} itself: {' -> '.join(names)}"
            yield Finding(Code.DEPENDENCY_CYCLE, message, graph.locate(closing), closing.source.id)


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
