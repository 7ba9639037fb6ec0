"""An engine that takes input a piece at a time, and remembers the locals that it declares."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from itertools import count
from typing import Any

import attrs

from aslkit.backends.python.backend import code_of
from aslkit.build.context import building
from aslkit.check import typed
from aslkit.check.relations import same_type
from aslkit.check.types import ArrayType, NamedType, TupleType, Type, structure
from aslkit.diagnostics import StaticError
from aslkit.fault import Fault
from aslkit.program import Program
from aslkit.run import inputs
from aslkit.run.engine import Engine, State
from aslkit.run.foreign import forms_reader
from aslkit.run.stack import Activation
from aslkit.run.values import Change, Value, changes
from aslkit.source import Source
from aslkit.syntax import ast
from aslkit.values.exchange import from_python
from aslkit.values.forms import Form

_input_numbers = count(1)


@attrs.frozen(eq=False)
class Snapshot:
    """Everything that a machine can change. It is cheap to take, and can be restored often."""

    program: Program
    state: State
    declared: Mapping[str, typed.Storage]
    frame: Mapping[str, Any]


class Session:
    """Its methods raise `StaticError` for bad input and `DynamicError` for input that fails."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.declared: dict[str, typed.Storage] = {}
        """The locals. They are not globals, which no local of the model could share a name with."""
        self._frame: dict[str, Any] = {}
        self._reader = lru_cache(maxsize=256)(self._check_expression)

    # ---- Input ----

    def evaluate(self, source: Source) -> Value | None:
        """Declarations, statements, and perhaps an expression last. On failure nothing changes."""
        with self.atomically():
            return self.execute(source)

    def execute(self, source: Source) -> Value | None:
        """`evaluate`, except that a failure leaves the state for a debugger to see and restore."""
        value = None
        for item in self.split(source):
            if isinstance(item, inputs.Declaration):
                self.switch_to(self.engine.program.extend([item.source]))
                value = None
            else:
                checked = self._check(item, self.declared)
                self.declared = checked.locals
                value = self._execute(checked, self._frame, is_aside=False)
        return value

    def split(self, source: Source) -> list[inputs.Declaration | inputs.Run]:
        return inputs.split(self.engine.program._layer.context.parser, source)

    def is_unfinished(self, text: str) -> bool:
        return inputs.is_unfinished(self.engine.program._layer.context.parser, text)

    def checked_type(self, source: Source, at: Activation | None = None) -> Type | None:
        """The type of an expression, which is not evaluated. A call of a procedure has none."""
        checked = self._check(self._expression(source), self._scope(at)[0])
        return checked.value.type if checked.value else None

    def inspect(self, source: Source, at: Activation | None = None) -> Value | None:
        """Evaluate an expression, in the paused or failed call if given, and undo its effects."""
        declared, frame = self._scope(at)
        with self.engine.unseen():
            return self._execute(self._check(self._expression(source), declared), frame)

    def peek(self, source: Source) -> Value | None:
        """`inspect` for statements that end in an expression. They see none of the locals."""
        [run] = self.split(source)
        assert isinstance(run, inputs.Run)
        with self.engine.unseen():
            return self._execute(self._check(run, {}), {})

    def read(self, expression: str) -> Value:
        """`inspect` for an expression that gives a value and is read again and again."""
        checked = self._reader(
            expression, self.engine.program, self.engine.options, (*self.declared.values(),)
        )
        with self.engine.unseen():
            value = self._execute(checked, dict(self._frame))
        if value is None:
            raise ValueError(f"`{expression}` has no value")
        return value

    def write(self, target: str, value: Any) -> None:
        """Assign a Python value to storage, or to part of it. Raises `ValueError` if unfit."""
        run = self._expression(Source("<target>", target))
        node, place = run.value, self._check(run, self.declared).value
        if place is None or not _is_place(node):
            raise ValueError(f"`{target}` cannot be assigned to")
        assert node is not None
        given = ast.Name(node.span, "0_given")
        storage = typed.Storage("let", typed.Variable(place.type, given.span, given.text))
        assignment = inputs.Run(run.source, (ast.Assign(node.span, node, given),), None)
        checked = self._check(assignment, {**self.declared, given.text: storage})
        raw = from_python(value, self._forms([place.type], self._frame)[0])
        with self.atomically():
            self._frame[given.text] = raw
            self._execute(checked, self._frame)
            del self._frame[given.text]

    # ---- State ----

    def snapshot(self) -> Snapshot:
        engine = self.engine
        return Snapshot(engine.program, engine.state(), dict(self.declared), dict(self._frame))

    def restore(self, snapshot: Snapshot) -> None:
        if snapshot.program is self.engine.program:
            self.engine.restore(snapshot.state)
        else:
            self.engine.resume(snapshot.program, snapshot.state)
        self.declared, self._frame = dict(snapshot.declared), dict(snapshot.frame)

    @contextmanager
    def atomically(self) -> Iterator[None]:
        before = self.snapshot()
        try:
            yield
        except BaseException:
            self.restore(before)
            raise

    def variables(self, at: Activation | None = None) -> dict[str, Value]:
        """The locals of a paused or failed call, or else the session's own."""
        declared, frame = self._scope(at)
        forms = self._forms([each.value.type for each in declared.values()], frame)
        return {name: Value(frame[name], f) for name, f in zip(declared, forms, strict=True)}

    def globals(self) -> dict[str, Value]:
        """The `var` globals, which are all that a run can change."""
        state = self.engine.state()
        types = self._global_types()
        forms = self._forms(list(types.values()), {})
        return {name: Value(state.values[name], f) for name, f in zip(types, forms, strict=True)}

    def changes_since(self, before: Snapshot, *, with_locals: bool = True) -> Iterator[Change]:
        """What differs now, by name. Storage that did not exist then has not changed."""
        old, now = dict(before.state.values), dict(self.engine.state().values)
        if with_locals:
            old |= {name: before.frame[name] for name in before.declared}
            now |= {name: self._frame[name] for name in self.declared}
        for name in sorted(name for name in now if name in old and now[name] is not old[name]):
            yield from changes(name, old[name], now[name], self.read(name).form)

    def switch_to(self, program: Program) -> list[str]:
        """Go on with an edited or extended program. Gives the names whose values could not stay."""
        engine, state = self.engine, self.engine.state()
        if program._model is engine.program._model:
            engine.resume(program, state)
            return []
        before = self.globals()
        engine.resume(program, State({}, state.random))
        after = self.globals()
        kept = {n: v.raw for n, v in before.items() if n in after and after[n].form == v.form}
        engine.restore(State(kept, None))
        stale = [name for name, each in self.declared.items() if not self._still_means(each)]
        self.declared = {name: each for name, each in self.declared.items() if name not in stale}
        return [name for name in before if name not in kept] + stale

    # ---- Checking and running ----

    def _expression(self, source: Source) -> inputs.Run:
        parser = self.engine.program._layer.context.parser
        try:
            with building():
                return inputs.Run(source, (), parser.expression(source.text))
        except Fault as fault:
            raise StaticError([fault.diagnose(lambda span: source.locate(*span))]) from None

    def _check_expression(self, text: str, *_validity: object) -> inputs.CheckedRun:
        return self._check(self._expression(Source("<expression>", text)), self.declared)

    def _check(self, run: inputs.Run, declared: Mapping[str, typed.Storage]) -> inputs.CheckedRun:
        options = attrs.evolve(self.engine.options, covers=False)
        symbol = f"input{next(_input_numbers)}_"
        return inputs.check_run(self.engine.program._layer, run, declared, symbol, options)

    def _execute(
        self, checked: inputs.CheckedRun, frame: dict[str, Any], *, is_aside: bool = True
    ) -> Value | None:
        engine, routine = self.engine, checked.routine
        engine.routines[routine.symbol] = routine
        arguments = [frame[name] for name in code_of(routine).parameters]
        engine.call(routine.symbol, *arguments, is_aside=is_aside)
        changed, *result = engine.answer
        frame.update(changed)
        return Value(*result) if result else None

    def _scope(self, at: Activation | None) -> tuple[dict[str, typed.Storage], dict[str, Any]]:
        if at is None:
            return self.declared, dict(self._frame)
        with building():
            checked, _ = at.layer.environment.check(at.routine.number)
        values = at.variables()
        declared = inputs.locals_at(checked, at.span[0])
        if at.member.kind == "input":
            declared = self.declared | declared
        declared = {name: storage for name, storage in declared.items() if name in values}
        return declared, values

    def _forms(self, types: list[Type], frame: Mapping[str, Any]) -> list[Form]:
        with self.engine.unseen():
            return list(self.engine.run(lambda: forms_reader(self.engine, types)(frame)))

    def _global_types(self) -> dict[str, Type]:
        program = self.engine.program
        environment, types = program._layer.environment, {}
        with building():
            for name in [n for layer in program._layer.chain() for n in layer.tables.initialisers]:
                storage = environment.lookup(name)
                if isinstance(storage, typed.Storage) and storage.keyword == "var":
                    types[name] = storage.value.type
        return dict(sorted(types.items()))

    def _still_means(self, local: typed.Storage) -> bool:
        """Whether a local's name is still free, and the names in its type mean what they did."""
        environment = self.engine.program._layer.environment
        assert isinstance(local.value, typed.Variable)
        with building():
            if environment.lookup(local.value.name) is not None:
                return False
            for named in _named_types_in(local.value.type):
                now = environment.lookup(named.name)
                if not isinstance(now, NamedType) or not same_type(
                    structure(now), structure(named)
                ):
                    return False
        return True


def _is_place(node: ast.Expr | None) -> bool:
    while isinstance(node, ast.Field | ast.Fields | ast.Index | ast.Slicing):
        node = node.base
    return isinstance(node, ast.Name | ast.Call)


def _named_types_in(type_: Type) -> list[NamedType]:
    match type_:
        case NamedType():
            return [type_]
        case TupleType(items=items):
            return [named for item in items for named in _named_types_in(item)]
        case ArrayType(element=element):
            return _named_types_in(element)
        case _:
            return []
