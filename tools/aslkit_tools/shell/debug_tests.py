"""`aslkit test --debug` and `--trace`, which run the chosen tests in this process."""

from __future__ import annotations

from argparse import Namespace
from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from aslkit import AslError, Diagnostic, DynamicError, Program, Source, StaticError
from aslkit.render import printable
from aslkit.run.engine import Engine
from aslkit_tools.cli import loading, loose
from aslkit_tools.console import output
from aslkit_tools.console.errors import Exit
from aslkit_tools.debugger.debugger import ToEnd
from aslkit_tools.evaluation import running
from aslkit_tools.evaluation.model import Model
from aslkit_tools.project import Assembly, Specification, Test
from aslkit_tools.shell import script
from aslkit_tools.shell.repl import Run, Shell
from aslkit_tools.suite import selection
from aslkit_tools.workers.jobs import Cause, Status
from aslkit_tools.workers.runner import describe_result

if TYPE_CHECKING:
    from aslkit_tools.debugger.tracing import Tracer


def debug_tests(
    args: Namespace, spec: Specification, assembly: Assembly, tests: Sequence[Test]
) -> int:
    """Opens the debugger at each failure. With `--trace`, also traces each test once."""
    return _Tester(args, spec, assembly, script.reader_for_stdin()).run(tests)


def trace_tests(
    args: Namespace, spec: Specification, assembly: Assembly, tests: Sequence[Test]
) -> int:
    return _Tester(args, spec, assembly, None).run(tests)


class _Tester:
    def __init__(
        self, args: Namespace, spec: Specification, assembly: Assembly, reader: script.Reader | None
    ) -> None:
        self._args, self._spec, self._assembly, self._reader = args, spec, assembly, reader
        self._models: dict[tuple[Source, ...], Program] = {}
        self._is_leaving = False
        listed = args.expect_failures
        self._expected = set(selection.read_ids(listed, spec) if listed else ())

    def run(self, tests: Sequence[Test]) -> int:
        counts: Counter[str] = Counter()
        is_at_fault = False
        with running.tracing(self._args) as tracer:
            for test in tests:
                status = self._verdict(test, tracer)
                wanted = Status.FAILED if test.id in self._expected else Status.PASSED
                counts[status if wanted is Status.PASSED else f"{status} (expected to fail)"] += 1
                is_at_fault |= status is not wanted
                if self._is_leaving or (is_at_fault and self._args.exit_first):
                    break
        counts["not run"] = len(tests) - counts.total()
        summary = ", ".join(f"{number:,} {word}" for word, number in counts.items() if number)
        output.say(summary or "No tests to run.")
        return Exit.AT_FAULT if is_at_fault else Exit.OK

    def _verdict(self, test: Test, tracer: Tracer | None) -> Status:
        try:
            if test.problem:
                raise StaticError([test.problem])
            program = self._model(test).extend(self._assembly.sources_for(test))
        except AslError as error:
            self._announce(test, Status.ERROR, list(error.diagnostics))
            return Status.ERROR
        engine = running.new_engine(program, self._args)
        failure = _failure(engine, test, tracer)
        uses = running.undefined_uses(engine, self._args, self._spec)
        status = Status.FAILED if failure or running.has_errors(uses) else Status.PASSED
        # Without a stack, it failed before `main` began, and there is nothing to go through.
        is_visible = bool(failure) and (failure[0].code == Cause.RESULT or bool(failure[0].stack))
        if self._reader and is_visible and test.id not in self._expected:
            self._announce(test, status, uses + [d for d in failure if d.code == Cause.RESULT])
            self._debug(program, self._reader)
        else:
            self._announce(test, status, uses + failure)
        return status

    def _model(self, test: Test) -> Program:
        if test.patches not in self._models:
            model = loose.load_model(self._args, self._spec, self._assembly, test.patches)
            self._models[test.patches] = model
        return self._models[test.patches]

    def _debug(self, program: Program, reader: script.Reader) -> None:
        try:
            shell = Shell(self._args, Model(self._spec, self._assembly, program), reader)
        except DynamicError as error:
            self._show(list(error.diagnostics))
            return

        def action() -> None:
            shell.session.engine.run_main()

        if reader.is_interactive:
            output.say("Debugging: `:help` lists the commands, and `:continue` goes on.")
        shell.last_run = Run(shell.session.snapshot(), action)
        shell.revisit(ToEnd())
        self._is_leaving = shell.is_leaving

    def _announce(self, test: Test, status: Status, diagnostics: list[Diagnostic]) -> None:
        colour = output.GREEN if status is Status.PASSED else output.RED
        output.say(f"{output.paint(status.upper(), colour)} {printable(test.id)}")
        self._show(diagnostics)

    def _show(self, diagnostics: list[Diagnostic]) -> None:
        output.show_diagnostics(loading.located(diagnostics, self._spec), self._args.error_format)


def _failure(engine: Engine, test: Test, tracer: Tracer | None) -> list[Diagnostic]:
    try:
        if tracer:
            tracer.begin(engine, test.id)
        result = engine.run_main()
    except DynamicError as error:
        return list(error.diagnostics)
    return [Diagnostic(Cause.RESULT, describe_result(result), test.location)] if result else []
