"""Cuts typed input into declarations and runs of statements, and checks the runs."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress

import attrs

from aslkit.build.context import building
from aslkit.build.environment import Environment
from aslkit.build.layer import Layer, Member, Tables
from aslkit.build.routines import Routine
from aslkit.cache import Cache
from aslkit.check import expressions, statements, typed
from aslkit.check.scope import Scope
from aslkit.diagnostics import Code, Note, StaticError
from aslkit.fault import Fault
from aslkit.options import Options
from aslkit.source import Source
from aslkit.syntax import ast
from aslkit.syntax.lexer import END, tokens
from aslkit.syntax.parser import Parser

_STARTS_A_DECLARATION = frozenset(
    "accessor config constant func impdef implementation noreturn pure readonly type".split()  # noqa: SIM905
)
_RAN_OUT = ("found the end of the text", "is never closed")


@attrs.frozen
class Declaration:
    source: Source


@attrs.frozen
class Run:
    """Statements, perhaps ending in an expression without a semicolon."""

    source: Source
    body: ast.Block
    value: ast.Expr | None


@attrs.frozen
class CheckedRun:
    routine: Routine
    locals: dict[str, typed.Storage]
    """Those in scope afterwards."""
    value: typed.Expr | None


def split(parser: Parser, source: Source) -> list[Declaration | Run]:
    """Raises `StaticError`."""
    try:
        with building():
            return list(_split(parser, source))
    except Fault as fault:
        raise StaticError([fault.diagnose(lambda span: source.locate(*span))]) from None


def is_unfinished(parser: Parser, text: str) -> bool:
    """Whether the text is faulty only in ending too soon."""
    try:
        split(parser, Source("", text))
    except StaticError as error:
        return error.diagnostics[0].message.endswith(_RAN_OUT)
    return False


def check_run(
    layer: Layer, run: Run, known: Mapping[str, typed.Storage], symbol: str, options: Options
) -> CheckedRun:
    """Raises `StaticError`. The run becomes a layer of its own, so that stacks can show it."""
    scope = Scope(layer.environment)
    scope.locals = dict(known)
    body, value = run.body, run.value
    if isinstance(value, ast.Call) and _is_procedure(layer.environment, value.name):
        body, value = (*body, ast.CallStatement(value.span, value)), None
    try:
        with building():
            checked = tuple([s for node in body for s in statements.check_statement(scope, node)])
            result = None if value is None else expressions.check_expr(scope, value)
            for node in typed.walk(checked):
                if isinstance(node, typed.Return):
                    raise Fault(Code.TE_BSPD, node.span, "there is no subprogram to return from")
    except Fault as fault:
        if fault.code == Code.TE_IAD and run.source.text[slice(*fault.span)] in known:
            # The span of its first declaration belongs to some other text.
            fault.notes = (Note("it was declared before this input: choose another name"),)
        raise StaticError([fault.diagnose(lambda span: run.source.locate(*span))]) from None

    length = len(run.source.text)
    member = Member(0, 0, length, 0, 0, "input", "<input>", (0, length), "", ())
    uncached = attrs.evolve(layer.context, cache=Cache(None))
    own = Layer(uncached, layer, [run.source], Tables([tuple(member)]))
    types = {name: storage.value.type for name, storage in known.items()}
    own.environment.adopt(0, typed.Input(types, checked, result), scope)
    return CheckedRun(Routine(symbol, own, 0, options), scope.locals, result)


def locals_at(checked: object, position: int) -> dict[str, typed.Storage]:
    """The locals in scope at an offset in a subprogram. To a visitor they are all immutable."""
    variables: dict[str, typed.Variable] = {}
    if isinstance(checked, typed.Subprogram):
        declared = checked.signature.parameters + checked.signature.arguments
        variables = {name: typed.Variable(type_, typed.NOWHERE, name) for name, type_ in declared}
    if isinstance(checked, typed.Subprogram | typed.Input):
        _collect(checked.body, position, variables)
    return {name: typed.Storage("let", v) for name, v in variables.items() if not name[0].isdigit()}


def _collect(block: typed.Block, position: int, variables: dict[str, typed.Variable]) -> None:
    for node in block:
        start, end = node.span
        if end <= position and isinstance(node, typed.Assign):
            for target in (
                node.target.items if isinstance(node.target, typed.Tuple) else [node.target]
            ):
                if isinstance(target, typed.Variable) and not target.is_global:
                    variables.setdefault(target.name, target)
        elif start <= position < end:
            for inner, bound in typed.blocks_of(node):
                if inner and inner[0].span[0] <= position < inner[-1].span[1]:
                    variables.update({bound.name: bound} if bound else {})
                    _collect(inner, position, variables)


def _split(parser: Parser, source: Source) -> Iterator[Declaration | Run]:
    text, position = source.text, 0
    while True:
        stream = tokens(text, position, len(text))
        kind, _, start, end = next(stream)
        if kind == END:
            return
        if kind in _STARTS_A_DECLARATION:
            position = next(parser.declarations(text, start)).end
            yield Declaration(attrs.evolve(source, text=_only(text, start, position)))
            continue
        tail = start
        while kind != END and kind not in _STARTS_A_DECLARATION:
            position, tail = end, end if kind == ";" else tail
            kind, _, _, end = next(stream)
        yield _run(parser, source, start, tail, position)


def _run(parser: Parser, source: Source, start: int, tail: int, end: int) -> Run:
    """`tail` is where the text after the last semicolon begins."""
    text, whole = source.text, _only(source.text, start, end)
    faults = []
    if tail < end:
        try:
            body = parser.block(_only(text, start, tail)) if tail > start else ()
            return Run(source, body, parser.expression(_only(text, tail, end)))
        except Fault as fault:
            faults.append(fault)
        with suppress(Fault):
            return Run(source, parser.block(f"{whole};"), None)
    try:
        return Run(source, parser.block(whole), None)
    except Fault as fault:
        faults.append(fault)
    # The reading that got furthest is the one that the user meant.
    raise max(faults, key=lambda fault: (fault.span[1], fault.message.endswith(_RAN_OUT)))


def _only(text: str, start: int, end: int) -> str:
    """That stretch of the text, at its own line and column."""
    return re.sub(r"[^\n]", " ", text[:start]) + text[start:end]


def _is_procedure(environment: Environment, name: str) -> bool:
    with building():
        kinds = {signature.kind for signature in environment.overloads(name)}
    return kinds == {"procedure"}
