"""The state of one run of a program. Engines share code, and nothing else."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import takewhile
from random import Random
from typing import TYPE_CHECKING, Any, TextIO, TypeVar

import attrs

from aslkit.backends.protocol import Position, Services
from aslkit.backends.python.backend import compiled
from aslkit.build.layer import Layer, initialiser_symbol
from aslkit.build.routines import Routine
from aslkit.diagnostics import Code, Diagnostic, DynamicError
from aslkit.limits import deep_recursion
from aslkit.options import STANDARD, BackendChoice, Options, chosen_backend
from aslkit.program import Program
from aslkit.run.budget import UNLIMITED
from aslkit.run.dispatch import Dispatcher
from aslkit.run.monitors import Monitors
from aslkit.run.stack import Activation
from aslkit.values.arbitrary import arbitrary
from aslkit.values.failures import Failure, Thrown

if TYPE_CHECKING:
    from aslkit.ir.nodes import Function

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
        backend: str | None = None,
        notes_calls: bool = False,
    ) -> None:
        """With `notes_calls`, coverage names the model's subprograms that ran, at little cost."""
        self.program = program
        self.seed = seed
        self.output = output
        self.options = options
        self.backend = chosen_backend(backend)
        self.step_budget: int | None = None
        """For each run, with `Options.counts_steps`. None counts without a limit."""
        self.steps_taken = 0
        self.initialiser_budget = UNLIMITED
        """The steps that each global's initialiser may take, apart from `step_budget`."""
        self.initialiser_steps: dict[str, int] = {}
        """What each global's initialiser took when it last ran."""
        self.explains = True
        """Whether a failed assertion gives its operands, which takes compiling them."""
        self.routines: dict[str, Routine] = {}
        """What each symbol stands for, once a back end has asked."""
        self.monitors = Monitors(self)
        self.failed_stack: list[Activation] = []
        """The calls that the latest dynamic error ended, with their locals still in place."""
        self.answer: tuple[Any, ...] = ()
        """What a piece of input, or a question about types, last gave."""
        self.forms: dict[object, Callable[..., Any]] = {}
        """Prepared questions about the types of signatures."""
        self.choices: list[Any] = []
        """What the next uses of `ARBITRARY` give, on the Python back end. None leaves one free."""
        self._notes_calls = notes_calls
        self._bound: dict[str, Callable[..., Any]] = {}
        self._uninitialised: list[str] = []
        self._extension_symbols: list[str] = []
        self._initial_state: State | None = None
        self._random = None if seed is None else Random(seed)
        self._start_afresh()

    # ---- Running ----

    def run_main(self) -> int:
        layers = self.program._layer.chain()
        symbol = next(filter(None, (layer.tables.entry_point for layer in layers)), None)
        if symbol is None:
            message = "there is no `func main() => integer` to run"
            raise DynamicError([Diagnostic(Code.DE_NEP, message)])
        result = self.call(symbol)
        return int(getattr(result, "value", result))

    def call(self, symbol: str, *arguments: Any, is_aside: bool = False) -> Any:
        """What `is_aside` is a tool's doing, which is not worth compiling unless it is long."""
        choice = self._choice(is_aside=is_aside)
        return self.run(lambda: self._code.call(symbol, arguments, choice))

    def run(self, action: Callable[[], Result]) -> Result:
        """Do something that runs generated code."""
        counts = self.options.counts_steps and self.step_budget is not None
        with deep_recursion():
            try:
                self._initialise()
                self._begin(budget := self.step_budget or 0 if counts else UNLIMITED)
                try:
                    return action()
                finally:
                    self.steps_taken = self._steps_of(budget)
            except (Failure, Thrown, AssertionError, RecursionError) as error:
                diagnostic = self._diagnose(error)
        raise DynamicError([diagnostic])

    def prepare(self, function: Function) -> Callable[[Mapping[str, Any]], Any]:
        """For a tool's own questions: runs the function in Python, given locals by name."""
        from aslkit.ir.nodes import Call, Global, walk

        code = compiled(function, self.options)
        prepared = self._code.python.prepared(code, function.symbol)
        needs_state = any(isinstance(node, Global | Call) for node in walk(function.body))

        def run(variables: Mapping[str, Any]) -> Any:
            outer = self._code.active
            self._code.use(self._code.python if needs_state else outer)
            try:
                return prepared(*[variables[name] for name in code.parameters])
            finally:
                self._code.use(outer)

        return run

    def bind(self, symbol: str, function: Callable[..., Any]) -> None:
        self._bound[symbol] = function
        self._code.bind(symbol, function)

    @contextmanager
    def unseen(self) -> Iterator[None]:
        """Leaves no trace on the run that it may have interrupted."""
        state, failed = self.state(), self.failed_stack
        with self._code.aside(), self.monitors.muted():
            try:
                yield
            finally:
                self.restore(state)
                self.failed_stack = failed

    def take_coverage(self) -> dict[str, bytes]:
        """For each symbol called since last time, a byte for each slot: 1 if that was reached."""
        return self._code.take_coverage()

    def _choice(self, *, is_aside: bool) -> BackendChoice:
        if not self.program._layer.keeps_to_types:  # Native code would reach outside its memory.
            return "python"
        return "auto" if is_aside and self.backend == "native" else self.backend

    def _begin(self, budget: int) -> None:
        self._code.budget.begin(budget)
        self._code.active.fuel = 0

    def _steps_of(self, budget: int) -> int:
        taken = min(budget - self._code.budget.left - self._code.active.fuel, budget + 1)
        return taken if self.options.counts_steps else 0

    # ---- Stacks ----

    def stack(self) -> Iterator[Activation]:
        """The running calls, innermost first. Any thread may ask."""
        return self._activations(self._code.stack())

    def bookmark(self) -> Callable[[], Iterator[Activation]]:
        """`stack` for later, at little cost now."""
        positions = self._code.active.bookmark()
        return lambda: self._activations(positions())

    def _activations(self, positions: Iterable[Position]) -> Iterator[Activation]:
        return (Activation(self._find(symbol), *rest) for symbol, *rest in positions)  # type: ignore[arg-type]

    def _diagnose(self, error: Exception) -> Diagnostic:
        from aslkit.run.postmortem import diagnose

        stack = self.failed_stack = list(self._activations(self._code.active.failed_stack(error)))
        if not stack and not isinstance(error, Failure):
            raise error
        if stack and isinstance(error, Failure) and error.at:
            stack[0] = attrs.evolve(stack[0], span=error.at)
        self._begin(UNLIMITED)
        with self.monitors.muted():
            return diagnose(error, stack, self)

    # ---- State ----

    def state(self) -> State:
        if self._uninitialised:
            self.run(lambda: None)
        return self._capture()

    def restore(self, state: State) -> None:
        """Globals that the state does not hold keep their values."""
        self._code.write(state.values)
        self._uninitialised = [name for name in self._uninitialised if name not in state.values]
        self._is_pristine = False
        if self._random and state.random:
            self._random.setstate(state.random)

    def restart(self, program: Program, *, output: TextIO | None = None) -> None:
        """Go to the initial state of `program`. Code that it shares with the last stays loaded."""
        previous, self.program, self.output = self.program, program, output
        self.failed_stack = []
        self.monitors.forget()
        self._forget(self._extension_symbols, _globals_of(previous._layer, previous._model))
        self._extension_symbols.clear()
        if program._model is previous._model and self._initial_state:
            self._uninitialised = _globals_of(program._layer, program._model)
            self.restore(self._initial_state)
            return
        unshared = {*program._model.chain()} ^ {*previous._model.chain()}
        changed = {symbol for layer in unshared for symbol in layer.tables.symbols}
        names = [n for n in _globals_of(previous._model) if initialiser_symbol(n) in changed]
        self._forget(list(changed & self.routines.keys()), names)
        self._uninitialise()

    def recompile(self, options: Options) -> None:
        """Keep the state, and run another variant of the code from now on."""
        state, self.options = self.state(), options
        self.resume(self.program, state)

    def resume(self, program: Program, state: State) -> None:
        """Go on with another program. Globals that the state does not hold are initialised."""
        self.program = program
        self.monitors.origins |= self.routines  # Marks on values still name what made them.
        self.routines.clear()
        self._start_afresh()
        own = set(self._uninitialised)
        self.restore(State({n: v for n, v in state.values.items() if n in own}, state.random))

    def _start_afresh(self) -> None:
        services: Services = {
            **self.monitors.services(),
            "write": lambda text: (self.output or sys.stdout).write(text),
            "write_debug": lambda text: sys.stderr.write(text),
            "arbitrary": partial(_chosen, self.choices, self._random),
            "answer": lambda *data: setattr(self, "answer", data),
        }
        store = self.program._layer.context.cache
        self._code = Dispatcher(self._find, services, self.options, store, self._random)
        self._extension_symbols.clear()
        self._uninitialise()

    def _forget(self, symbols: Sequence[str], names: Sequence[str]) -> None:
        self._code.forget(symbols, names)
        for symbol in symbols:
            del self.routines[symbol]

    def _uninitialise(self) -> None:
        if self._random:
            self._random.seed(self.seed)
        for symbol, function in self._bound.items():
            self._code.bind(symbol, function)
        self.forms.clear()
        self._initial_state = None
        self._uninitialised = _globals_of(self.program._layer)
        self._is_pristine = True

    def _initialise(self) -> None:
        model = self.program._model
        if self._is_pristine:
            self._is_pristine = False
            self._run_initialisers(self._uninitialised[: len(_globals_of(model))])
            # Initialisers with side effects must run again, so their state is not worth keeping.
            if not any(layer.tables.is_order_sensitive for layer in model.chain()):
                self._initial_state = self._capture()
        if self._uninitialised:
            self._run_initialisers(list(self._uninitialised))

    def _run_initialisers(self, names: Sequence[str]) -> None:
        """They are no part of what a test covers, or of what a debugger steps through."""
        observer, self.monitors.observer = self.monitors.observer, None
        try:
            for name in names:
                budget = self.initialiser_budget if self.options.counts_steps else UNLIMITED
                self._begin(budget)
                routine = self._find(initialiser_symbol(name))
                may_be_long = routine.layer.facts(routine.number).callees
                value = self._code.call(
                    routine.symbol, (), self._choice(is_aside=True) if may_be_long else "python"
                )
                self._code.write({name: value})
                self.initialiser_steps[name] = self._steps_of(budget)
                del self._uninitialised[0]
        finally:
            self.monitors.observer = observer
            self.take_coverage()

    def _capture(self) -> State:
        return State(self._code.active.read(), self._random and self._random.getstate())

    # ---- What back ends ask for ----

    def _find(self, symbol: str) -> Routine:
        if symbol not in self.routines:
            owner = self.program._layer.owner(symbol)
            if owner is None:
                raise KeyError(symbol)
            layer, number = owner
            is_of_model = layer in self.program._model.chain()
            options = self._variant(symbol, layer, number, is_of_model)
            is_noted = (
                self._notes_calls and is_of_model and not (layer.is_library or options.covers)
            )
            self.routines[symbol] = Routine(symbol, layer, number, options, is_noted)
            if not is_of_model:
                self._extension_symbols.append(symbol)
        return self.routines[symbol]

    def _variant(self, symbol: str, layer: Layer, number: int, is_of_model: bool) -> Options:
        """Only what the options could change is compiled again."""
        options = self.options
        if options == STANDARD or layer.is_library:
            return STANDARD if options.optimise else Options(optimise=False)
        if not (options.watched or options.taps or options.covers):
            return options
        text = layer.text(layer.member(number))
        watched = tuple([name for name in options.watched if name in text])
        taps = tuple([tap for tap in options.taps if tap[0] == symbol])
        covers = options.covers and is_of_model
        return attrs.evolve(options, covers=covers, watched=watched, taps=taps)


def _chosen(choices: list[Any], random: Random | None, *request: Any) -> Any:
    given = choices.pop(0) if choices else None
    return arbitrary(random, *request) if given is None else given


def _globals_of(top: Layer, above: Layer | None = None) -> list[str]:
    """In the order in which they are initialised."""
    layers = list(takewhile(lambda layer: layer is not above, top.chain()))
    return [name for layer in reversed(layers) for name in layer.tables.initialisers]
