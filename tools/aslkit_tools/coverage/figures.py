"""Counts the functions, statements, branches and lines that tests reached, for each file."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import attrs

from aslkit_tools.coverage.code import Function, Mask, SiteKind
from aslkit_tools.coverage.measurement import Measurement
from aslkit_tools.impact.edits import EditedLines
from aslkit_tools.project import Unit


class Ratio(NamedTuple):
    covered: int
    total: int

    @property
    def fraction(self) -> float:
        """Where there is nothing to cover, nothing is missed."""
        return self.covered / self.total if self.total else 1.0


class Figures(NamedTuple):
    functions: Ratio
    statements: Ratio
    branches: Ratio


def count(parts: Iterable[tuple[Function, Mask, Mask]]) -> Figures:
    """Each part is a function, the sites of it that count, and those that were reached."""
    listed = list(parts)

    def ratio(kind: SiteKind) -> Ratio:
        masks = [(function.masks[kind] & sites, reached) for function, sites, reached in listed]
        covered = sum((sites & reached).bit_count() for sites, reached in masks)
        return Ratio(covered, sum(sites.bit_count() for sites, _ in masks))

    return Figures(*map(ratio, SiteKind))


def add_up(figures: Iterable[Figures]) -> Figures:
    listed = [Figures(*[Ratio(0, 0)] * 3), *figures]
    columns = zip(*listed, strict=True)
    return Figures(*(Ratio(*map(sum, zip(*column, strict=True))) for column in columns))


@attrs.define
class Line:
    """For each thing that starts on it, how many tests reached that."""

    statements: list[int] = attrs.Factory(list)
    decisions: list[list[int]] = attrs.Factory(list)

    @property
    def branches(self) -> list[int]:
        return [tests for ways in self.decisions for tests in ways]

    @property
    def tests(self) -> int:
        """A decision without a statement of its own was reached if any way was taken."""
        return max(self.statements or self.branches)

    @property
    def state(self) -> str:
        if not self.tests:
            return "missed"
        return "covered" if all(self.statements) and all(self.branches) else "partial"


@attrs.frozen
class Subprogram:
    name: str
    line: int
    tests: int
    lines: dict[int, Line]


@attrs.frozen
class File:
    unit: Unit
    figures: Figures
    subprograms: tuple[Subprogram, ...]

    @property
    def lines(self) -> dict[int, Line]:
        return _merged(self.subprograms)


def files(
    measurement: Measurement, units: Iterable[Unit], edited: EditedLines | None = None
) -> Iterator[File]:
    """Generated code, patches and included libraries count for nothing."""
    reach = measurement.reach
    for unit in units:
        sites = {
            function: _sites_on(function, edited.within(function.declaration))
            if edited
            else function.whole
            for function in measurement.code.in_file(unit.path)
        }
        counted = [(function, mask) for function, mask in sites.items() if mask]
        figures = count((each, mask, reach.reached(each)) for each, mask in counted)
        placed = tuple(_placed(each, mask, reach.counts(each)) for each, mask in counted)
        if placed or not edited:
            yield File(unit, figures, placed)


def _sites_on(function: Function, lines: set[int]) -> Mask:
    """The function, and what starts on these lines. A line inside a statement stands for it."""
    if not lines:
        return 0
    starts = [function.line_at(site.decision[0]) for site in function.sites]
    wanted, offset = set(lines), 0
    for number, text in enumerate(function.text.split("\n"), function.line_at(0)):
        if number in lines:
            first = offset + len(text) - len(text.lstrip())
            if holder := function.innermost(SiteKind.STATEMENT, (first, first + 1)):
                wanted.add(starts[holder])
        offset += len(text) + 1
    return 1 | sum(1 << position for position, line in enumerate(starts) if line in wanted)


def _merged(subprograms: Iterable[Subprogram]) -> dict[int, Line]:
    lines: dict[int, Line] = defaultdict(Line)
    for subprogram in subprograms:
        for number, line in subprogram.lines.items():
            lines[number].statements += line.statements
            lines[number].decisions += line.decisions
    return dict(sorted(lines.items()))


def _placed(function: Function, sites: Mask, counts: list[int]) -> Subprogram:
    lines: dict[int, Line] = defaultdict(Line)
    decisions, line_at = defaultdict(list), function.line_at
    for position, (site, tests) in enumerate(zip(function.sites, counts, strict=True)):
        if not sites >> position & 1:
            continue
        if site.kind == SiteKind.STATEMENT:
            lines[line_at(site.span[0])].statements.append(tests)
        elif site.kind == SiteKind.BRANCH:
            decisions[site.decision].append(tests)
    for (start, _), ways in decisions.items():
        lines[line_at(start)].decisions.append(ways)
    return Subprogram(function.name, line_at(function.sites[0].span[0]), counts[0], dict(lines))
