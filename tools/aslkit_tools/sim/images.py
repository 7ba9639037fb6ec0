"""Reads a program: ELF, Intel HEX, or raw bytes."""

from __future__ import annotations

import io
import json
import struct
from bisect import bisect_right
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import attrs

from aslkit.inspection import did_you_mean
from aslkit_tools.errors import CommandError
from aslkit_tools.sim.description import Description

_ELF_MAGIC = b"\x7fELF"
_HEX_SUFFIXES = (".hex", ".ihex", ".ihx")


class Segment(NamedTuple):
    address: int
    data: bytes
    is_code: bool = True


@attrs.frozen(slots=False)
class Image:
    name: str
    entry: int
    segments: tuple[Segment, ...]
    """Memory that they leave out is zero."""
    symbols: Mapping[str, int] = attrs.Factory(dict)
    labels: Mapping[int, str] = attrs.Factory(dict)
    """The best name for each address that has one."""
    release: str | None = None
    """Of the specification that it was built for, if it says."""

    def address_of(self, place: int | str) -> int:
        """A number, or a symbol. Raises `CommandError`."""
        if isinstance(place, int):
            return place
        if place in self.symbols:
            return self.symbols[place]
        with suppress(ValueError):
            return int(place, 0)
        hints = [note.message for note in did_you_mean(place, self.symbols)]
        raise CommandError("; ".join([f"{self.name} has no symbol `{place}`", *hints]))

    def label(self, address: int) -> str | None:
        """Such as `main+0x1c`."""
        position = bisect_right(self._labelled, address)
        if not position or not any(0 <= address - s.address <= len(s.data) for s in self.segments):
            return None
        start = self._labelled[position - 1]
        return self.labels[start] + (f"+{address - start:#x}" if address > start else "")

    def place(self, address: int) -> str:
        label = self.label(address)
        return f"{address:#x} <{label}>" if label else f"{address:#x}"

    @cached_property
    def _labelled(self) -> list[int]:
        return sorted(self.labels)


def is_program(path: Path, load_address: int | None) -> bool:
    """As opposed to a file of a specification."""
    if not path.is_file() or path.suffix == ".asl":
        return False
    with path.open("rb") as file:
        is_elf = file.read(len(_ELF_MAGIC)) == _ELF_MAGIC
    return is_elf or path.suffix.lower() in (*_HEX_SUFFIXES, ".bin") or load_address is not None


def read_image(path: Path, machine: Description | None, load_address: int | None = None) -> Image:
    """A file is raw bytes only if it has a `load_address`. Raises `CommandError`."""
    name, data = str(path), path.read_bytes()
    if not data:
        raise CommandError(f"{name} is empty")
    if data.startswith(_ELF_MAGIC):
        return _elf(name, data, machine)
    if path.suffix.lower() in _HEX_SUFFIXES or (load_address is None and data.startswith(b":")):
        return _intel_hex(name, data)
    if load_address is None:
        raise CommandError(f"{name} is neither ELF nor Intel HEX; raw bytes need --load-address")
    return Image(name, load_address, (Segment(load_address, data),))


def _intel_hex(name: str, data: bytes) -> Image:
    from intelhex import IntelHex, IntelHexError

    text = data.decode("utf-8-sig", "replace")
    lines = [line.strip() for line in text.splitlines()]
    try:
        file = IntelHex(io.StringIO("\n".join(lines)))
    except (IntelHexError, ValueError) as error:
        raise CommandError(f"{name} is damaged Intel HEX: {error}") from None
    if ":00000001FF" not in map(str.upper, lines):
        raise CommandError(f"{name} is damaged Intel HEX: it has no end-of-file record")
    segments = [Segment(low, file.gets(low, high - low)) for low, high in file.segments()]
    if not segments:
        raise CommandError(f"{name} has nothing to load")
    start = file.start_addr or {"EIP": segments[0].address}
    entry = start["EIP"] if "EIP" in start else 16 * start["CS"] + start["IP"]
    return Image(name, entry, tuple(segments))


def _elf(name: str, data: bytes, machine: Description | None) -> Image:
    from elftools.elf.elffile import ELFFile

    try:
        file = ELFFile(io.BytesIO(data))
        if reason := _refusal(file, data, machine):
            raise CommandError(f"{name} {reason}")
        segments = tuple(map(_segment, file.iter_segments("PT_LOAD")))
        symbols, labels = _symbols(file)
        release = _release(file, machine.elf_note) if machine and machine.elf_note else None
    except (CommandError, MemoryError):
        raise
    except Exception as error:  # pyelftools has no one type for a damaged file.
        raise CommandError(f"{name} is a damaged ELF file: {error}") from None
    if not any(segment.data for segment in segments):
        raise CommandError(f"{name} has nothing to load")
    return Image(name, file["e_entry"], segments, symbols, labels, release)


def _refusal(file: Any, data: bytes, machine: Description | None) -> str | None:
    (number,) = struct.unpack_from("<H" if file.little_endian else ">H", data, 18)
    if machine and machine.elf_machine not in (None, number):
        found = f"{file['e_machine']} ({number})".removeprefix("EM_")
        return f"is for the machine {found}, and this specification's is {machine.elf_machine}"
    if not file.little_endian:
        return "is big-endian, and the simulator's memory is little-endian"
    kinds = {segment["p_type"] for segment in file.iter_segments()}
    if file["e_type"] == "ET_DYN" or kinds & {"PT_INTERP", "PT_DYNAMIC"}:
        return "is dynamically linked or position-independent; link it with -static -no-pie"
    return None if file["e_type"] == "ET_EXEC" else "is not an executable; link it first"


def _segment(segment: Any) -> Segment:
    size, address = segment["p_filesz"], segment["p_paddr"]
    if size > segment["p_memsz"]:
        raise ValueError(f"the segment at {address:#x} is larger in the file than in memory")
    if size and segment["p_offset"] + size > len(segment.stream.getbuffer()):
        raise ValueError(f"it ends within the segment at {address:#x}")
    return Segment(address, segment.data(), bool(segment["p_flags"] & 1))


def _symbols(file: Any) -> tuple[dict[str, int], dict[int, str]]:
    """A global takes precedence over a local of the same name or address."""
    found = [
        symbol
        for table in file.iter_sections("SHT_SYMTAB")
        for symbol in table.iter_symbols()
        if symbol.name
        and not symbol.name.startswith("$")
        and symbol["st_shndx"] != "SHN_UNDEF"
        and symbol["st_info"]["type"] not in ("STT_FILE", "STT_SECTION")
    ]
    found.sort(key=lambda symbol: symbol["st_info"]["bind"] != "STB_LOCAL")
    labels = {it["st_value"]: it.name for it in found if it["st_shndx"] != "SHN_ABS"}
    return {it.name: it["st_value"] for it in found}, labels


def _release(file: Any, section_name: str) -> str | None:
    section = file.get_section_by_name(section_name)
    for note in section.iter_notes() if section else ():
        return str(json.loads(note["n_descdata"].rstrip(b"\0"))["release"])
    return None


def expected_for(program: Path, pattern: str | None) -> bytes | None:
    """`{}` stands for the program's path without its suffix."""
    if pattern is None:
        return None
    return Path(pattern.replace("{}", str(program.with_suffix("")))).read_bytes()
