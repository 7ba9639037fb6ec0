"""Runs the IR by walking it: an oracle for the back ends, with which it shares no code generation.

It is as plain as can be. Every write copies, and every value is held to its node's type, so a
range that a pass got wrong is found here and not as a wrong result in C.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Any, assert_never

from aslkit.ir import nodes as ir
from aslkit.ir.primitives import PRIMITIVES
from aslkit.ir.types import Int
from aslkit.ir.validator import InvalidIRError
from aslkit.values import arrays, failures

Frame = dict[ir.Local, Any]


class _Returned(Exception):  # noqa: N818
    def __init__(self, value: Any) -> None:
        self.value = value


class Evaluator:
    def __init__(
        self, find: Callable[[str], ir.Function], services: Mapping[str, Callable[..., Any]]
    ) -> None:
        self.globals: dict[str, Any] = defaultdict(int)
        self._find, self._services = find, services

    def call(self, symbol: str, arguments: Sequence[Any]) -> Any:
        """Raises `Failure`, `Thrown` or `AssertionError`."""
        function = self._find(symbol)
        try:
            self._block(function.body, dict(zip(function.parameters, arguments, strict=True)))
        except _Returned as returned:
            return returned.value
        return None

    def _block(self, block: ir.Block, frame: Frame) -> None:
        for node in block:
            self._statement(node, frame)

    def _statement(self, node: ir.Statement, frame: Frame) -> None:
        match node:
            case ir.Assign():
                self._store(node.target, self._value(node.value, frame), frame)
            case ir.Evaluate():
                self._value(node.value, frame)
            case ir.Drop():
                frame.pop(node.variable, None)
            case ir.Return():
                raise _Returned(node.value and self._value(node.value, frame))
            case ir.Assert():
                if not self._value(node.condition, frame):
                    raise AssertionError
            case ir.If():
                taken = (arm.body for arm in node.arms if self._value(arm.condition, frame))
                self._block(next(taken, node.otherwise), frame)
            case ir.Switch():
                subject = self._value(node.subject, frame)
                taken = (case.body for case in node.cases if subject in case.values)
                self._block(next(taken, node.otherwise), frame)
            case ir.While():
                while self._value(node.condition, frame):
                    self._block(node.body, frame)
            case ir.Repeat():
                self._block(node.body, frame)
                while not self._value(node.until, frame):
                    self._block(node.body, frame)
            case ir.For():
                start, end = self._value(node.start, frame), self._value(node.end, frame)
                for index in range(start, end + node.step, node.step):
                    frame[node.index] = index
                    self._block(node.body, frame)
            case ir.Throw():
                raise failures.Thrown(*self._data((node.exception, node.value, node.form), frame))
            case ir.Try():
                self._try(node, frame)
            case ir.Finally():
                try:
                    self._block(node.body, frame)
                finally:
                    self._block(node.cleanup, frame)
            case ir.Step():
                pass
            case _:
                assert_never(node)

    def _try(self, node: ir.Try, frame: Frame) -> None:
        try:
            self._block(node.body, frame)
        except failures.Thrown as thrown:
            catcher = next((c for c in node.catchers if c.exception in (None, thrown.name)), None)
            if catcher is None:
                raise
            if catcher.variable:
                frame[catcher.variable] = thrown.value
            self._block(catcher.body, frame)

    def _store(self, place: ir.Expr, value: Any, frame: Frame) -> None:
        match place:
            case ir.Local():
                frame[place] = value
            case ir.Global():
                self.globals[place.name] = value
            case ir.Field():
                record = self._value(place.base, frame)
                self._store(place.base, arrays.replaced(record, [place.position], value), frame)
            case ir.Element():
                array, index = self._value(place.base, frame), self._value(place.index, frame)
                self._store(place.base, arrays.with_element(array, index, value), frame)

    def _value(self, node: ir.Expr, frame: Frame) -> Any:
        value = self._computed(node, frame)
        if isinstance(node.type, Int) and not node.type.low <= value <= node.type.high:
            raise InvalidIRError(f"{value} lies outside the type of {node}")
        return value

    def _computed(self, node: ir.Expr, frame: Frame) -> Any:
        match node:
            case ir.Const():
                return node.value
            case ir.Local():
                return frame[node]
            case ir.Global():
                return self.globals[node.name]
            case ir.Field():
                return self._value(node.base, frame)[node.position]
            case ir.Element():
                array, index = self._data((node.base, node.index), frame)
                if not 0 <= index < arrays.length(array):
                    raise InvalidIRError(f"no check keeps {index} out of {node}")
                return arrays.element_at(array, index)
            case ir.Copy() | ir.Move():
                return self._value(node.place, frame)
            case ir.Op():
                return PRIMITIVES[node.name](*self._data(node.operands, frame))
            case ir.Call():
                return self.call(node.symbol, self._data(node.arguments, frame))
            case ir.Conditional():
                holds = self._value(node.condition, frame)
                return self._value(node.if_true if holds else node.if_false, frame)
            case ir.Check():
                if not self._value(node.condition, frame):
                    self._value(node.failure, frame)
                    raise InvalidIRError(f"{node.failure} did not fail")
                return self._value(node.value, frame)
            case ir.Let():
                frame[node.variable] = self._value(node.value, frame)
                return self._value(node.body, frame)
            case ir.Service():
                serve = self._services.get(node.name) or getattr(failures, node.name)
                return serve(*self._data(node.arguments, frame))
            case ir.Hit():
                return True
            case _:
                assert_never(node)

    def _data(self, item: Any, frame: Frame) -> Any:
        if type(item) is tuple:
            return tuple([self._data(part, frame) for part in item])
        return self._value(item, frame) if isinstance(item, ir.Expr) else item
