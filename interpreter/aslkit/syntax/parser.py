"""Runs the grammar's tables over tokens, building AST nodes as it goes.

Lark's own driver knows where tokens are but not where rules are; this one gives every node its
span, relative to its declaration, and is about three times as fast.
"""

from __future__ import annotations

from collections.abc import Iterator
from operator import itemgetter
from typing import Any

import attrs

from aslkit import limits
from aslkit.cache import Cache
from aslkit.diagnostics import Code
from aslkit.fault import Fault
from aslkit.syntax import ast
from aslkit.syntax.builder import Builder, References
from aslkit.syntax.expected import can_follow, unexpected_token
from aslkit.syntax.lexer import END, Token, tokens
from aslkit.syntax.tables import STARTS, load_tables

State = dict[str, Any]
"""A row of the table with its numbers resolved: each value is a `State` or a reduction."""

_first_states: dict[str, State] = {}
_STATEMENT = ("<statement>",)


@attrs.frozen
class Parsed:
    """A declaration, where it is in the text, and the names that it refers to."""

    declaration: ast.Declaration
    start: int
    end: int
    references: References
    header_references: References
    """Those of a subprogram's signature; for any other declaration, all of them."""


class StatementFault(Fault):
    """A syntax error in a block, with the offset at which the innermost statement starts."""

    def __init__(self, fault: Fault, statement: int) -> None:
        super().__init__(fault.code, fault.span, fault.message, *fault.notes)
        self.statement = statement


class Parser:
    """Its methods raise `Fault` with a span in the text that they were given."""

    def __init__(self, cache: Cache, *, eac1: bool = False) -> None:
        self._eac1 = eac1
        if not _first_states:
            _first_states.update(_link_tables(cache))

    def declarations(self, text: str, start: int = 0, end: int | None = None) -> Iterator[Parsed]:
        return self.parse(tokens(text, start, len(text) if end is None else end))

    def parse(self, stream: Iterator[Token]) -> Iterator[Parsed]:
        for first in stream:
            if first[0] == END:
                return
            builder, origin = Builder(eac1=self._eac1), first[2]
            node: ast.Declaration = _parse("declaration", first, stream, builder, origin)
            header = builder.header_references or builder.references
            yield Parsed(node, origin, origin + node.span[1], builder.references, header)

    def signatures(self, header: str) -> tuple[ast.Signature, ...]:
        """Parse a subprogram's text up to its `begin`. An accessor gives a getter and a setter."""
        parsed = self._whole("header", header)
        return parsed if isinstance(parsed, tuple) else (parsed,)

    def block(self, text: str) -> ast.Block:
        statements: ast.Block = self._whole("block", text)
        return statements

    def expression(self, text: str) -> ast.Expr:
        expression: ast.Expr = self._whole("expr", text)
        return expression

    def _whole(self, goal: str, text: str) -> Any:
        stream = tokens(text, 0, len(text))
        return _parse(goal, next(stream), stream, Builder(eac1=self._eac1), 0)


def _parse(goal: str, token: Token, stream: Iterator[Token], builder: Builder, origin: int) -> Any:
    state = _first_states[goal]
    accepting = state[f"<{goal}>"]
    stops_itself = goal == "declaration"
    states, starts = [state], [0]
    values: list[Any] = [None]
    end = 0
    try:
        while True:
            kind, text, first, last = token
            while type(action := state.get(kind)) is tuple:
                symbol, length, build, pick = action
                if build is not None:
                    try:
                        values[-length] = build(builder, (starts[-length], end), *pick(values))
                    except Fault as fault:
                        fault.span = (origin + fault.span[0], origin + fault.span[1])
                        raise
                elif length > 1:
                    (values[-length],) = pick(values)
                if length > 1:
                    del states[1 - length :], values[1 - length :], starts[1 - length :]
                state = states[-1] = states[-2][symbol]
            if action is None:
                if kind == END and state is accepting:
                    return values[-1]
                raise unexpected_token(states, accepting, token, values[-1], origin + end)
            state = action
            states.append(state)
            values.append(text)
            starts.append(first - origin)
            end = last - origin
            if len(states) > limits.NESTING:
                message = f"nested more deeply than aslkit's limit of {limits.NESTING:,} symbols"
                raise Fault(Code.BE_LIM, (first, last), message)
            # A declaration is over at the first `;` after which the input could end.
            may_end = (
                kind == ";" and stops_itself and state.get(END, _STATEMENT)[0] != "<statement>"
            )
            is_over = may_end and can_follow(states, accepting, END)
            token = (END, "", last, last) if is_over else next(stream)
    except Fault as fault:
        start = _innermost_statement(states, [*starts, end])
        raise fault if start is None else StatementFault(fault, origin + start) from None


def _innermost_statement(states: list[State], starts: list[int]) -> int | None:
    for depth in reversed(range(len(states))):
        is_past_block = (
            depth + 1 < len(states) and states[depth].get("<block>") is states[depth + 1]
        )
        if "<statement>" in states[depth] and not is_past_block:
            return starts[depth + 1]
    return None


def _link_tables(cache: Cache) -> dict[str, State]:
    rows, productions, first_states = load_tables(cache)
    states: list[State] = [{} for _ in rows]
    reductions = [
        (symbol, length, method and getattr(Builder, method), _picker(arguments))
        for symbol, length, method, arguments in productions
    ]
    for state, row in zip(states, rows, strict=True):
        for symbol, action in row.items():
            state[symbol] = states[action] if action >= 0 else reductions[~action]
    return {start: states[first_states[start]] for start in STARTS}


def _picker(positions: tuple[int, ...]) -> itemgetter[Any]:
    """Like `itemgetter`, but its result is a sequence even for one position or none."""
    if len(positions) > 1:
        return itemgetter(*positions)
    return itemgetter(slice(positions[0], positions[0] + 1 or None) if positions else slice(0))
