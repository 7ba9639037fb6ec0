"""The syntax tree: plain, immutable data.

A span is a pair of offsets from the start of the enclosing top-level declaration, so a
declaration means the same wherever it stands. Spans take no part in equality.
"""

from __future__ import annotations

from fractions import Fraction
from typing import Literal

import attrs

from aslkit.trees import tree_node

Span = tuple[int, int]


@tree_node
class Node:
    span: Span = attrs.field(eq=False, repr=False)


# ---- Expressions ----


@tree_node
class IntegerLiteral(Node):
    value: int


@tree_node
class RealLiteral(Node):
    value: Fraction


@tree_node
class BooleanLiteral(Node):
    value: bool


@tree_node
class StringLiteral(Node):
    value: str


@tree_node
class BitsLiteral(Node):
    value: int
    width: int


@tree_node
class Name(Node):
    text: str


@tree_node
class Unary(Node):
    operator: str
    operand: Expr


@tree_node
class Binary(Node):
    left: Expr
    operator: str
    right: Expr


@tree_node
class Conditional(Node):
    condition: Expr
    if_true: Expr
    if_false: Expr


@tree_node
class Call(Node):
    name: str
    parameters: tuple[Expr, ...]
    arguments: tuple[Expr, ...]


@tree_node
class Slicing(Node):
    base: Expr
    slices: tuple[Slice, ...]


@tree_node
class Index(Node):
    base: Expr
    index: Expr


@tree_node
class Field(Node):
    base: Expr
    name: str


@tree_node
class Fields(Node):
    base: Expr
    names: tuple[Name, ...]


@tree_node
class Conversion(Node):
    operand: Expr
    type: Type


@tree_node
class Membership(Node):
    operand: Expr
    patterns: Patterns


@tree_node
class Arbitrary(Node):
    type: Type


@tree_node
class FieldValue(Node):
    name: str
    value: Expr


@tree_node
class Record(Node):
    name: str
    fields: tuple[FieldValue, ...]


@tree_node
class Parenthesised(Node):
    inner: Expr


@tree_node
class Tuple(Node):
    items: tuple[Expr, ...]


@tree_node
class Discard(Node):
    """`-`. The grammar admits it only as a target, as a declared name and as a pattern."""


LiteralExpr = IntegerLiteral | RealLiteral | BooleanLiteral | StringLiteral | BitsLiteral
Expr = (
    LiteralExpr
    | Name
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
    | Parenthesised
    | Tuple
    | Discard
)


# ---- Slices and patterns ----


@tree_node
class SingleSlice(Node):
    position: Expr


@tree_node
class RangeSlice(Node):
    high: Expr
    low: Expr


@tree_node
class LengthSlice(Node):
    low: Expr
    length: Expr


Slice = SingleSlice | RangeSlice | LengthSlice


@tree_node
class Range(Node):
    """`low..high`, in a constraint or a pattern."""

    low: Expr
    high: Expr


@tree_node
class Bound(Node):
    operator: Literal["<=", ">="]
    limit: Expr


@tree_node
class Mask(Node):
    digits: str
    """One of `0`, `1` and `x` for each bit."""


Pattern = Expr | Range | Bound | Mask


@tree_node
class Patterns(Node):
    items: tuple[Pattern, ...]
    negated: bool


# ---- Types ----


@tree_node
class IntegerType(Node):
    constraints: tuple[Expr | Range, ...] | None
    """None if unconstrained. Empty for `integer{}`, which takes its initialiser's."""


@tree_node
class SimpleType(Node):
    keyword: Literal["real", "boolean", "string"]


@tree_node
class Bitfield(Node):
    slices: tuple[Slice, ...]
    name: Name
    nested: tuple[Bitfield, ...] | None
    type: Type | None


@tree_node
class BitsType(Node):
    width: Expr
    bitfields: tuple[Bitfield, ...]


@tree_node
class TupleType(Node):
    items: tuple[Type, ...]


@tree_node
class ArrayType(Node):
    length: Expr
    element: Type


@tree_node
class NamedType(Node):
    name: str


@tree_node
class EnumerationType(Node):
    labels: tuple[Name, ...]


@tree_node
class Binding(Node):
    """A field, an argument or a parameter. Only a parameter may lack a type."""

    name: Name
    type: Type | None


@tree_node
class StructuredType(Node):
    keyword: Literal["record", "exception", "collection"]
    fields: tuple[Binding, ...]


Type = (
    IntegerType
    | SimpleType
    | BitsType
    | TupleType
    | ArrayType
    | NamedType
    | EnumerationType
    | StructuredType
)


# ---- Statements ----


@tree_node
class Pass(Node):
    pass


@tree_node
class Local(Node):
    keyword: Literal["let", "var"]
    declared: Name | Tuple
    type: Type | None
    value: Expr | None


@tree_node
class Variables(Node):
    """`var a, b: T;`, local or global."""

    names: tuple[Name, ...]
    type: Type


@tree_node
class Assign(Node):
    target: Expr
    value: Expr


@tree_node
class CallStatement(Node):
    call: Call


@tree_node
class Return(Node):
    value: Expr | None


@tree_node
class Assert(Node):
    condition: Expr


@tree_node
class Arm(Node):
    condition: Expr
    body: Block


@tree_node
class If(Node):
    arms: tuple[Arm, ...]
    otherwise: Block | None


@tree_node
class Alternative(Node):
    patterns: Patterns
    guard: Expr | None
    body: Block


@tree_node
class Case(Node):
    subject: Expr
    alternatives: tuple[Alternative, ...]
    otherwise: Block | None


@tree_node
class While(Node):
    condition: Expr
    limit: Expr | None
    body: Block


@tree_node
class Repeat(Node):
    body: Block
    condition: Expr
    limit: Expr | None


@tree_node
class For(Node):
    index: Name
    start: Expr
    direction: Literal["to", "downto"]
    end: Expr
    limit: Expr | None
    body: Block


@tree_node
class Throw(Node):
    value: Expr


@tree_node
class Catcher(Node):
    name: Name | None
    type: Type
    body: Block


@tree_node
class Try(Node):
    body: Block
    catchers: tuple[Catcher, ...]
    otherwise: Block | None


@tree_node
class Print(Node):
    keyword: Literal["print", "println", "__debug__"]
    values: tuple[Expr, ...]


@tree_node
class Unreachable(Node):
    pass


@tree_node
class Pragma(Node):
    name: str
    values: tuple[Expr, ...]


@tree_node
class Unparsed(Node):
    """Stands for text with a syntax error, which `recovery` passed over."""

    text: str


Statement = (
    Pass
    | Local
    | Variables
    | Assign
    | CallStatement
    | Return
    | Assert
    | If
    | Case
    | While
    | Repeat
    | For
    | Throw
    | Try
    | Print
    | Unreachable
    | Pragma
    | Unparsed
)
Block = tuple[Statement, ...]


# ---- Declarations ----


@tree_node
class Signature(Node):
    kind: Literal["function", "procedure", "getter", "setter"]
    qualifier: str | None
    override: str | None
    name: Name
    parameters: tuple[Binding, ...]
    arguments: tuple[Binding, ...]
    """A setter's first argument is the value that it is given."""
    result: Type | None
    recursion_limit: Expr | None


@tree_node
class Subprogram(Node):
    signature: Signature
    body: Block


@tree_node
class Accessor(Node):
    getter: Subprogram
    setter: Subprogram


@tree_node
class TypeDeclaration(Node):
    name: Name
    type: Type


@tree_node
class Global(Node):
    keyword: Literal["let", "var", "constant", "config"]
    name: Name
    type: Type | None
    value: Expr | None


Member = Subprogram | TypeDeclaration | Global | Pragma
Declaration = Member | Accessor | Variables


def members(declaration: Declaration) -> tuple[Member, ...]:
    """An accessor declares two subprograms, and `var a, b: T;` two globals."""
    match declaration:
        case Accessor(getter=getter, setter=setter):
            return getter, setter
        case Variables(span=span, names=names, type=shared):
            return tuple(Global(span, "var", name, shared, None) for name in names)
        case _:
            return (declaration,)
