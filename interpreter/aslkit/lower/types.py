"""Checked types as the IR's types, and as the forms that `values.forms` describes."""

from __future__ import annotations

from functools import lru_cache

from aslkit import limits
from aslkit.check import types as asl
from aslkit.check.constraints import ends
from aslkit.ir import nodes as ir
from aslkit.ir import types
from aslkit.lower import expressions, marks
from aslkit.lower.context import Lowering

WIDTH = types.Int(0, limits.BIT_WIDTH)

_SIMPLE = {asl.BOOLEAN: types.BOOLEAN, asl.REAL: types.REAL, asl.STRING: types.STRING}


def type_of(out: Lowering, type_: asl.Type) -> types.Type:
    match type_:
        case asl.BitsType(width=int(known)):
            return types.unsigned(known)
        case asl.TupleType(items=()):
            return types.NOTHING
        case asl.NamedType():
            return closed_type(type_)
        case asl.BitsType():
            return types.unsigned(_range_of(out, type_.width).high)
        case asl.IntegerType(constraints=constraints) if constraints and not type_.is_parameter:
            pairs = [ends(constraint) for constraint in constraints]
            low = min(_range_of(out, first).low for first, _ in pairs)
            return types.between(low, max(_range_of(out, last).high for _, last in pairs))
        case asl.IntegerType():
            return types.INTEGER
        case asl.SimpleType():
            return _SIMPLE[type_]
        case asl.EnumerationType():
            return types.Enum(type_.labels)
        case asl.TupleType():
            return types.Record(tuple([type_of(out, item) for item in type_.items]), is_tuple=True)
        case asl.ArrayType():
            low, high = _range_of(out, type_.length)
            is_known = low == high and 0 <= low <= limits.ARRAY_LENGTH
            return types.Array(type_of(out, type_.element), low if is_known else None)
        case asl.StructuredType():
            fields = [type_of(out, type_.fields[name]) for name in type_.positions]
            return types.Record(tuple(fields), is_tuple=False)
    raise AssertionError(type_)


@lru_cache(maxsize=8192)
def closed_type(type_: asl.Type) -> types.Type:
    """Of a type that mentions no local, and so is the same in every function."""
    return type_of(Lowering(), type_.underlying)


def size(out: Lowering, value: asl.Size) -> ir.Expr:
    """A width, length or bound from a type."""
    if isinstance(value, int):
        return ir.integer(value)
    was_in_type, out.in_type = out.in_type, True
    lowered = expressions.read(out, value)
    out.in_type = was_in_type
    return marks.unmarked(out, lowered)


def width(out: Lowering, type_: asl.Type) -> ir.Expr:
    """Of a bitvector that exists, and so has a width that was found good."""
    return out.narrow(size(out, asl.width_of(type_)), WIDTH)


def form_of(
    out: Lowering, type_: asl.Type, *, as_written: bool = False, loose: bool = False
) -> ir.Data:
    """`as_written` evaluates the assertions within widths; `loose` leaves out constraints."""

    def inner(part: asl.Type) -> ir.Data:
        return form_of(out, part, as_written=as_written, loose=loose)

    match type_.underlying:
        case asl.IntegerType(constraints=constraints):
            if constraints is None or loose:
                return "integer", None
            return "integer", tuple([tuple([size(out, e) for e in ends(c)]) for c in constraints])
        case asl.BitsType(width=normal, written=written):
            return "bits", size(out, written if as_written else normal)
        case asl.SimpleType(keyword=keyword):
            return (keyword,)
        case asl.EnumerationType(labels=labels):
            return "enumeration", () if loose else labels
        case asl.TupleType(items=items):
            return "tuple", tuple(map(inner, items))
        case asl.ArrayType(length=length, element=element):
            return "array", size(out, length), inner(element)
        case asl.StructuredType(keyword=keyword, fields=fields, positions=positions):
            name = type_.name if isinstance(type_, asl.NamedType) else keyword
            return "record", name, tuple([(n, positions[n], inner(f)) for n, f in fields.items()])
    raise AssertionError(type_)


def _range_of(out: Lowering, value: asl.Size) -> types.Int:
    """Every variant must find the same types, so this folds even where they do not."""
    if isinstance(value, int):
        return types.between(value, value)
    return ir.bounds(expressions.read(Lowering(scope=out.scope, in_type=True), value))
