"""A program as the SMT back end sees it: any state, and any choice of `ARBITRARY`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

import attrs

from aslkit.backends.smt.execution import Execution, known
from aslkit.backends.smt.runs import Run, Stack
from aslkit.backends.smt.solver import Solver, UndecidedError
from aslkit.backends.smt.terms import UnsupportedError
from aslkit.backends.smt.unknowns import unknown
from aslkit.backends.smt.values import Value
from aslkit.build.context import building
from aslkit.build.layer import initialiser_symbol
from aslkit.build.routines import Routine
from aslkit.check import typed
from aslkit.check.types import Type
from aslkit.ir.nodes import Function
from aslkit.limits import deep_recursion
from aslkit.lower import functions
from aslkit.options import STANDARD, Options
from aslkit.program import Program
from aslkit.values.forms import Form

_lowered = lru_cache(4096)(Routine.lowered)


@attrs.define
class Inputs:
    """The unknowns of one query. Programs that are compared share them."""

    solver: Solver
    unroll: int
    make_global: Callable[[str, Form], Value] = lambda _, form: unknown(form)
    globals: dict[str, tuple[Value, Form]] = attrs.Factory(dict)
    types: dict[str, Type] = attrs.Factory(dict)
    """Of the `globals`."""
    choices: dict[tuple[str, Form, int], Value] = attrs.Factory(dict)
    """By the global whose initialiser chooses, if any, the form, and how many came before."""
    stack: Stack = ()
    """Where the time ran out."""


class Formulas:
    """See `execution.World`. Its methods raise `UnsupportedError` and `UndecidedError`."""

    def __init__(self, program: Program, inputs: Inputs, initialising: str = "") -> None:
        """While it is `initialising` a global, the others have their initial values."""
        self.program = program
        self.called: set[str] = set()
        self._inputs = inputs
        self._initialising = initialising
        self._initial: dict[str, Value] = {}
        self._chosen: Counter[Form] = Counter()

    def run(
        self, function: Function, arguments: Sequence[Value] = (), way: type[Execution] = Execution
    ) -> Run:
        execution = way(self, self._inputs.solver, self._inputs.unroll)
        try:
            with deep_recursion():
                return execution.run(function, arguments)
        except UndecidedError:
            self._inputs.stack = execution.stack
            raise

    def function(self, symbol: str, options: Options = STANDARD) -> Function:
        owner = self.program._layer.owner(symbol)
        assert owner, symbol
        self.called.add(symbol)
        return _lowered(Routine(symbol, *owner, options))

    def forms(self, types: Sequence[Type], parameters: Mapping[str, int]) -> Sequence[Form]:
        with building():
            question = functions.forms(functions.begin("forms", STANDARD), types)
        if not {each.name for each in question.parameters} <= parameters.keys():
            raise UnsupportedError("a parameter whose type depends on a later one")
        given = [parameters[each.name] for each in question.parameters]
        return tuple(known(_only_result(self.run(question, given), "a type")))

    def initial(self, name: str) -> Value:
        if name not in self._initial:
            with building():
                storage = self.program._layer.environment.lookup(name)
            if not isinstance(storage, typed.Storage):
                raise UnsupportedError(f"`{name}`, which only one revision has")
            is_free = storage.keyword == "var" and not self._initialising
            self._initial[name] = self._free(name, storage) if is_free else self._initialised(name)
        return self._initial[name]

    def arbitrary(self, form: Form) -> Value:
        key, choices = (self._initialising, form, self._chosen[form]), self._inputs.choices
        self._chosen[form] += 1
        if key not in choices:
            choices[key] = unknown(form)
        return choices[key]

    def form_of(self, name: str) -> Form | None:
        """Of a `var` global."""
        with building():
            storage = self.program._layer.environment.lookup(name)
        if isinstance(storage, typed.Storage) and storage.keyword == "var":
            return self.forms([storage.value.type], {})[0]
        return None

    def _free(self, name: str, storage: typed.Storage) -> Value:
        [form] = self.forms([storage.value.type], {})
        if name not in self._inputs.globals:
            self._inputs.globals[name] = self._inputs.make_global(name, form), form
            self._inputs.types[name] = storage.value.type
        value, shared_form = self._inputs.globals[name]
        if form != shared_form:
            raise UnsupportedError(f"`{name}`, whose type has changed")
        return value

    def _initialised(self, name: str) -> Value:
        if any(layer.tables.is_order_sensitive for layer in self.program._layer.chain()):
            raise UnsupportedError(f"the initial value of `{name}`, which side effects may change")
        start = Formulas(self.program, self._inputs, name)
        start.called = self.called
        run = start.run(start.function(initialiser_symbol(name)))
        return _only_result(run, f"the initial value of `{name}`")


def _only_result(run: Run, what: str) -> Value:
    if run.stops or [ending.exception for ending in run.endings] != [None]:
        raise UnsupportedError(f"{what}, which may fail")
    return run.endings[0].value
