"""What one step did, from the records that `driver.asl` keeps."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from enum import IntEnum
from typing import NamedTuple

import attrs

from aslkit_tools.sim.description import Description

Record = tuple[int, int, int, int]


class Kind(IntEnum):
    STEP = 0
    REGISTER = 1
    READ = 2
    WRITE = 3
    TRAP = 4
    TILE = 5
    OUTPUT = 6


class RegisterWrite(NamedTuple):
    name: str
    value: int
    file: str
    number: int


class Access(NamedTuple):
    address: int
    size: int
    value: int


class Trap(NamedTuple):
    cause: int
    value: int


@attrs.define
class Effects:
    """One step: an instruction, or a trap taken in its place. Each list is in order of events."""

    step: int
    """How many came before it."""
    pc: int = 0
    bits: int = 0
    length: int = 0
    """In bytes."""
    mode: int = 0
    next_pc: int = 0
    registers: list[RegisterWrite] = attrs.Factory(list)
    reads: list[Access] = attrs.Factory(list)
    writes: list[Access] = attrs.Factory(list)
    tiles: list[int] = attrs.Factory(list)
    trap: Trap | None = None


def steps_in(records: Iterable[Record], first: int, machine: Description) -> Iterator[Effects]:
    """The effects of a step that the ASL failed to finish are left out."""
    current = Effects(first)
    for kind, a, b, c in records:
        if kind & 0xFF == Kind.STEP:
            current.length, current.mode = kind >> 8 & 0xFF, kind >> 16
            current.pc, current.bits, current.next_pc = a, b, c
            yield current
            current = Effects(current.step + 1)
        elif kind == Kind.REGISTER:
            file = machine.registers[a]
            name = file.names.get(b) or f"{file.name}{b}"
            current.registers.append(RegisterWrite(name, c, file.name, b))
        elif kind == Kind.READ:
            current.reads.append(Access(a, b, c))
        elif kind == Kind.WRITE:
            current.writes.append(Access(a, b, c))
        elif kind == Kind.TRAP:
            current.trap = Trap(a, b)
        elif kind == Kind.TILE:
            current.tiles.append(a)
