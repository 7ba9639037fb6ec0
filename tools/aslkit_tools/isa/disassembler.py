"""Turns bits into text that the assembler turns into the same bits."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from aslkit_tools.isa.assembler import INTEGER_BYTES
from aslkit_tools.isa.encodings import Field, Form, Instruction, Role
from aslkit_tools.isa.expressions import SYMBOL
from aslkit_tools.isa.notation import Notation

_ZEROS = re.compile(rb"(?:\0{8})+")
_DATA_ROW = 8
_COMMENT_COLUMN = 56
_LARGEST_DECIMAL = 4096


class Disassembler:
    def __init__(self, notation: Notation) -> None:
        self._notation = notation
        self._forms = [form for form in notation.encodings.forms if form.role is not Role.SPELLING]
        self._longest = max(form.length for form in self._forms)
        # The form that fixes the most bits comes first, and an operation before its carrier.
        self._forms.sort(key=lambda form: (-form.mask.bit_count(), form.role is not Role.OPERATION))
        self._tables: dict[tuple[int, int], dict[int, list[Form]]] = {}
        for form in self._forms:
            table = self._tables.setdefault((form.length, form.mask), {})
            table.setdefault(form.match, []).append(form)
        self._spelling = lru_cache(maxsize=None)(notation.spelling)
        self.decoded = lru_cache(maxsize=1 << 14)(self._decode)

    def text(self, bits: int, length: int, address: int, labels: Mapping[int, str] = {}) -> str:
        """Of one instruction of `length` bits. What is no legal instruction is written as data."""
        if not (instruction := self.decoded(bits, length, length)):
            return _as_data(bits.to_bytes(length // 8, "little"))
        operands = (
            f"{field.name}={self._operand(instruction, field, address, labels)}"
            for field in instruction.form.fields
        )
        return " ".join([self._spelling(instruction.form), *operands])

    def listing(
        self, segments: Sequence[tuple[int, bytes, bool]], symbols: Mapping[str, int]
    ) -> Iterator[str]:
        """A segment is its address, its bytes, and whether they may be code."""
        labels = {
            address: name
            for name, address in symbols.items()
            if re.fullmatch(SYMBOL, name, re.ASCII) and name != "."
            if any(start <= address < start + len(data) for start, data, _ in segments)
        }
        for start, data, is_code in segments:
            if data:
                yield f".org {start:#x}"
                yield from self._lines(start, data, is_code, labels)

    def _lines(
        self, start: int, data: bytes, is_code: bool, labels: Mapping[int, str]
    ) -> Iterator[str]:
        """Each label starts a new line, so data before it cannot put the code out of step."""
        stops = sorted({*(address - start for address in labels), len(data)})
        at = 0
        while at < len(data):
            address, stop, shown = start + at, stops[bisect_right(stops, at)], ""
            if address in labels:
                yield f"{labels[address]}:"
            if zeros := _ZEROS.match(data, at, stop):
                size = zeros.end() - at
                text = f".zero {size}"
            elif is_code:
                size = self._size(data[at : min(stop, at + self._longest // 8)])
                bits = int.from_bytes(data[at : at + size], "little")
                text, shown = self.text(bits, 8 * size, address, labels), f"{bits:0{2 * size}x}"
            else:
                size = min(stop - at, _DATA_ROW)
                text = _as_data(data[at : at + size])
            yield f"    {text:<{_COMMENT_COLUMN}} // {address:08x}  {shown}".rstrip()
            at += size

    def _size(self, data: bytes) -> int:
        """Unknown bits are as long as the form that their lowest bits agree with the furthest."""
        bits = int.from_bytes(data, "little")
        if instruction := self.decoded(bits, 8, 8 * len(data)):
            return instruction.form.length // 8

        def agreement(form: Form) -> int:
            differing = (bits ^ form.match) & form.mask | 1 << form.length
            return (form.mask & (differing & -differing) - 1).bit_count()

        return min(max(self._forms, key=agreement).length // 8, len(data))

    def _decode(self, bits: int, shortest: int, longest: int) -> Instruction | None:
        """The instruction that starts with the lowest bit, if its fields say all there is."""
        for (length, mask), table in self._tables.items():
            for form in table.get(bits & mask, ()) if shortest <= length <= longest else ():
                instruction = Instruction(form, bits % (1 << length))
                unexplained = instruction.bits & ~mask & ~sum(f.mask for f in form.fields)
                if not (unexplained or instruction.breaches):
                    return instruction
        return None

    def _operand(
        self, instruction: Instruction, field: Field, address: int, labels: Mapping[int, str]
    ) -> str:
        value = field.value(instruction.bits)
        if distance := self._notation.distance(instruction.form, field):
            target = distance.target(address, value)
            return labels.get(target) or f".{target - address:+}"
        name = self._notation.names.get(field.name, {}).get(value)
        return name or (str(value) if abs(value) < _LARGEST_DECIMAL else hex(value))


def _as_data(data: bytes) -> str:
    name, size = next(it for it in reversed(INTEGER_BYTES.items()) if len(data) % it[1] == 0)
    items = (data[at : at + size][::-1].hex() for at in range(0, len(data), size))
    return f"{name} {', '.join(f'0x{item}' for item in items)}"
