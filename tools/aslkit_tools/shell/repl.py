"""The shell: reads inputs, runs them, and keeps what its commands work on."""

from __future__ import annotations

import io
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from typing import TYPE_CHECKING, TextIO, cast

import attrs

from aslkit import AslError, Diagnostic, DynamicError, Source, StaticError
from aslkit.inspection import Activation, Code, Note, Session, Snapshot, Value, printable
from aslkit_tools.console import output
from aslkit_tools.console.errors import Terminated
from aslkit_tools.console.evaluations import show_fault
from aslkit_tools.console.listener import located
from aslkit_tools.debugger.debugger import CONTINUE, Debugger, Goal, Leave, Pause
from aslkit_tools.errors import CommandError, describe_bug
from aslkit_tools.evaluation import running
from aslkit_tools.evaluation.faults import Faults
from aslkit_tools.evaluation.model import LoadedModel
from aslkit_tools.introspection import literals
from aslkit_tools.project import SpecificationError, Unit
from aslkit_tools.shell import commands, listing, transcribing
from aslkit_tools.shell.journal import Journal, Step, Transcript
from aslkit_tools.shell.script import Reader, is_command

if TYPE_CHECKING:
    from aslkit_tools.debugger.tracing import Tracer

Action = Callable[[], Value | None]


@attrs.frozen
class Replay:
    """What it takes to go through an input again."""

    start: Snapshot
    action: Action


class Shell:
    def __init__(self, model: LoadedModel, reader: Reader, tracer: Tracer | None = None) -> None:
        self.options = model.workspace.options
        self.model = model
        self.session = Session(
            running.new_engine(model.program, self.options, tracer, model.spec.explained_globals)
        )
        self.faults = Faults(model.spec, self.session)
        self.debugger = Debugger(self.session, self._converse)
        self.journal = Journal()
        self.spare_names = (f"shown_{number}" for number in count(1))
        self.unit: Unit | None = None
        self.last_run: Replay | None = None
        self.pause: Pause | None = None
        self.frame_number = 0
        self.has_failed = False
        self.is_leaving = False
        self._reader = reader
        self._tracer = tracer
        self._printed = _Printed()
        self.session.engine.output = cast(TextIO, self._printed)

    @property
    def frame(self) -> Activation | None:
        """The paused call in which expressions are evaluated."""
        return self.pause.stack[self.frame_number] if self.pause and self.pause.stack else None

    # ---- Reading ----

    def interact(self) -> None:
        while not self.is_leaving and (source := self._reader.read(self)):
            self.handle(source)

    def _converse(self, pause: Pause) -> Goal:
        """The same loop, inside a paused run, until a command says where to go."""
        self._printed.end_line()
        self.pause = pause
        own = (n for n, call in enumerate(pause.stack) if not call.layer.is_library)
        self.frame_number = next(own, 0)
        try:
            if pause.failure:
                self.report(attrs.evolve(each, stack=()) for each in pause.failure.diagnostics)
            self.say(pause.reasons)
            listing.show_place(self)
            while not self.is_leaving and (source := self._reader.read(self)):
                if goal := self.handle(source):
                    return goal
            raise Leave
        finally:
            self.pause = None

    def handle(self, source: Source) -> Goal | None:
        with self._guarded(source):
            if is_command(source.text):
                return commands.dispatch(self, source.text)
            with _suggesting_a_command(source):
                if self.pause:
                    self._show(self.inspect(source))
                else:
                    self.evaluate(source)
        return None

    @contextmanager
    def _guarded(self, source: Source) -> Iterator[None]:
        """Nothing that goes wrong with one input ends the shell."""
        try:
            yield
        except (Terminated, BrokenPipeError):
            raise
        except KeyboardInterrupt:
            if not self._reader.is_interactive:
                raise
            output.remark("\nInterrupted. The state is as it was.")
        except (AslError, SpecificationError) as error:
            self.report(error.diagnostics)
        except CommandError as error:
            self._complain(source, str(error))
        except OSError as error:
            self._complain(source, f"{error.filename or 'the system says'}: {error.strerror}")
        except MemoryError:
            self._complain(source, "out of memory")
        except Exception as error:
            self._complain(source, describe_bug(error))

    # ---- Running ----

    def evaluate(self, source: Source, goal: Goal = CONTINUE) -> None:
        """Replay ASL, under the debugger if the goal or a stop needs it."""
        session, model = self.session, self.model

        def action(session: Session = session) -> Value | None:
            model.provide_validators(session, source)
            return session.execute(source)

        items = session.split(source)
        if not items:
            return
        earlier, self.last_run = self.last_run, Replay(session.snapshot(), action)
        start = self.last_run.start
        try:
            with suppress(Leave), self.changing(source.text):
                value = self._run(action, goal, self._tracer)
                self._show(value)
                transcript = transcribing.of_input(session, source, value, self.spare_names)
                transcript += self._announce_faults(start, action)
                only_looked = transcribing.is_expression(items) and value is not None
                has_effect = not only_looked or _differs(start, session.snapshot())
                self.journal.steps.append(Step(source.text, start, model, transcript, has_effect))
                if only_looked and not transcribing.callees(session, source.text):
                    self.last_run = earlier  # There is nothing in this one to go back into.
        except StaticError:
            self.last_run = earlier
            raise
        except DynamicError:
            self.journal.steps.append(Step("", start, model, Transcript(), has_effect=False))
            raise

    def debug(self, run: Callable[[], object], goal: Goal) -> None:
        """Go through a test or a program's step in the debugger, from the present state."""

        def action() -> None:
            run()

        if self._reader.is_interactive:
            output.say("Debugging: `:help` lists the commands, and `:continue` goes on.")
        self.last_run = Replay(self.session.snapshot(), action)
        self.revisit(goal)

    def revisit(self, goal: Goal) -> None:
        """Go through the last input again in the debugger. The present state is kept."""
        if self.last_run is None:
            raise CommandError("nothing has run yet")
        session, monitors = self.session, self.session.engine.monitors
        present, observer, monitors.observer = session.snapshot(), monitors.observer, None
        try:
            with suppress(Leave):
                session.restore(self.last_run.start)
                self._show(self._run(self.last_run.action, goal, None))
        finally:
            session.restore(present)
            monitors.observer = observer

    def inspect(self, source: Source) -> Value | None:
        """An expression, in the paused frame if there is one. Its effects are undone."""
        if self.pause and not transcribing.is_expression(self.session.split(source)):
            raise CommandError("a paused run can only be looked at: give an expression")
        return self.session.inspect(source, self.frame)

    @contextmanager
    def changing(self, text: str) -> Iterator[None]:
        """All or nothing, traced, and with its uses of undefined values reported."""
        engine = self.session.engine
        engine.monitors.forget()
        if self._tracer:
            self._tracer.begin(engine, text)
        try:
            with self.session.atomically():
                yield
        finally:
            self._printed.end_line()
            self.report(running.undefined_uses(engine, self.options, self.model.spec))

    @contextmanager
    def step(self, text: str, *, starts_afresh: bool = False) -> Iterator[list[Transcript]]:
        """For a command that can be undone. It adds to the list the ASL that repeats it."""
        before, model, parts = self.session.snapshot(), self.model, list[Transcript]()
        with self.changing(text):
            yield parts
            transcript = sum(parts, Transcript())
            self.journal.steps.append(Step(text, before, model, transcript, True, starts_afresh))

    def _run(self, action: Action, goal: Goal, tracer: Tracer | None) -> Value | None:
        engine = self.session.engine
        is_debugged = goal != CONTINUE or bool(self.debugger.stops)
        is_observed = is_debugged or self._tracer is not None
        if engine.options.observed != is_observed:
            engine.recompile(attrs.evolve(engine.options, observed=is_observed))
        return self.debugger.run(action, goal, tracer) if is_debugged else action()

    # ---- Writing ----

    def say(self, lines: Iterable[str]) -> None:
        """For text from files, which must not reach the terminal as commands to it."""
        for line in lines:
            output.say(printable(line))

    def report(self, diagnostics: Iterable[Diagnostic]) -> None:
        found = located(diagnostics, self.model.spec)
        self.has_failed |= running.has_errors(found)
        output.show_diagnostics(found)

    def _show(self, value: Value | None) -> None:
        self._printed.end_line()
        if value is not None:
            output.say(literals.laid_out(value))

    def _announce_faults(self, start: Snapshot, action: Callable[[Session], object]) -> Transcript:
        claims = []
        for fault in self.faults.recorded(self.session, start, action):
            show_fault(fault, self.model.spec, sys.stdout)
            claims += transcribing.claims_about(fault.name, fault.value)
        return Transcript.asserting(claims)

    def _complain(self, source: Source, message: str) -> None:
        self.has_failed = True
        place = "" if self._reader.is_interactive else f"{source.name}:{source.first_line}: "
        label = output.paint("error", output.RED, sys.stderr)
        output.remark(f"{printable(place)}{label}: {output.printable_lines(message)}")


@contextmanager
def _suggesting_a_command(source: Source) -> Iterator[None]:
    """For an input that is one but for its colon. The checker knows nothing of commands."""
    try:
        yield
    except StaticError as error:
        word, _, rest = source.text.strip().removesuffix("()").partition(" ")
        found, first = commands.find("quit" if word == "exit" else word), error.diagnostics[0]
        if not found or (rest and not (found.name == word and first.code == Code.BE_PE)):
            raise
        notes = (Note(f"the command is `:{found.name}`"), *first.notes)
        raise StaticError([attrs.evolve(first, notes=notes)]) from None


def _differs(before: Snapshot, after: Snapshot) -> bool:
    old, new = before.state, after.state
    return old.random != new.random or any(new.values[n] is not v for n, v in old.values.items())


class _Printed(io.TextIOBase):
    """What ASL prints. A prompt or a value must not follow it on the same line."""

    _is_mid_line = False

    def write(self, text: str) -> int:
        if text:
            self._is_mid_line = not text.endswith("\n")
        return sys.stdout.write(text)

    def end_line(self) -> None:
        if self._is_mid_line:
            self.write("\n")
        sys.stdout.flush()
