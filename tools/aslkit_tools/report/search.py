"""What the search box knows. It is a script, since a page from a folder may not fetch data."""

from __future__ import annotations

import json
from collections.abc import Iterator

from aslkit_tools.project import Decision, Record, State, Test, Unit
from aslkit_tools.report.site import Site

Entry = tuple[str, str, str, str | None, str]
"""Kind, name, description, address, and more words to be found by."""


def script(site: Site) -> str:
    entries = json.dumps(list(_entries(site)), separators=(",", ":"))
    return f"globalThis.aslkitSearchEntries = {entries};\n"


def _entries(site: Site) -> Iterator[Entry]:
    for record in site.records:
        description = site.title(record) or record.path
        words = " ".join([record.path, *_other_words(record)])
        yield record.noun, record.id, description, site.address(record), words
    for symbol in site.symbols.all:
        path = symbol.unit.path
        address = site.address_of_line(path, symbol.line)
        yield symbol.keyword, symbol.name, f"{path}:{symbol.line}", address, ""


def _other_words(record: Record) -> tuple[str, ...]:
    match record:
        case Unit():
            return (record.mnemonic or "",)
        case Test():
            return (record.pass_condition,)
        case State():
            return record.members
        case Decision():
            return record.legacy_ids
    return ()
