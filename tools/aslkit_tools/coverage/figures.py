"""Counts the functions, statements, branches and lines that tests reached, for each file."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import attrs

from aslkit_tools.coverage.code import Function, Mask, SiteKind
from aslkit_tools.coverage.measurement import Measurement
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
    def is_complete(self) -> bool:
        return all(self.statements) and all(self.branches)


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


def files(measurement: Measurement) -> Iterator[File]:
    """The units. Generated code, patches and included libraries count for nothing."""
    for unit in measurement.spec.units:
        functions, reach = measurement.code.in_file(unit.path), measurement.reach
        figures = count((each, each.whole, reach.reached(each)) for each in functions)
        yield File(unit, figures, tuple(_placed(each, reach.counts(each)) for each in functions))


def _merged(subprograms: Iterable[Subprogram]) -> dict[int, Line]:
    lines: dict[int, Line] = defaultdict(Line)
    for subprogram in subprograms:
        for number, line in subprogram.lines.items():
            lines[number].statements += line.statements
            lines[number].decisions += line.decisions
    return dict(sorted(lines.items()))


def _placed(function: Function, counts: list[int]) -> Subprogram:
    first_line = function.declaration.locate((0, 0)).line
    lines: dict[int, Line] = defaultdict(Line)
    decisions = defaultdict(list)

    def line_at(offset: int) -> int:
        return first_line + function.text.count("\n", 0, offset)

    for site, tests in zip(function.sites, counts, strict=True):
        if site.kind == SiteKind.STATEMENT:
            lines[line_at(site.span[0])].statements.append(tests)
        elif site.kind == SiteKind.BRANCH:
            decisions[site.decision].append(tests)
    for (start, _), ways in decisions.items():
        lines[line_at(start)].decisions.append(ways)
    return Subprogram(function.name, line_at(function.sites[0].span[0]), counts[0], dict(lines))
