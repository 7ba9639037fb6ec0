"""What a specification is made of, as plain data."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, ClassVar

import attrs

from aslkit import Diagnostic, Source
from aslkit.inspection import Location


@attrs.frozen
class Record:
    noun: ClassVar[str]
    """What users call this kind of record."""

    id: str
    """A file that gives no id goes by its path."""
    path: str
    """Relative to the specification's root, with `/` between folders."""
    line: int
    metadata: Mapping[str, Any] = attrs.field(repr=False, hash=False)
    """The header as written, unknown keys included."""
    sha256: str
    """Of the bytes of the file."""
    text: str = attrs.field(repr=False, hash=False)
    """The whole file; for a clause, its own text."""

    @property
    def location(self) -> Location:
        return Location(self.path, self.line)


@attrs.frozen
class Unit(Record):
    noun = "unit"

    depends_on: tuple[str, ...]
    surface: str | None
    classification: tuple[str, ...]
    mnemonic: str | None
    """Only an instruction has one."""

    @property
    def catalog(self) -> list[Mapping[str, Any]]:
        """An instruction's forms, with their encodings and handlers, as its header gives them."""
        listed = self.metadata.get("catalog_records")
        return [it for it in listed if isinstance(it, dict)] if isinstance(listed, list) else []

    @property
    def form_mnemonics(self) -> set[str]:
        """Those of its encodings, in upper case."""
        return {str(it["mnemonic"]).upper() for it in self.catalog if "mnemonic" in it}

    @property
    def source(self) -> Source:
        return Source(self.path, self.text)


@attrs.frozen
class Clause(Record):
    """An NDF clause. Its metadata is its `ndf:` line."""

    noun = "clause"

    unit: str
    end_line: int
    references: tuple[str, ...]
    """The ids that its text cites as `[[ID]]`."""
    implicit: bool = False
    """Whether it is an instruction's `PTO-INST-*` clause, which no region spells out."""

    @property
    def kind(self) -> str | None:
        return self.metadata.get("kind")

    @property
    def executable(self) -> bool:
        return self.kind == "executable"


@attrs.frozen
class State(Record):
    """A `PTO-STATE` record: a family of state variables that clauses can cite."""

    noun = "state"

    unit: str
    members: tuple[str, ...]
    depends_on: tuple[str, ...]


@attrs.frozen
class Test(Record):
    __test__ = False  # Not a class for pytest to collect.
    noun = "test"

    kind: str | None
    unit: str | None
    """The id of the unit at `unit_path`, if there is one."""
    unit_path: str | None
    """The header's `source`."""
    related_sources: tuple[str, ...]
    requirements: tuple[str, ...]
    summary: str
    pass_condition: str
    generated_by: str | None
    """The script that regenerates the file."""
    profile: str | None
    patches: tuple[Source, ...]
    """What the test's execution profile applies to the model, in order."""
    problem: Diagnostic | None
    """Why the test cannot be given a verdict."""

    @property
    def source(self) -> Source:
        return Source(self.path, self.text)


@attrs.frozen
class Decision(Record):
    """An architecture decision record (ADR)."""

    noun = "decision"

    title: str
    status: str | None
    affected_units: tuple[str, ...]
    """With those of its amendments, as is `affected_clauses`."""
    affected_clauses: tuple[str, ...]
    supersedes: tuple[str, ...]
    superseded_by: tuple[str, ...]
    resolves: tuple[str, ...]
    legacy_ids: tuple[str, ...]
    """With the old ids that the migration file maps to this decision."""
    release_boundary: bool
    """Whether it may name units and clauses that no longer exist."""
    body: str = attrs.field(repr=False, hash=False)
    """The Markdown after the front matter."""

    @property
    def superseded(self) -> bool:
        return self.status == "superseded" or bool(self.superseded_by)


@attrs.frozen
class Page(Record):
    """A documentation page: `docs/NAME.md` is about the unit `asl/NAME.asl`. Its id is its path."""

    noun = "page"

    unit_path: str
