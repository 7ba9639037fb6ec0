"""Compares the hashes that manifests claim with the bytes of the files."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Any

import attrs

from aslkit_tools.project.problems import BYTE_ORDER_MARK
from aslkit_tools.project.tree import Tree
from aslkit_tools.trace.storage import content_digest

LINE_ENDINGS = "only its line endings differ"
_ENCODING = "its text is the same, but it has gained a byte-order mark or become UTF-16"


class Mismatch(StrEnum):
    CHANGED = "changed"
    MISSING = "missing"
    ADDED = "added"
    OUTSIDE = "outside"
    """The path leads out of the specification, so the file was not opened."""
    DAMAGED = "damaged"
    """A manifest cannot be read, or contradicts itself."""


@attrs.frozen
class Discrepancy:
    path: str
    fault: Mismatch
    detail: str = ""


@attrs.frozen
class Verification:
    manifest: str
    files: int
    """How many paths had a hash to be compared with."""
    discrepancies: tuple[Discrepancy, ...]


@attrs.define
class Audit:
    """The claims about one tree. Many manifests may list a file; it is reported once."""

    tree: Tree
    prefix: str = ""
    """What to put before a path when naming it."""
    claimed: set[str] = attrs.Factory(set)
    found: dict[str, Discrepancy] = attrs.Factory(dict)

    def expect(self, claims: Iterable[tuple[str, str]]) -> None:
        for path, sha256 in claims:
            self.claimed.add(path)
            if self.is_there(path) and self.tree.sha256(path) != sha256:
                self.report(path, Mismatch.CHANGED, self._how_it_was_resaved(path, sha256))

    def expect_nothing_else(self, paths: Iterable[str]) -> None:
        for path in paths:
            if path not in self.claimed:
                self.report(
                    path, Mismatch.OUTSIDE if self.tree.leads_outside(path) else Mismatch.ADDED
                )

    def expect_content_digest(self, path: str, manifest: Mapping[str, Any]) -> None:
        listed = rows(manifest.get("canonical_inputs"))
        if listed is None:
            self.report(
                path, Mismatch.DAMAGED, "`canonical_inputs` is not a list of paths and hashes"
            )
        elif manifest.get("content_sha256") != content_digest(dict(listed)):
            self.report(
                path, Mismatch.DAMAGED, "its list of files does not give its `content_sha256`"
            )

    def is_there(self, path: str) -> bool:
        if self.tree.leads_outside(path):
            self.report(path, Mismatch.OUTSIDE)
        elif not self.tree.exists(path):
            self.report(path, Mismatch.MISSING)
        else:
            return True
        return False

    def document(self, path: str) -> dict[str, Any] | None:
        if not self.is_there(path):
            return None
        try:
            document = json.loads(self.tree.read(path))
        except (ValueError, RecursionError) as error:
            self.report(path, Mismatch.DAMAGED, f"it is not JSON: {error}")
            return None
        if not isinstance(document, dict):
            self.report(path, Mismatch.DAMAGED, "it is not a JSON object")
            return None
        return document

    def report(self, path: str, fault: Mismatch, detail: str = "") -> None:
        self.found.setdefault(path, Discrepancy(self.prefix + path, fault, detail))

    def _how_it_was_resaved(self, path: str, sha256: str) -> str:
        """What git or an editor did to a file whose text is the same. Empty for a real edit."""
        if sha256 in _with_other_line_endings(self.tree.read(path)):
            return LINE_ENDINGS
        plain = self.tree.text(path).lstrip(BYTE_ORDER_MARK).encode()
        return _ENCODING if sha256 in _with_other_line_endings(plain) else ""


def conclude(manifest: str, *audits: Audit) -> Verification:
    found = (audit.found[path] for audit in audits for path in sorted(audit.found))
    return Verification(manifest, sum(len(audit.claimed) for audit in audits), tuple(found))


def rows(value: object) -> list[tuple[str, str]] | None:
    """The claims in a list of `{"path", "sha256"}` objects, or None if it is anything else."""
    if not isinstance(value, list):
        return None
    claims = [claim for item in value if (claim := row(item))]
    return claims if len(claims) == len(value) else None


def row(value: object) -> tuple[str, str] | None:
    match value:
        case {"path": str(path), "sha256": str(sha256)}:
            return path, sha256
    return None


def _with_other_line_endings(data: bytes) -> set[str]:
    unix = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    forms = [unix, unix.removesuffix(b"\n"), unix + b"\n"]
    forms += [form.replace(b"\n", b"\r\n") for form in forms]
    return {hashlib.sha256(form).hexdigest() for form in forms}
