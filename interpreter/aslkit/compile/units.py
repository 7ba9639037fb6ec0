"""Compiles one subprogram or expression to code objects that define it in a namespace."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Sequence
from types import CodeType
from typing import Any

import attrs

from aslkit.check import typed
from aslkit.check.types import Type
from aslkit.compile import probes, reads, statements
from aslkit.compile.emitter import Emitter, NeedsPartsError, Piece, Site
from aslkit.compile.forms import form_of
from aslkit.compile.options import Options
from aslkit.fault import Span


@attrs.frozen
class Unit:
    """The first piece defines the symbol, and the others are its parts."""

    pieces: tuple[Piece, ...]
    written: tuple[str, ...]
    sites: tuple[Site, ...]

    @property
    def python(self) -> str:
        return "\n\n".join("\n".join(piece.lines) for piece in self.pieces)

    def code(self, name: str) -> tuple[CodeType, ...]:
        """Tracebacks will show piece `n` as the file `<asl name n>`."""
        with warnings.catch_warnings(action="ignore", category=SyntaxWarning):
            # `optimize=0` keeps `assert` whatever flags Python runs with.
            return tuple(
                compile(
                    "\n".join(p.lines), f"<asl {name} {n}>", "exec", dont_inherit=True, optimize=0
                )
                for n, p in enumerate(self.pieces)
            )

    def define(self, symbol: str, namespace: dict[str, Any]) -> Any:
        """Run the code in the namespace, and give the function that it defines."""
        for code in self.code(symbol):
            exec(code, namespace)
        return namespace[symbol]


def compile_subprogram(node: typed.Subprogram, options: Options) -> Unit:
    signature = node.signature
    names = [name for name, _ in signature.parameters + signature.arguments]

    def emit(out: Emitter) -> None:
        with probes.subprogram(out, signature.node.name.span):
            emit_body(out)

    def emit_body(out: Emitter) -> None:
        if node.recursion_limit is None:
            statements.block(out, node.body)
            return
        depth = f"{signature.symbol}_depth"
        out.tables.append(f"{depth} = 0")
        out.assigned_globals.add(depth)
        failure = f"fail('DE_LE', {f'`{signature.name}` passed its recursion limit'!r})"
        out.line(f"if {depth} >= {reads.size(out, node.recursion_limit)}: {failure}")
        out.line(f"{depth} += 1")
        with out.block("try", loops=2):
            statements.block(out, node.body)
        out.line(f"finally: {depth} -= 1")

    return _function(signature.symbol, names, node.span, emit, options)


def compile_expression(
    symbol: str, names: Sequence[str], node: typed.Expr, options: Options
) -> Unit:
    """A function of the named locals that gives the expression's value."""
    return _function(
        symbol, names, node.span, lambda out: out.line(f"return {reads.read(out, node)}"), options
    )


def compile_input(
    symbol: str, body: typed.Block, node: typed.Expr | None, options: Options
) -> Unit:
    """A function of a frame of locals: it runs the body, and gives the expression and its form."""
    out = Emitter(symbol, options, in_parts=True)
    with out.function(f"{symbol}(frame)"):
        statements.block(out, body)
        if node is not None:
            out.begin_statement(node.span)
            out.line(f"return {reads.read(out, node)}, {form_of(out, node.type)}")
    return _finished(out)


def compile_forms(
    symbol: str, names: Sequence[str], types: Sequence[Type], options: Options
) -> Unit:
    """A function of the named locals that gives the types' run-time forms."""

    def emit(out: Emitter) -> None:
        out.line(f"return [{', '.join([form_of(out, type_) for type_ in types])}]")

    return _function(symbol, names, typed.NOWHERE, emit, options)


def _function(
    symbol: str, names: Sequence[str], span: Span, emit: Callable[[Emitter], None], options: Options
) -> Unit:
    def attempt(*, in_parts: bool) -> Unit:
        out = Emitter(symbol, options, in_parts=in_parts)
        out.span = span
        with out.function(f"{symbol}({', '.join([f'v_{name}' for name in names])})"):
            if in_parts:
                entries = [f"'v_{name}': v_{name}" for name in names]
                out.line(f"frame = {{{', '.join(entries)}}}")
            emit(out)
        return _finished(out)

    try:
        return attempt(in_parts=False)
    except NeedsPartsError:
        return attempt(in_parts=True)


def _finished(out: Emitter) -> Unit:
    for table in out.tables:
        out.line(table)
    return Unit(tuple(out.pieces), tuple(sorted(out.written)), tuple(out.sites))
