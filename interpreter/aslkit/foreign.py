"""Calls from Python into ASL."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from aslkit.build.context import building
from aslkit.build.layer import Layer
from aslkit.check import typed
from aslkit.check.types import NOTHING
from aslkit.compile import units
from aslkit.compile.options import Options
from aslkit.diagnostics import did_you_mean
from aslkit.runtime.exchange import from_python, to_python
from aslkit.runtime.forms import Form
from aslkit.runtime.namespace import Namespace, resolve


class Callables:
    def __init__(self, layer: Layer, namespace: Namespace, options: Options) -> None:
        self._environment = layer.environment
        self._namespace = namespace
        self._options = options
        self._forms: dict[tuple[str, tuple[int, ...]], list[Form]] = {}

    def call(self, name: str, parameters: tuple[int, ...], arguments: Sequence[Any]) -> Any:
        with building():
            overloads = [s for s in self._environment.overloads(name) if s.kind != "setter"]
        if not overloads:
            near = did_you_mean(name, self._environment.names(subprograms=True))
            raise LookupError(
                "; ".join([f"no subprogram is named `{name}`", *(n.message for n in near)])
            )
        refusals = []
        for signature in overloads:
            try:
                *forms, result_form = self._forms_of(signature, parameters, len(arguments))
                values = list(map(from_python, [*parameters, *arguments], forms))
            except ValueError as error:
                refusals.append(str(error))
                continue
            result = resolve(self._namespace, signature.symbol)(*values)
            return None if signature.result is NOTHING else to_python(result, result_form)
        raise ValueError(f"cannot call `{name}`: {'; '.join(dict.fromkeys(refusals))}")

    def _forms_of(
        self, signature: typed.Signature, parameters: tuple[int, ...], count: int
    ) -> list[Form]:
        """Those of the parameters, the arguments and the result."""
        wanted = len(signature.parameters), len(signature.arguments)
        if wanted != (len(parameters), count):
            raise ValueError("it takes {} parameter(s) and {} argument(s)".format(*wanted))
        key = signature.symbol, parameters
        if key not in self._forms:
            names = [name for name, _ in signature.parameters]
            types = [type_ for _, type_ in signature.parameters + signature.arguments]
            unit = units.compile_forms("forms", names, [*types, signature.result], self._options)
            self._forms[key] = unit.define("forms", self._namespace)(*parameters)
        return self._forms[key]
