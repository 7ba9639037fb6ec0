"""The evidence documents. They hold no time, host or absolute path, so they are reproducible.

`docs/schemas/` describes them. Where pto-spec has a document of the same name, ours keeps its keys.
"""

from __future__ import annotations

import hashlib

from aslkit_tools.project.layouts import CHECKSUMS_NAME
from aslkit_tools.trace.analysis import Trace
from aslkit_tools.trace.evidence import decisions, release, traceability
from aslkit_tools.trace.storage import Document, DocumentKind, checksum_lines


def documents(trace: Trace) -> tuple[Document, ...]:
    """The manifest comes last, since it holds the hashes of the others."""
    others = (
        Document.of(DocumentKind.TRACEABILITY, traceability.release_traceability(trace)),
        Document.of(DocumentKind.CONTRACTS, traceability.instruction_contracts(trace)),
        Document.of(DocumentKind.ADR_INDEX, decisions.adr_index(trace)),
        Document.of(DocumentKind.ARCHITECTURE, decisions.architecture_readiness(trace)),
        Document.of(DocumentKind.GATES, release.gate_readiness(trace)),
    )
    return (*others, Document.of(DocumentKind.MANIFEST, release.manifest(trace, others)))


def files(made: tuple[Document, ...]) -> dict[str, bytes]:
    """What `storage.write` puts in a folder, by name."""
    contents = {document.kind.file_name: document.data for document in made}
    hashes = {name: hashlib.sha256(data).hexdigest() for name, data in contents.items()}
    return contents | {CHECKSUMS_NAME: checksum_lines(hashes)}
