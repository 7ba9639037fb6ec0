"""The typed tree: names resolved, overloads chosen, shorthands expanded, run-time checks explicit.

Nodes compare by identity, and `symbolic.equal` says when two expressions are the same.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping
from fractions import Fraction

import attrs

from aslkit.check.types import Size, Type
from aslkit.diagnostics import Location
from aslkit.fault import Span
from aslkit.syntax import ast
from aslkit.trees import tree_node

Scalar = int | bool | Fraction | str
"""A bitvector is its unsigned value, and a label is its name."""

NOWHERE: Span = (0, 0)


@tree_node(eq=False)
class Signature:
    name: str
    symbol: str
    """Tells this overload from every other. An `implementation` shares its `impdef`'s."""
    kind: str
    qualifier: str | None
    parameters: tuple[tuple[str, Type], ...]
    arguments: tuple[tuple[str, Type], ...]
    result: Type
    erased: tuple[Hashable, ...]
    is_library: bool
    locate: Callable[[], Location]
    node: ast.Signature
    instances: dict[tuple[Size, ...], tuple[list[Type], Type]] = attrs.Factory(dict)
    """Remembers the argument and result types for each list of literal parameters."""


# ---- Expressions ----


@tree_node(eq=False)
class Typed:
    type: Type
    span: Span


@tree_node(eq=False)
class Literal(Typed):
    value: Scalar


@tree_node(eq=False)
class Variable(Typed):
    name: str
    is_global: bool = False
    definition: Size | None = None
    """What an immutable integer equals, if that is a polynomial."""
    configured: Scalar | None = None
    """A `config`'s value. The compiler may use it; to the checker a `config` is a symbol."""


@tree_node(eq=False)
class Unary(Typed):
    operator: str
    operand: Expr


@tree_node(eq=False)
class Binary(Typed):
    left: Expr
    operator: str
    right: Expr


@tree_node(eq=False)
class Conditional(Typed):
    condition: Expr
    if_true: Expr
    if_false: Expr


@tree_node(eq=False)
class Call(Typed):
    callee: Signature
    parameters: tuple[Expr, ...]
    arguments: tuple[Expr, ...]


@tree_node(eq=False)
class Slice:
    low: Expr
    length: Size


@tree_node(eq=False)
class Slicing(Typed):
    base: Expr
    slices: tuple[Slice, ...]


@tree_node(eq=False)
class Index(Typed):
    base: Expr
    index: Expr


@tree_node(eq=False)
class Field(Typed):
    """A field of a record or an item of a tuple."""

    base: Expr
    position: int


@tree_node(eq=False)
class Fields(Typed):
    """Several bitvector fields of a record, concatenated."""

    base: Expr
    positions: tuple[int, ...]
    widths: tuple[Size, ...]


@tree_node(eq=False)
class Conversion(Typed):
    operand: Expr
    is_checked: bool
    """False where the operand's type proves the assertion."""


@tree_node(eq=False)
class Range:
    """A pattern. A bound that is None is open."""

    low: Expr | None
    high: Expr | None


@tree_node(eq=False)
class Mask:
    significant: int
    value: int


@tree_node(eq=False)
class Membership(Typed):
    operand: Expr
    patterns: tuple[Expr | Range | Mask, ...]
    negated: bool


@tree_node(eq=False)
class Arbitrary(Typed):
    pass


@tree_node(eq=False)
class Record(Typed):
    values: tuple[Expr, ...]
    """In the order in which they are evaluated."""
    positions: tuple[int, ...]


@tree_node(eq=False)
class Tuple(Typed):
    items: tuple[Expr, ...]


@tree_node(eq=False)
class Array(Typed):
    """An array of the type's length, with one value throughout."""

    element: Expr


@tree_node(eq=False)
class Uninitialised(Typed):
    """What storage holds that was declared without an initial value."""

    name: str
    base_value: Expr


@tree_node(eq=False)
class Escaped(Typed):
    """A callee's parameter inside an array type, which the language does not substitute.

    The caller's checks take it for whatever has that name in the caller. Its value is the one
    that was passed.
    """

    seen_as: Expr
    actual: Expr


@tree_node(eq=False)
class Discard(Typed):
    """Only ever a target."""


Expr = (
    Literal
    | Variable
    | Unary
    | Binary
    | Conditional
    | Call
    | Slicing
    | Index
    | Field
    | Fields
    | Conversion
    | Membership
    | Arbitrary
    | Record
    | Tuple
    | Array
    | Uninitialised
    | Escaped
    | Discard
)


# ---- Statements ----


@tree_node(eq=False)
class Located:
    span: Span


@tree_node(eq=False)
class Assign(Located):
    """An assignment, or a declaration with its initial value."""

    target: Expr
    value: Expr
    has_impure_target: bool = False
    """An index has side effects, so it matters how often and when it is evaluated."""


@tree_node(eq=False)
class Invoke(Located):
    call: Call


@tree_node(eq=False)
class Return(Located):
    value: Expr | None


@tree_node(eq=False)
class Assert(Located):
    condition: Expr


@tree_node(eq=False)
class Arm(Located):
    condition: Expr
    body: Block


@tree_node(eq=False)
class If(Located):
    """An `if` or a `case`."""

    arms: tuple[Arm, ...]
    otherwise: Block


@tree_node(eq=False)
class While(Located):
    condition: Expr
    limit: Size | None
    body: Block


@tree_node(eq=False)
class Repeat(Located):
    body: Block
    condition: Expr
    limit: Size | None


@tree_node(eq=False)
class For(Located):
    index: Variable
    start: Expr
    step: int
    end: Expr
    limit: Size | None
    body: Block


@tree_node(eq=False)
class Throw(Located):
    exception: str
    value: Expr


@tree_node(eq=False)
class Catcher(Located):
    exception: str | None
    """None for `otherwise`."""
    variable: Variable | None
    body: Block


@tree_node(eq=False)
class Try(Located):
    body: Block
    catchers: tuple[Catcher, ...]


@tree_node(eq=False)
class Print(Located):
    keyword: str
    values: tuple[Expr, ...]


@tree_node(eq=False)
class Unreachable(Located):
    unmatched: Expr | None = None
    """The subject, where this ends a `case` that has no `otherwise`."""


Statement = (
    Assign
    | Invoke
    | Return
    | Assert
    | If
    | While
    | Repeat
    | For
    | Throw
    | Try
    | Print
    | Unreachable
)
Block = tuple[Statement, ...]


# ---- Declarations ----


@tree_node(eq=False)
class Subprogram(Located):
    signature: Signature
    recursion_limit: Size | None
    body: Block


@tree_node(eq=False)
class Storage:
    """What the name of a variable, a constant or a label stands for."""

    keyword: str
    value: Variable | Literal
    initialiser: Expr | None = None
    """Only globals that exist at run time have one."""


@tree_node(eq=False)
class Input:
    """Statements that a user typed, perhaps with an expression last."""

    known: Mapping[str, Type]
    """The locals that earlier input declared."""
    body: Block
    last: Expr | None


def blocks_of(node: Statement) -> list[tuple[Block, Variable | None]]:
    """Each with the variable that the statement declares for it."""
    match node:
        case If():
            return [(body, None) for body in (*[arm.body for arm in node.arms], node.otherwise)]
        case For():
            return [(node.body, node.index)]
        case While() | Repeat():
            return [(node.body, None)]
        case Try():
            return [(node.body, None), *[(each.body, each.variable) for each in node.catchers]]
        case _:
            return []


def walk(root: object) -> Iterator[object]:
    """Every node under `root`, parents first, from left to right. Types are not entered."""
    pending = [root]
    while pending:
        node = pending.pop()
        if isinstance(node, tuple):
            pending += reversed(node)
        elif isinstance(node, Input):
            pending += [node.last, node.body]
        elif isinstance(node, Typed | Located | Slice | Range):
            yield node
            if not isinstance(node, Variable):
                pending += reversed(attrs.astuple(node, recurse=False))
