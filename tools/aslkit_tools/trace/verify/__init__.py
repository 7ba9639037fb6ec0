"""Answers whether a body of evidence is about exactly the files that are there now."""

from __future__ import annotations

from pathlib import Path

from aslkit.inspection import Note
from aslkit_tools.project import Specification, SpecificationError
from aslkit_tools.trace.storage import DEFAULT_FOLDER
from aslkit_tools.trace.verify import own, upstream
from aslkit_tools.trace.verify.audit import Mismatch, Verification

NO_EVIDENCE = "no-evidence"


def verify(spec: Specification, evidence: Path | None = None) -> Verification:
    """Checks aslkit's evidence in the folder, or where there is none, pto-spec's own."""
    folder = evidence or spec.root / DEFAULT_FOLDER
    if own.is_kept_in(folder):
        return own.verify(spec, folder)
    if spec.layout.has_own_manifest and (evidence is None or upstream.is_kept_in(spec, evidence)):
        return upstream.verify(spec)
    note = Note(f"`aslkit trace --out {evidence or DEFAULT_FOLDER}` writes some")
    raise SpecificationError.of(
        NO_EVIDENCE, f"{folder} holds no evidence that aslkit wrote", None, note
    )
