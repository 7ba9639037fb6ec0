"""The state of one run of a program. Engines share code, and nothing else."""

from __future__ import annotations

import sys
from collections.abc import Callable, Mapping, Sequence
from itertools import takewhile
from random import Random
from types import CodeType, FrameType
from typing import Any, TextIO, TypeVar

import attrs

from aslkit.build.layer import Layer, initialiser_symbol
from aslkit.compile.options import STANDARD, Options
from aslkit.diagnostics import Code, Diagnostic, DynamicError
from aslkit.limits import deep_recursion
from aslkit.program import Program
from aslkit.run.monitors import Monitors
from aslkit.run.stack import Activation, Loaded, activations, positions_from
from aslkit.runtime.failure import Failure, Thrown
from aslkit.runtime.namespace import carry_marks, new_namespace, resolve

Result = TypeVar("Result")


@attrs.frozen
class State:
    """Values are never changed while they are shared, so this holds references and no copies."""

    values: Mapping[str, Any]
    """By the name of the global."""
    random: Any


class Engine:
    """Globals are initialised when the engine is first used. Its methods raise `DynamicError`."""

    def __init__(
        self,
        program: Program,
        *,
        seed: int | None = None,
        output: TextIO | None = None,
        options: Options = STANDARD,
    ) -> None:
        self.program = program
        self.seed = seed
        self.output = output
        self.options = options
        self.step_budget: int | None = None
        """For each run, with `Options.counts_steps`. None counts without a limit."""
        self.steps_taken = 0
        self.initialiser_budget = sys.maxsize
        """The steps that each global's initialiser may take, apart from `step_budget`."""
        self.initialiser_steps: dict[str, int] = {}
        """What each global's initialiser took when it last ran."""
        self.notes_calls = False
        """Without `Options.covers`, coverage still names the model's subprograms that ran."""
        self.loaded: dict[str, Loaded] = {}
        self.bound: dict[str, Callable[..., Any]] = {}
        """Python functions that stand in for symbols."""
        self.monitors = Monitors(self.loaded)
        self.failed_stack: list[Activation] = []
        """The calls that the latest dynamic error ended, with their locals still in place."""
        self._random = None if seed is None else Random(seed)
        self._initial_state: tuple[dict[str, Any], Any] | None = None
        """The namespace's entries for the model's globals, and the state of `_random`."""
        self._uninitialised: list[str] = []
        self._extension_names: list[str] = []
        self._is_pristine = True
        self._start_afresh()

    # ---- Running ----

    def run_main(self) -> int:
        layers = self.program._layer.chain()
        symbol = next(filter(None, (layer.tables.entry_point for layer in layers)), None)
        if symbol is None:
            message = "there is no `func main() => integer` to run"
            raise DynamicError([Diagnostic(Code.DE_NEP, message)])
        result = self.run(lambda: self.function(symbol)())
        return int(getattr(result, "value", result))

    def run(self, action: Callable[[], Result]) -> Result:
        """Do something that calls generated code."""
        budget = sys.maxsize if self.step_budget is None else self.step_budget
        with deep_recursion():
            try:
                self._initialise()
                self.namespace["steps_left"] = budget
                try:
                    return action()
                finally:
                    self.steps_taken = budget - self.namespace["steps_left"]
            except (Failure, Thrown, AssertionError, RecursionError) as error:
                diagnostic = self._diagnose(error)
        raise DynamicError([diagnostic])

    def function(self, symbol: str) -> Any:
        return resolve(self.namespace, symbol)

    def stack(self, frame: FrameType) -> list[Activation]:
        """The ASL calls that lead to a running frame, innermost first."""
        return activations(positions_from(frame), self.loaded)

    def _diagnose(self, error: Exception) -> Diagnostic:
        from aslkit.run import postmortem

        self.failed_stack = postmortem.failed_stack(error, self.loaded)
        if not self.failed_stack and not isinstance(error, Failure):
            raise error
        self.namespace["steps_left"] = sys.maxsize
        with self.monitors.muted():
            return postmortem.diagnose(error, self.failed_stack, self.namespace)

    # ---- State ----

    def state(self) -> State:
        if self._uninitialised:
            self.run(lambda: None)
        return self._capture(self.program._layer)

    def restore(self, state: State) -> None:
        """Globals that the state does not hold keep their values."""
        self.namespace.update({f"g_{name}": value for name, value in state.values.items()})
        self._uninitialised = [name for name in self._uninitialised if name not in state.values]
        self._is_pristine = False
        if self._random and state.random:
            self._random.setstate(state.random)

    def restart(self, program: Program, *, output: TextIO | None = None) -> None:
        """Go to the initial state of `program`. Quick if it extends the same model as the last."""
        previous, self.program, self.output = self.program, program, output
        self.failed_stack = []
        self.monitors.forget()
        if program._model is not previous._model or self._initial_state is None:
            self._start_afresh()
            return
        own_globals = [f"g_{name}" for name in _globals_of(previous._layer, program._model)]
        for name in self._extension_names + own_globals:
            self.namespace.pop(name, None)
            self.loaded.pop(name, None)
        self._extension_names.clear()
        self._uninitialised = _globals_of(program._layer, program._model)
        entries, random = self._initial_state
        self.namespace.update(entries, steps_left=sys.maxsize)
        if self._random:
            self._random.setstate(random)

    def recompile(self, options: Options) -> None:
        """Keep the state, and run another variant of the code from now on."""
        state, self.options = self.state(), options
        self.resume(self.program, state)

    def resume(self, program: Program, state: State) -> None:
        """Go on with another program. Globals that the state does not hold are initialised."""
        self.program, origins = program, dict(self.loaded)
        self._start_afresh()
        self.loaded.update(origins)  # Marks on values still name the code that made them.
        self.restore(state)

    def _start_afresh(self) -> None:
        if self._random:
            self._random.seed(self.seed)
        self.namespace = new_namespace(self._load, self._write, self._random)
        self.namespace |= {**self.bound, "steps_left": sys.maxsize, "watched": self.options.watched}
        if self.options.tracks_definedness:
            carry_marks(self.namespace)
        self.monitors.attach(self.namespace)
        self.loaded.clear()
        self._initial_state = None
        self._uninitialised = _globals_of(self.program._layer)
        self._extension_names = []
        self._is_pristine = True

    def _initialise(self) -> None:
        model = self.program._model
        if self._is_pristine:
            self._is_pristine = False
            self._run_initialisers(len(_globals_of(model)))
            # Initialisers with side effects must run again, so their state is not worth keeping.
            if not any(layer.tables.is_order_sensitive for layer in model.chain()):
                state = self._capture(model)
                entries = {f"g_{name}": value for name, value in state.values.items()}
                self._initial_state = entries, state.random
        if self._uninitialised:
            self._run_initialisers(len(self._uninitialised))

    def _run_initialisers(self, count: int) -> None:
        """They are no part of what a test covers, or of what a debugger steps through."""
        observer, self.monitors.observer = self.monitors.observer, None
        try:
            for _ in range(count):
                name = self._uninitialised[0]
                budget = self.namespace["steps_left"] = self.initialiser_budget
                self.namespace[f"g_{name}"] = self.function(initialiser_symbol(name))()
                self.initialiser_steps[name] = budget - self.namespace["steps_left"]
                del self._uninitialised[0]
        finally:
            self.monitors.observer = observer
            self.monitors.take_coverage()

    def _capture(self, layer: Layer) -> State:
        values = {name: self.namespace[f"g_{name}"] for name in _globals_of(layer)}
        return State(values, self._random and self._random.getstate())

    # ---- What generated code asks for ----

    def _load(self, symbol: str) -> Sequence[CodeType]:
        if self.monitors.put_back(symbol) or (owner := self.program._layer.owner(symbol)) is None:
            return ()
        layer, number = owner
        is_of_model = layer in self.program._model.chain()
        options = self._variant(layer, number, is_of_model)
        self.loaded[symbol] = Loaded(layer, number, layer.compiled(number, options))
        code = layer.code(number, options)
        if self.notes_calls and is_of_model and not (layer.is_library or options.covers):
            self.monitors.note_call(symbol)
        if not is_of_model:
            self._extension_names += [
                n for piece in code for n in piece.co_names if n.startswith(symbol)
            ]
        return code

    def _variant(self, layer: Layer, number: int, is_of_model: bool) -> Options:
        """Only what the options would change is compiled again."""
        options = self.options
        if options == STANDARD or layer.is_library:
            return STANDARD if options.optimise else Options(optimise=False)
        written = layer.compiled(number).written if options.watched else ()
        watched = tuple([name for name in options.watched if name in written])
        return attrs.evolve(options, covers=options.covers and is_of_model, watched=watched)

    def _write(self, text: str) -> None:
        (self.output or sys.stdout).write(text)


def _globals_of(top: Layer, above: Layer | None = None) -> list[str]:
    """In the order in which they are initialised."""
    layers = list(takewhile(lambda layer: layer is not above, top.chain()))
    return [name for layer in reversed(layers) for name in layer.tables.initialisers]
