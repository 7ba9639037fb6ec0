"""Runs the IR on all inputs at once. It mirrors `ir.evaluator`.

Both ways of a decision are taken, and their states merged. Loops and calls are unrolled. What
cannot be followed becomes a `Stop`, so that the solver can tell whether any input gets there.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import count
from typing import Any, NamedTuple, Protocol, assert_never

import attrs

from aslkit.backends.smt.operations import apply
from aslkit.backends.smt.runs import OUTPUT, Choice, Ending, Run, Stack, Stop
from aslkit.backends.smt.solver import Solver, UndecidedError
from aslkit.backends.smt.terms import (
    Integer,
    Name,
    Number,
    Truth,
    UnsupportedError,
    both,
    bounds,
    either,
    is_finite,
    narrowed,
    negated,
)
from aslkit.backends.smt.values import Value, merged
from aslkit.fault import Span
from aslkit.ir import nodes as ir
from aslkit.ir.types import Enum, Int
from aslkit.values.forms import Form

_LIKELY_DISTANCES = (64, 256, 1024)
_DISTANCES = {"shl": (1,), "pow": (1,), "insert": (1, 2)}
"""The operands on which the width of a result depends."""
_FEWEST_TURNS_TO_ASK = 8
_MOST_KNOWN_TURNS = 1 << 20
_MOST_KNOWN_CALLS = 1 << 10


class World(Protocol):
    """The program, and what it is given."""

    def function(self, symbol: str) -> ir.Function: ...

    def initial(self, name: str) -> Value: ...

    def arbitrary(self, form: Form) -> Value: ...


@attrs.define(eq=False)
class _Path:
    guard: Truth
    """When it is taken, given that its call is made. So equal calls give equal terms."""
    locals: dict[ir.Local, Value]
    written: dict[str, Value]

    def fork(self, condition: Truth) -> _Path:
        return _Path(both(self.guard, condition), dict(self.locals), dict(self.written))


class _Exit(NamedTuple):
    path: _Path
    exception: str | None
    value: Value


@attrs.define(eq=False)
class _Frame:
    symbol: str
    span: Span
    path: _Path
    exits: list[_Exit] = attrs.Factory(list)


class _Ended(Exception):  # noqa: N818
    """Nothing goes on from here."""


class Execution:
    def __init__(self, world: World, solver: Solver, unroll: int) -> None:
        """`unroll` bounds the turns of a loop, and the depth of a recursion, that are in doubt."""
        self._world, self._solver, self._unroll = world, solver, unroll
        self._frames: list[_Frame] = []
        self._stops: list[Stop] = []
        self._hits: dict[int, Truth] = {}
        self._choices: list[Choice] = []
        self.stack: Stack = ()
        """Where it was when the time ran out."""

    def run(self, function: ir.Function, arguments: Sequence[Value]) -> Run:
        """Use it once. Raises `UndecidedError` and `UnsupportedError`."""
        exits = self._exits(function, arguments, {})
        endings = []
        for exception in dict.fromkeys(each.exception for each in exits):
            path, _, value = self._united([each for each in exits if each.exception == exception])
            endings.append(Ending(path.guard, exception, value, path.written))
        return Run(self._stops, endings, self._hits, self._choices, self._initial)

    # ---- Paths ----

    @property
    def _path(self) -> _Path:
        return self._frames[-1].path

    def _branch(self, condition: Truth, *ways: Callable[[], Value]) -> Value:
        """Takes the first way if the condition holds, and the second if not."""
        if type(condition) is bool:
            return ways[not condition]()
        frame = self._frames[-1]
        start, exits, ends = frame.path, len(frame.exits), []
        for way, holds in zip(ways, (condition, negated(condition)), strict=True):
            frame.path = start.fork(holds)
            with suppress(_Ended):
                value = way()
                ends.append(_Exit(frame.path, None, value))
        if not ends:
            raise _Ended
        frame.path, _, value = self._merged(condition, *ends) if len(ends) > 1 else ends[0]
        if len(frame.exits) == exits:
            frame.path.guard = start.guard
        return value

    def _merged(self, condition: Truth, one: _Exit, other: _Exit) -> _Exit:
        a, b = one.path, other.path
        locals_ = {
            name: merged(condition, value, b.locals[name])
            for name, value in a.locals.items()
            if name in b.locals
        }
        written = {
            name: merged(condition, self._global(name, a), self._global(name, b))
            for name in {**a.written, **b.written}
        }
        path = _Path(either(a.guard, b.guard), locals_, written)
        return _Exit(path, one.exception, merged(condition, one.value, other.value))

    def _united(self, exits: Sequence[_Exit]) -> _Exit:
        if not exits:
            raise _Ended
        *others, whole = exits
        for each in reversed(others):
            whole = self._merged(each.path.guard, each, whole)
        return whole

    def _go_on_from(self, paths: Sequence[_Path]) -> None:
        self._frames[-1].path = self._united([_Exit(path, None, None) for path in paths]).path

    def _leave(self, exception: str | None, value: Value) -> None:
        if exception is None:
            self._path.locals.clear()
        self._frames[-1].exits.append(_Exit(self._path, exception, value))
        raise _Ended

    def _here(self) -> Truth:
        return both(*[frame.path.guard for frame in self._frames])

    def _stop(self, when: Truth, reason: str, *, is_failure: bool) -> None:
        if when is not False:
            self._stops.append(Stop(both(self._here(), when), is_failure, reason, self._stack()))
        if when is True:
            raise _Ended

    def _stack(self) -> Stack:
        return tuple([(frame.symbol, frame.span) for frame in reversed(self._frames)])

    def _rules_out(self, condition: Truth) -> bool:
        earlier = either(*[stop.when for stop in self._stops])
        return self._solver.rules_out(both(self._here(), condition, negated(earlier)))

    def _global(self, name: str, path: _Path) -> Value:
        return path.written[name] if name in path.written else self._initial(name)

    def _initial(self, name: str) -> Value:
        return "" if name == OUTPUT else 0 if name[0].isdigit() else self._world.initial(name)

    # ---- Calls ----

    def _exits(
        self, function: ir.Function, arguments: Sequence[Value], written: dict[str, Value]
    ) -> list[_Exit]:
        path = _Path(True, dict(zip(function.parameters, arguments, strict=True)), dict(written))
        self._frames.append(frame := _Frame(function.symbol, function.span, path))
        try:
            with suppress(_Ended):
                self._block(function.body)
                self._leave(None, None)
        except UndecidedError:
            self.stack = self.stack or self._stack()
            raise
        finally:
            self._frames.pop()
        return frame.exits

    def _call(self, symbol: str, arguments: Sequence[Value]) -> Value:
        self._solver.time_left()
        depth = sum(frame.symbol == symbol for frame in self._frames)
        is_in_doubt = depth and self._here() is not True
        if is_in_doubt and self._rules_out(True):
            raise _Ended
        if depth >= (self._unroll if is_in_doubt else _MOST_KNOWN_CALLS):
            raise UnsupportedError(f"a recursion more than {depth:,} calls deep")
        path = self._path
        exits = self._exits(self._world.function(symbol), arguments, path.written)
        thrown = [each for each in exits if each.exception]
        for inner, exception, value in thrown:
            outer = _Path(both(path.guard, inner.guard), dict(path.locals), inner.written)
            self._frames[-1].exits.append(_Exit(outer, exception, value))
        inner, _, value = self._united([each for each in exits if not each.exception])
        path.written = inner.written
        path.guard = both(path.guard, inner.guard) if thrown else path.guard
        return value

    # ---- Statements ----

    def _block(self, block: ir.Block) -> None:
        frame = self._frames[-1]
        for node in block:
            frame.span, guard = node.span, frame.path.guard
            try:
                self._statement(node)
            except UnsupportedError as error:
                frame.span, frame.path.guard = node.span, guard
                self._stop(True, f"cannot follow {error}", is_failure=False)

    def _statement(self, node: ir.Statement) -> None:
        match node:
            case ir.Assign():
                self._store(node.target, self._value(node.value))
            case ir.Evaluate():
                self._value(node.value)
            case ir.Return():
                self._leave(None, node.value and self._value(node.value))
            case ir.Assert():
                self._stop(negated(self._value(node.condition)), "assertion", is_failure=True)
            case ir.If():
                arms = [(partial(self._value, arm.condition), arm.body) for arm in node.arms]
                self._first_of(arms, node.otherwise)
            case ir.Switch():
                self._switch(node)
            case ir.While():
                self._loop(lambda _: self._value(node.condition), lambda _: self._block(node.body))
            case ir.Repeat():
                self._loop(
                    lambda turn: not turn or negated(self._value(node.until)),
                    lambda _: self._block(node.body),
                )
            case ir.For():
                self._for(node)
            case ir.Throw():
                self._leave(node.exception, self._value(node.value))
            case ir.Try():
                self._try(node)
            case ir.Finally():
                self._finally(node)
            case ir.Drop() | ir.Step():
                pass
            case _:
                assert_never(node)

    def _first_of(
        self, arms: Sequence[tuple[Callable[[], Truth], ir.Block]], otherwise: ir.Block
    ) -> None:
        for position, (test, body) in enumerate(arms, 1):
            if (holds := test()) is not False:
                rest = partial(self._first_of, arms[position:], otherwise)
                self._branch(holds, partial(self._block, body), rest)
                return
        self._block(otherwise)

    def _switch(self, node: ir.Switch) -> None:
        subject, is_label = self._value(node.subject), isinstance(node.subject.type, Enum)

        def matches(values: tuple[Any, ...]) -> Truth:
            return apply("among", subject, *(map(Name, values) if is_label else values))

        arms = [(partial(matches, case.values), case.body) for case in node.cases]
        self._first_of(arms, node.otherwise)

    def _for(self, node: ir.For) -> None:
        start, end = self._value(node.start), self._value(node.end)
        low, high = (start, end)[:: node.step]

        def run(index: Integer) -> None:
            self._path.locals[node.index] = narrowed(index, ir.bounds(node.index))
            self._block(node.body)

        def index_at(turn: int) -> Value:
            return apply("add", start, turn * node.step)

        reach = Int(bounds(low).low, bounds(high).high)
        is_short = is_finite(reach) and reach.high - reach.low < self._unroll
        if is_short or (isinstance(start, int) and isinstance(end, int)):
            # Trying each index that there could be keeps them known, which makes for small terms.
            for index in range(reach.low, reach.high + 1)[:: node.step]:
                self._solver.time_left()
                self._branch(apply("within", index, low, high), partial(run, index), lambda: None)
        else:
            order = "le" if node.step > 0 else "ge"
            self._loop(lambda n: apply(order, index_at(n), end), lambda n: run(index_at(n)))

    def _loop(self, goes_on: Callable[[int], Truth], body: Callable[[int], None]) -> None:
        frame, left, doubtful = self._frames[-1], [], 0
        span, guard, exits = frame.span, frame.path.guard, len(frame.exits)
        with suppress(_Ended):
            last_guard = guard
            for turn in count():
                self._solver.time_left()
                frame.span = span
                if (holds := goes_on(turn)) is not True:
                    left.append(frame.path.fork(negated(holds)))
                if holds is False:
                    break
                frame.path.guard = both(frame.path.guard, holds)
                if frame.path.guard is not last_guard:
                    last_guard, doubtful = frame.path.guard, doubtful + 1
                    is_due = doubtful >= _FEWEST_TURNS_TO_ASK and doubtful.bit_count() == 1
                    if is_due and self._rules_out(True):
                        break
                if doubtful > self._unroll or turn > _MOST_KNOWN_TURNS:
                    reason = f"cannot follow a loop of more than {turn:,} turns"
                    self._stop(True, reason, is_failure=False)
                body(turn)
        self._go_on_from(left)
        if len(frame.exits) == exits:
            frame.path.guard = guard

    def _attempt(self, block: ir.Block) -> list[_Path]:
        """The path on which the block reaches its end, if any does."""
        with suppress(_Ended):
            self._block(block)
            return [self._path]
        return []

    def _try(self, node: ir.Try) -> None:
        frame = self._frames[-1]
        earlier = len(frame.exits)
        ends = self._attempt(node.body)
        caught: dict[tuple[ir.Catcher, str], list[_Exit]] = {}
        inside, frame.exits[earlier:] = frame.exits[earlier:], []
        for each in inside:
            catcher = next(
                (c for c in node.catchers if c.exception in (None, each.exception)), None
            )
            if catcher and each.exception:
                caught.setdefault((catcher, each.exception), []).append(each)
            else:
                frame.exits.append(each)
        for (catcher, _), exits in caught.items():
            frame.path, _, value = self._united(exits)
            if catcher.variable:
                frame.path.locals[catcher.variable] = value
            ends += self._attempt(catcher.body)
        self._go_on_from(ends)

    def _finally(self, node: ir.Finally) -> None:
        frame = self._frames[-1]
        earlier = len(frame.exits)
        ends = self._attempt(node.body)
        for frame.path in [*ends, *[each.path for each in frame.exits[earlier:]]]:  # noqa: B020
            self._block(node.cleanup)
        self._go_on_from(ends)

    def _store(self, place: ir.Expr, value: Value) -> None:
        match place:
            case ir.Local():
                self._path.locals[place] = value
            case ir.Global():
                self._path.written[place.name] = value
            case ir.Field(position=position):
                record = self._value(place.base)
                self._store(place.base, (*record[:position], value, *record[position + 1 :]))
            case ir.Element():
                array, index = self._value(place.base), self._value(place.index)
                self._store(place.base, array.with_element(index, value))

    # ---- Expressions ----

    def _value(self, node: ir.Expr) -> Value:
        match node:
            case ir.Const():
                return Name(node.value) if isinstance(node.type, Enum) else node.value
            case ir.Local():
                return self._path.locals[node]
            case ir.Op():
                return self._operation(node, [self._value(each) for each in node.operands])
            case ir.Global():
                return self._global(node.name, self._path)
            case ir.Field():
                return self._value(node.base)[node.position]
            case ir.Element():
                array = self._value(node.base)
                return array.at(self._value(node.index))
            case ir.Copy() | ir.Move():
                return self._value(node.place)
            case ir.Call():
                return self._call(node.symbol, [self._value(each) for each in node.arguments])
            case ir.Conditional():
                ways = [partial(self._value, way) for way in (node.if_true, node.if_false)]
                return self._branch(self._value(node.condition), *ways)
            case ir.Check():
                self._check(node)
                return self._value(node.value)
            case ir.Let():
                value = self._value(node.value)
                self._path.locals[node.variable] = value
                value = self._value(node.body)
                del self._path.locals[node.variable]
                return value
            case ir.Service():
                return self._serve(node)
            case ir.Hit():
                for slot in range(node.slot, node.slot + node.count):
                    self._hits[slot] = either(self._hits.get(slot, False), self._here())
                return True
            case _:
                assert_never(node)

    def _operation(self, node: ir.Op, operands: list[Value]) -> Value:
        for position in _DISTANCES.get(node.name, ()):
            operands[position] = self._confined(operands[position])
        value = apply(node.name, *operands)
        return narrowed(value, node.type) if isinstance(node.type, Int) else value

    def _check(self, node: ir.Check) -> None:
        kind = node.failure.name if isinstance(node.failure, ir.Fail) else "assertion"
        if kind != "too_large":
            self._stop(negated(self._value(node.condition)), kind, is_failure=True)
            return
        # Our own limit on sizes is no part of ASL, and is kept only where it protects us.
        frame = self._frames[-1]
        path, frame.path = frame.path, frame.path.fork(True)
        try:
            is_exceeded = self._value(node.condition) is False
        except UnsupportedError:
            is_exceeded = False
        frame.path = path
        if is_exceeded:
            raise UnsupportedError("a value that exceeds aslkit's limits")

    def _confined(self, distance: Integer) -> Integer:
        """A distance often has closer bounds than its type tells."""
        for most in _LIKELY_DISTANCES if isinstance(distance, Number) else ():
            if Int(-_LIKELY_DISTANCES[-1], _LIKELY_DISTANCES[-1]).covers(bounds(distance)):
                break
            is_far = negated(apply("within", distance, -most, most))
            if most == _LIKELY_DISTANCES[-1]:
                reason = f"cannot follow an exponent or a distance beyond {most:,}"
                self._stop(is_far, reason, is_failure=False)
            elif not self._rules_out(is_far):
                continue
            return narrowed(distance, Int(-most, most))
        return distance

    def _serve(self, node: ir.Service) -> Value:
        if isinstance(node, ir.Fail):
            self._stop(True, node.name, is_failure=True)
        match node.name, self._data(node.arguments):
            case "arbitrary", (form, _):
                value = self._world.arbitrary(known(form))
                self._choices.append(Choice(self._here(), value, form))
                return value
            case "write", (text,):
                self._path.written[OUTPUT] = apply("join", self._global(OUTPUT, self._path), text)
            case "answer", data:
                self._leave(None, data)
        return None

    def _data(self, item: Any) -> Any:
        if type(item) is tuple:
            return tuple(map(self._data, item))
        return self._value(item) if isinstance(item, ir.Expr) else item


def known(form: Any) -> Any:
    """Raises `UnsupportedError` unless every size in the form is known."""
    if isinstance(form, Number):
        raise UnsupportedError("a type that depends on an unknown value")
    return tuple(map(known, form)) if type(form) is tuple else form
