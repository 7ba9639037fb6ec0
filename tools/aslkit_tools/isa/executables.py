"""Writes an assembled program as a raw image, as Intel HEX, or as a static ELF64 executable."""

from __future__ import annotations

import struct
from bisect import bisect_right

from aslkit_tools.errors import CommandError
from aslkit_tools.isa.assembler import MOST_BYTES, Assembled

_HEX_ROW = 16
_HEX_DATA, _HEX_END, _HEX_UPPER_ADDRESS, _HEX_ENTRY = 0, 1, 4, 5

_HEADER, _SEGMENT = struct.Struct("<16sHHIQQQIHHHHHH"), struct.Struct("<IIQQQQQQ")
_SECTION, _SYMBOL = struct.Struct("<IIQQQQIIQQ"), struct.Struct("<IBBHQQ")
_IDENTITY = b"\x7fELF\2\1\1"
"""64 bits, little-endian, version 1."""
_ET_EXEC, _PT_LOAD, _SHT_PROGBITS, _SHT_SYMTAB, _SHT_STRTAB = 2, 1, 1, 2, 3
_GLOBAL, _SHN_LORESERVE, _SHN_ABS = 0x10, 0xFF00, 0xFFF1
_EVERY_ACCESS = 7
"""Of a segment and of a section alike."""


def as_raw(program: Assembled) -> bytes:
    """From its lowest address, with zeros in the gaps."""
    start, image = program.segments[0][0], bytearray()
    for address, data in program.segments:
        if address - start > MOST_BYTES:
            raise CommandError(f"{address:#x} is too far from {start:#x} for a raw file: use .elf")
        image += bytes(address - start - len(image)) + data
    return bytes(image)


def as_hex(program: Assembled) -> bytes:
    def record(kind: int, data: bytes, address: int = 0) -> str:
        body = struct.pack(">BHB", len(data), address & 0xFFFF, kind) + data
        return f":{body.hex()}{-sum(body) & 0xFF:02x}\n".upper()

    last, data = program.segments[-1]
    if max(last + len(data) - 1, program.entry) >> 32:
        raise CommandError("Intel HEX has addresses of only 32 bits: use .elf")
    records, upper = [], 0
    for start, data in program.segments:
        # Rows are aligned, so none crosses into the next 64 KiB.
        for row in range(start - start % _HEX_ROW, start + len(data), _HEX_ROW):
            if row >> 16 != upper:
                records.append(record(_HEX_UPPER_ADDRESS, (upper := row >> 16).to_bytes(2)))
            first = max(row, start)
            records.append(record(_HEX_DATA, data[first - start : row + _HEX_ROW - start], first))
    records += record(_HEX_ENTRY, program.entry.to_bytes(4)), record(_HEX_END, b"")
    return "".join(records).encode()


def as_elf(program: Assembled, machine: int) -> bytes:
    """Each segment is also a section. Every label and constant is a global symbol.

    A label's size reaches to the next one, since QEMU wants `tohost` to have a size.
    """
    count = len(program.segments)
    if count + 3 >= _SHN_LORESERVE:
        raise CommandError(f"{count:,} separate runs of bytes are too many for an ELF file")
    start = _HEADER.size + count * _SEGMENT.size
    body, strings = bytearray(), bytearray(1)
    segments, sections, symbols = [], [bytes(_SECTION.size)], [bytes(_SYMBOL.size)]

    def string(text: str) -> int:
        strings.extend(text.encode() + b"\0")
        return len(strings) - len(text) - 1

    def placed(data: bytes) -> tuple[int, int]:
        body.extend(bytes(-len(body) % 8) + data)
        return start + len(body) - len(data), len(data)

    for address, data in program.segments:
        offset, size = placed(data)
        segments.append(
            _SEGMENT.pack(_PT_LOAD, _EVERY_ACCESS, offset, *[address] * 2, size, size, 1)
        )
        facts = _SHT_PROGBITS, _EVERY_ACCESS, address, offset, size
        sections.append(_SECTION.pack(string(".text"), *facts, 0, 0, 1, 0))
    starts = [address for address, _ in program.segments]
    ends = [address + len(data) for address, data in program.segments]
    bounds = sorted({*program.labels.values(), *ends})
    for name, value in {**program.labels, **program.constants}.items():
        home, size = bisect_right(starts, value), 0
        if name not in program.labels or not home or value > ends[home - 1]:
            home = _SHN_ABS
        elif value < ends[home - 1]:
            size = bounds[bisect_right(bounds, value)] - value
        symbols.append(_SYMBOL.pack(string(name), _GLOBAL, 0, home, value % (1 << 64), size))

    symtab, strtab = string(".symtab"), string(".strtab")
    table, names = placed(b"".join(symbols)), placed(bytes(strings))
    sections.append(_SECTION.pack(symtab, _SHT_SYMTAB, 0, 0, *table, count + 2, 1, 8, _SYMBOL.size))
    sections.append(_SECTION.pack(strtab, _SHT_STRTAB, 0, 0, *names, 0, 0, 1, 0))
    places = program.entry, _HEADER.size, placed(b"".join(sections))[0]
    sizes = _HEADER.size, _SEGMENT.size, count, _SECTION.size, len(sections)
    header = _HEADER.pack(_IDENTITY, _ET_EXEC, machine, 1, *places, 0, *sizes, count + 2)
    return b"".join([header, *segments, body])
