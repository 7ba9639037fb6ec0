"""Runs one program to its end, and says how that went."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TextIO

import attrs

from aslkit import Diagnostic
from aslkit.inspection import Frame
from aslkit_tools.errors import CommandError
from aslkit_tools.sim.comparing import Comparison, Difference
from aslkit_tools.sim.core import Core, Status
from aslkit_tools.sim.effects import Effects
from aslkit_tools.sim.images import Image

if TYPE_CHECKING:
    from aslkit_tools.project import Specification
    from aslkit_tools.sim.refusals import Refusal

Place = int | str
"""An address, or a symbol."""

LARGEST_DUMP = 1 << 26


@attrs.frozen
class RunSettings:
    """Plain data. Each field is the flag of the same name."""

    entry: Place | None = None
    stop_at: tuple[Place, ...] = ()
    arrivals: int = 1
    max_steps: int | None = None
    register: tuple[tuple[str, Place], ...] = ()
    dump: tuple[tuple[Place, int], ...] = ()


@attrs.frozen
class Result:
    program: str
    status: Status
    steps: int
    exit_code: int | None
    pc: int
    """Of the instruction that faulted or differed, and otherwise of the next."""
    message: str
    seconds: float = 0.0
    dumps: tuple[tuple[int, bytes], ...] = ()
    signature: bytes | None = None
    failure: tuple[Diagnostic, ...] = ()
    instruction: tuple[int, int] | None = None
    """The bits and the length of the one that faulted."""
    difference: Difference | None = None
    origin: tuple[Frame, ...] = ()
    """The ASL that made the value that differs."""
    refusals: tuple[Refusal, ...] = ()

    @property
    def succeeded(self) -> bool:
        return self.status is Status.STOPPED or (self.status, self.exit_code) == (Status.EXITED, 0)

    @property
    def headline(self) -> str:
        return f"{self.program}: {self.message}"

    @property
    def last_step(self) -> int:
        """The number of the step that ended the run. One that the ASL failed in is not counted."""
        return self.steps - (not self.failure)

    @property
    def is_refusal(self) -> bool:
        return self.status is Status.FAULTED and not self.failure

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return [*self.failure, *(each.diagnostic for each in self.refusals)]

    def citing(self, spec: Specification) -> Result:
        """With the clauses behind its refusals, which a worker does not know."""
        return attrs.evolve(self, refusals=tuple([it.citing(spec) for it in self.refusals]))

    def to_json(self) -> dict[str, Any]:
        keys = ("program", "status", "exit_code", "steps", "pc", "message", "seconds")
        fields = {key: getattr(self, key) for key in keys}
        fields["dumps"] = [{"address": at, "bytes": data.hex()} for at, data in self.dumps]
        fields["signature"] = None if self.signature is None else self.signature.hex()
        fields["diagnostics"] = [each.to_json() for each in self.failure]
        fields["faults"] = [each.to_json() for each in self.refusals]
        if found := self.difference:
            places = ((it.function, it.location) for it in self.origin)
            fields["difference"] = {
                **{key: getattr(found, key) for key in ("field", "ours", "theirs", "line")},
                "step": found.step.step,
                "stack": [
                    {"function": f, "file": at.file, "line": at.line} for f, at in places if at
                ],
            }
        return fields


class Run:
    """Loads the program. Its methods raise `CommandError` for settings that do not fit that."""

    def __init__(self, core: Core, image: Image, settings: RunSettings) -> None:
        self.core, self.image = core, image
        self.log: tuple[TextIO, Callable[[Effects], str]] | None = None
        self.on_progress: Callable[[int], object] = lambda steps: None
        self._settings = settings
        self._started = time.monotonic()
        self._comparison: Comparison | None = None
        self._difference: Difference | None = None
        self._arrivals = 0
        core.load(image, settings.entry)
        for name, value in settings.register:
            core.write_register(name, image.address_of(value))
        own = [name for name in image.symbols if name == core.machine.stop]
        self.stops = {image.address_of(place) for place in settings.stop_at or own}
        core.set_stops(self.stops)
        self._dumps = [(image.address_of(place), size) for place, size in settings.dump]
        self.signature = self._signature()
        for address, size in filter(None, [*self._dumps, self.signature]):
            if not 0 <= size <= LARGEST_DUMP:
                raise CommandError(f"cannot show {size:,} bytes at {address:#x}")
            core.read_memory(address + size - bool(size), bool(size))
        self._start = core.engine.state()

    def compare_with(self, comparison: Comparison) -> None:
        self._comparison = comparison
        for name, value in comparison.boot.items():
            self.core.write_register(name, value)
        self._start = self.core.engine.state()

    @property
    def is_over(self) -> bool:
        progress, limit = self.core.progress, self._settings.max_steps
        has_ended = progress.status in (Status.EXITED, Status.FAULTED)
        has_arrived = self._arrivals >= self._settings.arrivals
        return has_ended or has_arrived or progress.steps == limit or bool(self._difference)

    def go(self, most: int | None = None) -> None:
        """Until the run is over, it has taken `most` steps, or the core arrives at any stop."""
        core, limit = self.core, self._settings.max_steps
        limits = [n for n in (most, limit and limit - core.progress.steps) if n is not None]
        lists = bool(self.log or self._comparison)
        for steps in core.batches(min(limits, default=None), lists=lists):
            if self._comparison:
                steps = self._agreeing(self._comparison, steps)
            if self.log:
                stream, line_of = self.log
                stream.writelines([f"{line}\n" for line in map(line_of, steps) if line])
            self.on_progress(core.progress.steps)
            if self._difference:
                return
        self._arrivals += core.progress.status is Status.STOPPED and core.pc in self.stops
        if self._comparison and core.progress.status is Status.EXITED:
            self._difference = self._comparison.at_exit()

    def finish(self, expected: bytes | None = None) -> Result:
        while not self.is_over:
            self.go()
        return self.result(expected)

    def rewind(self, steps: int) -> None:
        """To where it was after that many. What the program prints is not repeated."""
        core = self.core
        output, core.output = core.output, lambda _: None
        core.restore(self._start)
        core.set_stops(())
        core.advance(steps)
        core.output = output

    def result(self, expected: bytes | None = None) -> Result:
        """`expected` is what the signature must be."""
        core = self.core
        result = self._diverged(self._difference) if self._difference else self._ending()
        dumps = tuple([(at, core.read_memory(at, size)) for at, size in self._dumps])
        signature = core.read_memory(*self.signature) if self.signature else None
        if expected is not None and result.succeeded and signature != expected:
            message = f"{result.message}, but {_first_difference(signature, expected)}"
            result = attrs.evolve(result, status=Status.DIVERGED, message=message)
        seconds = round(time.monotonic() - self._started, 6)
        return attrs.evolve(result, seconds=seconds, dumps=dumps, signature=signature)

    def explained(self, result: Result, explained_globals: Sequence[str]) -> Result:
        """For a refusal. This runs the program again, as far as the step that was refused."""
        from aslkit_tools.sim.refusals import refusals_in

        if not (explained_globals or self.core.machine.refusal):
            return result
        self.rewind(result.last_step)
        return attrs.evolve(result, refusals=refusals_in(self.core, explained_globals))

    def _agreeing(self, comparison: Comparison, steps: list[Effects]) -> list[Effects]:
        """With the one at which the difference showed."""
        for count, step in enumerate(steps, 1):
            if difference := comparison.check(step):
                self._difference = difference
                return steps[:count]
        return steps

    def _ending(self) -> Result:
        core, instruction = self.core, None
        status, steps, code, reason, latest, failure = core.progress
        if status is Status.STOPPED and self._arrivals < self._settings.arrivals:
            status = Status.UNFINISHED
        pc = latest if status is Status.FAULTED else core.pc
        after = f"after {steps:,} step{'s' * (steps != 1)}"
        message = f"{status} at {self.image.place(pc)} {after}"
        if status is Status.EXITED:
            message = f"exited with code {code} {after}"
        elif status is Status.FAULTED:
            message += f": {reason}"
            instruction = (
                None if failure else (core.call("Sim_instruction"), core.call("Sim_length"))
            )
        result = Result(self.image.name, status, steps, code, pc, message)
        return attrs.evolve(result, failure=failure, instruction=instruction)

    def _diverged(self, difference: Difference) -> Result:
        from aslkit_tools.sim.origins import origin_of

        step = difference.step
        self.rewind(step.step)
        is_about_a_value = difference.field != "the run"
        origin = origin_of(self.core, step, difference.kind) if is_about_a_value else ()
        output, self.core.output = self.core.output, lambda _: None
        self.core.advance(1)
        self.core.output = output
        message = f"diverged at {self.image.place(step.pc)}, in step {step.step:,}"
        result = Result(self.image.name, Status.DIVERGED, step.step + 1, None, step.pc, message)
        return attrs.evolve(result, difference=difference, origin=origin)

    def _signature(self) -> tuple[int, int] | None:
        """Its address and size, if the program has the symbols."""
        names, symbols = self.core.machine.signature, self.image.symbols
        if not names or any(name not in symbols for name in names.values()):
            return None
        begin = symbols[names["begin"]]
        return begin, symbols[names["size"]] if "size" in names else symbols[names["end"]] - begin


def signature_text(signature: bytes) -> str:
    """A 32-bit word a line, as RISC-V's architectural tests have it."""
    words = (signature[at : at + 4].ljust(4, b"\0") for at in range(0, len(signature), 4))
    return "".join(f"{word[::-1].hex()}\n" for word in words)


def _first_difference(found: bytes | None, expected: bytes) -> str:
    if found is None:
        return "it has no result to compare"
    for offset, (ours, theirs) in enumerate(zip(found, expected, strict=False)):
        if ours != theirs:
            return f"byte {offset:,} of its result is {ours:#04x}, and should be {theirs:#04x}"
    return f"its result has {len(found):,} bytes, and should have {len(expected):,}"
