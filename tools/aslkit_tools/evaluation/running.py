"""Starts runs in this process, and runs the `main` of loose files. A plain run imports little."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from aslkit import AslError, Diagnostic, Program, StaticError
from aslkit.inspection import Engine, Options
from aslkit_tools.loading import Listener, ModelRequest, load_files, open_for_files
from aslkit_tools.run_options import RunOptions
from aslkit_tools.workers.jobs import Cause, Status
from aslkit_tools.workers.runner import describe_result

if TYPE_CHECKING:
    from aslkit_tools.debugger.tracing import Tracer
    from aslkit_tools.project import Specification


class Ending(NamedTuple):
    """How a run ended."""

    status: Status = Status.PASSED
    failure: Sequence[Diagnostic] = ()
    undefined_uses: Sequence[Diagnostic] = ()

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return [*self.undefined_uses, *self.failure]

    @classmethod
    def of(cls, error: AslError) -> Ending:
        status = Status.ERROR if isinstance(error, StaticError) else Status.FAILED
        return cls(status, error.diagnostics)

    def after(self, uses: Sequence[Diagnostic]) -> Ending:
        """With the uses of undefined values that the run met, which may fail it."""
        fails = self.status is Status.PASSED and has_errors(uses)
        return Ending(Status.FAILED if fails else self.status, self.failure, uses)


def run_files(
    request: ModelRequest, listener: Listener, trace: Path | None = None
) -> tuple[Sequence[Diagnostic], Ending]:
    """Gives the checker's warnings too, which the listener has had before the run."""
    workspace, options = open_for_files(request, listener), request.options
    try:
        program, warnings = load_files(request, listener, workspace)
    except AslError as error:
        return (), Ending.of(error)
    listener.diagnose(warnings)
    spec = workspace.spec if workspace else None
    with tracing(trace) as tracer:
        return warnings, run_main(program, options, spec, tracer, "main")


def run_main(
    program: Program,
    options: RunOptions,
    spec: Specification | None,
    tracer: Tracer | None,
    name: str,
) -> Ending:
    engine, ending = new_engine(program, options, tracer), Ending()
    try:
        if tracer:
            tracer.begin(engine, name)
        if result := engine.run_main():
            ending = Ending(Status.FAILED, [Diagnostic(Cause.RESULT, describe_result(result))])
    except AslError as error:
        ending = Ending.of(error)
    return ending.after(undefined_uses(engine, options, spec))


def new_engine(
    program: Program,
    options: RunOptions,
    tracer: Tracer | None = None,
    watched: tuple[str, ...] = (),
) -> Engine:
    variant = Options(
        observed=tracer is not None,
        watched=watched,
        tracks_definedness=options.definedness is not None,
    )
    return options.engine(program, variant, sys.stdout)


@contextmanager
def tracing(path: Path | None) -> Iterator[Tracer | None]:
    if path is None:
        yield None
        return
    from aslkit_tools.debugger.tracing import open_trace

    with open_trace(path) as tracer:
        yield tracer


def undefined_uses(
    engine: Engine, options: RunOptions, spec: Specification | None
) -> list[Diagnostic]:
    """Those since this was last asked that the settings do not waive."""
    return options.judge(engine.monitors.take_undefined_uses(), spec)


def has_errors(diagnostics: Iterable[Diagnostic]) -> bool:
    return any(diagnostic.severity == "error" for diagnostic in diagnostics)
