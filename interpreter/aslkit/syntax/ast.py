"""The syntax tree: plain, frozen data.

A span is a pair of offsets from the start of the enclosing top-level declaration, so a
declaration means the same wherever it stands. Spans take no part in equality.
"""

from __future__ import annotations

from fractions import Fraction
from typing import Literal

import attrs

Span = tuple[int, int]


@attrs.frozen
class Node:
    span: Span = attrs.field(eq=False, repr=False)


# ---- Expressions ----


@attrs.frozen
class IntegerLiteral(Node):
    value: int


@attrs.frozen
class RealLiteral(Node):
    value: Fraction


@attrs.frozen
class BooleanLiteral(Node):
    value: bool


@attrs.frozen
class StringLiteral(Node):
    value: str


@attrs.frozen
class BitsLiteral(Node):
    value: int
    width: int


@attrs.frozen
class Name(Node):
    text: str


@attrs.frozen
class Unary(Node):
    operator: str
    operand: Expr


@attrs.frozen
class Binary(Node):
    left: Expr
    operator: str
    right: Expr


@attrs.frozen
class Conditional(Node):
    condition: Expr
    if_true: Expr
    if_false: Expr


@attrs.frozen
class Call(Node):
    name: str
    parameters: tuple[Expr, ...]
    arguments: tuple[Expr, ...]


@attrs.frozen
class Slicing(Node):
    base: Expr
    slices: tuple[Slice, ...]


@attrs.frozen
class Index(Node):
    base: Expr
    index: Expr


@attrs.frozen
class Field(Node):
    base: Expr
    name: str


@attrs.frozen
class Fields(Node):
    base: Expr
    names: tuple[Name, ...]


@attrs.frozen
class Conversion(Node):
    operand: Expr
    type: Type


@attrs.frozen
class Membership(Node):
    operand: Expr
    patterns: Patterns


@attrs.frozen
class Arbitrary(Node):
    type: Type


@attrs.frozen
class FieldValue(Node):
    name: str
    value: Expr


@attrs.frozen
class Record(Node):
    name: str
    fields: tuple[FieldValue, ...]


@attrs.frozen
class Parenthesised(Node):
    inner: Expr


@attrs.frozen
class Tuple(Node):
    items: tuple[Expr, ...]


@attrs.frozen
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


@attrs.frozen
class SingleSlice(Node):
    position: Expr


@attrs.frozen
class RangeSlice(Node):
    high: Expr
    low: Expr


@attrs.frozen
class LengthSlice(Node):
    low: Expr
    length: Expr


Slice = SingleSlice | RangeSlice | LengthSlice


@attrs.frozen
class Range(Node):
    """`low..high`, in a constraint or a pattern."""

    low: Expr
    high: Expr


@attrs.frozen
class Bound(Node):
    operator: Literal["<=", ">="]
    limit: Expr


@attrs.frozen
class Mask(Node):
    digits: str
    """One of `0`, `1` and `x` for each bit."""


Pattern = Expr | Range | Bound | Mask


@attrs.frozen
class Patterns(Node):
    items: tuple[Pattern, ...]
    negated: bool


# ---- Types ----


@attrs.frozen
class IntegerType(Node):
    constraints: tuple[Expr | Range, ...] | None
    """None if unconstrained. Empty for `integer{}`, which takes its initialiser's."""


@attrs.frozen
class SimpleType(Node):
    keyword: Literal["real", "boolean", "string"]


@attrs.frozen
class Bitfield(Node):
    slices: tuple[Slice, ...]
    name: Name
    nested: tuple[Bitfield, ...] | None
    type: Type | None


@attrs.frozen
class BitsType(Node):
    width: Expr
    bitfields: tuple[Bitfield, ...]


@attrs.frozen
class TupleType(Node):
    items: tuple[Type, ...]


@attrs.frozen
class ArrayType(Node):
    length: Expr
    element: Type


@attrs.frozen
class NamedType(Node):
    name: str


@attrs.frozen
class EnumerationType(Node):
    labels: tuple[Name, ...]


@attrs.frozen
class Binding(Node):
    """A field, an argument or a parameter. Only a parameter may lack a type."""

    name: Name
    type: Type | None


@attrs.frozen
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


@attrs.frozen
class Pass(Node):
    pass


@attrs.frozen
class Local(Node):
    keyword: Literal["let", "var"]
    declared: Name | Tuple
    type: Type | None
    value: Expr | None


@attrs.frozen
class Variables(Node):
    """`var a, b: T;`, local or global."""

    names: tuple[Name, ...]
    type: Type


@attrs.frozen
class Assign(Node):
    target: Expr
    value: Expr


@attrs.frozen
class CallStatement(Node):
    call: Call


@attrs.frozen
class Return(Node):
    value: Expr | None


@attrs.frozen
class Assert(Node):
    condition: Expr


@attrs.frozen
class Arm(Node):
    condition: Expr
    body: Block


@attrs.frozen
class If(Node):
    arms: tuple[Arm, ...]
    otherwise: Block | None


@attrs.frozen
class Alternative(Node):
    patterns: Patterns
    guard: Expr | None
    body: Block


@attrs.frozen
class Case(Node):
    subject: Expr
    alternatives: tuple[Alternative, ...]
    otherwise: Block | None


@attrs.frozen
class While(Node):
    condition: Expr
    limit: Expr | None
    body: Block


@attrs.frozen
class Repeat(Node):
    body: Block
    condition: Expr
    limit: Expr | None


@attrs.frozen
class For(Node):
    index: Name
    start: Expr
    direction: Literal["to", "downto"]
    end: Expr
    limit: Expr | None
    body: Block


@attrs.frozen
class Throw(Node):
    value: Expr


@attrs.frozen
class Catcher(Node):
    name: Name | None
    type: Type
    body: Block


@attrs.frozen
class Try(Node):
    body: Block
    catchers: tuple[Catcher, ...]
    otherwise: Block | None


@attrs.frozen
class Print(Node):
    keyword: Literal["print", "println", "__debug__"]
    values: tuple[Expr, ...]


@attrs.frozen
class Unreachable(Node):
    pass


@attrs.frozen
class Pragma(Node):
    name: str
    values: tuple[Expr, ...]


@attrs.frozen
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


@attrs.frozen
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


@attrs.frozen
class Subprogram(Node):
    signature: Signature
    body: Block


@attrs.frozen
class Accessor(Node):
    getter: Subprogram
    setter: Subprogram


@attrs.frozen
class TypeDeclaration(Node):
    name: Name
    type: Type


@attrs.frozen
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
