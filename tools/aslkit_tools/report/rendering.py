"""Turns a `Site` into files. Lists are at the site's root, and records one folder below it."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, MutableMapping
from functools import cache
from importlib import resources
from typing import Any

import jinja2
from markupsafe import Markup

from aslkit import __version__
from aslkit.inspection import render as render_diagnostic
from aslkit_tools.isa import diagrams, opcode_map
from aslkit_tools.project import Record
from aslkit_tools.report import gaps, listing, matrix, picture, prose, search, status
from aslkit_tools.report.failures import Failure
from aslkit_tools.report.site import Site
from aslkit_tools.report.uses import Place
from aslkit_tools.results import last_writes
from aslkit_tools.trace import Relation, evidence
from aslkit_tools.trace.evidence.traceability import unit_row
from aslkit_tools.trace.storage import DocumentKind

_TABS = {
    "index": "Overview",
    "units": "Units",
    "matrix": "Requirements",
    "encodings": "Opcodes",
    "tests": "Tests",
    "decisions": "Decisions",
    "findings": "Findings",
}
_ASSETS = ("icon.svg", "report.css", "report.js")

_ROLES = {
    DocumentKind.TRACEABILITY: "Units, clauses and tests, with their links and gaps",
    DocumentKind.CONTRACTS: "Each instruction's contract and encodings",
    DocumentKind.ADR_INDEX: "Every decision's front matter",
    DocumentKind.ARCHITECTURE: "How far each decision has been carried out",
    DocumentKind.GATES: "Findings, results and release gates",
    DocumentKind.MANIFEST: "The hash of every file of the specification",
}

_UNSHOWABLE = re.compile(
    "[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
)
"""Controls, which could reorder what a reader sees, and what UTF-8 cannot hold."""
_ORDINARY = b"\t\n\r" + bytes(range(0x20, 0x7F))


def files(site: Site) -> Iterator[tuple[str, bytes]]:
    """Each file's path and content, one at a time. The same trace gives the same bytes."""
    requirements = matrix.requirements(site)
    measured = list(gaps.measured(site))
    opcodes = opcode_map.tables(site.all_forms)
    tabs = {name: label for name, label in _TABS.items() if name != "encodings" or opcodes}
    shared = {"tabs": tabs, "measured_gaps": measured, "opcode_tables": opcodes}
    lists, records = (_environment(site, root, shared) for root in ("", "../"))
    wanted = {
        "gates": any(gate.obstacles for gate in site.trace.gates),
        "links": site.trace.grades.is_measured,
        "names": site.symbols.shared,
    }
    for name in dict.fromkeys([*tabs, *filter(wanted.get, wanted), *(it.page for it in measured)]):
        page = lists.get_template(f"{name}.html").render(tab=name, requirements=requirements)
        yield f"{name}.html", _encoded(page)
    for record in site.records:
        page = records.get_template(f"{record.noun}.html").render(record=record)
        yield str(site.address(record)), _encoded(page)
    yield "matrix.csv", _encoded(matrix.as_csv(requirements))
    yield "assets/search.js", search.script(site).encode()
    for name in _ASSETS:
        yield f"assets/{name}", (resources.files(__package__) / "assets" / name).read_bytes()
    for name, data in evidence.files(site.documents).items():
        yield f"evidence/{name}", data


def _encoded(text: str) -> bytes:
    data = text.encode("utf-8", "surrogatepass")
    # Deleting the ordinary bytes is far quicker than searching through them.
    unusual = data.translate(None, _ORDINARY).decode("utf-8", "surrogatepass")
    return _UNSHOWABLE.sub("\ufffd", text).encode() if _UNSHOWABLE.search(unusual) else data


class _Environment(jinja2.Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own are a `ChainMap`, which it would walk several times for every page."""
        return {**self.globals, **(d or {})}


def _environment(site: Site, root: str, shared: Mapping[str, Any]) -> jinja2.Environment:
    environment = _Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    view = _View(site, root)
    environment.globals.update(
        shared,
        site=site,
        spec=site.spec,
        trace=site.trace,
        root=root,
        version=__version__,
        # Hashing a document again for each unit would be quadratic.
        documents=[(it, _ROLES[it.kind], it.sha256) for it in site.documents],
        csv_heading=matrix.csv_line(matrix.COLUMNS),
        Relation=Relation,
        picture=picture,
        unit_row=unit_row,
    )
    environment.filters.update(
        once=view.once,
        href=view.of_record,
        listing=view.listing,
        clause_text=view.clause,
        markdown=view.markdown.render,
        mark=site.mark,
        tests=site.graph.tests_of,
        severity=lambda finding: "waived" if finding.waiver else finding.severity,
        segments=diagrams.segments,
        shares=status.shares,
        diagnostic=render_diagnostic,
        last_write=lambda write: last_writes.in_full(last_writes.as_diagnostic(write)),
        number="{:,}".format,
        json=lambda value: json.dumps(value, indent=2, ensure_ascii=False),
    )
    environment.globals["parts"] = environment.get_template("parts.html").module
    return environment


class _View:
    """Makes the links of pages that reach the site's root through `root`."""

    def __init__(self, site: Site, root: str) -> None:
        self._site, self._root = site, root
        self._of_name = cache(self._of_symbol)
        self.markdown = prose.Markdown(self._of_path, self._of_name)
        self._rendered: dict[tuple[int, ...], tuple[Markup, object]] = {}

    def once(self, macro: Callable[..., Markup], *arguments: object) -> Markup:
        """What a macro gives for these very objects. One record is listed on many pages."""
        key = (id(macro), *map(id, arguments))
        if key not in self._rendered:
            # Holding the objects stops others from taking their ids.
            self._rendered[key] = macro(*arguments), (macro, arguments)
        return self._rendered[key][0]

    def listing(
        self,
        text: str,
        reach: Mapping[int, str],
        failures: Iterable[Failure],
        note: Callable[[Failure], Markup],
    ) -> Markup:
        notes = ((failure.line, note(failure)) for failure in failures)
        checked = {
            at: self._of_place(to[0]) if to else None
            for at, to in self._site.uses.get(text, {}).items()
            if not to[1:]
        }
        return listing.numbered(text, self._of_name, reach, notes, checked)

    def clause(self, text: str) -> Markup:
        return prose.clause(text, self._of_id)

    def of_record(self, record: Record | None) -> str | None:
        address = self._site.address(record) if record else None
        return self._root + address if address else None

    def _of_id(self, identity: str) -> str | None:
        return self.of_record(next(iter(self._site.graph.named(identity)), None))

    def _of_path(self, path: str) -> str | None:
        return self.of_record(self._site.file_at(path))

    def _of_place(self, place: Place) -> str | None:
        path, line = place
        unit = self._site.file_at(path)
        return f"{self.of_record(unit)}#L{line}" if unit and self._site.may_show(unit) else None

    def _of_symbol(self, name: str) -> str | None:
        match self._site.symbols.named(name):
            case []:
                return None
            case [symbol]:
                return f"{self.of_record(symbol.unit)}#L{symbol.line}"
        return f"{self._root}names.html#name-{name}"
