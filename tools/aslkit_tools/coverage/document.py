"""Coverage as JSON. `docs/schemas/coverage.schema.json` describes it, and `trace` reads it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any

from aslkit_tools.coverage import figures
from aslkit_tools.coverage.code import SiteKind
from aslkit_tools.coverage.figures import Figures, File
from aslkit_tools.coverage.measurement import Measurement
from aslkit_tools.coverage.reach import Path
from aslkit_tools.coverage.vacuity import is_vacuous
from aslkit_tools.project import Test, Unit
from aslkit_tools.results import runs
from aslkit_tools.results.measurements import COVERAGE
from aslkit_tools.results.runs import Run

Row = dict[str, Any]


def overview(measurement: Measurement, files: Sequence[File]) -> Row:
    """The part that the terminal shows too."""
    spec, names, code = measurement.spec, measurement.names, measurement.code
    vacuous = sorted(
        identity
        for identity, test in measurement.passed.items()
        if not measurement.reach.taken_by(identity)
        and is_vacuous(test, names, code.programs[test.patches])
    )
    owned = {unit: {test.id for test in tests} for unit, tests in spec.tests_by_unit.items()}
    placed = [
        (each, {"name": each.name, "unit": file.unit.id, "line": each.line})
        for file in files
        for each in file.subprograms
    ]
    not_run = [(each, row) for each, row in placed if not each.tests]
    early = names.called_by_initialisers(measurement.passed.values()) if not_run else set()
    return {
        "summary": _figures(figures.add_up(file.figures for file in files)),
        "vacuous_tests": vacuous,
        "units_with_only_vacuous_tests": sorted(
            unit for unit, tests in owned.items() if tests and tests.issubset(vacuous)
        ),
        "functions_never_run": [row for each, row in not_run if each.name not in early],
        "functions_only_initialisers_call": [row for each, row in not_run if each.name in early],
        "functions_only_tests_call": [
            row | {"may_change_state": names.may_change_state(each.name)}
            for each, row in placed
            if each.tests and each.name not in names.called
        ],
    }


def to_json(
    measurement: Measurement, files: Sequence[File], overview: Row, run: Run, since: str | None
) -> Row:
    spec = measurement.spec
    units = {file.unit.path: file.unit for file in files}
    return {
        "format": COVERAGE.name,
        "version": COVERAGE.version,
        "changed_since": since,
        **overview,
        "units": [_unit(measurement, file) for file in files],
        "clauses": [
            {"id": clause.id, "unit": clause.unit}
            | _by(measurement, units[clause.path], spec.tests_by_clause[clause.id])
            for clause in spec.clauses
            if clause.path in units
        ],
        "tests": list(_tests(measurement, [result.id for result in run.tests])),
        "run": runs.to_json(run),
    }


def _unit(measurement: Measurement, file: File) -> Row:
    unit, lines, ownership = file.unit, file.lines.items(), measurement.ownership
    linked = ownership.linked(unit)
    ran = (test for test in linked if test in measurement.results)
    return {
        "id": unit.id,
        "path": unit.path,
        **_figures(file.figures),
        "by_linked_tests": _by(measurement, unit, linked),
        "executing_tests": [test.id for test in ran if ownership.executes(test, unit)],
        "undeclared_tests": ownership.undeclared(unit),
        **{
            f"{state}_lines": [number for number, line in lines if line.state == state]
            for state in ("covered", "partial", "missed")
        },
        "sites": {
            "functions": _sites((each.line, [each.tests]) for each in file.subprograms),
            "statements": _sites((number, line.statements) for number, line in lines),
            "branches": _sites((number, line.branches) for number, line in lines),
        },
    }


def _sites(lines: Iterable[tuple[int, list[int]]]) -> Row:
    """From each line, with how many tests reached each site on it."""
    sites = [(number, tests) for number, counts in lines for tests in counts]
    return {
        "covered": [number for number, tests in sites if tests],
        "missed": [number for number, tests in sites if not tests],
    }


def _by(measurement: Measurement, unit: Unit, tests: Iterable[Test]) -> Row:
    ids, reach = [test.id for test in tests], measurement.reach
    code = measurement.ownership.code_of(unit).items()
    return _figures(figures.count((each, sites, reach.reached(each, ids)) for each, sites in code))


def _tests(measurement: Measurement, ids: Iterable[str]) -> Iterator[Row]:
    reach, counted = measurement.reach, {unit.path for unit in measurement.spec.units}

    @cache
    def reached(path: Path) -> list[int]:
        return [(reach.mask_of(path) & path.function.masks[kind]).bit_count() for kind in SiteKind]

    for identity in ids:
        taken = reach.taken_by(identity).values()
        rows = [reached(path) for path in taken if path.function.path in counted]
        totals = map(sum, zip([0, 0, 0], *rows, strict=True))
        yield {"id": identity, **dict(zip(Figures._fields, totals, strict=True))}


def _figures(counted: Figures) -> Row:
    return {name: ratio._asdict() for name, ratio in counted._asdict().items()}
