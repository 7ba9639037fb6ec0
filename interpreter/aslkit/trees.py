"""How the nodes of every tree are declared."""

from typing import TYPE_CHECKING, Any

import attrs

__all__ = ["tree_node"]

# mypy forbids changing a node. Forbidding it at run time too would double the cost of making one.
if TYPE_CHECKING:
    from attrs import frozen as tree_node
else:

    def tree_node(cls: type | None = None, *, eq: bool = True) -> Any:
        return attrs.define(cls, eq=eq, unsafe_hash=eq or None)
