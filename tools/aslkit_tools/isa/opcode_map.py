"""Lays out which opcodes are used, reserved and free, as tables that lead to finer tables."""

from __future__ import annotations

from collections.abc import Sequence

import attrs

from aslkit_tools.isa.diagrams import positions
from aslkit_tools.isa.encodings import Form, Role
from aslkit_tools.isa.overlaps import Pattern, witness

_MOST_BITS = 7
"""That one table is indexed by."""


@attrs.frozen
class Cell:
    bits: str
    forms: Sequence[Form]
    """Those that accept some word with these bits."""
    state: str
    """`used`, `reserved`, `free`, or `other-length` if only those of other lengths start so."""
    table: Table | None
    """The one that tells its forms apart."""


@attrs.frozen(eq=False)
class Table:
    length: int
    path: tuple[str, ...]
    """The values of the bits that lead here."""
    positions: str
    forms: Sequence[Form]
    cells: Sequence[Cell]

    @property
    def with_finer(self) -> list[Table]:
        finer = dict.fromkeys(cell.table for cell in self.cells if cell.table)
        return [self, *(table for each in finer for table in each.with_finer)]


def tables(forms: Sequence[Form]) -> list[Table]:
    """The coarsest table of each length."""
    carriers = {form.carrier: form for form in forms if form.role is Role.OPERATION}
    # A carrier and its operations would fill the same cells, so only the more precise one stays.
    replaced = {f.mnemonic for f in forms if f.mask != carriers.get(f.mnemonic, f).mask}
    shown = [
        form
        for form in forms
        if form.role is not Role.SPELLING and not form.alias_of and form.mnemonic not in replaced
        if form.role is not Role.OPERATION or form.carrier in replaced
    ]
    made = (
        _table([form for form in shown if form.length == length], shown, 0, ())
        for length in sorted({form.length for form in shown})
    )
    return [table for table in made if table]


def _table(
    forms: Sequence[Form], neighbours: Sequence[Form], known: int, path: tuple[str, ...]
) -> Table | None:
    if not (window := _opcode_bits(forms, known)):
        return None
    mask, name = (1 << len(window)) - 1 << window[0], positions(window[-1], window[0])
    cells, finer = [], dict[tuple[int, ...], Table | None]()
    for value in range(1 << len(window)):
        bits, pattern = f"{value:0{len(window)}b}", Pattern(mask, value << window[0])
        users = [form for form in forms if witness(form, pattern) is not None]
        key = tuple(map(id, users))
        if len(users) > 1 and key not in finer:
            finer[key] = _table(users, (), known | mask, (*path, f"[{name}] = {bits}"))
        if users:
            state = "reserved" if all(form.role is Role.RESERVED for form in users) else "used"
        elif any(form.length > window[-1] and pattern.admits(form) for form in neighbours):
            state = "other-length"
        else:
            state = "free"
        cells.append(Cell(bits, users, state, finer.get(key)))
    return Table(forms[0].length, path, name, forms, cells)


def _opcode_bits(forms: Sequence[Form], known: int) -> range:
    """The lowest run of the bits that most of the forms fix."""
    unknown = [form.mask & ~known for form in forms]
    counts = [sum(mask >> bit & 1 for mask in unknown) for bit in range(forms[0].length)]
    if not (most := max(counts, default=0)):
        return range(0)
    low = high = counts.index(most)
    while high < min(low + _MOST_BITS, len(counts)) and counts[high] == most:
        high += 1
    return range(low, high)
