"""Reading elements of arrays and slices of bitvectors, with their range checks."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from aslkit import limits
from aslkit.check import typed
from aslkit.check.types import ArrayType, BitsType
from aslkit.compile import operators, probes, reads
from aslkit.compile.emitter import Emitter, Known, number
from aslkit.runtime import arrays


def element(out: Emitter, node: typed.Index) -> str:
    base = reads.read(out, node.base)
    length = known_length(out, node)
    if length is None:
        return f"element_at({base}, {position(out, node.index)}, {out.at(node.span)})"
    index = checked_index(out, node, length)
    first, again = out.once(index) if arrays.shape(length)[0] else (index, index)
    return base + "".join([f"[{key}]" for key in keys(length, first, again)])


def position(out: Emitter, node: typed.Expr) -> str:
    return probes.used(out, node, reads.read(out, node), "index")


def known_length(out: Emitter, node: typed.Index) -> int | None:
    array = node.base.type.underlying
    assert isinstance(array, ArrayType)
    length = number(reads.size(out, array.length))
    return length if length is not None and length >= 0 and out.options.optimise else None


def checked_index(out: Emitter, node: typed.Index, length: int) -> str:
    def failure(index: str) -> str:
        return f"bad_index({index}, {length}, {out.at(node.span)})"

    return _within(out, node.index, length - 1, failure)


def keys(length: int, first: str, again: str) -> list[str]:
    """`runtime.arrays.keys` as text. `first` evaluates the index and `again` repeats it."""
    depth, step = arrays.shape(length)
    if (index := number(first)) is not None:
        return [str(key) for key in arrays.keys(length, index)]
    if depth == 0:
        return [first]
    mask = (1 << step) - 1
    middle = [f"{again} >> {level * step} & {mask}" for level in range(depth - 1, 0, -1)]
    return [f"{first} >> {depth * step}", *middle, f"{again} & {mask}"]


def slicing(out: Emitter, node: typed.Slicing) -> str:
    base = reads.read(out, node.base)
    if len(node.slices) == 1:
        return _slice(out, node, base, node.slices[0])
    first, again = out.once(base)
    parts = [_slice(out, node, again if n else first, item) for n, item in enumerate(node.slices)]
    return concatenation(parts, [reads.size(out, item.length) for item in node.slices])


def concatenation(parts: Sequence[str], widths: Sequence[str]) -> str:
    """Halving keeps the parentheses shallow."""
    if len(parts) == 1:
        return parts[0]
    half = len(parts) // 2
    high, low = (
        concatenation(parts[:half], widths[:half]),
        concatenation(parts[half:], widths[half:]),
    )
    known = [width for width in map(number, widths[half:]) if width is not None]
    distance = sum(known) if len(known) == len(widths[half:]) else " + ".join(widths[half:])
    return f"({high} << {distance} | {low})"


def container_width(out: Emitter, node: typed.Slicing) -> str:
    vector = node.base.type.underlying
    return reads.size(out, vector.width) if isinstance(vector, BitsType) else "None"


def checked_position(out: Emitter, node: typed.Slicing, item: typed.Slice) -> str | None:
    """The slice's lowest position, if its length and its container's are known."""
    length, width = number(reads.size(out, item.length)), container_width(out, node)
    room = float("inf") if width == "None" else number(width)
    if length is None or room is None or not 0 < length <= limits.BIT_WIDTH:
        return None
    if not out.options.optimise:
        return None

    def failure(low: str) -> str:
        return f"bad_slice({low}, {length}, {width}, {out.at(node.span)})"

    return _within(out, item.low, room - length, failure)


def _slice(out: Emitter, node: typed.Slicing, base: str, item: typed.Slice) -> str:
    low, length = checked_position(out, node, item), reads.size(out, item.length)
    width = container_width(out, node)
    if low is None:
        low = position(out, item.low)
        return f"extract({base}, {low}, {length}, {width}, {out.at(node.span)})"
    mask = operators.mask_of(length)
    value, start, ones = number(base), number(low), number(mask)
    if value is not None and start is not None and ones is not None:
        return Known(value >> start & ones)
    shifted = base if start == 0 else f"({base} >> {low})"
    reaches_top = start is not None and number(width) == start + (number(length) or 0)
    return shifted if reaches_top else f"({shifted} & {mask})"


def _within(out: Emitter, node: typed.Expr, last: float, failure: Callable[[str], str]) -> str:
    """The value of `node`, which fails unless it lies from zero to `last`."""
    code = position(out, node)
    low, high = reads.bounds(out, node, code)
    if low >= 0 and high <= last:
        return code
    first, again = out.once(code)
    test = f"{'' if low >= 0 else '0 <= '}{first}{'' if high <= last else f' <= {last}'}"
    return f"({again} if {test} else {failure(again)})"
