"""What `eval` and `call` share: one run against the model, and its report."""

from __future__ import annotations

import sys
from argparse import Namespace
from collections.abc import Callable

from aslkit import AslError, Diagnostic, StaticError
from aslkit.run.session import Session
from aslkit.run.values import Change, Value
from aslkit.runtime.forms import show_form
from aslkit_tools.cli import loading
from aslkit_tools.console import output
from aslkit_tools.console.errors import Exit
from aslkit_tools.evaluation import running
from aslkit_tools.evaluation.faults import Faults
from aslkit_tools.evaluation.model import Model
from aslkit_tools.introspection import differences, literals
from aslkit_tools.workers.jobs import Status

JSON_VERSION = 1

Action = Callable[[Model, Session], Value | None]


def run(args: Namespace, name: str, action: Action, setup: Action | None = None) -> int:
    """What `setup` changes is no part of the result."""
    spec = loading.open_specification(args, stdout_is_data=True)
    status, value, session = Status.PASSED, None, None
    changes: list[Change] = []
    diagnostics: list[Diagnostic] = []
    with running.tracing(args) as tracer:
        try:
            model = Model.load(spec, args)
            session = Session(running.new_engine(model.program, args, spec.explained_globals))
            faults = Faults(spec, session)
            if tracer:
                tracer.begin(session.engine, name)
            if setup:
                setup(model, session)
            before = session.snapshot()
            value = action(model, session)
            sys.stdout.flush()
            for fault in faults.recorded(session):
                fault.show(sys.stderr)
            changes = list(differences.since(session, before)) if args.json else []
        except AslError as error:
            status = Status.ERROR if isinstance(error, StaticError) else Status.FAILED
            diagnostics += error.diagnostics
    uses = running.undefined_uses(session.engine, args, spec) if session else []
    if status is Status.PASSED and running.has_errors(uses):
        status = Status.FAILED
    if value is not None:
        output.say(value.printed)
    diagnostics = loading.located(uses + diagnostics, spec)
    output.show_diagnostics(diagnostics, args.error_format)
    if args.json:
        output.write_json(args.json, _document(status, value, changes, diagnostics))
    return Exit.OK if status is Status.PASSED else Exit.AT_FAULT


def _document(
    status: Status, value: Value | None, changes: list[Change], diagnostics: list[Diagnostic]
) -> dict[str, object]:
    def plain(value: Value) -> object:
        return literals.to_json(value.raw, value.form)

    return {
        "format": "aslkit-evaluation",
        "version": JSON_VERSION,
        "status": status,
        "type": value and show_form(value.form),
        "value": value and plain(value),
        "changes": [
            {"path": each.path, "before": plain(each.before), "after": plain(each.after)}
            for each in changes
        ],
        "diagnostics": [diagnostic.to_json() for diagnostic in diagnostics],
    }
