"""Collects lines of Python, and keeps them within what CPython can compile.

CPython limits how deeply blocks and expressions nest, and needs memory out of proportion for a
very long function. A function that comes near those limits is emitted again *in parts*: its
locals move to a dictionary, `frame`, and pieces of it become functions that take that dictionary.
"""

from __future__ import annotations

from array import array
from collections.abc import Iterator, Set
from contextlib import contextmanager

import attrs

from aslkit.fault import Span
from aslkit.ir import nodes as ir

DEEPEST_BLOCK = 60
DEEPEST_LOOP = 15
DEEPEST_EXPRESSION = 60
LONGEST_FUNCTION = 6000
LONGEST_PART = 1000


class NeedsPartsError(Exception):
    """The function does not fit in one of Python's."""


@attrs.define
class Piece:
    """Python source that is compiled on its own, with the ASL span of each of its lines."""

    lines: list[str] = attrs.Factory(list)
    spans: array[int] = attrs.Factory(lambda: array("I"))
    indentation: int = 0
    loops: int = 0


@attrs.define
class Emitter:
    symbol: str
    span: Span
    in_parts: bool
    keeps_marks: bool
    writes_in_place: bool
    owners: Set[str]
    """The locals whose parts are written in place: see `ownership`."""
    is_long: bool = False
    pieces: list[Piece] = attrs.Factory(lambda: [Piece()])
    piece: Piece = attrs.Factory(lambda self: self.pieces[0], takes_self=True)
    tables: list[str] = attrs.Factory(list)
    assigned_globals: set[str] = attrs.Factory(set)
    bound: dict[ir.Local, str] = attrs.Factory(dict)
    """The variables of the enclosing `Let`s."""
    depth: int = 0
    """Of the expression being emitted."""
    latest_store: tuple[str, object] | None = None
    """How it fetched `node`, and the position after it, at which that still holds."""

    # ---- Lines ----

    def line(self, text: str) -> None:
        piece = self.piece
        piece.lines.append(" " * piece.indentation + text)
        piece.spans.extend(self.span)

    @property
    def position(self) -> object:
        return id(self.piece), len(self.piece.lines), self.piece.indentation

    def begin_statement(self, span: Span) -> None:
        self.span = span
        if len(self.piece.lines) > LONGEST_FUNCTION and not self.in_parts:
            raise NeedsPartsError

    @contextmanager
    def block(self, header: str, *, loops: int = 0) -> Iterator[None]:
        """`loops` is how many of CPython's twenty nested loop and `try` blocks it takes."""
        piece, span = self.piece, self.span
        self.line(f"{header}:")
        piece.indentation += 1
        piece.loops += loops
        length = len(piece.lines)
        yield
        self.span = span
        if len(piece.lines) == length:
            self.line("pass")
        piece.indentation -= 1
        piece.loops -= loops

    # ---- Parts ----

    @property
    def is_too_deep(self) -> bool:
        return self.piece.indentation > DEEPEST_BLOCK or self.piece.loops > DEEPEST_LOOP

    @property
    def is_in_part(self) -> bool:
        return self.piece is not self.pieces[0]

    @contextmanager
    def part(self) -> Iterator[str]:
        """What is emitted meanwhile goes to a new function. Yields the call of that function."""
        if not self.in_parts:
            raise NeedsPartsError
        outer, depth = self.piece, self.depth
        call = f"{self.symbol}_part{len(self.pieces)}({', '.join(['frame', *self.bound.values()])})"
        self.piece, self.depth = Piece(), 0
        self.pieces.append(self.piece)
        with self.function(call):
            yield call
        self.piece, self.depth = outer, depth

    @contextmanager
    def function(self, header: str) -> Iterator[None]:
        outer, self.assigned_globals = self.assigned_globals, set()
        with self.block(f"def {header}"):
            position = len(self.piece.lines)
            self.line("pass")
            yield
        if self.assigned_globals:
            self.piece.lines[position] = f" global {', '.join(sorted(self.assigned_globals))}"
        elif len(self.piece.lines) > position + 1:
            self.piece.lines[position] = ""
        self.assigned_globals = outer

    # ---- Names ----

    def variable(self, node: ir.Local | ir.Global) -> str:
        if isinstance(node, ir.Global):
            return f"g_{node.name}"
        if node in self.bound:
            return self.bound[node]
        return f"frame['v_{node.name}']" if self.in_parts else f"v_{node.name}"

    def assigned(self, node: ir.Local | ir.Global) -> str:
        name = self.variable(node)
        if isinstance(node, ir.Global):
            self.assigned_globals.add(name)
        return name

    def block_variable(self, role: str) -> str:
        """Valid throughout the blocks of the current statement."""
        return f"{role}{self.piece.indentation}"

    def table(self, text: str) -> str:
        """A name for a value that is built once, when the function is loaded."""
        name = f"{self.symbol}_table{len(self.tables)}"
        self.tables.append(f"{name} = {text}")
        return name
