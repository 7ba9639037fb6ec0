"""Calls between Python and ASL, in both directions."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import count
from typing import Any

from aslkit.build.context import building
from aslkit.check import typed
from aslkit.check.types import NOTHING, Type
from aslkit.diagnostics import did_you_mean
from aslkit.lower import functions
from aslkit.lower.context import Lowering
from aslkit.options import Options
from aslkit.run.engine import Engine
from aslkit.run.values import Value
from aslkit.values.exchange import from_python, to_python
from aslkit.values.forms import Form

_question_numbers = count()


def overloads(engine: Engine, name: str) -> list[typed.Signature]:
    """Those that can be called by name: all but setters. Raises `LookupError` if there are none."""
    environment = engine.program._layer.environment
    with building():
        found = [each for each in environment.overloads(name) if each.kind != "setter"]
    if not found:
        near = did_you_mean(name, environment.names(subprograms=True))
        raise LookupError(
            "; ".join([f"no subprogram is named `{name}`", *(n.message for n in near)])
        )
    return found


def call(
    engine: Engine, name: str, parameters: Sequence[int], arguments: Sequence[Any]
) -> Value | None:
    """Call the first overload that the arguments fit. Raises `ValueError` if none does."""
    refusals = []
    for signature in overloads(engine, name):
        try:
            *forms, result_form = _checked_forms(engine, signature, parameters, arguments)
            values = list(map(from_python, [*parameters, *arguments], forms))
        except ValueError as error:
            refusals.append(str(error))
            continue
        result = engine.call(signature.symbol, *values)
        return None if signature.result is NOTHING else Value(result, result_form)
    raise ValueError(f"cannot call `{name}`: {'; '.join(dict.fromkeys(refusals))}")


def bind(engine: Engine, name: str, function: Callable[..., Any]) -> None:
    """Have every `impdef` of this name call the function, with its parameters and arguments."""
    hooks = [signature for signature in overloads(engine, name) if signature.node.override]
    if not hooks:
        raise LookupError(f"`{name}` is not an `impdef`, so it cannot be bound")
    for hook in hooks:
        engine.bind(hook.symbol, _stand_in(engine, hook, function))


def forms_of(engine: Engine, signature: typed.Signature, parameters: Sequence[int]) -> list[Form]:
    """Those of the parameters, the arguments and the result. Use it within a run."""
    if signature not in engine.forms:
        types = [type_ for _, type_ in signature.parameters + signature.arguments]
        engine.forms[signature] = forms_reader(engine, [*types, signature.result])
    names = [name for name, _ in signature.parameters]
    return list(engine.forms[signature](dict(zip(names, parameters, strict=True))))


def forms_reader(engine: Engine, types: Sequence[Type]) -> Callable[[Mapping[str, Any]], Any]:
    """A function from the values of locals, by name, to the forms of the types."""
    ask = engine.prepare(functions.forms(questioning(engine), types))
    return lambda variables: ask(variables) or engine.answer


def questioning(engine: Engine) -> Lowering:
    """For a function that a tool runs to learn something."""
    options = Options(tracks_definedness=engine.options.tracks_definedness)
    return functions.begin(f"question{next(_question_numbers)}_", options)


def _checked_forms(
    engine: Engine, signature: typed.Signature, parameters: Sequence[int], arguments: Sequence[Any]
) -> list[Form]:
    wanted = len(signature.parameters), len(signature.arguments)
    if wanted != (len(parameters), len(arguments)):
        raise ValueError("it takes {} parameter(s) and {} argument(s)".format(*wanted))
    return engine.run(lambda: forms_of(engine, signature, parameters))


def _stand_in(
    engine: Engine, hook: typed.Signature, function: Callable[..., Any]
) -> Callable[..., Any]:
    def stand_in(*values: Any) -> Any:
        *forms, result_form = forms_of(engine, hook, values[: len(hook.parameters)])
        result = function(*map(to_python, values, forms))
        try:
            return None if hook.result is NOTHING else from_python(result, result_form)
        except ValueError as error:
            raise ValueError(
                f"the function bound to `{hook.name}` gave a bad result: {error}"
            ) from None

    return stand_in
