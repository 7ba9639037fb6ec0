"""The arguments and result of a running call, for whatever observes it."""

from __future__ import annotations

from types import FrameType
from typing import Any

import attrs

from aslkit import inspection
from aslkit.inspection import NOTHING, Engine, Form, Value, foreign, typed, unmarked


@attrs.frozen
class Call:
    name: str
    arguments: dict[str, Value]
    """Parameters come first."""
    result_form: Form | None

    def result(self, raw: Any) -> Value | None:
        return Value(raw, self.result_form) if self.result_form else None


def call_in(engine: Engine, frame: FrameType) -> Call:
    """The frame is a subprogram's own, as an observer is given on entering or leaving it."""
    signature = _signature(engine, frame)
    names = [name for name, _ in signature.parameters + signature.arguments]
    variables = frame.f_locals
    values = [variables[f"v_{name}"] for name in names]
    parameters = [unmarked(value) for value in values[: len(signature.parameters)]]
    with engine.monitors.muted():
        *forms, result_form = foreign.forms_of(engine, signature, parameters)
    arguments = dict(zip(names, map(Value, values, forms), strict=True))
    return Call(signature.name, arguments, None if signature.result is NOTHING else result_form)


def name_in(engine: Engine, frame: FrameType) -> str:
    layer, number, _ = engine.loaded[frame.f_code.co_name]
    return layer.member(number).name


def _signature(engine: Engine, frame: FrameType) -> typed.Signature:
    overloads = inspection.environment(engine.program).overloads(name_in(engine, frame))
    return next(each for each in overloads if each.symbol == frame.f_code.co_name)
