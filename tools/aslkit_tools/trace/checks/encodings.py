"""Finds forms that accept the same bits as another, or bits that are reserved."""

from __future__ import annotations

from collections.abc import Iterator

import attrs

from aslkit.inspection import Note
from aslkit_tools.isa.encodings import Encodings, Form, Role
from aslkit_tools.isa.overlaps import Overlap, overlaps
from aslkit_tools.trace.findings import Finding, FindingCode, about
from aslkit_tools.trace.graph import Graph


def check(graph: Graph) -> Iterator[Finding]:
    encodings = Encodings.readable(graph.spec.units)
    yield from map(_finding, overlaps([*encodings.reserved, *encodings.forms]))
    for unit, cause in encodings.unreadable if encodings.forms else ():
        message = f"the encoding cannot be compared with the others: {cause}"
        yield attrs.evolve(about(unit, FindingCode.ENCODING_OVERLAP, message), severity="warning")


def _finding(overlap: Overlap) -> Finding:
    first, second = overlap.first, overlap.second
    word = second.hexadecimal(overlap.word)
    if first.role is Role.RESERVED:
        message = f"{second.mnemonic} accepts {word}, which is reserved for {first.mnemonic}"
    else:
        message = f"{second.mnemonic} and {first.mnemonic} both accept {word}"
    notes = [Note(_described(first), first.owner.location), Note(_described(second))]
    return about(second.owner, FindingCode.ENCODING_OVERLAP, message, *notes)


def _described(form: Form) -> str:
    mask, match = form.hexadecimal(form.mask), form.hexadecimal(form.match)
    return f"`{form.syntax}` has the mask {mask} and the match {match}"
