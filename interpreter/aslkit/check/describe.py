"""Types in ASL's own words, for diagnostics."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from aslkit.check import typed
from aslkit.check.types import (
    ArrayType,
    BitsType,
    Constraint,
    EnumerationType,
    IntegerType,
    NamedType,
    SimpleType,
    StructuredType,
    TupleType,
    Type,
)
from aslkit.values.text import brief

_MOST_LISTED = 6
_LONGEST = 200


def describe(type_: Type) -> str:
    """The type in backquotes, and what it stands for if it is the name of a simple one."""
    if isinstance(type_, NamedType) and isinstance(type_.underlying, IntegerType | BitsType):
        return f"`{type_.name}` (which is `{show_type(type_.underlying)}`)"
    text = show_type(type_)
    return f"`{text}`" if len(text) <= _LONGEST else f"`{text[:_LONGEST]}...`"


def show_type(type_: Type) -> str:
    match type_:
        case NamedType(name=text) | SimpleType(keyword=text):
            return text
        case IntegerType(constraints=None):
            return "integer"
        case IntegerType(constraints=tuple(constraints)):
            return f"integer{_braces([show_size(c) for c in constraints[: _MOST_LISTED + 1]])}"
        case BitsType():
            bitfields = f" {_braces(list(type_.bitfields))}" if type_.bitfields else ""
            return f"bits({show_size(type_.width)}){bitfields}"
        case EnumerationType():
            return f"enumeration {_braces(type_.labels)}"
        case TupleType():
            return f"({show_types(type_.items)})"
        case ArrayType():
            return f"array[[{show_size(type_.length)}]] of {show_type(type_.element)}"
        case StructuredType():
            return f"{type_.keyword} {_braces(list(type_.fields))}"
        case _:
            raise AssertionError(type_)


def show_types(types: Iterable[Type]) -> str:
    return ", ".join(map(show_type, types))


def show_size(item: Constraint) -> str:
    match item:
        case int(value) | typed.Literal(value=value):
            return brief(value)
        case (low, high):
            return f"{show_size(low)}..{show_size(high)}"
        case typed.Variable():
            return item.name
        case typed.Unary():
            return f"{item.operator}{_operand(item.operand)}"
        case typed.Binary():
            return f"{_operand(item.left)} {item.operator} {_operand(item.right)}"
        case typed.Conditional():
            parts = map(show_size, (item.condition, item.if_true, item.if_false))
            return "(if {} then {} else {})".format(*parts)
        case typed.Call():
            return f"{item.callee.name}({', '.join(map(show_size, item.arguments))})"
        case typed.Conversion(operand=inner) | typed.Escaped(seen_as=inner):
            return show_size(inner)
        case _:
            return "..."


def _operand(node: typed.Expr) -> str:
    return f"({show_size(node)})" if isinstance(node, typed.Binary) else show_size(node)


def _braces(items: Sequence[str]) -> str:
    listed = items if len(items) <= _MOST_LISTED else [*items[:_MOST_LISTED], "..."]
    return "{" + ", ".join(listed) + "}"
