"""Counts what coverage and mutation found lacking, for the overview and for each unit."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping

import attrs

from aslkit_tools.report.site import Site
from aslkit_tools.report.status import Mark


@attrs.frozen
class Gap:
    title: str
    page: str
    filters: Mapping[str, str]
    """What makes that page list exactly the items that are counted."""
    counts: Counter[str | None]
    """By the path of their unit."""
    is_column: bool = False
    """Whether the list of units shows it."""


def measured(site: Site) -> Iterator[Gap]:
    """Only those that the evidence can show, so that none is reported absent for lack of it."""
    units, grades = site.spec.units, site.trace.grades
    if grades.has_coverage:
        owners = Counter(test.unit_path for test in site.marked(site.spec.tests, Mark.VACUOUS))
        yield Gap("Vacuous tests", "tests", {"result": Mark.VACUOUS}, owners, is_column=True)
    if any(map(grades.coverage_of, units)):
        for title, reach in (("Missed lines", "missed"), ("Partly run lines", "partial")):
            paths = (u.path for u in units for it in grades.lines_of(u).values() if it == reach)
            yield Gap(title, "lines", {"reach": reach}, Counter(paths), reach == "missed")
    if any(map(grades.mutation_of, units)):
        for title, fate in (("Surviving mutants", "survived"), ("Unreached mutants", "unreached")):
            paths = (u.path for u in units for it in grades.mutants_of(u) if it.status == fate)
            yield Gap(title, "mutants", {"status": fate}, Counter(paths), fate == "survived")
