"""Globals, fields and elements as C: where they lie, for reading or for writing."""

from __future__ import annotations

from collections.abc import Sequence

from aslkit.backends.c import expressions, layout, operations
from aslkit.backends.c.emitter import Emitter, Value
from aslkit.ir import nodes as ir
from aslkit.ir.types import Array, Type
from aslkit.values.arrays import index_bits, shape

_FEWEST_PAGED_LEVELS = 3


def read(out: Emitter, node: ir.Expr) -> Value:
    if chain := _paged_chain(out, node):
        return _paged(out, chain, is_written=False)
    match node:
        case ir.Global():
            if _page_depth(out, node.type):
                out.line(f"forget_pages(&{out.unit.pages(node)});")
            return Value(out.unit.variable(node), node.type)
        case ir.Field():
            return Value(f"{read(out, node.base).code}.f{node.position}", node.type)
        case ir.Element():
            array, index = expressions.in_order(
                out,
                [node.base, node.index],
                lambda n: operations.distance(out, node.index) if n else read(out, node.base),
            )
            address = f"element({array.code}, {_path(node, array.code, index.code)})"
            return Value(f"(*(const {out.unit.c_type(node.type)} *){address})", node.type)
        case _:
            return expressions.value(out, node)


def place(out: Emitter, node: ir.Expr) -> Value:
    """For writing to. Its indices must be free to repeat."""
    if chain := _paged_chain(out, node):
        return _paged(out, chain, is_written=True)
    match node:
        case ir.Field():
            return Value(f"{place(out, node.base).code}.f{node.position}", node.type)
        case ir.Element():
            array = place(out, node.base).code
            path = _path(node, array, operations.distance(out, node.index).code)
            return _at(out, node.type, f"writable_element(&{array}, {path})")
        case _:
            return read(out, node)


def _at(out: Emitter, type_: Type, address: str) -> Value:
    name = out.fresh("element")
    out.line(f"{out.unit.c_type(type_)} *{name} = {address};")
    return Value(f"(*{name})", type_)


def _path(node: ir.Element, array: str, index: str) -> str:
    """The arguments that lead from an array to an element."""
    assert isinstance(node.base.type, Array)
    length = node.base.type.length
    unknown = f"AS(Node, {array})->depth", f"AS(Node, {array})->step"
    depth, step = unknown if length is None else shape(length)
    return f"{index}, {depth}, {step}, {8 * len(layout.pattern(node.type))}"


# ---- Pages: see `Pages` in asl.h ----


def _page_depth(out: Emitter, type_: Type) -> int:
    """How many indices lead to an element, if a global of this type has pages. Otherwise zero."""
    lengths = _lengths(type_)
    is_deep = sum(shape(each)[0] + 1 for each in lengths) >= _FEWEST_PAGED_LEVELS
    return len(lengths) * (out.unit.is_whole and is_deep and sum(map(index_bits, lengths)) <= 64)


def _paged_chain(out: Emitter, node: ir.Expr) -> Sequence[ir.Element]:
    """From the global to the element, if no index can change what the others lead to."""
    chain: list[ir.Element] = []
    while isinstance(node, ir.Element):
        chain.insert(0, node)
        node = node.base
    is_whole = chain and isinstance(node, ir.Global) and len(chain) == _page_depth(out, node.type)
    return chain if is_whole and ir.effect(chain[-1]) < ir.Effect.WRITES else ()


def _paged(out: Emitter, chain: Sequence[ir.Element], *, is_written: bool) -> Value:
    root, type_, position = chain[0].base, chain[-1].type, "(u64)0"
    assert isinstance(root, ir.Global)
    lengths = _lengths(root.type)
    for node, length in zip(chain, lengths, strict=True):
        index = operations.distance(out, node.index).code
        position = f"({position} << {index_bits(length)} | {index})"
    storage = f"&{out.unit.pages(root)}, &{out.unit.variable(root)}"
    step, size = shape(lengths[-1])[1], 8 * len(layout.pattern(type_))
    path = f"{position}, {sum(map(index_bits, lengths))}, {step}, {size}"
    return _at(out, type_, f"paged_element({storage}, {path}, {int(is_written)})")


def _lengths(type_: Type) -> list[int]:
    """Of an array, and of the arrays that are its elements, as far as they are known."""
    return (
        [type_.length, *_lengths(type_.element)]
        if isinstance(type_, Array) and type_.length
        else []
    )
