"""Cuts a form into fixed bits and fields, and draws it as text."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby

import attrs

from aslkit_tools.isa.encodings import Field, Form, Piece


@attrs.frozen
class Segment:
    high: int
    low: int
    label: str
    """The bits if they are fixed, else a field or a slice of one, else `x` for each bit."""
    is_field: bool

    @property
    def width(self) -> int:
        return self.high - self.low + 1

    @property
    def positions(self) -> str:
        return positions(self.high, self.low)


def positions(high: int, low: int) -> str:
    return f"{high}:{low}" if high > low else str(low)


def segments(form: Form) -> Iterator[Segment]:
    """The most significant comes first."""
    owners = {
        piece.instruction_lsb + offset: (field, piece)
        for field in form.fields
        for piece in field.pieces
        for offset in range(piece.width)
        if not form.mask >> piece.instruction_lsb + offset & 1
    }
    for owner, group in groupby(reversed(range(form.length)), owners.get):
        bits = list(group)
        if owner:
            label = _slice_name(*owner, bits[0], bits[-1])
        else:
            label = "".join(str(form.match >> n & 1) if form.mask >> n & 1 else "x" for n in bits)
        yield Segment(bits[0], bits[-1], label, owner is not None)


def as_text(form: Form) -> list[str]:
    cells = [(it.positions, it.label) for it in segments(form)]
    rows = ([cell[row].center(max(map(len, cell))) for cell in cells] for row in (0, 1))
    return [f"{edge} {f' {edge} '.join(row)} {edge}" for edge, row in zip(" |", rows, strict=True)]


def _slice_name(field: Field, piece: Piece, high: int, low: int) -> str:
    if high - low + 1 == field.width:
        return field.name
    shift = piece.value_lsb - piece.instruction_lsb
    return f"{field.name}[{positions(high + shift, low + shift)}]"
