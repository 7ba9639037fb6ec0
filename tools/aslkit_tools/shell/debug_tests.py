"""Runs tests in this process, under the debugger or the tracer."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import attrs

from aslkit import AslError, Diagnostic, DynamicError, Program, StaticError
from aslkit.inspection import printable
from aslkit_tools.console import output
from aslkit_tools.debugger.debugger import ToEnd
from aslkit_tools.evaluation import running
from aslkit_tools.evaluation.model import LoadedModel
from aslkit_tools.project import Test
from aslkit_tools.shell import script
from aslkit_tools.shell.repl import Shell
from aslkit_tools.suite.execution import Plan
from aslkit_tools.workers.jobs import Cause, Status

if TYPE_CHECKING:
    from aslkit_tools.debugger.tracing import Tracer


def observe_tests(plan: Plan, debugs: bool, trace: Path | None) -> bool:
    """Whether all went as expected. The debugger opens at each failure."""
    _ = plan.workspace.assembly  # Its faults are no test's.
    with running.tracing(trace) as tracer:
        return _Tester(plan, script.reader_for_stdin() if debugs else None, tracer).run()


class _Tester:
    def __init__(self, plan: Plan, reader: script.Reader | None, tracer: Tracer | None) -> None:
        self._plan, self._workspace = plan, plan.workspace
        self._reader, self._tracer = reader, tracer
        self._model = cache(plan.workspace.load)
        self._is_leaving = False

    def run(self) -> bool:
        plan, counts, is_at_fault = self._plan, Counter[str](), False
        for test in plan.tests:
            status = self._verdict(test)
            wanted = Status.FAILED if test.id in plan.expected_failures else Status.PASSED
            counts[status if wanted is Status.PASSED else f"{status} (expected to fail)"] += 1
            is_at_fault |= status is not wanted
            if self._is_leaving or (is_at_fault and plan.request.exit_first):
                break
        counts["not run"] = len(plan.tests) - counts.total()
        summary = ", ".join(f"{number:,} {word}" for word, number in counts.items() if number)
        output.say(summary or "No tests to run.")
        return not is_at_fault

    def _verdict(self, test: Test) -> Status:
        workspace = self._workspace
        try:
            if test.problem:
                raise StaticError([test.problem])
            program = self._model(test.patches).extend(workspace.assembly.sources_for(test))
        except AslError as error:
            self._announce(test, Status.ERROR, error.diagnostics)
            return Status.ERROR
        ending = running.run_main(program, workspace.options, workspace.spec, self._tracer, test.id)
        uses = ending.undefined_uses
        failure = [
            attrs.evolve(each, location=test.location) if each.code == Cause.RESULT else each
            for each in ending.failure
        ]
        # Without a stack, it failed before `main` began, and there is nothing to go through.
        is_visible = bool(failure) and (failure[0].code == Cause.RESULT or bool(failure[0].stack))
        if self._reader and is_visible and test.id not in self._plan.expected_failures:
            results = (each for each in failure if each.code == Cause.RESULT)
            self._announce(test, ending.status, [*uses, *results])
            self._debug(program, self._reader)
        else:
            self._announce(test, ending.status, [*uses, *failure])
        return ending.status

    def _debug(self, program: Program, reader: script.Reader) -> None:
        try:
            shell = Shell(LoadedModel(self._workspace, program), reader)
        except DynamicError as error:
            self._workspace.listener.diagnose(error.diagnostics)
            return
        shell.debug(shell.session.engine.run_main, ToEnd())
        self._is_leaving = shell.is_leaving

    def _announce(self, test: Test, status: Status, diagnostics: Sequence[Diagnostic]) -> None:
        colour = output.GREEN if status is Status.PASSED else output.RED
        output.say(f"{output.paint(status.upper(), colour)} {printable(test.id)}")
        self._workspace.listener.diagnose(diagnostics)
