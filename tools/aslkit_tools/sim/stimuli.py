"""Makes random programs for other implementations, each with the log that it must give."""

from __future__ import annotations

import io
from collections.abc import Sequence
from typing import NamedTuple

import attrs

from aslkit import Diagnostic, Source
from aslkit_tools.errors import CommandError
from aslkit_tools.isa.executables import as_elf
from aslkit_tools.isa.notation import Notation
from aslkit_tools.loading import Meter, Workspace
from aslkit_tools.sim import driver
from aslkit_tools.sim.core import Core
from aslkit_tools.sim.growth import END, LONGEST_FRAME, PLAIN_FRAME, Frame, Growth, image_of
from aslkit_tools.sim.logs import Lines
from aslkit_tools.sim.proposals import Proposals
from aslkit_tools.sim.runs import Run, RunSettings


class Stimulus(NamedTuple):
    elf: bytes
    log: str
    steps: int
    mnemonics: int
    """How many different ones its random instructions have."""


class Generator:
    """Its methods raise `CommandError`."""

    def __init__(
        self,
        workspace: Workspace,
        frame: Source | None,
        only: Sequence[str],
        without: Sequence[str],
    ) -> None:
        self.machine, model = driver.load_model(workspace)
        self.failures: list[Diagnostic] = []
        """Where the ASL itself failed on a proposal, as warnings. Each place stands once."""
        self._spec, options = workspace.spec, workspace.options
        notation, stimuli = Notation.of(self._spec), self.machine.stimuli
        self._proposals = Proposals(notation, stimuli, only, without)
        self._frame = Frame.of(frame or stimuli.frame or PLAIN_FRAME, notation)
        if options.backend == "auto":  # Most steps are taken back, which is free in Python.
            options = attrs.evolve(options, backend="python")
        self._core = Core(driver.build(self.machine, model), options, counts_steps=True)

    def stimulus(self, seed: int, length: int, log_format: str, meter: Meter) -> Stimulus:
        growth = Growth(self._core, self._frame, self._proposals, seed, self.failures)
        program = growth.grown(length, meter)
        image = image_of(f"the program of seed {seed}", program)
        stop = self.machine.stop if self.machine.stop in image.symbols else None
        most = len(growth.placed) + 2 * LONGEST_FRAME
        run = Run(self._core, image, RunSettings(stop_at=(stop or END,), max_steps=most))
        log = io.StringIO()
        run.log = log, getattr(Lines(self.machine, image, self._spec), log_format)
        if not (result := run.finish()).succeeded:
            raise CommandError(f"{result.headline}, unlike when it was grown; try another seed")
        mnemonics = {instruction.form.mnemonic for _, instruction in growth.placed}
        elf = as_elf(program, self.machine.elf_machine or 0)
        return Stimulus(elf, log.getvalue(), result.steps, len(mnemonics))
