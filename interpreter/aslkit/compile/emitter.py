"""Collects lines of Python, and keeps them within what CPython can compile.

CPython limits how deeply blocks and expressions nest, and needs memory out of proportion for a
very long function. A subprogram that comes near those limits is compiled again *in parts*: its
locals move to a dictionary, `frame`, and pieces of it become functions that take that dictionary.
"""

from __future__ import annotations

from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction
from typing import Self

import attrs

from aslkit.check import typed
from aslkit.compile.options import Options
from aslkit.fault import Span

DEEPEST_BLOCK = 60
DEEPEST_LOOP = 15
DEEPEST_EXPRESSION = 24
LONGEST_FUNCTION = 6000
LONGEST_PART = 1000

Site = tuple[str, Span, Span, int]
"""Something that coverage counts: its kind, its decision's span, its own, and its slot."""


class NeedsPartsError(Exception):
    """The subprogram does not fit in one Python function."""


class Known(str):
    """Python text whose value is known while compiling."""

    value: typed.Scalar

    def __new__(cls, value: typed.Scalar) -> Self:
        known = super().__new__(cls, _literal(value))
        known.value = value
        return known


def _literal(value: typed.Scalar) -> str:
    if type(value) is int:
        # Python reads hexadecimal of any length, but not decimal.
        text = str(value) if -1024 < value < 1024 else hex(value)
        return f"({text})" if value < 0 else text
    if isinstance(value, Fraction):
        return f"Fraction({value.numerator:#x}, {value.denominator:#x})"
    return repr(value)


def number(code: str) -> int | None:
    return code.value if type(code) is Known and type(code.value) is int else None


@attrs.define
class Piece:
    """Python source that is compiled on its own, with the ASL span of each of its lines."""

    lines: list[str] = attrs.Factory(list)
    spans: array[int] = attrs.Factory(lambda: array("I"))
    indentation: int = 0
    loops: int = 0


class Emitter:
    def __init__(self, symbol: str, options: Options, *, in_parts: bool) -> None:
        self.symbol = symbol
        self.options = options
        self.in_parts = in_parts
        self.piece = Piece()
        self.pieces = [self.piece]
        self.tables: list[str] = []
        self.assigned_globals: set[str] = set()
        self.span: Span = typed.NOWHERE
        self.depth = 0
        """Of the expression being compiled."""
        self.impure_calls = 0
        """How many have been compiled. Operands between which it stays the same commute."""
        self.in_type = False
        """Expressions within types may come from other declarations, so their spans are useless."""
        self.ranges: dict[str, tuple[float, float]] = {}
        """What is known of the enclosing loops' indices."""
        self.in_condition = False
        """An `ARBITRARY` here is a deliberate choice, not an undefined value."""
        self.written: set[str] = set()
        self.sites: list[Site] = []
        self.slots = 0
        self.slot: int | None = None
        """The slot that is sure to be set if, and only if, the next statement runs."""
        self._temporaries = 0

    # ---- Lines ----

    def line(self, text: str) -> None:
        piece = self.piece
        piece.lines.append(" " * piece.indentation + text)
        piece.spans.extend(self.span)

    def begin_statement(self, span: Span) -> None:
        self.span = span
        self._temporaries = 0
        if len(self.piece.lines) > LONGEST_FUNCTION and not self.in_parts:
            raise NeedsPartsError

    @contextmanager
    def block(self, header: str, *, loops: int = 0) -> Iterator[None]:
        """`loops` is how many of CPython's twenty nested loop and `try` blocks it takes."""
        piece, span = self.piece, self.span
        self.line(f"{header}:")
        piece.indentation += 1
        piece.loops += loops
        length, self.slot = len(piece.lines), None
        yield
        self.span, self.slot = span, None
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
        call = f"{self.symbol}_part{len(self.pieces)}(frame)"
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
        else:
            self.piece.lines[position] = "" if len(self.piece.lines) > position + 1 else " pass"
        self.assigned_globals = outer

    # ---- Names ----

    def variable(self, node: typed.Variable) -> str:
        if node.is_global:
            return f"g_{node.name}"
        return f"frame['v_{node.name}']" if self.in_parts else f"v_{node.name}"

    def assigned(self, node: typed.Variable) -> str:
        name = self.variable(node)
        if node.is_global:
            self.assigned_globals.add(name)
        return name

    def temporary(self) -> str:
        """Valid until the next statement begins."""
        self._temporaries += 1
        return f"t{self._temporaries}"

    def block_variable(self, role: str) -> str:
        """Valid throughout the blocks of the current statement."""
        return f"{role}{self.piece.indentation}"

    def table(self, text: str) -> str:
        """A name for a value that is built once, when the subprogram is loaded."""
        name = f"{self.symbol}_table{len(self.tables)}"
        self.tables.append(f"{name} = {text}")
        return name

    def once(self, code: str) -> tuple[str, str]:
        """Text that evaluates `code`, and text that gives the same value again afterwards."""
        if is_stable(code):
            return code, code
        name = self.temporary()
        return f"({name} := {code})", name

    def hold(self, code: str) -> str:
        """Evaluate `code` now, as a statement of its own."""
        if is_stable(code):
            return code
        name = self.temporary()
        self.line(f"{name} = {code}")
        return name

    def at(self, span: Span) -> str:
        """The last argument of a helper that can fail."""
        return "None" if self.in_type else f"({span[0]}, {span[1]})"


def is_stable(code: str) -> bool:
    """No expression can change a local, but a call can change a global."""
    return type(code) is Known or (code.isidentifier() and not code.startswith("g_"))
