"""Opens the debugger on one step of a simulated program."""

from __future__ import annotations

from aslkit_tools.console import output
from aslkit_tools.debugger.debugger import STEP, ToEnd
from aslkit_tools.evaluation.model import LoadedModel
from aslkit_tools.loading import Workspace
from aslkit_tools.shell import script
from aslkit_tools.shell.repl import Replay, Shell
from aslkit_tools.sim.core import Core


def debug_step(workspace: Workspace, core: Core, *, fails: bool) -> None:
    """The core stands before the step. If the ASL `fails` in it, that is where the pause is."""
    reader = script.reader_for_stdin()
    shell = Shell(LoadedModel(workspace, core.driver.program), reader)
    engine = shell.session.engine
    engine.backend = "python"
    engine.restore(core.engine.state())

    def action() -> None:
        engine.call(core.driver.symbol("Sim_step"))

    place = core.image.place(core.pc)
    shell.say([f"Step {core.progress.steps:,}, at {place}"])
    if reader.is_interactive:
        output.say("Debugging: `:help` lists the commands, and `:continue` goes on.")
    shell.last_run = Replay(shell.session.snapshot(), action)
    shell.revisit(ToEnd() if fails else STEP)
