"""Replaces each `ARBITRARY` with the value that `values.arbitrary` gives it without a seed."""

from __future__ import annotations

from fractions import Fraction
from typing import Any

import attrs

from aslkit import limits
from aslkit.ir import nodes as ir
from aslkit.ir.types import NOTHING, Array, Enum, Int, Record, Type
from aslkit.passes.folding import Builder

_FIRST_VALUES: dict[str, ir.Scalar] = {"boolean": False, "real": Fraction(0), "string": ""}


def with_first_values(function: ir.Function) -> ir.Function:
    build = Builder(folds=False)

    def is_arbitrary(node: object) -> bool:
        return isinstance(node, ir.Service) and node.name == "arbitrary"

    def changed(node: Any) -> Any:
        if is_arbitrary(node):
            return _first(build, node.type, node.arguments[0])
        if not any(map(is_arbitrary, ir.walk(node))):
            return node
        if type(node) is tuple:
            return tuple(map(changed, node))
        return attrs.evolve(node, **{name: changed(it) for name, it in ir.parts(node).items()})

    return attrs.evolve(function, body=changed(function.body))


def _first(build: Builder, type_: Type, form: ir.Data) -> ir.Expr:
    def check(condition: ir.Expr, value: ir.Expr, failure: str, *data: object) -> ir.Expr:
        return build.check(condition, value, ir.Fail(NOTHING, failure, (*data, None)))

    match form, type_:
        case ("integer", (*others, (low, high))), _:
            value = check(build.op("le", low, high), low, "empty_type", form)
            for low, high in reversed(others):
                value = build.conditional(build.op("le", low, high), low, value)
            return build.narrow(value, type_)
        case ("integer", None), _:
            return ir.integer(0)
        case ("bits", width), _:
            fits = build.within(width, 0, limits.BIT_WIDTH)
            return check(fits, ir.integer(0), "bad_width", width)
        case _, Enum(labels):
            return ir.Const(type_, labels[0])
        case ("tuple", forms), Record(fields):
            items = [_first(build, *each) for each in zip(fields, forms, strict=True)]
            return build.op("tuple", *items)
        case ("record", _, described), Record(fields):
            forms = {position: inner for _, position, inner in described}
            items = [_first(build, field, forms[n]) for n, field in enumerate(fields)]
            return build.op("record", *items, type_=type_)
        case ("array", length, inner), Array(element):
            good = build.narrow(length, Int(0, limits.ARRAY_LENGTH))
            length = check(build.within(length, 0, limits.ARRAY_LENGTH), good, "bad_length", length)
            return build.op("filled", _first(build, element, inner), length, type_=type_)
    return ir.Const(type_, _FIRST_VALUES[form[0]])
