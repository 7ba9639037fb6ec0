"""How a block can end: TypingRule.ApproxStmt. Any statement may also fail or throw."""

from __future__ import annotations

from enum import Flag, auto

from aslkit.check import typed

_SIMPLE = (typed.Assign, typed.Assert, typed.Print)


class Ending(Flag):
    NEVER = 0
    CONTINUES = auto()
    RETURNS = auto()


def endings(block: typed.Block) -> Ending:
    earlier = Ending.NEVER
    for statement in block:
        if isinstance(statement, _SIMPLE) or (own := _statement(statement)) is Ending.CONTINUES:
            continue
        if own in (Ending.NEVER, Ending.RETURNS):
            return earlier | own
        earlier = Ending.RETURNS
    return earlier | Ending.CONTINUES


def _statement(node: typed.Statement) -> Ending:
    match node:
        case typed.Invoke():
            return Ending.NEVER if node.call.callee.qualifier == "noreturn" else Ending.CONTINUES
        case typed.Return():
            return Ending.RETURNS
        case typed.If():
            return _any_of([node.otherwise, *[arm.body for arm in node.arms]])
        case typed.While() | typed.For():
            return endings(node.body) | Ending.CONTINUES
        case typed.Repeat():
            return endings(node.body)
        case typed.Try():
            return _any_of([node.body, *[catcher.body for catcher in node.catchers]])
        case _:
            return Ending.NEVER


def _any_of(blocks: list[typed.Block]) -> Ending:
    result = Ending.NEVER
    for block in blocks:
        result |= endings(block)
    return result
