"""The IR's expressions and statements. Operands are evaluated from left to right.

Nothing fails unless a node says so: an `Element` is in range and a divisor is positive, because a
`Check` stands before them. Nodes compare by identity.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from enum import IntEnum
from fractions import Fraction
from functools import lru_cache
from typing import Any, Literal

import attrs

from aslkit.fault import Span
from aslkit.ir.types import BOOLEAN, NOTHING, Int, Type, between, is_aggregate
from aslkit.trees import tree_node

Scalar = int | bool | Fraction | str
"""A label is its name."""

Data = tuple[Any, ...]
"""Nested tuples of plain data and expressions, in which each expression stands for its value."""

Site = tuple[str, Span, Span, int]
"""Something that coverage counts: its kind, its decision's span, its own, and its slot."""


# ---- Expressions ----


@tree_node(eq=False)
class Typed:
    type: Type


@tree_node(eq=False)
class Const(Typed):
    value: Scalar


@tree_node(eq=False)
class Local(Typed):
    """One object for each variable. Those that the source does not name start with a digit."""

    name: str


@tree_node(eq=False)
class Global(Typed):
    """A name that starts with a digit is a counter of calls, which is zero between runs."""

    name: str


@tree_node(eq=False)
class Field(Typed):
    base: Expr
    position: int


@tree_node(eq=False)
class Element(Typed):
    base: Expr
    index: Expr


@tree_node(eq=False)
class Copy(Typed):
    """An aggregate that later writes to `place` leave alone. Without this, it is only borrowed."""

    place: Expr


@tree_node(eq=False)
class Move(Typed):
    """The value of `place`, which is written before it is read again."""

    place: Expr


@tree_node(eq=False)
class Op(Typed):
    """One of `primitives.PRIMITIVES`."""

    name: str
    operands: tuple[Expr, ...]


@tree_node(eq=False)
class Call(Typed):
    symbol: str
    arguments: tuple[Expr, ...]
    """The parameters come first."""
    is_readonly: bool


@tree_node(eq=False)
class Conditional(Typed):
    condition: Expr
    if_true: Expr
    if_false: Expr


@tree_node(eq=False)
class Check(Typed):
    """`value` if the condition holds. Otherwise `failure`, which does not return."""

    condition: Expr
    value: Expr
    failure: Expr


@tree_node(eq=False)
class Let(Typed):
    variable: Local
    value: Expr
    body: Expr


@tree_node(eq=False)
class Service(Typed):
    """A request to whoever runs the code: to print, to choose a value, to hear of a write."""

    name: str
    arguments: Data


@tree_node(eq=False)
class Fail(Service):
    """A dynamic error. Its name is that of the function of `values.failures` that words it."""


@tree_node(eq=False)
class Hit(Typed):
    """Sets one of the function's coverage slots. As a statement, it may set several in a row."""

    slot: int
    count: int = 1


Expr = (
    Const
    | Local
    | Global
    | Field
    | Element
    | Copy
    | Move
    | Op
    | Call
    | Conditional
    | Check
    | Let
    | Service
    | Hit
)

TRUE, FALSE = Const(BOOLEAN, True), Const(BOOLEAN, False)


# ---- Statements ----


@tree_node(eq=False)
class Located:
    span: Span


@tree_node(eq=False)
class Assign(Located):
    """Evaluates the value, then the indices in the target, and stores."""

    target: Expr
    value: Expr


@tree_node(eq=False)
class Evaluate(Located):
    value: Expr


@tree_node(eq=False)
class Drop(Located):
    """The variable's value is not needed any more."""

    variable: Local


@tree_node(eq=False)
class Return(Located):
    value: Expr | None


@tree_node(eq=False)
class Assert(Located):
    condition: Expr
    witnesses: Data
    """The name and value of each local that explaining a failure needs."""


@tree_node(eq=False)
class Arm(Located):
    condition: Expr
    body: Block


@tree_node(eq=False)
class If(Located):
    arms: tuple[Arm, ...]
    otherwise: Block


@tree_node(eq=False)
class Case(Located):
    values: tuple[Scalar, ...]
    body: Block


@tree_node(eq=False)
class Switch(Located):
    """No two cases share a value."""

    subject: Expr
    cases: tuple[Case, ...]
    otherwise: Block


@tree_node(eq=False)
class While(Located):
    condition: Expr
    body: Block


@tree_node(eq=False)
class Repeat(Located):
    """Its span is that of its condition."""

    body: Block
    until: Expr


@tree_node(eq=False)
class For(Located):
    index: Local
    start: Expr
    end: Expr
    step: int
    body: Block


@tree_node(eq=False)
class Throw(Located):
    exception: str
    value: Expr
    form: Data
    """For showing the value, if nothing catches it."""


@tree_node(eq=False)
class Catcher(Located):
    exception: str | None
    """None catches everything."""
    variable: Local | None
    body: Block


@tree_node(eq=False)
class Try(Located):
    body: Block
    catchers: tuple[Catcher, ...]


@tree_node(eq=False)
class Finally(Located):
    """`cleanup` runs however the body ends, and cannot fail."""

    body: Block
    cleanup: Block


@tree_node(eq=False)
class Step(Located):
    """Takes fuel. When that runs out the engine has a say: see `run.engine`."""

    kind: Literal["call", "turn"]
    count: int = 1


Statement = (
    Assign
    | Evaluate
    | Drop
    | Return
    | Assert
    | If
    | Switch
    | While
    | Repeat
    | For
    | Throw
    | Try
    | Finally
    | Step
)
Block = tuple[Statement, ...]


@tree_node(eq=False)
class Function(Located):
    symbol: str
    parameters: tuple[Local, ...]
    result: Type
    body: Block
    is_readonly: bool = False
    sites: tuple[Site, ...] = ()

    @property
    def slots(self) -> int:
        return max([slot + 1 for *_, slot in self.sites], default=0)


# ---- Looking at nodes ----


@lru_cache(maxsize=4096, typed=True)
def integer(value: int) -> Const:
    return Const(between(value, value), value)


def number(node: Expr) -> int | None:
    return node.value if type(node) is Const and type(node.value) is int else None


def bounds(node: Expr) -> Int:
    assert isinstance(node.type, Int), node
    return node.type


def turns(loop: For) -> int:
    """How many it takes, or 0 unless its bounds are constants."""
    first, last = number(loop.start), number(loop.end)
    return 0 if first is None or last is None else max((last - first) * loop.step + 1, 0)


def root(place: Expr) -> Expr:
    """What a chain of fields and elements starts from."""
    while isinstance(place, Field | Element):
        place = place.base
    return place


def indices(place: Expr) -> list[Expr]:
    """Those of the elements in such a chain, from its root on."""
    if not isinstance(place, Field | Element):
        return []
    return indices(place.base) + ([place.index] if isinstance(place, Element) else [])


def borrows(is_readonly: bool, result: Type) -> bool:
    """Whether a function can neither change its arguments' storage nor keep any of it."""
    return is_readonly and (result == NOTHING or not is_aggregate(result))


def parts(node: Any) -> dict[str, Any]:
    """By name, and without its type or span."""
    return {name: getattr(node, name) for name in node.__match_args__[1:]}


def walk(start: object, parts: Callable[[Any], dict[str, Any]] = parts) -> Iterator[Any]:
    """Every node under `start`, parents first, from left to right."""
    pending = [start]
    while pending:
        node = pending.pop()
        if type(node) is tuple:
            pending += reversed(node)
        elif isinstance(node, Typed | Located):
            yield node
            if type(node) is not Const:
                pending += reversed(parts(node).values())


def statements_in(block: Block) -> Iterator[Statement]:
    """At every depth, parents first."""
    for node in block:
        yield node
        match node:
            case Assign() | Evaluate() | Assert():
                continue
            case If(arms=ways, otherwise=body) | Switch(cases=ways, otherwise=body):
                inner = [*[way.body for way in ways], body]
            case Try():
                inner = [node.body, *[catcher.body for catcher in node.catchers]]
            case Finally():
                inner = [node.body, node.cleanup]
            case While() | Repeat() | For():
                inner = [node.body]
            case _:
                continue
        for each in inner:
            yield from statements_in(each)


def with_blocks(node: Statement, change: Callable[[Block], Block]) -> Statement:
    """The statement with each of its own blocks changed."""

    def ways(given: tuple[Any, ...]) -> tuple[Any, ...]:
        return tuple([attrs.evolve(way, body=change(way.body)) for way in given])

    match node:
        case Assign() | Evaluate() | Assert():
            return node
        case If():
            return If(node.span, ways(node.arms), change(node.otherwise))
        case Switch():
            return Switch(node.span, node.subject, ways(node.cases), change(node.otherwise))
        case Try():
            return Try(node.span, change(node.body), ways(node.catchers))
        case While() | Repeat() | For() | Finally():
            return attrs.evolve(node, body=change(node.body))
        case _:
            return node


def continues(block: Block) -> bool:
    """False if the block is sure never to reach its end."""
    match block[-1] if block else None:
        case Return() | Throw() | Evaluate(value=Fail()):
            return False
        case If(arms=ways, otherwise=otherwise) | Switch(cases=ways, otherwise=otherwise):
            return continues(otherwise) or any(continues(way.body) for way in ways)
        case _:
            return True


class Effect(IntEnum):
    """The most that evaluating an expression may do. Each includes those before it."""

    NONE = 0
    READS = 1
    FAILS = 2
    WRITES = 3


def effect(start: Expr | Data) -> Effect:
    most = Effect.NONE
    for node in walk(start):
        match node:
            case Global():
                most = max(most, Effect.READS)
            case Fail() | Hit() | Call(is_readonly=True):
                most = Effect.FAILS
            case Call() | Service():
                return Effect.WRITES
    return most
