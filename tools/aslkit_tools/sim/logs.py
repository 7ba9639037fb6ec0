"""Writes a line for each step: JSON with the field names of Linx's trace, or Spike's commit log."""

from __future__ import annotations

import json
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any

from aslkit_tools.errors import CommandError
from aslkit_tools.project import Specification
from aslkit_tools.sim.description import Description
from aslkit_tools.sim.effects import Access, Effects
from aslkit_tools.sim.images import Image

if TYPE_CHECKING:
    from aslkit_tools.isa.disassembler import Disassembler

FORMATS = ("jsonl", "spike")
FORMAT, VERSION = "aslkit-sim-log", 1

_NO_ACCESS = Access(0, 0, 0)
_REMEMBERED_INSTRUCTIONS = 1 << 16
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Lines:
    def __init__(self, machine: Description, image: Image, spec: Specification) -> None:
        self.machine = machine
        self._main_file = machine.registers[0].name
        self._digits = machine.bits // 4
        self._label = lru_cache(_REMEMBERED_INSTRUCTIONS)(image.label)
        self._labels, self._spec = image.labels, spec
        self.disassemble = lru_cache(_REMEMBERED_INSTRUCTIONS)(self._disassemble)

    def fields(self, step: Effects) -> dict[str, Any]:
        """Linx has room for one register and one access: the first, and a store before a load."""
        written = next((it for it in step.registers if it.file == self._main_file), None)
        read = step.reads[0] if step.reads else _NO_ACCESS
        write = step.writes[0] if step.writes else _NO_ACCESS
        access = write if step.writes else read
        return {
            "cycle": step.step,
            "pc": step.pc,
            "insn": step.bits,
            "len": step.length,
            "wb_valid": int(written is not None),
            "wb_rd": written.number if written else 0,
            "wb_data": written.value if written else 0,
            "mem_valid": int(access.size > 0),
            "mem_addr": access.address,
            "mem_wdata": write.value,
            "mem_rdata": read.value,
            "mem_size": access.size,
            "trap_valid": int(step.trap is not None),
            "trap_cause": step.trap.cause if step.trap else 0,
            "next_pc": step.next_pc,
            "mode": step.mode,
            "trap_value": step.trap.value if step.trap else 0,
            "registers": [[it.name, it.value] for it in step.registers],
            "reads": list(map(list, step.reads)),
            "writes": list(map(list, step.writes)),
            "tiles": step.tiles,
        }

    def jsonl(self, step: Effects) -> str:
        fields = self.fields(step)
        fields["asm"] = self.disassemble(step.bits, step.length, step.pc)
        fields["symbol"] = self._label(step.pc)
        return _encode(fields if step.step else {"format": FORMAT, "version": VERSION} | fields)

    def spike(self, step: Effects) -> str:
        """Empty for a step that traps, since that commits nothing."""
        if step.trap:
            return ""
        digits = self._digits
        line = f"core   0: {step.mode} 0x{step.pc:0{digits}x} (0x{step.bits:0{2 * step.length}x})"
        written = step.registers
        if len(written) > 1:  # Spike keeps each register's last value, in order of number.
            last = {(it.number, it.file != self._main_file, it.file): it for it in written}
            written = [last[key] for key in sorted(last)]
        for name, value, file, number in written:
            name = f"{file}{number:<2}" if file == self._main_file else f"{file}{number}_{name}"
            line += f" {name} 0x{value:0{digits}x}"
        for read in step.reads:
            line += f" mem 0x{read.address:0{digits}x}"
        for address, size, value in step.writes:
            line += f" mem 0x{address:0{digits}x} 0x{value:0{2 * size}x}"
        return line

    def for_people(self, step: Effects) -> str:
        label, text = self._label(step.pc), self.disassemble(step.bits, step.length, step.pc)
        parts = [
            f"{step.pc:#x}" + (f" <{label}>" if label else ""),
            f"{step.bits:0{2 * step.length}x}",
            text,
            *(f"{it.name}={it.value:#x}" for it in step.registers),
            *(f"[{it.address:#x}]->{it.value:#x}" for it in step.reads[:2]),
            *(f"[{it.address:#x}]<-{it.value:#x}" for it in step.writes[:2]),
            f"trap {step.trap.cause:#x}" if step.trap else "",
        ]
        return f"{step.step:>10,}  {'  '.join(filter(None, parts))}"

    def _disassemble(self, bits: int, length: int, address: int) -> str:
        if self._disassembler is None:
            return ""
        return self._disassembler.text(bits % 256**length, 8 * length, address, self._labels)

    @cached_property
    def _disassembler(self) -> Disassembler | None:
        """None if the specification has no encodings in its headers."""
        from aslkit_tools.isa.disassembler import Disassembler
        from aslkit_tools.isa.notation import Notation

        try:
            return Disassembler(Notation.of(self._spec))
        except CommandError:
            return None
