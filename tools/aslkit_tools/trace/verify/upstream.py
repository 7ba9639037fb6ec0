"""Verifies pto-spec's own release manifest, and the evidence documents that it lists."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from posixpath import basename, dirname
from typing import Any

from aslkit_tools.project import Specification
from aslkit_tools.project.layouts import UNITS_FOLDER
from aslkit_tools.project.units import page_paths
from aslkit_tools.trace.storage import DocumentKind
from aslkit_tools.trace.verify.audit import (
    LINE_ENDINGS,
    Audit,
    Mismatch,
    Verification,
    conclude,
    row,
)

_SHA256 = re.compile(r"[0-9a-f]{64}")


def is_kept_in(spec: Specification, folder: Path) -> bool:
    folders = (spec.layout.evidence_folder, dirname(_manifest_path(spec)))
    return folder.resolve() in [spec.root / name for name in folders]


def verify(spec: Specification) -> Verification:
    audit, path = Audit(spec.tree), _manifest_path(spec)
    manifest = audit.document(path)
    if manifest is None:
        return conclude(path, audit)
    audit.expect_content_digest(path, manifest)
    audit.expect(_claims(manifest))
    documents = _follow_documents(audit, spec.layout.evidence_folder)
    audit.expect_nothing_else(spec.tree.files(UNITS_FOLDER, ".asl"))
    audit.expect_nothing_else(page_paths(spec.tree, spec.layout))
    if documents.get(DocumentKind.TRACEABILITY.file_name):
        audit.expect_nothing_else(spec.tree.files(spec.layout.tests_folder, ".asl"))
    _check_decisions(spec, audit, documents)
    return conclude(path, audit)


def _manifest_path(spec: Specification) -> str:
    return spec.declared("manifest") or f"spec/{DocumentKind.MANIFEST.file_name}"


def _follow_documents(audit: Audit, folder: str) -> dict[str, dict[str, Any]]:
    """Checks the `sources` of each listed document, which may list further ones."""
    documents: dict[str, dict[str, Any]] = {}
    while listed := sorted(
        path
        for path in audit.claimed - documents.keys()
        if dirname(path) == folder and path.endswith(".json")
    ):
        for path in listed:
            documents[path] = audit.document(path) or {}
            audit.expect(_claims({"sources": documents[path].get("sources")}))
    return {basename(path): document for path, document in documents.items()}


def _claims(document: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """Releases differ in where they list files, so claims are known by their shape."""
    waiting: list[object] = [document]
    while waiting:
        value = waiting.pop()
        if claim := row(value):
            yield claim
        elif isinstance(value, dict):
            sources = value.get("sources")
            for path, sha256 in sources.items() if isinstance(sources, dict) else ():
                if isinstance(sha256, str) and _SHA256.fullmatch(sha256):
                    yield path, sha256
            waiting += value.values()
        elif isinstance(value, list):
            waiting += value


def _check_decisions(spec: Specification, audit: Audit, documents: Mapping[str, Any]) -> None:
    """The evidence has one hash for all the decisions, and an index of their front matter."""
    folder = spec.layout.decisions_folder
    match documents.get(DocumentKind.ADR_INDEX.file_name):
        case {"records": list(records)}:
            _compare_with_index(spec, audit, records)
    if any(path.startswith(f"{folder}/") for path in audit.found):
        return
    match documents.get(DocumentKind.ARCHITECTURE.file_name):
        case {"sources": {"adr_records": {"sha256": str(expected)}}}:
            paths = [path for path in spec.tree.files(folder, ".md") if dirname(path) == folder]
            contents = {path: spec.tree.read(path) for path in filter(audit.is_there, paths)}
            if _joint_hash(contents) != expected:
                unix = {path: data.replace(b"\r\n", b"\n") for path, data in contents.items()}
                vague = "the evidence has one hash for all of its files, so it cannot say which"
                detail = LINE_ENDINGS if _joint_hash(unix) == expected else vague
                audit.report(f"{folder}/", Mismatch.CHANGED, detail)


def _compare_with_index(spec: Specification, audit: Audit, records: list[Any]) -> None:
    indexed = {it["path"]: it for it in records if isinstance(it, dict) and _has_path(it)}
    present = {decision.path: decision for decision in spec.decisions}
    audit.expect_nothing_else(present.keys() - indexed.keys())
    audit.claimed.update(indexed)
    for path, record in indexed.items():
        if audit.is_there(path) and path in present:
            now = present[path].metadata
            if not now or any(record[key] != now[key] for key in record.keys() & now.keys()):
                audit.report(path, Mismatch.CHANGED)


def _has_path(record: Mapping[str, Any]) -> bool:
    return isinstance(record.get("path"), str)


def _joint_hash(contents: Mapping[str, bytes]) -> str:
    parts = (
        part for path, data in contents.items() for part in (path.encode(errors="replace"), data)
    )
    return hashlib.sha256(b"".join(part + b"\0" for part in parts)).hexdigest()
