"""Finds a program's declarations by name, and words their signatures."""

from __future__ import annotations

import re

from aslkit import Program, inspection
from aslkit.inspection import BitsType, Declaration, StructuredType, TupleType, Type
from aslkit_tools.project.comments import with_comments_blanked

_QUALIFIERS = re.compile(r"^.*?\b(?:func|accessor) ")


def subprograms(program: Program) -> set[str]:
    return set(inspection.environment(program).names(subprograms=True))


def values(program: Program) -> set[str]:
    """Types, storage and labels."""
    return set(inspection.environment(program).names(subprograms=False))


def declarations_of(program: Program, name: str) -> list[Declaration]:
    """Every overload, and any type or global of that name. A label gives its type."""
    found: dict[tuple[int, int, int], Declaration] = {}
    for layer in reversed(inspection.layers(program)):
        numbers = [*layer.tables.overloads.get(name, ()), layer.tables.values.get(name)]
        for declaration in [Declaration(layer, number) for number in numbers if number is not None]:
            member = declaration.member
            # An accessor's getter and setter share one text.
            found.setdefault((id(layer), member.source, member.start), declaration)
    return list(found.values())


def headline(declaration: Declaration) -> str:
    """A subprogram's signature or a global's type as written, on one line. Nothing is checked."""
    member = declaration.member
    if member.kind == "type":
        return f"type {member.name}"
    header = declaration.layer.text(member, (0, member.header_length))
    line = " ".join(with_comments_blanked(header).split()).replace("( ", "(")
    return _QUALIFIERS.sub("", re.sub(r" ?(?:\bbegin|=|;)$", "", line))


def fields_of(type_: Type | None) -> dict[str, Type]:
    """What can follow a dot."""
    match type_ and type_.underlying:
        case StructuredType(fields=fields):
            return dict(fields)
        case BitsType(bitfields=bitfields):
            return {name: field.type for name, field in bitfields.items()}
        case TupleType(items=items):
            return {f"item{position}": item for position, item in enumerate(items)}
        case _:
            return {}
