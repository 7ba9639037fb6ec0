"""Grows random programs by running them, so that the ASL alone decides what is legal.

Each proposal is put where the machine stands, and run. It is kept if nothing traps, it touches only
the frame's data, it leads to unused memory, and the frame's ending would still work from there.
"""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import attrs

from aslkit import Diagnostic, Source
from aslkit.inspection import Code, Note, State
from aslkit_tools.errors import CommandError
from aslkit_tools.isa.assembler import Assembled, assemble
from aslkit_tools.isa.encodings import Instruction
from aslkit_tools.isa.notation import Notation
from aslkit_tools.loading import Meter
from aslkit_tools.sim.core import Core, Status
from aslkit_tools.sim.effects import Effects
from aslkit_tools.sim.images import Image, Segment
from aslkit_tools.sim.proposals import Proposals

CODE, DATA, END = "random_code", "random_data", "random_end"
PLAIN_FRAME = Source("<frame>", f"{DATA}: .zero 256\n_start:\n{CODE}:")
LONGEST_FRAME = 10_000
"""In steps, before the random code and again after it."""

_MOST_TURNS = 200_000
"""Of long loops, in one step. A copy of a random length would never end."""
_LONGEST_JUMP = 256
_LONGEST_INSTRUCTION = 8
_PATIENCE = 200
"""How many choices in a row may come to nothing."""
_EXTREMES = (0, 1, 2**64 - 1, 2**63, 2**63 - 1, 2**32 - 1, 2**31, 2**31 - 1, 2**64 - 2**31)


@attrs.frozen
class Frame:
    """The program around the random code. What follows its label `random_code` is the ending."""

    name: str
    program: Assembled
    data: range

    @classmethod
    def of(cls, source: Source, notation: Notation) -> Frame:
        """Raises `AssemblyError` or `CommandError`."""
        program = assemble(source, notation)
        data, code = program.labels.get(DATA), program.labels.get(CODE)
        start, last = program.segments[-1] if program.segments else (0, b"")
        if data is None or code is None or not start <= data < code <= start + len(last):
            needs = f"the label `{DATA}` and then `{CODE}`, both after its highest `.org`"
            raise CommandError(f"{source.name} needs {needs}")
        end = min(address for address in program.labels.values() if address > data)
        return cls(source.name, program, range(data, end))

    @property
    def code(self) -> int:
        return self.program.labels[CODE]

    @property
    def ending(self) -> bytes:
        start, last = self.program.segments[-1]
        return last[self.code - start :]

    def filled(self, pieces: Sequence[tuple[int, bytes]], end: int) -> Assembled:
        """With the ending at `end`."""
        *others, (start, last) = self.program.segments
        memory = bytearray(last[: self.code - start])
        for address, part in (*pieces, (end, self.ending)):
            memory += bytes(max(address - start - len(memory), 0))
            memory[address - start : address - start + len(part)] = part
        labels = {
            name: address + (end - self.code) * (address >= self.code and name != "_start")
            for name, address in self.program.labels.items()
        }
        labels |= {END: end + len(self.ending), CODE: self.code}
        return attrs.evolve(self.program, segments=[*others, (start, bytes(memory))], labels=labels)


def image_of(name: str, program: Assembled) -> Image:
    segments = tuple([Segment(*segment) for segment in program.segments])
    labels = {address: label for label, address in program.labels.items()}
    return Image(name, program.entry, segments, {**program.labels, **program.constants}, labels)


class _Placed(NamedTuple):
    address: int
    instruction: Instruction

    @property
    def addresses(self) -> range:
        return range(self.address, self.address + self.instruction.form.length // 8)

    @property
    def data(self) -> bytes:
        return self.instruction.bits.to_bytes(len(self.addresses), "little")


class _Mark(NamedTuple):
    state: State
    placed: int
    top: int


class Growth:
    """One program, on a core that counts steps. Its methods raise `CommandError`."""

    def __init__(
        self, core: Core, frame: Frame, proposals: Proposals, seed: int, failures: list[Diagnostic]
    ) -> None:
        self.placed: list[_Placed] = []
        """The random instructions, in the order in which they run."""
        self._core, self._frame, self._proposals, self._failures = core, frame, proposals, failures
        self._random = Random(seed)
        self._used: set[int] = set()
        self._top = frame.code
        self._data = _random_data(self._random, len(frame.data))
        empty = frame.filled([(frame.data.start, self._data)], frame.code)
        self._stop = empty.labels.get(core.machine.stop or END, empty.labels[END]) - frame.code
        core.load(image_of(frame.name, empty))
        core.set_stops([frame.code])
        if core.pc != frame.code and core.advance(LONGEST_FRAME).status is not Status.STOPPED:
            raise CommandError(f"{frame.name} does not get as far as `{CODE}`; try it with `sim`")
        core.set_stops([])
        core.write_memory(frame.code, bytes(len(frame.ending)))
        names = core.machine.registers[0].names.values()
        self._pointers = {name for name in names if core.read_register(name) in frame.data[1:]}
        self._earlier = self._mark()
        """Before the latest choice that was kept."""
        if not self._could_end():
            raise CommandError(f"{frame.name} neither exits with 0 nor stops; try it with `sim`")

    def grown(self, length: int, meter: Meter) -> Assembled:
        """A jump into a gap that has no way out is taken back."""
        self._core.engine.step_budget = _MOST_TURNS
        in_the_open = self._mark()
        while len(self.placed) < length:
            if any(self._extend() for _ in range(_PATIENCE)):
                in_the_open = self._mark() if self._core.pc >= self._top else in_the_open
            elif len(self.placed) > in_the_open.placed:
                self._undo(in_the_open)
                self._earlier = in_the_open
            else:
                raise CommandError(f"found no legal instruction at {self._core.pc:#x}")
            meter.done = min(len(self.placed), length)
        self._core.engine.step_budget = None
        pieces = [(it.address, it.data) for it in self.placed]
        return self._frame.filled([(self._frame.data.start, self._data), *pieces], self._core.pc)

    def _extend(self) -> bool:
        before = self._mark()
        for instructions in self._proposals.attempts(self._random):
            if all(map(self._runs, instructions)) and self._could_end():
                self._earlier = before
                return True
            self._undo(before)
        return False

    def _runs(self, instruction: Instruction) -> bool:
        core = self._core
        self.placed.append(placed := _Placed(core.pc, instruction))
        self._used.update(placed.addresses)
        self._top = max(self._top, placed.addresses.stop)
        core.write_memory(placed.address, placed.data)
        steps = [step for batch in core.batches(1, lists=True) for step in batch]
        for failure in core.progress.failure[:1]:
            places = (each.location for each in self._failures)
            if failure.code != Code.DE_STEPS and failure.location not in places:
                notes = *failure.notes, Note(f"this left out {self._proposals.text(instruction)}")
                self._failures.append(attrs.evolve(failure, notes=notes, severity="warning"))
        return core.progress.status is Status.UNFINISHED and self._is_tame(steps[0])

    def _is_tame(self, step: Effects) -> bool:
        frame, accesses = self._frame, [*step.reads, *step.writes]
        touched = (end for it in accesses for end in (it.address, it.address + it.size - 1))
        pointers = (it.value for it in step.registers if it.name in self._pointers)
        room = range(step.next_pc, step.next_pc + len(frame.ending) + _LONGEST_INSTRUCTION)
        return (
            step.trap is None
            and step.length == len(self.placed[-1].addresses)
            and all(address in frame.data for address in touched)
            and all(address in frame.data and address % 8 == 0 for address in pointers)
            and frame.code <= room.start <= self._top + _LONGEST_JUMP
            and room.stop < 1 << self._core.machine.bits
            and self._used.isdisjoint(room)
        )

    def _could_end(self) -> bool:
        """A step may look at the bytes that follow, so the latest ones are taken again."""
        core, latest = self._core, self.placed[self._earlier.placed :]
        state, end = core.engine.state(), core.pc
        core.restore(self._earlier.state)
        for address, data in (*((it.address, it.data) for it in latest), (end, self._frame.ending)):
            core.write_memory(address, data)
        could = core.advance(len(latest)).status is not Status.FAULTED and core.pc == end
        if could and self._stop:
            core.set_stops([end + self._stop])
            progress = core.advance(LONGEST_FRAME)
            could = progress.status is Status.STOPPED or progress.exit_code == 0
        core.restore(state)
        return could

    def _mark(self) -> _Mark:
        return _Mark(self._core.engine.state(), len(self.placed), self._top)

    def _undo(self, mark: _Mark) -> None:
        self._core.restore(mark.state)
        self._top = mark.top
        while len(self.placed) > mark.placed:
            self._used.difference_update(self.placed.pop().addresses)


def _random_data(random: Random, size: int) -> bytes:
    def word() -> int:
        return random.getrandbits(64) if random.randrange(4) else random.choice(_EXTREMES)

    return b"".join([word().to_bytes(8, "little") for _ in range(0, size, 8)])[:size]
