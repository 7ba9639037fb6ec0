"""The names and the bytes of the evidence files, and how they reach a folder."""

from __future__ import annotations

import hashlib
import json
import os
import re
from collections.abc import Mapping
from enum import StrEnum
from pathlib import Path
from typing import Any

import attrs

from aslkit.inspection import Note
from aslkit_tools.project import Specification, SpecificationError
from aslkit_tools.project.layouts import CHECKSUMS_NAME, SCRIPTS_FOLDER, UNITS_FOLDER
from aslkit_tools.project.output import write_together
from aslkit_tools.project.tree import is_aslkit_output

VERSION = 1
DEFAULT_FOLDER = "evidence"
FOREIGN_EVIDENCE = "foreign-evidence"
FOREIGN_FOLDER = "foreign-folder"

_CHECKSUM_LINE = re.compile(r"([0-9a-f]{64}) [ *](.+)")
_compact = json.JSONEncoder(sort_keys=True).encode


class DocumentKind(StrEnum):
    TRACEABILITY = "release-traceability-readiness"
    CONTRACTS = "instruction-contract-closure"
    ADR_INDEX = "adr-index"
    ARCHITECTURE = "architecture-readiness"
    GATES = "release-gate-readiness"
    MANIFEST = "release-manifest"

    @property
    def file_name(self) -> str:
        return f"{self}.json"

    @property
    def format_name(self) -> str:
        return f"aslkit-{self}"


@attrs.frozen
class Document:
    kind: DocumentKind
    content: Mapping[str, Any] = attrs.field(repr=False)
    data: bytes = attrs.field(repr=False)

    @classmethod
    def of(cls, kind: DocumentKind, body: Mapping[str, Any]) -> Document:
        content = {"format": kind.format_name, "version": VERSION, **body}
        members = ",\n".join(f'  "{key}": {_rows(value)}' for key, value in content.items())
        return cls(kind, content, f"{{\n{members}\n}}\n".encode("ascii"))

    @property
    def sha256(self) -> str:
        return hashlib.sha256(self.data).hexdigest()

    @property
    def status(self) -> str | None:
        status: str | None = self.content["summary"].get("status")
        return status


def _rows(value: object) -> str:
    """One row a line reads well in a diff, and is several times quicker than `indent`."""
    if value and isinstance(value, dict):
        rows, brackets = [f"{_compact(key)}: {_compact(value[key])}" for key in sorted(value)], "{}"
    elif value and isinstance(value, list):
        rows, brackets = list(map(_compact, value)), "[]"
    else:
        return _compact(value)
    return brackets[0] + "\n    " + ",\n    ".join(rows) + "\n  " + brackets[1]


def content_digest(hashes: Mapping[str, str]) -> str:
    """One hash of a list of files, computed as pto-spec computes it."""
    text = json.dumps(hashes, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()


def checksum_lines(hashes: Mapping[str, str]) -> bytes:
    return "".join(f"{hashes[name]}  {name}\n" for name in sorted(hashes)).encode()


def parse_checksums(data: bytes) -> list[tuple[str, str]] | None:
    """Names with their hashes, or None if a line is not as `sha256sum` writes it."""
    lines = [_CHECKSUM_LINE.fullmatch(line) for line in data.decode("latin-1").splitlines()]
    rows = [(line[2], line[1]) for line in lines if line]
    return rows if len(rows) == len(lines) else None


def require_outside(folder: Path, spec: Specification, *more: str) -> None:
    """Output among the specification's own files would change the hashes that it gives.

    Evidence may lie in `spec/`, whose listing leaves aslkit's documents out.
    """
    scripts = [SCRIPTS_FOLDER] if spec.has_generator else []
    layout = spec.layout
    for inputs in (UNITS_FOLDER, layout.tests_folder, layout.decisions_folder, *scripts, *more):
        if folder.resolve().is_relative_to((spec.root / inputs).resolve()):
            message = f"{folder} is among the specification's own files, in {inputs}/"
            note = Note("nothing was written; choose another folder")
            raise SpecificationError.of(FOREIGN_FOLDER, message, None, note)


def write(folder: Path, files: Mapping[str, bytes]) -> None:
    """Writes nothing if any of the files is there already and is not aslkit's."""
    foreign = [
        name for name in files if os.path.lexists(folder / name) and not is_ours(folder / name)
    ]
    if foreign:
        message = f"{folder} holds evidence that aslkit did not write: {', '.join(foreign)}"
        note = Note("nothing was written; choose another folder, or move these files away")
        raise SpecificationError.of(FOREIGN_EVIDENCE, message, None, note)
    write_together({folder / name: data for name, data in files.items()})


def is_ours(path: Path) -> bool:
    if not path.is_file():
        return False
    data = path.read_bytes()
    if path.name != CHECKSUMS_NAME:
        return is_aslkit_output(data)
    # Its format has no room for a mark, so ours is known by what it lists.
    names = {name for name, _ in parse_checksums(data) or ()}
    return names == {kind.file_name for kind in DocumentKind}
