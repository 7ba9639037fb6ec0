"""Primitives as C. An integer is computed in the narrowest type that holds the result."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from functools import partial, reduce

from aslkit.backends.c import expressions, layout
from aslkit.backends.c.conversions import converted, low_bits
from aslkit.backends.c.emitter import Emitter, Value
from aslkit.ir import nodes as ir
from aslkit.ir.types import (
    BOOLEAN,
    INTEGER,
    REAL,
    STRING,
    Array,
    Enum,
    Int,
    Record,
    Type,
    join,
    unsigned,
)
from aslkit.passes.folding import Builder

_RING = {"add": "+", "sub": "-", "mul": "*", "and": "&", "or": "|", "xor": "^"}
_RELATIONS = {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}
_U64 = unsigned(64)


def operation(out: Emitter, node: ir.Op) -> Value:
    """The result may have a wider type than the node, but not a narrower one."""
    name, operands = node.name, node.operands
    if name in _DERIVED:
        return expressions.value(out, _BUILD.let(_DERIVED[name], *operands))
    if name in _RELATIONS:
        return _comparison(out, name, *operands)
    if isinstance(node.type, Record | Array):
        return _aggregate(out, node)
    if node.type == STRING:
        return _string(out, node)
    if REAL in (node.type, operands[0].type):
        return _on_reals(out, node)
    width = layout.width(node.type)
    if width and name in (*_RING, "shl", "shr", "narrow"):
        return Value(_modulo(out, node, width).code, node.type)
    match name:
        case "narrow":
            return expressions.value(out, operands[0])
        case "not":
            return Value(f"(!{expressions.value(out, operands[0]).code})", BOOLEAN)
        case "length" | "characters":
            code = expressions.value(out, operands[0]).code
            return Value(
                f"AS(Node, {code})->length" if name == "length" else f"{name}({code})", _U64
            )
        case "bit_length" | "bit_count":
            is_plain = _U64.covers(ir.bounds(operands[0]))
            code = expressions.value(out, operands[0], _U64 if is_plain else INTEGER).code
            return Value(f"{name}64({code})" if is_plain else f"word_{name}({code})", _U64)
        case "shl" | "shr":
            shifted, by = _with_distance(
                out, node, lambda: expressions.value(out, operands[0], INTEGER)
            )
            return out.temporary(INTEGER, f"word_{name}({shifted.code}, {by})")
    common = join(operands[0].type, operands[1].type)
    width = layout.width(common) if name in ("div", "mod") else None
    left, right = _codes(out, operands, common if width else INTEGER)
    if not width:
        return out.temporary(INTEGER, f"word_{name}({left}, {right})")
    if layout.is_signed(common):
        return Value(f"{name}{width}({left}, {right})", common)
    return Value(f"({left} {'/' if name == 'div' else '%'} {right})", common)


def distance(out: Emitter, node: ir.Expr) -> Value:
    """A number that is not negative, as a `u64`. One that is too large for that stays large."""
    if ir.bounds(node).high <= layout.SMALL.high:
        return modulo(out, node, 64)
    return Value(f"word_distance({expressions.value(out, node, INTEGER).code})", _U64)


def modulo(out: Emitter, node: ir.Expr, width: int) -> Value:
    """An integer's lowest bits, for which nothing wider need be computed."""
    type_, node = node.type, expressions.guarded(out, node)
    own = layout.width(type_)
    if isinstance(node, ir.Const) and isinstance(node.value, int):
        return Value(literal(node.value, width), unsigned(width))
    if isinstance(node, ir.Op) and node.name in (*_RING, "shl", "shr") and (own or 256) > width:
        return expressions.shortened(out, _modulo(out, node, width))
    return low_bits(expressions.value(out, node), width)


def literal(value: int, width: int) -> str:
    high, low = divmod(value % (1 << width), 1 << 64)
    return f"{low:#x}ull" if width == 64 else f"((u128){high:#x}ull << 64 | {low:#x}ull)"


def _modulo(out: Emitter, node: ir.Op, width: int) -> Value:
    name, operands = node.name, node.operands
    if name == "narrow":
        code = low_bits(expressions.value(out, operands[0], node.type), width).code
    elif name in _RING:
        left, right = expressions.in_order(out, operands, lambda n: modulo(out, operands[n], width))
        code = f"({left.code} {_RING[name]} {right.code})"
    elif name == "shl":
        shifted, by = _with_distance(out, node, lambda: modulo(out, operands[0], width))
        is_inside = ir.bounds(operands[1]).high < width
        code = (
            f"((u{width}){shifted.code} << {by})"
            if is_inside
            else f"shl{width}({shifted.code}, {by})"
        )
    else:
        code = _shifted_right(out, node, width)
    return Value(code, unsigned(width))


def _shifted_right(out: Emitter, node: ir.Op, width: int) -> str:
    shifted, by = _with_distance(out, node, lambda: expressions.value(out, node.operands[0]))
    own = layout.width(shifted.type)
    if own is None:
        return f"word_bits{width}({shifted.code}, {by})"
    is_signed = layout.is_signed(shifted.type)
    code = f"{'sar' if is_signed else 'shr'}{own}({shifted.code}, {by})"
    if ir.bounds(node.operands[1]).high < own:
        code = f"((u{own})(({'i' if is_signed else 'u'}{own}){shifted.code} >> {by}))"
    return low_bits(Value(code, shifted.type), width).code


def _with_distance(out: Emitter, node: ir.Op, first: Callable[[], Value]) -> tuple[Value, str]:
    shifted, by = expressions.in_order(
        out, node.operands, lambda n: distance(out, node.operands[1]) if n else first()
    )
    return shifted, by.code


def _codes(out: Emitter, nodes: tuple[ir.Expr, ...], type_: Type) -> list[str]:
    values = expressions.in_order(out, nodes, lambda n: expressions.value(out, nodes[n], type_))
    return [each.code for each in values]


def _comparison(out: Emitter, name: str, *operands: ir.Expr) -> Value:
    relation = _RELATIONS[name]
    common = join(operands[0].type, operands[1].type)
    left, right = _codes(out, operands, common)
    if width := layout.width(common):
        cast = f"(i{width})" if layout.is_signed(common) else ""
        return Value(f"({cast}{left} {relation} {cast}{right})", BOOLEAN)
    if not isinstance(common, Int):
        kind = "real" if common == REAL else "string"
        return Value(f"(asl_{kind}_compare({left}, {right}) {relation} 0)", BOOLEAN)
    if relation in ("==", "!=") and any(layout.SMALL.covers(ir.bounds(each)) for each in operands):
        return Value(f"({left} {relation} {right})", BOOLEAN)
    return Value(f"word_{name}({left}, {right})", BOOLEAN)


def _on_reals(out: Emitter, node: ir.Op) -> Value:
    if node.name == "real":
        result = out.temporary(REAL)
        out.store(f"{result.code}.f0", expressions.value(out, node.operands[0], INTEGER))
        out.line(f"{result.code}.f1 = {out.unit.integer(1)};")
        return result
    values = expressions.in_order(out, node.operands)
    codes = [
        each.code if each.type == REAL else converted(out, each, INTEGER).code for each in values
    ]
    if node.name == "size":
        return Value(f"real_size({codes[0]})", _U64)
    if node.name == "floor":
        return out.temporary(INTEGER, f"word_div({codes[0]}.f0, {codes[0]}.f1)")
    return out.temporary(REAL, f"asl_real_{node.name}({', '.join(codes)})")


def _string(out: Emitter, node: ir.Op) -> Value:
    if node.name == "join":
        parts = _codes(out, node.operands, STRING)
        return out.temporary(STRING, f"asl_join({len(parts)}, (Word[]){{{', '.join(parts)}}})")
    type_ = node.operands[0].type
    if node.name == "bits_text":
        bits, width = _with_distance(
            out, node, lambda: expressions.value(out, node.operands[0], INTEGER)
        )
        return out.temporary(STRING, f"asl_bits_text({bits.code}, {width})")
    code = expressions.value(
        out, node.operands[0], INTEGER if isinstance(type_, Int) else None
    ).code
    if type_ == BOOLEAN or isinstance(type_, Enum):
        labels = type_.labels if isinstance(type_, Enum) else ("FALSE", "TRUE")
        return Value(f"(*{out.unit.labels(labels)}[{code}])", STRING)
    return out.temporary(STRING, f"asl_{'real_' if type_ == REAL else ''}text({code})")


def _aggregate(out: Emitter, node: ir.Op) -> Value:
    type_, operands = node.type, node.operands
    if isinstance(type_, Record):
        fields = type_.fields
        values = expressions.in_order(
            out, operands, lambda n: expressions.value(out, operands[n], fields[n])
        )
        result = out.temporary(type_)
        for position, field in enumerate(values):
            out.store(f"{result.code}.f{position}", field)
        return result
    assert isinstance(type_, Array) and node.name == "filled"
    element = out.pinned(expressions.value(out, operands[0], type_.element))
    length, described = distance(out, operands[1]).code, out.unit.pattern(type_.element)
    return out.temporary(type_, f"asl_filled(&{element.code}, {length}, {described})")


def _negated(value: ir.Expr) -> ir.Expr:
    return _op("sub", ir.Const(REAL, Fraction(0)) if value.type == REAL else 0, value)


def _chosen(relation: str) -> Callable[[ir.Expr, ir.Expr], ir.Expr]:
    return lambda a, b: _BUILD.conditional(_op(relation, a, b), a, b)


_BUILD = Builder()
_op = _BUILD.op
_DERIVED: dict[str, Callable[..., ir.Expr]] = {
    "min": _chosen("le"),
    "max": _chosen("ge"),
    "abs": lambda x: _BUILD.let(_chosen("ge"), x, _negated(x)),
    "ceil": lambda x: _negated(_op("floor", _negated(x))),
    "within": lambda x, low, high: _op("and", _op("ge", x, low), _op("le", x, high)),
    "among": lambda x, *each: reduce(partial(_op, "or"), [_op("eq", x, one) for one in each]),
}
"""Primitives in terms of others."""
