"""Reading slices of bitvectors and integers, and joining bitvectors."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from math import inf

from aslkit import limits
from aslkit.check import typed
from aslkit.check.types import BitsType
from aslkit.ir import nodes as ir
from aslkit.ir.types import Int
from aslkit.lower import expressions, types
from aslkit.lower.context import Lowering, fail
from aslkit.passes.folding import WIDEST_CONSTANT


def slicing(out: Lowering, node: typed.Slicing) -> ir.Expr:
    def sliced(base: ir.Expr) -> ir.Expr:
        parts, lengths = [], []
        for item in node.slices:
            low, length = expressions.position(out, item.low), types.size(out, item.length)
            lengths.append(out.narrow(length, types.WIDTH))
            shifted = out.op("shr", base, checked_low(out, node, low, length))
            parts.append(truncated(out, shifted, lengths[-1]))
        return concatenation(out, parts, lengths)

    base = expressions.borrow(out, node.base)
    return sliced(base) if len(node.slices) == 1 else out.let(sliced, base)


def checked_low(out: Lowering, node: typed.Slicing, low: ir.Expr, length: ir.Expr) -> ir.Expr:
    """A slice's lowest position, which fails unless the whole slice exists."""
    is_vector = isinstance(node.base.type.underlying, BitsType)
    width = types.width(out, node.base.type) if is_vector else None

    def checked(low: ir.Expr, length: ir.Expr) -> ir.Expr:
        # As in ASLRef, even a slice without bits must start inside the bitvector.
        last = width and out.op("sub", width, out.op("max", length, 1))
        has_length = out.within(length, 0, None if width else limits.BIT_WIDTH)
        inside = out.narrow(low, Int(0, max(ir.bounds(last).high, 0) if last else inf))
        failure = fail("bad_slice", low, length, width, out.at(node.span))
        return out.check(out.both(has_length, out.within(low, 0, last)), inside, failure)

    return out.let(checked, low, length)


def mask(out: Lowering, width: ir.Expr) -> ir.Expr:
    if (known := ir.number(width)) is not None and 0 <= known <= WIDEST_CONSTANT:
        return ir.integer((1 << known) - 1)
    return out.op("sub", out.op("shl", 1, width), 1)


def truncated(out: Lowering, value: ir.Expr, width: ir.Expr) -> ir.Expr:
    return out.op("and", value, mask(out, width))


def concatenation(out: Lowering, parts: Sequence[ir.Expr], widths: Sequence[ir.Expr]) -> ir.Expr:
    """Halving keeps the tree shallow."""
    half = len(parts) // 2
    if not half:
        return parts[0]
    high = concatenation(out, parts[:half], widths[:half])
    low = concatenation(out, parts[half:], widths[half:])
    distance = reduce(lambda total, width: out.op("add", total, width), widths[half:])
    return above(out, high, distance, low)


def above(out: Lowering, high: ir.Expr, distance: ir.Expr, low: ir.Expr) -> ir.Expr:
    """No bits overlap, so `xor` will do. Unlike `or`, it has no marks to hide."""
    return out.op("xor" if out.keeps_marks else "or", out.op("shl", high, distance), low)
