"""Assignment, with value semantics.

Copying an aggregate copies only a reference. A write walks from the variable to the element, and
copies each list on the way that something else also refers to, which CPython's reference counts
tell exactly. So a snapshot is free, and a loop that fills an array copies it at most once.
"""

from __future__ import annotations

import sys

from aslkit.check import typed
from aslkit.check.types import is_singular
from aslkit.compile import operators, probes, reads, subscripts
from aslkit.compile.emitter import Emitter, number

# From 3.14 on, CPython does not count every reference from a local variable.
_COUNTS_ARE_EXACT = sys.implementation.name == "cpython" and sys.version_info < (3, 14)
_UNSHARED = 2
"""Its one holder, and the argument of `getrefcount`."""


def assign(out: Emitter, node: typed.Assign) -> None:
    # The subject of a `case` is held in a temporary, whose name starts with a digit.
    out.in_condition = isinstance(node.target, typed.Variable) and node.target.name[0].isdigit()
    value = reads.read(out, node.value)
    out.in_condition = False
    store(out, node.target, value, node.has_impure_target)
    probes.wrote(out, node.target)


def store(out: Emitter, target: typed.Expr, value: str, is_impure: bool = False) -> None:
    match target:
        case typed.Variable():
            out.line(f"{out.assigned(target)} = {value}")
        case typed.Discard():
            out.line(value)
        case typed.Tuple(items=items):
            _store_items(out, items, value, is_impure)
        case typed.Field() | typed.Index() if not is_impure and _is_direct(out, target):
            _store_along_path(out, target, out.hold(value))
        case typed.Field() | typed.Index() | typed.Fields() | typed.Slicing():
            # SemanticsRule.LESetArray and its kin: read the container, change it, assign that.
            value = out.hold(value)
            store(out, target.base, _changed(out, target, value), is_impure)
        case _:
            raise AssertionError(target)


def _store_items(out: Emitter, items: tuple[typed.Expr, ...], value: str, is_impure: bool) -> None:
    if all(isinstance(item, typed.Variable | typed.Discard) for item in items):
        names = [out.assigned(item) if isinstance(item, typed.Variable) else "_" for item in items]
        out.line(f"{', '.join(names)} = {value}")
        return
    names = [out.temporary() for _ in items]
    out.line(f"{', '.join(names)} = {value}")
    for item, name in zip(items, names, strict=True):
        store(out, item, name, is_impure)


def _is_direct(out: Emitter, target: typed.Expr) -> bool:
    """Whether every subscript on the way to the target can be written out."""
    while isinstance(target, typed.Field | typed.Index):
        if isinstance(target, typed.Index) and subscripts.known_length(out, target) is None:
            return False
        target = target.base
    return out.options.optimise


def _path(out: Emitter, target: typed.Expr) -> tuple[typed.Variable, list[str]]:
    if isinstance(target, typed.Variable):
        return target, []
    assert isinstance(target, typed.Field | typed.Index)
    root, keys = _path(out, target.base)
    if isinstance(target, typed.Field):
        return root, [*keys, str(target.position)]
    length = subscripts.known_length(out, target)
    assert length is not None
    index = out.hold(subscripts.checked_index(out, target, length))
    return root, [*keys, *subscripts.keys(length, index, index)]


def _store_along_path(out: Emitter, target: typed.Expr, value: str) -> None:
    root, keys = _path(out, target)
    name = out.assigned(root)
    if out.in_parts or not _COUNTS_ARE_EXACT:
        # A subprogram this long is better served by short code than by fast code.
        out.line(f"{name} = replaced({name}, ({', '.join(keys)},), {value})")
    elif root.is_global:
        # State is often rewritten with what it holds. Skipping that keeps it shared with snapshots.
        current = name + "".join([f"[{key}]" for key in keys])
        by_value = is_singular(target.type) and not out.options.tracks_definedness
        with out.block(f"if {current} {'!=' if by_value else 'is not'} {value}"):
            _write_in_place(out, name, keys, value)
    else:
        _write_in_place(out, name, keys, value)


def _write_in_place(out: Emitter, holder: str, keys: list[str], value: str) -> None:
    def unshare(place: str) -> None:
        out.line(f"if getrefcount({place}) > {_UNSHARED}: {place} = {place}.copy()")

    unshare(holder)
    for key in keys[:-1]:
        # One name for every level, so that no earlier write still holds the list being counted.
        out.line(f"node = {holder}")
        holder = f"node[{key}]"
        unshare(holder)
    out.line(f"{holder}[{keys[-1]}] = {value}")


def _changed(
    out: Emitter, target: typed.Field | typed.Index | typed.Fields | typed.Slicing, value: str
) -> str:
    """The target's container, with `value` in the target's place."""
    container, at = reads.read(out, target.base), out.at(target.span)
    match target:
        case typed.Field():
            return f"replaced({container}, ({target.position},), {value})"
        case typed.Index():
            index = subscripts.position(out, target.index)
            return f"with_element({container}, {index}, {value}, {at})"
        case typed.Fields():
            container, low = out.hold(container), 0
            # A field that is named twice keeps its less significant share.
            shares: dict[int, str] = {}
            for position, width in zip(target.positions[::-1], target.widths[::-1], strict=True):
                assert isinstance(width, int)
                shares.setdefault(position, f"{value} >> {low} & {operators.mask(out, width)}")
                low += width
            for position, share in shares.items():
                container = out.hold(f"replaced({container}, ({position},), {share})")
            return container
        case typed.Slicing():
            return _with_slices(out, target, out.hold(container), value)


def _with_slices(out: Emitter, target: typed.Slicing, vector: str, value: str) -> str:
    first, *others = target.slices
    low = None if others else subscripts.checked_position(out, target, first)
    if low is None:
        ranges = [
            f"({subscripts.position(out, s.low)}, {reads.size(out, s.length)})"
            for s in target.slices
        ]
        width = subscripts.container_width(out, target)
        return f"deposit({vector}, ({', '.join(ranges)},), {width}, {value}, {out.at(target.span)})"
    low, mask = out.hold(low), operators.mask(out, first.length)
    position, ones = number(low), number(mask)
    if position is not None and ones is not None and position <= operators.WIDEST_CONSTANT:
        return f"({vector} & {~(ones << position):#x} | {value} << {low})"
    if out.options.tracks_definedness:
        return f"({vector} & ~({mask} << {low}) | {value} << {low})"
    if ones == 1 and number(value) == 1:
        return f"({vector} | 1 << {low})"
    return f"({vector} ^ (({vector} >> {low} ^ {value}) & {mask}) << {low})"
