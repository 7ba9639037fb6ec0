"""One machine with its driver. It crosses to the ASL rarely, and in bulk."""

from __future__ import annotations

import io
import struct
import sys
import time
from collections.abc import Callable, Collection, Iterator
from enum import StrEnum
from functools import cache
from itertools import islice
from typing import Any, NamedTuple

import attrs

from aslkit import Diagnostic, DynamicError
from aslkit.inspection import BackendError, Engine, Options, State, arrays, did_you_mean
from aslkit_tools.errors import CommandError
from aslkit_tools.run_options import RunOptions
from aslkit_tools.sim.driver import Driver
from aslkit_tools.sim.effects import Effects, Kind, Record, steps_in
from aslkit_tools.sim.images import Image

MOST_STOPS = 256

_PAGE = struct.Struct("<256Q")
_SECONDS_PER_BATCH = 0.05
"""Long enough to dwarf the crossing, and short enough for prompt output and interruption."""


class Status(StrEnum):
    EXITED = "exited"
    STOPPED = "stopped"
    FAULTED = "faulted"
    UNFINISHED = "unfinished"
    DIVERGED = "diverged"


class Progress(NamedTuple):
    status: Status = Status.UNFINISHED
    steps: int = 0
    exit_code: int | None = None
    reason: str = ""
    """Of a fault."""
    latest_pc: int = 0
    failure: tuple[Diagnostic, ...] = ()
    """If the ASL itself failed, in the step after those counted."""


_STATUSES = {
    "SimEnding_None": Status.UNFINISHED,
    "SimEnding_Exited": Status.EXITED,
    "SimEnding_Stopped": Status.STOPPED,
    "SimEnding_Faulted": Status.FAULTED,
}


class Core:
    """Its methods raise `CommandError` for what the machine does not have or cannot hold."""

    def __init__(self, driver: Driver, options: RunOptions, **probes: Any) -> None:
        """`probes` are fields of `Options`, such as `covers`."""
        self.driver, self.machine = driver, driver.description
        self.image = Image("the program", 0, ())
        self.progress = Progress()
        self.output: Callable[[bytes], object] = lambda _: None
        self._symbol = cache(driver.symbol)
        self._probes = probes
        self._batch = 64
        # A program is long, so `auto` does not wait to find that out.
        eager = attrs.evolve(options, backend="native") if options.backend == "auto" else options
        self.engine = eager.engine(driver.program, driver.quiet, sys.stderr)
        try:
            self.call("SimProgress")
        except BackendError:
            if options.backend != "auto":
                raise
            self.engine.backend = "auto"
        # The reset runs once for all programs, and no probe counts it.
        self.call("Sim_reset")
        self.after_reset = self.engine.state()
        self._run_as(driver.quiet)

    def call(self, name: str, *arguments: Any) -> Any:
        return self.engine.call(self._symbol(name), *arguments)

    # ---- Starting ----

    def load(self, image: Image, entry: int | str | None = None) -> None:
        """After a reset. Another entry than the image's own is called, as a function."""
        self.image = image
        self.restore(self.after_reset)
        start = image.entry if entry is None else image.address_of(entry)
        try:
            for segment in image.segments:
                self.write_memory(segment.address, segment.data)
            self.pc = start
            for name in filter(image.symbols.__contains__, self.machine.symbols):
                self.call(f"Sim_symbol_{name}", self._word(image.symbols[name]))
        except CommandError as error:
            raise CommandError(f"{image.name}: {error}") from None
        stop = self.machine.stop
        if stop and stop in image.symbols and self.pc != image.entry:
            self.call("Sim_call", image.symbols[stop])

    def restore(self, state: State) -> None:
        self.engine.restore(state)
        self.refresh()

    def refresh(self) -> None:
        ending, steps, code, reason, latest = self.call("SimProgress")
        status = _STATUSES[ending]
        self.progress = Progress(
            status, steps, code if status is Status.EXITED else None, reason, latest
        )

    def listen(self) -> None:
        """From now on, effects are recorded and devices are served."""
        self._run_as(self.driver.listening)

    def stand_in(self, **variant: Any) -> Engine:
        """An engine in the same state, for a closer look at a step than native code gives."""
        options = attrs.evolve(self.driver.listening, **variant)
        engine = Engine(
            self.driver.program,
            seed=self.engine.seed,
            output=io.StringIO(),
            options=options,
            backend="python",
        )
        engine.restore(self.engine.state())
        return engine

    def _run_as(self, variant: Options) -> None:
        if self.engine.options != (wanted := attrs.evolve(variant, **self._probes)):
            self.engine.recompile(wanted)

    # ---- Running ----

    def set_stops(self, addresses: Collection[int]) -> None:
        if len(addresses) > MOST_STOPS:
            raise CommandError(f"a run can have at most {MOST_STOPS} places to stop at")
        stops = [*map(self._word, addresses), *[0] * (MOST_STOPS - len(addresses))]
        self.call("SimSetStops", arrays.from_elements(stops), len(addresses))

    def batches(self, most: int | None, *, lists: bool = False) -> Iterator[list[Effects]]:
        """Runs until an ending, a stop, or `most` steps. Each batch is empty unless it `lists`."""
        last = None if most is None else self.progress.steps + most
        if lists:
            self.listen()
        while self.progress.steps != last and not self.progress.failure:
            first = self.progress.steps
            records = self._run(min(self._batch, last - first) if last else self._batch, lists)
            yield list(steps_in(records, first, self.machine)) if lists else []
            if self.progress.status is not Status.UNFINISHED:
                return

    def advance(self, most: int | None) -> Progress:
        for _ in self.batches(most):
            pass
        return self.progress

    def _run(self, most: int, lists: bool) -> list[Record]:
        started, first, failure = time.monotonic(), self.progress.steps, None
        try:
            self.call("SimRun", most, lists)
        except DynamicError as error:
            failure = error.diagnostics
        finally:
            self.refresh()
        if failure:
            changes: Any = {"status": Status.FAULTED, "reason": "the specification failed"}
            self.progress = self.progress._replace(failure=failure, **changes)
        if time.monotonic() - started > 2 * _SECONDS_PER_BATCH:
            self._batch = max(self._batch // 2, 1)
        elif self.progress.steps - first == self._batch:
            self._batch *= 2
        count, array = self.call("SimLatestRecords")
        words = islice(arrays.elements(array), count)
        records = list(zip(words, words, words, words, strict=True))
        if printed := bytes([record[1] for record in records if record[0] == Kind.OUTPUT]):
            self.output(printed)
        return records

    # ---- State ----

    @property
    def pc(self) -> int:
        return int(self.call("Sim_pc"))

    @pc.setter
    def pc(self, address: int) -> None:
        self.call("Sim_set_pc", self._word(address))

    def read_register(self, name: str) -> int:
        if name == "pc":
            return self.pc
        file, index = self._place(name)
        return int(self._access(f"read {name}", f"Sim_get{file}", index))

    def write_register(self, name: str, value: int) -> None:
        if name == "pc":
            self.pc = value
            return
        file, index = self._place(name)
        if not self.machine.registers[file].write:
            raise CommandError(f"{self.machine.path} gives no way to write {name}")
        is_negative = -(1 << self.machine.bits - 1) <= value < 0
        word = self._word(value + (is_negative << self.machine.bits))
        self._access(f"write {name}", f"Sim_set{file}", index, word)

    def read_memory(self, address: int, size: int) -> bytes:
        pages = []
        for start, count in self._pages(address, size):
            page = self._access(f"read memory at {start:#x}", "SimReadPage", start, count)
            pages.append(_PAGE.pack(*arrays.elements(page))[:count])
        return b"".join(pages)

    def write_memory(self, address: int, data: bytes) -> None:
        for start, count in self._pages(address, len(data)):
            part = data[start - address : start - address + count].ljust(_PAGE.size, b"\0")
            page = arrays.from_elements(_PAGE.unpack(part))
            self._access(f"write memory at {start:#x}", "SimWritePage", start, count, page)

    def _pages(self, address: int, size: int) -> Iterator[tuple[int, int]]:
        end = self._word(address) + size
        if size < 0 or end > 1 << self.machine.bits:
            raise CommandError(f"{size:,} bytes at {address:#x} do not fit the address space")
        return ((at, min(_PAGE.size, end - at)) for at in range(address, end, _PAGE.size))

    def _access(self, what: str, name: str, *arguments: Any) -> Any:
        try:
            return self.call(name, *arguments)
        except DynamicError as error:
            raise CommandError(f"cannot {what}: {error.diagnostics[0].message}") from None

    def _place(self, name: str) -> tuple[int, int]:
        if name not in self.machine.places:
            hints = [note.message for note in did_you_mean(name, self.machine.places)]
            raise CommandError("; ".join([f"there is no register `{name}`", *hints]))
        return self.machine.places[name]

    def _word(self, value: int) -> int:
        if not 0 <= value < 1 << self.machine.bits:
            raise CommandError(f"{value:#x} does not fit the machine's {self.machine.bits} bits")
        return int(value)
