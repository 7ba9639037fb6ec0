"""The public way from Python to a running program."""

from __future__ import annotations

import operator
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import attrs

from aslkit import DynamicError, Source, inspection
from aslkit.inspection import Session, State
from aslkit_tools.api import Spec
from aslkit_tools.errors import CommandError
from aslkit_tools.introspection import saved_state
from aslkit_tools.isa.assembler import AssemblyError, assemble
from aslkit_tools.isa.disassembler import Disassembler
from aslkit_tools.isa.notation import Notation
from aslkit_tools.project.output import write_file
from aslkit_tools.sim import driver
from aslkit_tools.sim.core import Core, Status
from aslkit_tools.sim.effects import Effects
from aslkit_tools.sim.images import Image, Segment, read_image

_Path = str | os.PathLike[str]


class _Device(NamedTuple):
    addresses: range
    read: Callable[[int, int], int] | None
    write: Callable[[int, int, int], object] | None


@attrs.frozen(eq=False, repr=False)
class Checkpoint:
    """A simulator's state at one moment. It is cheap, and can be restored often."""

    _state: State
    _image: Image
    _model: object


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except CommandError as error:
        raise ValueError(str(error)) from None


class Simulator:
    """One machine of a specification, reset and with empty memory.

    Its methods raise `ValueError` for what the machine does not have or cannot hold, and
    `DynamicError` if the specification's ASL fails.
    """

    @_refusing()
    def __init__(
        self,
        spec: Spec,
        *,
        patches: Iterable[_Path] = (),
        config: Mapping[str, str | int] | None = None,
        seed: int | None = None,
        backend: str | None = None,
        run_generators: bool = False,
    ) -> None:
        workspace = spec._workspace(patches, config, run_generators, seed=seed, backend=backend)
        self._spec = workspace.spec
        self._core = Core(driver.build(*driver.load_model(workspace)), workspace.options)
        self._devices: list[_Device] = []
        self.output = bytearray()
        """What the program has printed since it was loaded."""
        self._core.output = lambda printed: self.output.extend(printed)
        self._core.load(self._core.image)

    @_refusing()
    def load(
        self, program: _Path | bytes, address: int | None = None, *, entry: int | str | None = None
    ) -> None:
        """Reset the machine, and load ELF, Intel HEX, or raw bytes at an `address`."""
        if not isinstance(program, bytes | bytearray):
            image = read_image(Path(program).expanduser(), self._core.machine, address)
        elif address is None:
            raise ValueError("raw bytes need an address")
        else:
            image = Image("the program", address, (Segment(address, bytes(program)),))
        self._core.load(image, entry)
        self.output.clear()
        self._connect_devices()

    # ---- Running ----

    @_refusing()
    def step(self) -> Effects:
        """Take one step, and give its effects."""
        if self.status in (Status.EXITED, Status.FAULTED):
            raise ValueError(f"the program has {self.status}")
        taken = [step for batch in self._core.batches(1, lists=True) for step in batch]
        self._raise_failure()
        return taken[0]

    @_refusing()
    def run(self, max_steps: int | None = None, *, stop_at: int | str | None = None) -> str:
        """Go on to an exit, a fault, the stop, or for that many more steps. Gives `status`."""
        if max_steps is not None and max_steps < 0:
            raise ValueError("`max_steps` cannot be negative")
        core, own = self._core, self._core.machine.stop
        stop = own if stop_at is None and own in core.image.symbols else stop_at
        core.set_stops([] if stop is None else [core.image.address_of(stop)])
        core.advance(max_steps)
        self._raise_failure()
        return self.status

    @property
    def status(self) -> str:
        return self._core.progress.status.value

    @property
    def exit_code(self) -> int | None:
        return self._core.progress.exit_code

    @property
    def fault(self) -> str | None:
        return self._core.progress.reason or None

    @property
    def steps(self) -> int:
        return self._core.progress.steps

    def _raise_failure(self) -> None:
        if failure := self._core.progress.failure:
            raise DynamicError(failure)

    # ---- State ----

    @property
    def symbols(self) -> Mapping[str, int]:
        return self._core.image.symbols

    @property
    def pc(self) -> int:
        return self._core.pc

    @pc.setter
    def pc(self, address: int) -> None:
        self.write_register("pc", address)

    @_refusing()
    def read_register(self, name: str) -> int:
        return self._core.read_register(name)

    @_refusing()
    def write_register(self, name: str, value: int) -> None:
        self._core.write_register(name, value)

    @_refusing()
    def read_memory(self, address: int | str, size: int) -> bytes:
        return self._core.read_memory(self._core.image.address_of(address), size)

    @_refusing()
    def write_memory(self, address: int | str, data: bytes) -> None:
        self._core.write_memory(self._core.image.address_of(address), data)

    def checkpoint(self) -> Checkpoint:
        core = self._core
        return Checkpoint(core.engine.state(), core.image, inspection.recipe(core.driver.program))

    def save(self, path: _Path) -> None:
        """Write the state to a file, for `restore`."""
        write_file(
            Path(path), saved_state.dump(Session(self._core.engine), self._spec.name).encode()
        )

    @_refusing()
    def restore(self, checkpoint: Checkpoint | _Path) -> None:
        """Devices stay as they are, and so do symbols if it is a file."""
        core = self._core
        if isinstance(checkpoint, Checkpoint):
            if checkpoint._model != inspection.recipe(core.driver.program):
                raise ValueError("this checkpoint is of another model")
            core.image = checkpoint._image
            core.restore(checkpoint._state)
        else:
            session = Session(core.engine)
            with session.atomically():
                if lacking := saved_state.load(session, Path(checkpoint)):
                    raise ValueError(f"{checkpoint} is of another model: it lacks `{lacking[0]}`")
            core.refresh()
        self._connect_devices()

    # ---- Devices ----

    def add_device(
        self,
        address: int,
        size: int,
        *,
        read: Callable[[int, int], int] | None = None,
        write: Callable[[int, int, int], object] | None = None,
    ) -> None:
        """`read(address, size)` answers the program's loads there, and `write` hears its stores."""
        core, added = self._core, range(address, address + size)
        if not 0 <= added.start < added.stop <= 1 << core.machine.bits:
            raise ValueError(f"{size:,} bytes at {address:#x} do not fit the address space")
        if any(it.start < added.stop and address < it.stop for it, _, _ in self._devices):
            raise ValueError(f"another device already has some of the bytes at {address:#x}")
        if not core.machine.effects:
            raise ValueError(f"{core.machine.path} has no `effects`, which devices need")
        if not self._devices:
            core.listen()
            core.engine.bind(core.driver.symbol("SimDeviceRead"), self._device_read)
            core.engine.bind(core.driver.symbol("SimDeviceWrite"), self._device_write)
        self._devices.append(_Device(added, read, write))
        self._connect_devices()

    def _connect_devices(self) -> None:
        first = min((it.addresses.start for it in self._devices), default=0)
        last = max((it.addresses.stop - 1 for it in self._devices), default=0)
        self._core.call("SimSetDevices", bool(self._devices), first, last)

    def _device_read(self, address: int, size: int, held: int) -> int:
        read = next((it.read for it in self._devices if address in it.addresses), None)
        return operator.index(read(address, size)) % (1 << 8 * size) if read else held

    def _device_write(self, address: int, size: int, value: int) -> None:
        if write := next((it.write for it in self._devices if address in it.addresses), None):
            write(address, size, value)

    # ---- Instructions ----

    @_refusing()
    def encode(self, text: str, address: int | None = None) -> bytes:
        """Assemble lines that are to lie at the address, by default `pc`."""
        origin = f".org {self.pc if address is None else address}\n"
        try:
            assembled = assemble(Source("<text>", origin + text, 0), self._notation)
        except AssemblyError as error:
            raise ValueError(str(error)) from None
        if len(assembled.segments) > 1:
            raise ValueError("the text must assemble to one run of bytes")
        return b"".join(segment[1] for segment in assembled.segments)

    @_refusing()
    def decode(self, bits: int, length: int, address: int | None = None) -> str:
        """The text of an instruction of `length` bytes at the address, by default `pc`."""
        if length < 1 or not 0 <= bits < 256**length:
            raise ValueError(f"{bits:#x} does not fit {length} bytes")
        place, labels = self.pc if address is None else address, self._core.image.labels
        return self._disassembler.text(bits, 8 * length, place, labels)

    @cached_property
    def _notation(self) -> Notation:
        return Notation.of(self._spec)

    @cached_property
    def _disassembler(self) -> Disassembler:
        return Disassembler(self._notation)
