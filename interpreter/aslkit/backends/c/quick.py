"""Says which functions also get a quick version, which their callers try first.

Most of a specification's integers have no bounds but are small, and most of its checks hold. A
quick version covers only that case, so it counts no references and notes no places. Where it meets
a big integer, a failure, an exception or a loop, it gives up, and the whole function runs instead.
Nothing can tell that it ran, so it must neither write a global nor ask for a service.
"""

from __future__ import annotations

from collections.abc import Callable
from math import inf
from typing import Any

from aslkit.backends.c import layout
from aslkit.ir import nodes as ir
from aslkit.ir.types import REAL, STRING, Array, Int, Record, Type


def size(function: ir.Function, size_of: Callable[[ir.Call], float]) -> float:
    """Of its quick version with all that that calls, in nodes. Infinite if it cannot have one."""
    total = 0.0
    for node in ir.walk((function.parameters, function.body), _unless_failing):
        if not _is_allowed(node):
            return inf
        total += size_of(node) if isinstance(node, ir.Call) else 1
    return total


def _is_allowed(node: object) -> bool:
    match node:
        case ir.Fail() | ir.Global() | ir.Field() | ir.Element():
            return True  # What a place holds is looked at when it is read.
        case ir.Service() | ir.Try() | ir.Finally():
            return False
        case ir.Assign():
            return isinstance(ir.root(node.target), ir.Local)
        case ir.Op(name="pow" | "insert") if not layout.width(node.type):
            return False
        case ir.Const(value=int(known)) if not layout.width(node.type):
            return layout.SMALL.covers(Int(known, known))
    return not isinstance(node, ir.Typed) or _is_numeric(node.type)


def _unless_failing(node: Any) -> dict[str, Any]:
    parts = {} if isinstance(node, ir.Fail | ir.Throw) else ir.parts(node)
    return {name: part for name, part in parts.items() if name not in ("failure", "witnesses")}


def _is_numeric(type_: Type) -> bool:
    if isinstance(type_, Record):
        return all(map(_is_numeric, type_.fields))
    return not isinstance(type_, Array) and type_ not in (REAL, STRING)
