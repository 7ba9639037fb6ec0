"""Where each record's page is. An id can be any text, and a file's name cannot."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterable

from aslkit_tools.project import Record

_LONGEST_STEM = 100
_UNSAFE = re.compile(r"[^A-Za-z0-9_-]+")
_WINDOWS_DEVICE = re.compile(r"CON|PRN|AUX|NUL|COM\d|LPT\d", re.IGNORECASE)


def assign(records: Iterable[Record]) -> dict[int, str]:
    """A path for each record, by `id()`. They differ even on a file system that ignores case."""
    addresses: dict[int, str] = {}
    holders: dict[str, int] = {}
    for record in records:
        path = f"{record.noun}s/{_stem(record.id)}"
        holder = holders[path.lower()] = holders.get(path.lower(), 0) + 1
        addresses[id(record)] = f"{path}.html" if holder == 1 else f"{path}.{holder}.html"
    return addresses


def _stem(identity: str) -> str:
    stem = _UNSAFE.sub("-", identity).strip("-")[:_LONGEST_STEM]
    if stem and stem == identity and not _WINDOWS_DEVICE.fullmatch(stem):
        return stem
    digest = hashlib.sha256(identity.encode("utf-8", "surrogatepass")).hexdigest()
    return f"{stem or 'id'}-{digest[:8]}"
