"""The requirements matrix: a row for each clause, for its page and as CSV."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Sequence

import attrs

from aslkit_tools.project import Clause, Unit
from aslkit_tools.report.site import Row, Site
from aslkit_tools.trace import Relation

COLUMNS = (
    "clause",
    "kind",
    "status",
    "unit",
    "path",
    "line",
    "result",
    "tests",
    "decisions",
    "text",
)

_FORMULA_START = re.compile(r"""(^|;)(?=[ "]*+[-=+@\uff0d\uff1d\uff0b\uff20])""")
"""Where a semicolon separates cells, a spreadsheet starts one after each, whatever the quotes."""
_BLANKS = re.compile(r"[\s\x00-\x1f\x7f-\x9f\u200b-\u200f\ufeff]+")


@attrs.frozen
class Requirement:
    clause: Clause
    unit: Unit
    tests: Sequence[Row]
    decisions: Sequence[Row]
    csv: str
    """The page joins these to export a selection, so that its script needs no quoting rules."""


def requirements(site: Site) -> list[Requirement]:
    return [_requirement(site, clause) for clause in site.spec.clauses]


def as_csv(rows: Iterable[Requirement]) -> str:
    """Excel reads UTF-8 only after a byte-order mark."""
    lines = [csv_line(COLUMNS), *(row.csv for row in rows)]
    return "\ufeff" + "".join(f"{line}\r\n" for line in lines)


def csv_line(cells: Iterable[str]) -> str:
    line = io.StringIO()
    csv.writer(line, quoting=csv.QUOTE_ALL, lineterminator="").writerow(map(_inert, cells))
    return line.getvalue()


def _inert(cell: str) -> str:
    """One line of text, with an apostrophe wherever a spreadsheet could begin a formula."""
    return _FORMULA_START.sub(r"\1'", _BLANKS.sub(" ", cell).strip())


def _requirement(site: Site, clause: Clause) -> Requirement:
    (unit,) = site.graph.targets(clause, Relation.DEFINED_IN, Unit)
    tests = site.incoming(clause, Relation.VERIFIES)
    decisions = site.incoming(clause, Relation.AFFECTS)
    cells = {
        "clause": clause.id,
        "kind": clause.kind or "",
        "status": clause.metadata.get("status", ""),
        "unit": unit.id,
        "path": clause.path,
        "line": str(clause.line),
        "result": str(site.mark(clause)),
        "tests": " ".join(row.link.source.id for row in tests),
        "decisions": " ".join(row.link.source.id for row in decisions),
        "text": site.title(clause),
    }
    return Requirement(clause, unit, tests, decisions, csv_line(cells[name] for name in COLUMNS))
