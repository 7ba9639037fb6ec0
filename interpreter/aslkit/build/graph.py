"""Strongly connected components, by Tarjan's algorithm."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

Node = TypeVar("Node", bound=Hashable)


def components(
    roots: Iterable[Node], successors: Callable[[Node], Iterable[Node]]
) -> list[list[Node]]:
    """Each comes after those that it reaches. The order of the roots settles the rest."""
    found: list[list[Node]] = []
    stack: list[Node] = []
    positions: dict[Node, float] = {}
    """A node's place on the stack, or infinity once its component is complete."""

    def visit(node: Node, again: Callable[..., float]) -> float:
        """A closure that named itself would be a cycle, and keep the caller's data alive."""
        own = positions[node] = len(stack)
        stack.append(node)
        lowest: float = own
        for successor in successors(node):
            reached = positions[successor] if successor in positions else again(successor, again)
            lowest = min(lowest, reached)
        if lowest == own:
            found.append(stack[own:])
            positions.update(dict.fromkeys(stack[own:], float("inf")))
            del stack[own:]
        return lowest

    for root in roots:
        if root not in positions:
            visit(root, visit)
    return found
