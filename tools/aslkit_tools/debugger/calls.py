"""The arguments and result of a running call, for whatever observes it."""

from __future__ import annotations

from typing import Any

import attrs

from aslkit import inspection
from aslkit.inspection import NOTHING, Engine, Form, Value, foreign, unmarked


@attrs.frozen
class Call:
    name: str
    arguments: dict[str, Value]
    """Parameters come first."""
    result_form: Form | None

    def result(self, raw: Any) -> Value | None:
        return Value(raw, self.result_form) if self.result_form else None


def call_in(engine: Engine) -> Call:
    """The innermost call, which an observer has just heard to begin or to end."""
    here = next(engine.stack())
    overloads = inspection.environment(engine.program).overloads(here.name)
    signature = next(each for each in overloads if each.symbol == here.routine.symbol)
    names = [name for name, _ in signature.parameters + signature.arguments]
    variables = here.variables()
    values = [variables[name] for name in names]
    parameters = [unmarked(value) for value in values[: len(signature.parameters)]]
    with engine.monitors.muted():
        *forms, result_form = foreign.forms_of(engine, signature, parameters)
    arguments = dict(zip(names, map(Value, values, forms), strict=True))
    return Call(signature.name, arguments, None if signature.result is NOTHING else result_form)
