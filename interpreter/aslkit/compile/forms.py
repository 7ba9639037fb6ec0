"""Types to the Python expressions that build their run-time forms (see `runtime.forms`)."""

from __future__ import annotations

from collections.abc import Iterable

from aslkit.check.constraints import ends
from aslkit.check.types import (
    ArrayType,
    BitsType,
    EnumerationType,
    IntegerType,
    NamedType,
    SimpleType,
    StructuredType,
    TupleType,
    Type,
)
from aslkit.compile import reads
from aslkit.compile.emitter import Emitter


def form_of(out: Emitter, type_: Type, *, as_written: bool = False, loose: bool = False) -> str:
    """`as_written` evaluates the assertions within widths; `loose` leaves out constraints."""

    def inner(part: Type) -> str:
        return form_of(out, part, as_written=as_written, loose=loose)

    match type_.underlying:
        case IntegerType(constraints=constraints):
            if constraints is None or loose:
                return "('integer', None)"
            ranges = [_tuple([reads.size(out, end) for end in ends(c)]) for c in constraints]
            return f"('integer', {_tuple(ranges)})"
        case BitsType(width=width, written=written):
            return f"('bits', {reads.size(out, written if as_written else width)})"
        case SimpleType(keyword=keyword):
            return repr((keyword,))
        case EnumerationType(labels=labels):
            return repr(("enumeration", () if loose else labels))
        case TupleType(items=items):
            return f"('tuple', {_tuple([inner(item) for item in items])})"
        case ArrayType(length=length, element=element):
            return f"('array', {reads.size(out, length)}, {inner(element)})"
        case StructuredType(keyword=keyword, fields=fields, positions=positions):
            name = type_.name if isinstance(type_, NamedType) else keyword
            listed = [f"({n!r}, {positions[n]}, {inner(field)})" for n, field in fields.items()]
            return f"('record', {name!r}, {_tuple(listed)})"
        case other:
            raise AssertionError(other)


def _tuple(items: Iterable[str]) -> str:
    return f"({''.join([f'{item}, ' for item in items])})"
