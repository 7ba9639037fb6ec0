"""Explains a write to a global, or a function's result, by the condition that decided it.

It starts at the guard of the write. While a condition only passes on what a function returned, or
what was stored in a local, it goes on to the guard of that `return` or assignment.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import Any

import attrs

from aslkit.build.context import building
from aslkit.check import typed
from aslkit.check.types import BOOLEAN, BitsType, EnumerationType, TupleType
from aslkit.diagnostics import Condition, Operand
from aslkit.fault import Span
from aslkit.limits import deep_recursion
from aslkit.lower.probes import key_of, places_in
from aslkit.run.engine import Engine
from aslkit.run.replay import Moment, replay
from aslkit.run.stack import Activation
from aslkit.values.forms import show
from aslkit.values.text import scalar_text

_MOST_OPERANDS = 10
_MOST_CONDITIONS = 40


def explain_write(
    engine: Engine, name: str, rerun: Callable[[Engine], object], seconds: float
) -> tuple[Condition, ...]:
    """The conditions behind the engine's last write to a watched global, the deciding one first.

    There are none if nothing guards the write, or if `rerun` takes more than so many seconds.
    """
    record = replay(engine, name, rerun, seconds)
    if record is None or (write := record.write) is None or not write.stack:
        return ()
    with building(), deep_recursion():
        here = None
        for moment in write.stack:
            here = _Point(moment, here, here.call_of(moment) if here else None)
        chain = _Search(write.value).behind_statement(here)
        return tuple(islice(chain, _MOST_CONDITIONS))[::-1]


def explain_result(
    engine: Engine, rerun: Callable[[Engine], object], seconds: float
) -> tuple[Condition, ...]:
    """Likewise for the verdict of the function that `rerun` calls: its result, or the first one."""
    if (record := replay(engine, None, rerun, seconds)) is None or record.returned is None:
        return ()
    with building(), deep_recursion():
        point = _Point(record.returned, None, None)
        if not isinstance(point.statement, typed.Return) or not (node := point.statement.value):
            return ()
        path = (0,) if isinstance(node.type.underlying, TupleType) else ()
        chain = _Search(None).behind_origin(_origin(point, node, path))
        return tuple(islice(chain, _MOST_CONDITIONS))[::-1]


@attrs.frozen(eq=False)
class _Point:
    """A moment of a call, with the checked code, and the call that led there."""

    moment: Moment
    caller: _Point | None
    call: typed.Call | None

    @cached_property
    def subprogram(self) -> typed.Subprogram:
        checked, _ = self.moment.routine.layer.environment.check(self.moment.routine.number)
        assert isinstance(checked, typed.Subprogram)
        return checked

    @cached_property
    def nesting(self) -> list[tuple[typed.Block, int]]:
        """The block and position of its statement, and then of each statement around that."""
        return _nesting(self.subprogram.body, self.moment.span)

    @property
    def statement(self) -> typed.Statement | None:
        return next((block[index] for block, index in self.nesting), None)

    def value(self, node: typed.Expr) -> Any:
        if isinstance(node, typed.Literal):
            return node.value
        return self.moment.values.get(key_of(node))

    def call_of(self, callee: Moment) -> typed.Call | None:
        """The call that it is making. That of a procedure is the statement's own."""
        calls = (node for node in typed.walk(self.statement) if isinstance(node, typed.Call))
        begun = (call for call in calls if self.moment.calling[-1:] in ((), (call.span,)))
        return next((call for call in begun if call.callee.symbol == callee.routine.symbol), None)

    def condition(self, span: Span, claim: str, shown: Sequence[typed.Expr]) -> Condition:
        routine, operands = self.moment.routine, {}
        quote = Activation(routine, span, dict).quote
        for node in (part for whole in shown for part in _telling_parts(self, whole)):
            is_spelled_out = isinstance(node, typed.Literal) and not quote(node.span).isidentifier()
            if node.span != span and not is_spelled_out and (value := self.value(node)) is not None:
                operands[quote(node.span)] = _shown(node, value)
        telling = (Operand(text, value) for text, value in operands.items() if text != value)
        return Condition(
            routine.member.name,
            claim.replace("{}", f"`{quote(span)}`"),
            routine.layer.locate(routine.member, span),
            tuple(islice(telling, _MOST_OPERANDS)),
        )


@attrs.frozen
class _Origin:
    """The expression that first gave a value."""

    point: _Point
    node: typed.Expr


@attrs.frozen
class _Search:
    """Each method gives conditions from the outermost inwards."""

    written: Any

    def behind_statement(self, point: _Point | None) -> Iterator[Condition]:
        """Its guard, or else that of the call which led to it."""
        while point and not (guard := _guard(point)):
            point = point.caller
        if point and guard:
            yield from self._behind_guard(point, *guard)

    def _behind_guard(
        self, point: _Point, node: typed.If, taken: typed.Arm | None
    ) -> Iterator[Condition]:
        if subject := _subject_of_case(node):
            claim = f"{{}} is {_shown(subject, point.value(subject))}"
            arm = point.condition(taken.span, "{}", ()).claim if taken else "no `when`"
            yield point.condition(subject.span, f"{claim}, which matches {arm}", ())
            yield from self._behind_label(point, subject)
        else:
            yield from self._behind_condition(point, (taken or node.arms[-1]).condition)

    def _behind_condition(self, point: _Point, node: typed.Expr) -> Iterator[Condition]:
        node = _deciding_part(point, node)
        if (value := point.value(node)) is None:
            return
        yield point.condition(node.span, f"{{}} is {scalar_text(value)}", [node])
        if isinstance(node, typed.Binary) and node.operator in ("==", "!="):
            sides = [
                side for side in (node.left, node.right) if not isinstance(side, typed.Literal)
            ]
            yield from self._behind_label(point, sides[0]) if len(sides) == 1 else ()
        elif (origin := _origin(point, node)).node is not node:
            yield from self.behind_origin(origin)

    def _behind_label(self, point: _Point, node: typed.Expr) -> Iterator[Condition]:
        """Only a fault's code or a two-way status is a verdict. Other labels are plain data."""
        type_, label = node.type.underlying, point.value(node)
        if isinstance(type_, EnumerationType) and (
            len(type_.labels) == 2 or _holds(self.written, label)
        ):
            origin = _origin(point, node)
            if origin.node is not node and not isinstance(origin.node, typed.Variable):
                yield from self.behind_origin(origin)

    def behind_origin(self, origin: _Origin) -> Iterator[Condition]:
        point, node = origin.point, origin.node
        if isinstance(node, typed.Conditional):
            yield from self._behind_condition(point, node.condition)
        elif not isinstance(node, typed.Literal):
            if isinstance(point.value(node), bool):
                yield from self._behind_condition(point, node)
        elif guard := _guard(point):
            yield from self._behind_guard(point, *guard)
        elif isinstance(point.statement, typed.Return):
            yield point.condition(point.statement.span, "it reached {}", ())


def _deciding_part(point: _Point, node: typed.Expr) -> typed.Expr:
    """Goes through `!`, `&&`, `||` and `==>`, as long as one operand alone tells the story."""
    match node:
        case typed.Unary(operator="!") | typed.Conversion():
            return _deciding_part(point, node.operand)
        case typed.Binary(operator="&&" | "||" | "==>" as operator):
            if _is_short(point, node):
                return _deciding_part(point, node.left)
            right = _deciding_part(point, node.right)
            is_right_alone = point.value(node) == (operator != "&&")
            # In `applies && !Legal()` and `!applies || Legal()`, the left only says when to ask.
            is_asked = operator != "||" or _is_an_exemption(node.left)
            is_a_call = _origin(point, right).point.moment.routine is not point.moment.routine
            if is_right_alone or (is_asked and is_a_call):
                return right
    return node


def _is_short(point: _Point, node: typed.Binary) -> bool:
    return bool(point.value(node.left) == (node.operator == "||"))


def _is_an_exemption(node: typed.Expr) -> bool:
    return isinstance(node, typed.Unary | typed.Binary) and node.operator in ("!", "!=", "==")


def _origin(point: _Point, node: typed.Expr, path: tuple[int, ...] = ()) -> _Origin:
    """Follows a value back through calls, arguments and locals. `path` is a part of `node`'s."""
    found = _source(point, node, path)
    return found or _Origin(point, node)


def _source(point: _Point, node: typed.Expr, path: tuple[int, ...]) -> _Origin | None:
    def back(point: _Point, node: typed.Expr, path: tuple[int, ...]) -> _Origin | None:
        return _source(point, node, path) or (None if path else _Origin(point, node))

    match node:
        case typed.Conversion():
            return back(point, node.operand, path)
        case typed.Field():
            return _source(point, node.base, (node.position, *path))
        case typed.Record() if path:
            return back(point, node.values[node.positions.index(path[0])], path[1:])
        case typed.Tuple() if path:
            return back(point, node.items[path[0]], path[1:])
        case typed.Conditional():
            arm = node.if_true if point.value(node.condition) else node.if_false
            return None if isinstance(arm, typed.Literal) else back(point, arm, path)
        case typed.Call() if node.span in point.moment.returns:
            inside = _Point(point.moment.returns[node.span], point, node)
            if isinstance(inside.statement, typed.Return) and inside.statement.value:
                return back(inside, inside.statement.value, path)
        case typed.Variable(is_global=False):
            for (name, part), moment in reversed(point.moment.assigned.items()):
                if name == node.name and path[: len(part)] == part:
                    then = _Point(moment, point.caller, point.call)
                    if not isinstance(then.statement, typed.Assign):
                        return None
                    within = dict(places_in(then.statement.target))[name, part]
                    return back(then, then.statement.value, within + path[len(part) :])
            names = [name for name, _ in point.subprogram.signature.arguments]
            if point.caller and point.call and node.name in names:
                return back(point.caller, point.call.arguments[names.index(node.name)], path)
    return None


def _guard(point: _Point) -> tuple[typed.If, typed.Arm | None] | None:
    """The nearest `if` that is around the statement, or that could have returned before it."""
    statement, inner = point.statement, None
    for block, index in point.nesting:
        around = block[index]
        if isinstance(around, typed.If) and inner is not None:
            return around, next((arm for arm in around.arms if arm.body is inner), None)
        exits = [node for node in block[:index] if _leaves_otherwise(node, statement)]
        if len(exits) == 1 and isinstance(exits[0], typed.If):
            arms = exits[0].arms
            return exits[0], next((arm for arm in arms if point.value(arm.condition)), None)
        if exits and isinstance(statement, typed.Return):
            return None  # A search that found nothing, or several ways to succeed.
        inner = block
    return None


def _leaves_otherwise(node: typed.Statement, statement: typed.Statement | None) -> bool:
    """Whether it may return, other than by doing as the statement does."""
    parts = list(typed.walk(node))
    returns = [part for part in parts if isinstance(part, typed.Return)]
    match statement:
        case typed.Return(value=typed.Literal(value=value)):
            return any(getattr(each.value, "value", None) != value for each in returns)
        case typed.Invoke(call=call):
            calls = (part.callee.symbol for part in parts if isinstance(part, typed.Call))
            return bool(returns) and call.callee.symbol not in calls
    return bool(returns)


def _nesting(block: typed.Block, span: Span) -> list[tuple[typed.Block, int]]:
    for index, node in enumerate(block):
        if node.span[0] <= span[0] and span[1] <= node.span[1]:
            inside = (_nesting(inner, span) for inner, _ in typed.blocks_of(node))
            if (found := next(filter(None, inside), [])) or node.span == span:
                return [*found, (block, index)]
    return []


def _subject_of_case(node: typed.If) -> typed.Expr | None:
    """A `case` tests a subject that is written before its arms."""
    first = node.arms[0]
    tests = (part for part in typed.walk(first.condition) if isinstance(part, typed.Membership))
    subject = next((test.operand for test in tests), None)
    return subject if subject and subject.span[1] <= first.span[0] else None


def _telling_parts(point: _Point, node: typed.Expr) -> Iterator[typed.Expr]:
    """What a reader would ask the value of."""
    parts: Sequence[typed.Expr] = ()
    match node:
        case typed.Unary() | typed.Conversion() | typed.Membership():
            parts = [node.operand]
        case typed.Binary(operator="&&" | "||" | "==>"):
            # A right side that was skipped may hold a value from an earlier turn of a loop.
            parts = [node.left] if _is_short(point, node) else [node.left, node.right]
        case typed.Binary():
            yield from () if node.type.underlying is BOOLEAN else [node]
            parts = [node.left, node.right]
        case typed.Call(arguments=parts):
            yield node
        case typed.Index():
            yield node
            parts = [node.index]
        case typed.Field() | typed.Slicing():
            yield node
            parts = [node.base]
        case _:
            yield node
    for part in parts:
        yield from _telling_parts(point, part)


def _shown(node: typed.Expr, value: Any) -> str:
    if isinstance(type_ := node.type.underlying, BitsType) and isinstance(value, int):
        return show(value, ("bits", type_.width)) if isinstance(type_.width, int) else hex(value)
    return scalar_text(value)


def _holds(value: Any, label: Any) -> bool:
    return (
        any(_holds(part, label) for part in value)
        if type(value) in (list, tuple)
        else value == label
    )
