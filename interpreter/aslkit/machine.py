"""Runs a program. Each machine has its own state, and shares only code with others."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from random import Random
from types import CodeType
from typing import TYPE_CHECKING, Any, TextIO, TypeVar

from aslkit.build.layer import Layer, initialiser_symbol
from aslkit.compile.options import STANDARD
from aslkit.diagnostics import Code, Diagnostic, DynamicError, Note
from aslkit.limits import deep_recursion
from aslkit.program import Program
from aslkit.runtime.failure import Failure, Thrown
from aslkit.runtime.namespace import new_namespace, resolve

if TYPE_CHECKING:
    from aslkit.foreign import Callables

Result = TypeVar("Result")


class Machine:
    """The state of one run of a program. Globals are initialised when it is first used.

    With a `seed`, `ARBITRARY` gives reproducible random values; without one, ASLRef's. What the
    program prints goes to `output`, or else to `sys.stdout`.
    """

    def __init__(
        self, program: Program, *, seed: int | None = None, output: TextIO | None = None
    ) -> None:
        self._program = program
        self._seed = seed
        self._output = output
        self._options = STANDARD
        self._random = None if seed is None else Random(seed)
        self._start_afresh()

    def run_main(self) -> int:
        """Run `func main() => integer`, and give its result. Raises `DynamicError`."""
        layers = self._program._layer.chain()
        symbol = next(filter(None, (layer.tables.entry_point for layer in layers)), None)
        if symbol is None:
            advice = Note("to check a program without running it, it needs no `main`")
            message = "there is no `func main() => integer` to run"
            raise DynamicError([Diagnostic(Code.DE_NEP, message, notes=(advice,))])
        result: int = self._run(lambda: resolve(self._namespace, symbol)())
        return result

    def call(self, name: str, /, *arguments: Any, parameters: Sequence[int] = ()) -> Any:
        """Call a subprogram, the first overload that the arguments fit. Raises `DynamicError`.

        Integers and bitvectors are `int`, reals `Fraction`, labels `str`, arrays lists and records
        dictionaries. Raises `LookupError` for an unknown name and `ValueError` for bad arguments.
        """
        if self._callables is None:
            from aslkit.foreign import Callables

            self._callables = Callables(self._program._layer, self._namespace, self._options)
        callables = self._callables
        return self._run(lambda: callables.call(name, tuple(parameters), arguments))

    def restart(self, program: Program, *, output: TextIO | None = None) -> None:
        """Go to the initial state of `program`. Quick if it extends the same model as the last."""
        previous, self._program, self._output = self._program, program, output
        if program._model is not previous._model or self._initial_state is None:
            self._start_afresh()
            return
        for name in self._extension_names:
            self._namespace.pop(name, None)
        self._extension_names.clear()
        state, random_state = self._initial_state
        self._namespace.update(state)
        if self._random:
            self._random.setstate(random_state)
        self._pending, self._callables = self._extension_layers(), None

    def _start_afresh(self) -> None:
        if self._random:
            self._random.seed(self._seed)
        self._namespace = new_namespace(self._load, self._write, self._random)
        self._pending = [self._program._model, *self._extension_layers()]
        """The layers whose globals are not yet initialised."""
        self._initial_state: tuple[dict[str, Any], Any] | None = None
        self._extension_names: list[str] = []
        self._callables: Callables | None = None

    def _extension_layers(self) -> list[Layer]:
        layers = list(self._program._layer.chain())
        return layers[: layers.index(self._program._model)][::-1]

    def _run(self, action: Callable[[], Result]) -> Result:
        with deep_recursion():
            try:
                while self._pending:
                    self._initialise(self._pending[0])
                    del self._pending[0]
                return action()
            except (Failure, Thrown, AssertionError, RecursionError) as error:
                from aslkit.postmortem import diagnose

                diagnostic = diagnose(error, self._program._layer, self._namespace, self._options)
                if diagnostic is None:
                    raise
        raise DynamicError([diagnostic])

    def _initialise(self, layer: Layer) -> None:
        names = [f"g_{name}" for name in layer.tables.initialisers]
        is_model = layer is self._program._model
        if not is_model:
            self._extension_names += names
        for name, variable in zip(layer.tables.initialisers, names, strict=True):
            self._namespace[variable] = resolve(self._namespace, initialiser_symbol(name))()
        # Initialisers that print must run again, so their state is not worth keeping.
        if is_model and not layer.tables.is_order_sensitive:
            state = {name: self._namespace[name] for name in names}
            self._initial_state = state, self._random and self._random.getstate()

    def _load(self, symbol: str) -> Sequence[CodeType]:
        layer = self._program._layer
        code = layer.code(symbol, self._options)
        if self._program._model.owner(symbol) is None:
            self._extension_names += [n for piece in code for n in piece.co_names if symbol in n]
        return code

    def _write(self, text: str) -> None:
        (self._output or sys.stdout).write(text)
