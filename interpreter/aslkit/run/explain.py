"""Finds the values behind a failed assertion.

An assertion has no side effects, so its parts can be evaluated again once it has failed. That
costs a passing assertion nothing.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

import attrs

from aslkit.build.context import building
from aslkit.check import typed
from aslkit.check.types import is_singular
from aslkit.diagnostics import Operand
from aslkit.fault import Span
from aslkit.lower import functions
from aslkit.run.engine import Engine
from aslkit.run.foreign import forms_reader, questioning
from aslkit.run.stack import Activation
from aslkit.values.failures import Failure
from aslkit.values.forms import show

_MOST_OPERANDS = 10


def explain_assertion(failed: Activation, engine: Engine) -> tuple[Operand, ...]:
    """The parts that made the assertion false, and their values."""
    with building():
        checked, _ = failed.layer.environment.check(failed.routine.number)
        claims = (node.condition for node in typed.walk(checked) if isinstance(node, typed.Assert))
        claim = next(claim for claim in claims if claim.span == failed.span)
        probe = _Probe(failed.layer.text(failed.member), failed.variables(), engine)
        try:
            # With a seed, `ARBITRARY` may answer otherwise the second time.
            reasons = [] if probe.value(claim) else probe.reasons(claim, False)
            found = {failed.quote(span): value for span, value in islice(reasons, _MOST_OPERANDS)}
        except (Failure, AssertionError, RecursionError):
            return ()
    return tuple(Operand(text, value) for text, value in found.items() if text != value)


@attrs.frozen
class _Probe:
    text: str
    variables: Mapping[str, Any]
    engine: Engine

    def reasons(self, node: typed.Expr, outcome: bool) -> Iterator[tuple[Span, str]]:
        """Follow the connectives to the operands that decided the outcome."""
        match node:
            case typed.Unary(operator="!"):
                yield from self.reasons(node.operand, not outcome)
            case typed.Binary(operator="&&" | "||" | "==>" as operator):
                left = bool(self.value(node.left))
                is_short = left == (operator == "||")
                if is_short or outcome == (operator == "&&"):
                    yield from self.reasons(node.left, left)
                if not is_short:
                    yield from self.reasons(node.right, outcome)
            case typed.Binary():
                yield from self._with_inputs(node.left)
                yield from self._with_inputs(node.right)
            case typed.Membership():
                yield from self._with_inputs(node.operand)
            case _:
                yield from self._with_inputs(node)

    def value(self, node: typed.Expr) -> Any:
        return self.engine.prepare(functions.expression(questioning(self.engine), node))(
            self.variables
        )

    def _with_inputs(self, node: typed.Expr) -> Iterator[tuple[Span, str]]:
        """The value of an operand, then those of the variables that it is computed from."""
        inputs = [part for part in typed.walk(node) if isinstance(part, typed.Variable)]
        for part in [node, *[variable for variable in inputs if is_singular(variable.type)]]:
            spelling = self.text[slice(*part.span)]
            if isinstance(part, typed.Variable) and spelling != part.name:
                continue
            if isinstance(part, typed.Literal) and not spelling.isidentifier():
                continue
            (form,) = forms_reader(self.engine, [part.type])(self.variables)
            yield part.span, show(self.value(part), form)
