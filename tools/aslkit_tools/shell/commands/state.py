"""Commands that show, save and replace the state."""

from __future__ import annotations

import re
from itertools import islice
from typing import TYPE_CHECKING

import attrs

from aslkit.inspection import Session, Snapshot, State
from aslkit_tools.console import output
from aslkit_tools.errors import CommandError
from aslkit_tools.evaluation import running
from aslkit_tools.evaluation.faults import Faults
from aslkit_tools.evaluation.model import LoadedModel
from aslkit_tools.introspection import differences, literals, saved_state
from aslkit_tools.project.output import require_writable
from aslkit_tools.shell import transcribing
from aslkit_tools.shell.commands.registry import UsageError, When, command, path, words
from aslkit_tools.wording import shortened

if TYPE_CHECKING:
    from aslkit_tools.shell.repl import Shell

_MOST_CHANGES = 40
_LONGEST_QUOTE = 70

_NAME_AND_SUMMARY = re.compile(r"""("[^"]*"?|\S*[-./]\S*|\S+(?:\s+[^A-Z"\s]\S*)*)(.*)""", re.DOTALL)
"""A name in quotes, or with a hyphen, or a path, ends there."""


@command("changes [all]")
def show_changes(shell: Shell, text: str) -> None:
    """Show what the last input changed, or the paused one so far."""
    if text not in ("", "all"):
        raise UsageError
    if shell.pause and shell.last_run:
        found = differences.since(shell.session, shell.last_run.start)
    elif shell.journal.steps and shell.journal.steps[-1].model is shell.model:
        found = differences.since(shell.session, shell.journal.steps[-1].before, with_locals=True)
    else:
        found = iter(())
    shown = list(islice(found, None if text else _MOST_CHANGES))
    shell.say([differences.describe(change) for change in shown] or ["Nothing changed."])
    if rest := differences.count_rest(found):
        output.say(f"{rest}, which `:changes all` shows")
    if not shell.pause:
        shell.journal.add_sight(transcribing.of_changes_seen(shown))


@command("locals")
def show_locals(shell: Shell, _: str) -> None:
    """Show the shell's variables, or those of the paused frame."""
    variables = shell.session.variables(shell.frame)
    lines = [f"{name} = {literals.laid_out(value)}" for name, value in variables.items()]
    output.say("\n".join(lines) or "There are none.")


@command("undo", When.IDLE)
def undo(shell: Shell, _: str) -> None:
    """Take back the last input that did more than look."""
    if (step := shell.journal.take_back()) is None:
        raise CommandError("there is nothing to undo")
    shell.session.restore(step.before)
    shell.model = step.model
    quote = " ".join(step.text.split())
    shell.say([f"Undid {shortened(quote, _LONGEST_QUOTE)}"])


@command("reset", When.IDLE)
def reset(shell: Shell, _: str) -> None:
    """Go to the initial state, without your declarations."""
    engine, program = shell.session.engine, shell.model.program
    with shell.step(":reset", starts_afresh=True), engine.monitors.muted():
        engine.resume(program, State({}, None))
        shell.session.restore(Snapshot(program, engine.state(), {}, {}))


@command("save FILE")
def save(shell: Shell, text: str) -> None:
    """Write the values of all global variables as JSON."""
    [name] = words(text, 1, 1)
    require_writable(path(name))
    output.write_file(path(name), saved_state.dump(shell.session, shell.model.spec.name))
    shell.say([f"Saved the state to {name}."])


@command("restore FILE", When.IDLE)
def restore(shell: Shell, text: str) -> None:
    """Give the global variables the values that :save wrote."""
    [name] = words(text, 1, 1)
    before = shell.session.snapshot()
    with shell.step(f":restore {text}") as transcripts:
        missing = saved_state.load(shell.session, path(name))
        transcripts.append(transcribing.of_changes_made(shell.session, before, shell.spare_names))
    shell.say([f"Restored the state from {name}."])
    if missing:
        output.say(f"It does not have {', '.join(missing)}, which kept the present value.")


@command("reload", When.IDLE)
def reload(shell: Shell, _: str) -> None:
    """Read edited files again, keeping the state and declarations.

    A global whose type has changed takes its initial value. If the model has errors, the old one
    stays in use.
    """
    session, old = shell.session, shell.model
    model = LoadedModel.load(attrs.evolve(old.workspace.reopened(), allow_stale=True))
    spec = model.spec
    typed_in = old.typed_in(session.engine.program)
    with shell.step(":reload"), session.engine.monitors.muted():
        program = model.program.extend(model.with_validators(typed_in))
        lost = session.switch_to(program)
        shell.faults = Faults(spec, Session(running.new_engine(model.program, shell.options)))
    shell.model = model
    shell.unit = next((u for u in spec.units if shell.unit and u.id == shell.unit.id), None)
    edited = sorted({each.name for each in model.sources ^ old.sources})
    shell.say([f"Reloaded {', '.join(edited)}." if edited else "The model has not changed."])
    if lost:
        output.say(f"These could not keep their values: {', '.join(lost)}.")


@command("export NAME [SUMMARY]", When.IDLE)
def export(shell: Shell, text: str) -> None:
    """Write the inputs so far as a test of the open unit.

    The test asserts the values, changes and tiles that you were shown, and is run before it is
    written. NAME is a few words, from which the file's name and the test's id are made; or it is a
    path that ends in .asl. SUMMARY starts with a capital letter or a double quote.
    """
    from aslkit_tools.shell import exporting

    parts = _NAME_AND_SUMMARY.fullmatch(text)
    assert parts is not None
    name, summary = parts[1].strip('"'), parts[2]
    shell.say(exporting.export(shell, name, summary.strip().strip('"')))
