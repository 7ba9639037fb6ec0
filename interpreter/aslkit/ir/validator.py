"""Checks what back ends take for granted of a function. The tests run it on all that they lower."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Set

from aslkit.ir import nodes as ir
from aslkit.ir.primitives import PRIMITIVES
from aslkit.ir.printer import printed
from aslkit.ir.types import BOOLEAN, Array, Int, Record, Type, is_aggregate
from aslkit.values import failures


class InvalidIRError(Exception):
    """A bug in the lowering or in a pass."""


def validate(function: ir.Function) -> None:
    assigned = {node.target for node in ir.walk(function.body) if isinstance(node, ir.Assign)}
    problems = list(_unbound(function.body, {*function.parameters, *assigned}))
    for node in ir.walk(function.body):
        problems += [f"{problem}: {type(node).__name__}" for problem in _problems(function, node)]
    if problems:
        raise InvalidIRError(f"{'; '.join(problems)}, in\n{printed(function)}")


def _unbound(node: object, bound: Set[object]) -> Iterator[str]:
    match node:
        case ir.Local():
            yield from [f"`{node.name}` is never set"] * (node not in bound)
        case ir.Drop():
            pass
        case ir.Let():
            yield from _unbound(node.value, bound)
            yield from _unbound(node.body, bound | {node.variable})
        case ir.For(index=variable) | ir.Catcher(variable=variable):
            yield from _unbound(tuple(ir.parts(node).values()), bound | {variable})
        case ir.Typed() | ir.Located():
            yield from _unbound(tuple(ir.parts(node).values()), bound)
        case tuple():
            for part in node:
                yield from _unbound(part, bound)


def _problems(function: ir.Function, node: object) -> Iterator[str]:
    for name in ("condition", "until"):
        if hasattr(node, name) and getattr(node, name).type != BOOLEAN:
            yield "a condition is not a boolean"
    match node:
        case ir.Op() if node.name not in PRIMITIVES:
            yield f"`{node.name}` is no primitive"
        case ir.Fail() if not hasattr(failures, node.name):
            yield f"`{node.name}` is no failure"
        case ir.Field() if not isinstance(node.base.type, Record):
            yield "its base is no record"
        case ir.Element() if not (
            isinstance(node.base.type, Array) and ir.bounds(node.index).low >= 0
        ):
            yield "its base is no array, or its index may be negative"
        case ir.Assign():
            if not isinstance(ir.root(node.target), ir.Local | ir.Global):
                yield "its target is no place"
            yield from _handing_over(node.value, node.target.type)
        case ir.Return(value=value) if value:
            yield from _handing_over(value, function.result)
        case ir.Conditional():
            yield from _handing_over(node.if_true, node.type)
            yield from _handing_over(node.if_false, node.type)
        case ir.Switch():
            values = [value for case in node.cases for value in case.values]
            yield from ["two cases share a value"] * (len(set(values)) < len(values))
        case ir.Hit() if node.slot + node.count > function.slots:
            yield "no site has its slot"


def _handing_over(value: ir.Expr, type_: Type) -> Iterator[str]:
    if _kind(value.type) != _kind(type_):
        yield "a value is of the wrong kind"
    if is_aggregate(value.type) and isinstance(ir.root(value), ir.Local | ir.Global):
        yield "an aggregate is kept without a copy or a move"


def _kind(type_: Type) -> Hashable:
    match type_:
        case Int():
            return Int
        case Record(fields):
            return tuple(map(_kind, fields))
        case Array(element):
            return Array, _kind(element)
        case _:
            return type_
