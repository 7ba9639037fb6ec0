"""Prints what `eval`, `call` and the shell's inputs gave."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TextIO

import attrs

from aslkit import Diagnostic
from aslkit.inspection import Value, show_form
from aslkit_tools.console import output
from aslkit_tools.console.errors import Exit
from aslkit_tools.console.listener import located
from aslkit_tools.evaluation.evaluate import Evaluation
from aslkit_tools.evaluation.faults import RecordedFault
from aslkit_tools.introspection import literals
from aslkit_tools.loading import Workspace
from aslkit_tools.project import Specification
from aslkit_tools.results import last_writes
from aslkit_tools.workers.jobs import Status

_MOST_CALLERS = 6


def report(result: Evaluation, workspace: Workspace, json: Path | None) -> Exit:
    ending, status, value = result.ending, result.ending.status, result.value
    sys.stdout.flush()
    for fault in result.faults:
        show_fault(fault, workspace.spec, sys.stderr)
    if value is not None:
        output.say(value.printed)
    workspace.listener.diagnose(ending.diagnostics)
    if json:
        content = {
            "status": status,
            "type": value and show_form(value.form),
            "value": value and _plain(value),
            "changes": [
                {"path": each.path, "before": _plain(each.before), "after": _plain(each.after)}
                for each in result.changes
            ],
            "faults": [
                {
                    "name": it.name,
                    "value": _plain(it.value),
                    "explanation": attrs.asdict(it.explanation),
                }
                for it in result.faults
            ],
            "diagnostics": [it.to_json() for it in located(ending.diagnostics, workspace.spec)],
        }
        output.write_document(json, "evaluation", 1, **content)
    return Exit.OK if status is Status.PASSED else Exit.AT_FAULT


def show_fault(fault: RecordedFault, spec: Specification, stream: TextIO) -> None:
    callers = list(fault.callers)
    if len(callers) > _MOST_CALLERS:
        callers[_MOST_CALLERS - 1 : -1] = ["..."]
    lines = [output.paint(f"{fault.name} is now {fault.value}", output.YELLOW, stream)]
    if callers:
        lines.append(output.paint(f"  written in {' < '.join(callers)}", output.DIM, stream))
    if notes := tuple(last_writes.notes(fault.explanation)):
        (carrier,) = located([Diagnostic("", "", notes=notes)], spec)
        lines.append(last_writes.in_full(carrier, colour=output.has_colour(stream)))
    print(*lines, sep="\n", file=stream, flush=True)


def _plain(value: Value) -> object:
    return literals.to_json(value.raw, value.form)
