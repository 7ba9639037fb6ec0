"""A value in the representation of another type, which is known to hold it."""

from __future__ import annotations

from aslkit.backends.c import layout
from aslkit.backends.c.emitter import Emitter, Value
from aslkit.ir.types import Array, Int, Record, Type, unsigned


def converted(out: Emitter, value: Value, type_: Type) -> Value:
    found = value.type
    if found is type_ or layout.representation(found) == layout.representation(type_):
        return Value(value.code, type_, value.is_owned)
    match found, type_:
        case Int(), Int():
            return _integer(out, value, found, type_)
        case Record(), Record():
            result = out.temporary(type_)
            for n, (old, new) in enumerate(zip(found.fields, type_.fields, strict=True)):
                field = Value(f"{value.code}.f{n}", old)
                out.store(f"{result.code}.f{n}", converted(out, field, new))
            return result
        case Array(), Array():
            converter = _converter(out, found.element, type_.element)
            described = out.unit.pattern(type_.element)
            return out.temporary(type_, f"asl_converted({value.code}, {converter}, {described})")
    raise AssertionError((found, type_))


def low_bits(value: Value, width: int) -> Value:
    """The lowest bits of the two's complement of any integer."""
    own = layout.width(value.type)
    if own is None:
        code = f"word_bits{width}({value.code}, 0)"
    elif own == width:
        code = value.code
    else:
        code = f"(u{width})({'i' if layout.is_signed(value.type) else 'u'}{own}){value.code}"
    return Value(code, unsigned(width))


def _integer(out: Emitter, value: Value, found: Int, wanted: Int) -> Value:
    own, width = layout.width(found), layout.width(wanted)
    is_small = layout.SMALL.covers(found.meet(wanted))
    if width == 64 and own is None and is_small:
        return Value(f"(u64)untagged({value.code})", wanted)
    if width:
        return Value(low_bits(value, width).code, wanted)
    if is_small:
        return Value(f"((Word){value.code} << 1)", wanted)
    sign = "i" if layout.is_signed(found) else "u"
    return out.temporary(wanted, f"word_of_{sign}128(({sign}{own}){value.code})")


def _converter(outer: Emitter, found: Type, wanted: Type) -> str:
    unit = outer.unit
    name, is_new = unit.name("convert", (found, wanted))
    if is_new:
        out = Emitter(unit, outer.resolve, outer.symbol, outer.span)
        element = Value(f"(*(const {unit.c_type(found)} *)from)", found)
        out.store(f"(*({unit.c_type(wanted)} *)to)", converted(out, element, wanted))
        out.end_statement()
        unit.define(
            f"static void {name}(const void *from, void *to)", out.declarations() + out.lines
        )
    return name
