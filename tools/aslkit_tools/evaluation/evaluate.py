"""Evaluates code, or calls one subprogram, from a model's initial state."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import attrs

from aslkit import AslError, Source
from aslkit.inspection import Change, Session, Value
from aslkit_tools.evaluation import running
from aslkit_tools.evaluation.faults import Faults, RecordedFault
from aslkit_tools.evaluation.model import LoadedModel
from aslkit_tools.evaluation.running import Ending
from aslkit_tools.introspection import differences
from aslkit_tools.loading import Workspace, read_loose

_Action = Callable[[LoadedModel, Session], Value | None]


class Observation(NamedTuple):
    """What is wanted of a run besides its value."""

    trace: Path | None = None
    changes: bool = False


@attrs.define
class Evaluation:
    ending: Ending = attrs.Factory(Ending)
    value: Value | None = None
    faults: Sequence[RecordedFault] = ()
    changes: Sequence[Change] = ()


def evaluate(workspace: Workspace, code: str, wanted: Observation) -> Evaluation:
    source = Source("<code>", code)
    return _run(workspace, wanted, code, lambda model, session: _execute(model, session, source))


def call(
    workspace: Workspace,
    callee: str,
    words: Sequence[str],
    setup: Path | None,
    wanted: Observation,
) -> Evaluation:
    """What `setup` changes is no part of the result."""
    from aslkit_tools.evaluation import arguments

    def set_up(model: LoadedModel, session: Session) -> None:
        model.provide_validators(session, Source("<function>", callee))
        for source in read_loose([setup] if setup else [], model.spec):
            _execute(model, session, source)

    warn = cache(workspace.listener.warn)  # Explaining a fault makes the call again.

    def invoke(_: LoadedModel, session: Session) -> Value | None:
        return arguments.call(session, callee, words, warn)

    return _run(workspace, wanted, callee, invoke, set_up)


def _execute(model: LoadedModel, session: Session, source: Source) -> Value | None:
    model.provide_validators(session, source)
    return session.execute(source)


def _run(
    workspace: Workspace,
    wanted: Observation,
    name: str,
    action: _Action,
    setup: _Action | None = None,
) -> Evaluation:
    spec, options, result, engine = workspace.spec, workspace.options, Evaluation(), None
    with running.tracing(wanted.trace) as tracer:
        try:
            model = LoadedModel.load(workspace)
            engine = running.new_engine(model.program, options, tracer, spec.explained_globals)
            session = Session(engine)
            faults = Faults(spec, session)
            if tracer:
                tracer.begin(engine, name)
            if setup:
                setup(model, session)
            before = session.snapshot()
            result.value = action(model, session)
            result.faults = list(faults.recorded(session, before, partial(action, model)))
            result.changes = list(differences.since(session, before)) if wanted.changes else []
        except AslError as error:
            result.ending = Ending.of(error)
    if engine:
        result.ending = result.ending.after(running.undefined_uses(engine, options, spec))
    return result
