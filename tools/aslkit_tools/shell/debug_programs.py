"""Opens the debugger on one step of a simulated program."""

from __future__ import annotations

from aslkit_tools.debugger.debugger import STEP, ToEnd
from aslkit_tools.evaluation.model import LoadedModel
from aslkit_tools.loading import Workspace
from aslkit_tools.shell import script
from aslkit_tools.shell.repl import Shell
from aslkit_tools.sim.core import Core


def debug_step(workspace: Workspace, core: Core, *, fails: bool) -> None:
    """The core stands before the step. If the ASL `fails` in it, that is where the pause is."""
    shell = Shell(LoadedModel(workspace, core.driver.program), script.reader_for_stdin())
    engine = shell.session.engine
    engine.backend = "python"
    engine.restore(core.engine.state())
    shell.say([f"Step {core.progress.steps:,}, at {core.image.place(core.pc)}"])
    shell.debug(lambda: engine.call(core.driver.symbol("Sim_step")), ToEnd() if fails else STEP)
