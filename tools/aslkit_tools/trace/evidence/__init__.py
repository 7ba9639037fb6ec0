"""The evidence documents. They hold no time, host or absolute path, so they are reproducible.

`docs/schemas/` describes them. Where pto-spec has a document of the same name, ours keeps its keys.
"""

from __future__ import annotations

import hashlib

from aslkit_tools.project.layouts import CHECKSUMS_NAME
from aslkit_tools.trace.analysis import Trace
from aslkit_tools.trace.evidence import decisions, release, traceability
from aslkit_tools.trace.storage import Document, Kind, checksum_lines


def documents(trace: Trace) -> tuple[Document, ...]:
    """The manifest comes last, since it holds the hashes of the others."""
    others = (
        Document.of(Kind.TRACEABILITY, traceability.release_traceability(trace)),
        Document.of(Kind.CONTRACTS, traceability.instruction_contracts(trace)),
        Document.of(Kind.ADR_INDEX, decisions.adr_index(trace)),
        Document.of(Kind.ARCHITECTURE, decisions.architecture_readiness(trace)),
        Document.of(Kind.GATES, release.gate_readiness(trace)),
    )
    return (*others, Document.of(Kind.MANIFEST, release.manifest(trace, others)))


def files(made: tuple[Document, ...]) -> dict[str, bytes]:
    """What `storage.write` puts in a folder, by name."""
    contents = {document.kind.file_name: document.data for document in made}
    hashes = {name: hashlib.sha256(data).hexdigest() for name, data in contents.items()}
    return contents | {CHECKSUMS_NAME: checksum_lines(hashes)}
