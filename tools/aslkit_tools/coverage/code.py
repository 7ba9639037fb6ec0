"""Lists the model's subprograms, and the places in them that a test can reach."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from enum import StrEnum
from functools import cached_property
from itertools import zip_longest
from typing import NamedTuple

from aslkit import Program, Source, inspection
from aslkit.inspection import Declaration, Span
from aslkit_tools.grouping import grouped

Profile = tuple[Source, ...]
"""The patches that a test's execution profile applies."""

Mask = int
"""A set of one function's sites: bit `n` stands for `sites[n]`."""


class SiteKind(StrEnum):
    FUNCTION = "function"
    STATEMENT = "statement"
    BRANCH = "branch"


class Site(NamedTuple):
    kind: str
    decision: Span
    """For a branch, the first condition of its decision. Otherwise the same as `span`."""
    span: Span
    """For a branch: its condition or patterns, or else what it leads to."""


class Function:
    """A subprogram that can run under some profile. A replaced `impdef` cannot."""

    def __init__(self, symbol: str, declaration: Declaration) -> None:
        self.symbol = symbol
        self.declaration = declaration
        self.name = declaration.member.name
        self.path = declaration.source.name

    @cached_property
    def text(self) -> str:
        return self.declaration.text

    @cached_property
    def sites(self) -> tuple[Site, ...]:
        return tuple(dict.fromkeys(site for site, _ in _slotted_sites(self.declaration)))

    @cached_property
    def masks(self) -> Mapping[str, Mask]:
        """The sites of each kind."""
        masks = dict.fromkeys(map(str, SiteKind), 0)
        for position, site in enumerate(self.sites):
            masks[site.kind] |= 1 << position
        return masks

    @property
    def whole(self) -> Mask:
        return (1 << len(self.sites)) - 1

    def line_at(self, offset: int) -> int:
        return self._first_line + self.text.count("\n", 0, offset)

    @cached_property
    def _first_line(self) -> int:
        return self.declaration.locate((0, 0)).line

    def positions_of_slots(self, variant: Declaration) -> list[tuple[int, int]]:
        """Each site's position, with its slot in the code that one profile runs."""
        positions = {site: position for position, site in enumerate(self.sites)}
        return [(positions[s], slot) for s, slot in _slotted_sites(variant) if s in positions]

    def innermost(self, kind: SiteKind, span: Span) -> int | None:
        """The position of the shortest site of this kind that holds the span."""
        # Spans nest, so of those that hold it, the shortest is the last to start.
        for rank in reversed(range(bisect_left(self._by_start, (span[0] + 1,)))):
            site = self.sites[position := self._by_start[rank][2]]
            if site.kind == kind and site.span[1] >= span[1]:
                return position
        return None

    def within(self, span: Span) -> Mask:
        first, last = (bisect_left(self._by_start, (offset,)) for offset in span)
        starting = (position for *_, position in self._by_start[first:last])
        return sum(
            1 << position for position in starting if self.sites[position].span[1] <= span[1]
        )

    @cached_property
    def _by_start(self) -> list[tuple[int, int, int]]:
        """A generated decoder has thousands of sites, and each instruction asks about its own."""
        spans = (site.span for site in self.sites)
        return sorted((start, -end, position) for position, (start, end) in enumerate(spans))


class ModelCode:
    """One `Function` stands for a subprogram in all the profiles that have it."""

    def __init__(self, programs: Mapping[Profile, Program]) -> None:
        self.programs = programs
        self.by_symbol: dict[Profile, dict[str, tuple[Function, Declaration]]] = {}
        places: dict[tuple[str, int, int, int], Function] = {}
        for profile, program in programs.items():
            table = self.by_symbol[profile] = {}
            for symbol, declaration in _runnable(program):
                source, member = declaration.source, declaration.member
                place = source.name, source.first_line, member.start, member.position
                function = places.setdefault(place, Function(symbol, declaration))
                table[symbol] = function, declaration
        self.functions = [places[place] for place in sorted(places)]
        self._by_path = grouped(self.functions, lambda function: function.path)
        self._by_name = grouped(self.functions, lambda function: function.name)

    def in_file(self, path: str) -> list[Function]:
        return self._by_path.get(path, [])

    def named(self, name: str) -> list[Function]:
        return self._by_name.get(name, [])


def _encloses(outer: Span, inner: Span) -> bool:
    return outer[0] <= inner[0] and inner[1] <= outer[1]


def _runnable(program: Program) -> Iterator[tuple[str, Declaration]]:
    for layer in inspection.layers(program):
        for symbol in () if layer.is_library else layer.tables.symbols:
            declaration = inspection.declaration_of(program, symbol)
            if declaration and declaration.member.kind == "subprogram":
                yield symbol, declaration


def _slotted_sites(declaration: Declaration) -> Iterator[tuple[Site, int]]:
    """Less what no passing test can reach, and what is not in the source."""
    slotted = [(Site(*row[:3]), row[3]) for row in declaration.sites()]
    text = declaration.text
    fatal = {
        slot
        for site, slot in slotted
        if site.kind == SiteKind.STATEMENT and text[slice(*site.span)].rstrip("; ") == "unreachable"
    }
    for (site, slot), following in zip_longest(slotted, slotted[1:]):
        is_fatal = slot in fatal and site.kind != SiteKind.FUNCTION
        if not is_fatal and not (following and _is_subject_of_case(site, following[0])):
            yield site, slot


def _is_subject_of_case(site: Site, following: Site) -> bool:
    """The checker gives it a statement of its own, just before the `case`."""
    are_statements = site.kind == following.kind == SiteKind.STATEMENT
    return are_statements and site != following and _encloses(following.span, site.span)
