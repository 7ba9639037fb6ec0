"""Verifies the evidence that `aslkit trace` wrote."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from aslkit_tools.project import Specification, SpecificationError
from aslkit_tools.project.layouts import CHECKSUMS_NAME
from aslkit_tools.project.specification import specification_files
from aslkit_tools.project.tree import Folder
from aslkit_tools.trace.storage import VERSION, DocumentKind, is_ours, parse_checksums
from aslkit_tools.trace.verify.audit import Audit, Mismatch, Verification, conclude, rows

NEWER_EVIDENCE = "newer-evidence"

_MANIFEST = DocumentKind.MANIFEST.file_name
_DOCUMENTS = tuple(kind.file_name for kind in DocumentKind)


def is_kept_in(folder: Path) -> bool:
    """One surviving file is enough, so that the loss of the others is reported."""
    return any(is_ours(folder / name) for name in (*_DOCUMENTS, CHECKSUMS_NAME))


def verify(spec: Specification, folder: Path) -> Verification:
    shown = spec.path_of(folder) or folder.as_posix()
    evidence, files = Audit(Folder(folder), f"{shown}/"), Audit(spec.tree)
    manifest = evidence.document(_MANIFEST)
    if manifest is not None and _has_our_version(evidence, manifest):
        evidence.expect_content_digest(_MANIFEST, manifest)
        _expect_documents(evidence, _MANIFEST, rows(manifest.get("evidence")))
        if (listed := rows(manifest.get("canonical_inputs"))) is not None:
            files.expect(listed)
            files.expect_nothing_else(specification_files(spec))
    if evidence.is_there(CHECKSUMS_NAME):
        sums = parse_checksums(evidence.tree.read(CHECKSUMS_NAME))
        _expect_documents(evidence, CHECKSUMS_NAME, sums)
    return conclude(evidence.prefix + _MANIFEST, evidence, files)


def _has_our_version(evidence: Audit, manifest: Mapping[str, Any]) -> bool:
    match manifest.get("format"), manifest.get("version"):
        case DocumentKind.MANIFEST.format_name, int(version) if version > VERSION:
            message = f"this evidence is version {version}; this aslkit reads version {VERSION}"
            raise SpecificationError.of(NEWER_EVIDENCE, message)
        case DocumentKind.MANIFEST.format_name, version if version == VERSION:
            return True
    evidence.report(_MANIFEST, Mismatch.DAMAGED, "it is not a manifest that aslkit wrote")
    return False


def _expect_documents(evidence: Audit, lister: str, claims: list[tuple[str, str]] | None) -> None:
    """The manifest and the checksums each vouch for every other document."""
    evidence.expect(claims or ())
    unlisted = set(_DOCUMENTS) - {lister} - {name for name, _ in claims or ()}
    if claims is None:
        evidence.report(lister, Mismatch.DAMAGED, "its list of documents cannot be read")
    elif unlisted:
        evidence.report(lister, Mismatch.DAMAGED, f"it leaves out {', '.join(sorted(unlisted))}")
