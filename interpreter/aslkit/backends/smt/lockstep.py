"""Formulas that show two programs to be alike if their loops go in step, however long those run.

Each loop is cut. What it assigns becomes an unknown that both programs share, and one turn is
followed from there. That the values agree on entry, and again after a turn, is part of the
question, which makes it a proof by induction. Arithmetic is left uninterpreted, so widths and
products cost nothing. These formulas can prove, but a solution of theirs means nothing.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count
from math import inf
from typing import Any

import z3

from aslkit.backends.smt import terms
from aslkit.backends.smt.execution import Execution, World
from aslkit.backends.smt.operations import apply
from aslkit.backends.smt.runs import OUTPUT
from aslkit.backends.smt.solver import Solver
from aslkit.backends.smt.terms import Label, Number, UnsupportedError, negated
from aslkit.backends.smt.values import PLAIN, Array, Value, remembered
from aslkit.ir import nodes as ir
from aslkit.ir import types
from aslkit.values.forms import Form

_Loop = ir.For | ir.While | ir.Repeat

_ANY_INTEGER = ("integer", None)
_PRINTED = ir.Global(types.STRING, OUTPUT)


class Lockstep(Execution):
    def __init__(self, world: World, solver: Solver, unroll: int) -> None:
        super().__init__(world, solver, unroll)
        self._loops = count()

    def _operation(self, node: ir.Op, operands: list[Value]) -> Value:
        is_arithmetic = isinstance(node.type, types.Int) and node.name not in ("narrow", "length")
        if is_arithmetic and not all(type(each) in PLAIN for each in operands):
            return opaque(_ANY_INTEGER, node.name, *operands)
        return apply(node.name, *operands)

    def _statement(self, node: ir.Statement) -> None:
        if isinstance(node, _Loop):
            self._cut(node)
        else:
            super()._statement(node)

    def _cut(self, loop: _Loop) -> None:
        if isinstance(loop, ir.For):
            start, end = self._value(loop.start), self._value(loop.end)
            self._path.locals[loop.index] = start
        places = self._assigned_in(loop)
        forms = tuple([_form_of(place.type) for place in places])
        name = f"loop {next(self._loops)} {forms}"
        self._compare(f"{name} begins", places)
        for place, value in zip(places, opaque(("tuple", forms), name), strict=True):
            self._store(place, value)

        def again() -> None:
            self._compare(f"{name} has turned", places)
            self._stop(True, f"{name} goes on", is_failure=True)

        def turn() -> None:
            self._block(loop.body)
            if isinstance(loop, ir.For):
                self._path.locals[loop.index] = apply("add", index, loop.step)
            again()

        match loop:
            case ir.For():
                index = self._path.locals[loop.index]
                self._branch(apply("le" if loop.step > 0 else "ge", index, end), turn, lambda: None)
                del self._path.locals[loop.index]
            case ir.While():
                self._branch(self._value(loop.condition), turn, lambda: None)
            case ir.Repeat():
                self._block(loop.body)
                self._branch(negated(self._value(loop.until)), again, lambda: None)

    def _compare(self, name: str, places: Sequence[ir.Expr]) -> None:
        """Two runs stop here alike, whatever the predicate is, only if the places are equal."""
        scalars = _scalars(tuple(map(self._value, places)), f"{name} at")
        self._stop(opaque(("boolean",), name, *scalars), name, is_failure=True)

    def _assigned_in(self, loop: _Loop) -> list[ir.Expr]:
        """Each variable or field that a turn may change, and that outlives the turn."""
        found: dict[Any, ir.Expr] = {}
        bodies: list[object] = [loop]
        called = set()
        for body in bodies:
            for node in ir.walk(body):
                match node:
                    case ir.Assign(target=target) | ir.For(index=target):
                        root = ir.root(target)
                        is_own = body is loop and root in self._path.locals
                        if is_own or isinstance(root, ir.Global):
                            found.setdefault(*_outside_arrays(target))
                    case ir.Service(name="write"):
                        found[OUTPUT] = _PRINTED
                    case ir.Service(name="arbitrary"):
                        raise UnsupportedError("a loop whose turns make choices of their own")
                    case ir.Call(symbol=symbol) if symbol not in called:
                        called.add(symbol)
                        bodies.append(self._world.function(symbol).body)
        return list(found.values())


def opaque(form: Form, name: str, *operands: Value) -> Value:
    """Of which the solver knows only that the same name and operands give the same value."""

    def applied(sort: Any) -> terms.Term:
        given = list(map(terms.as_term, operands))
        return z3.Function(name, *[each.sort() for each in given], sort)(*given)

    match form:
        case ("integer" | "bits", _):
            return Number(applied(z3.IntSort()), -inf, inf)
        case ("enumeration", labels):
            return Label(applied(z3.BitVecSort(terms.LABEL_BITS)), frozenset(labels))
        case ("record", _, fields):
            ordered = sorted(fields, key=lambda field: field[1])
            return opaque(("tuple", [inner for _, _, inner in ordered]), name, *operands)
        case ("tuple", forms):
            return tuple([opaque(it, f"{name}.{n}", *operands) for n, it in enumerate(forms)])
        case ("array", length, inner):
            return Array(length, remembered(lambda at: opaque(inner, f"{name}[]", *operands, at)))
    return applied(terms.SORTS[form[0]]())


def _scalars(value: Value, index: str) -> Iterator[Value]:
    """One element stands for an array, since its index may be any."""
    if isinstance(value, tuple):
        for part in value:
            yield from _scalars(part, index)
    elif isinstance(value, Array):
        yield from _scalars(value.at(opaque(_ANY_INTEGER, index)), f"{index}[]")
    else:
        yield value


def _outside_arrays(place: ir.Expr) -> tuple[Any, ir.Expr]:
    """The longest start of a place that has no index in it, after a key for that."""
    if not isinstance(place, ir.Field | ir.Element):
        return place.name if isinstance(place, ir.Global) else place, place
    key, base = _outside_arrays(place.base)
    if isinstance(place, ir.Field) and base is place.base:
        return (key, place.position), place
    return key, base


def _form_of(type_: types.Type) -> Form:
    match type_:
        case types.Int():
            return _ANY_INTEGER
        case types.Enum():
            return "enumeration", type_.labels
        case types.Record():
            return "tuple", tuple(map(_form_of, type_.fields))
        case types.Array(length=None):
            raise UnsupportedError("a loop that changes an array of unknown length")
        case types.Array():
            return "array", type_.length, _form_of(type_.element)
    return (type_.name,)
