"""Value semantics for lists, without counting references.

Copying an aggregate copies only a reference. Each variable whose parts are written keeps a record
of the lists that it alone can reach, and changes only those in place. Any other list it copies
first, and records the copy. A `Copy` or a snapshot empties the record. So both are free, and a
loop that fills an array copies each of its lists once.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

Owned = dict[int, list[Any]]
"""By `id`. Holding each list keeps its `id` from being used again."""

_MOST_OWNED = 1 << 14
"""Lists that were since replaced stay in the record, so it must not grow for ever."""


def own(root: list[Any], path: Sequence[int], owned: Owned) -> tuple[list[Any], list[Any]]:
    """The root and the list at the end of the path, with every list on the way owned."""
    if len(owned) > _MOST_OWNED:
        owned.clear()
    if id(root) not in owned:
        root = root.copy()
        owned[id(root)] = root
    node = root
    for key in path:
        child = node[key]
        if id(child) not in owned:
            child = node[key] = child.copy()
            owned[id(child)] = child
        node = child
    return root, node
