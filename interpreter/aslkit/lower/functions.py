"""Lowers a subprogram, an initialiser or a piece of input to a function."""

from __future__ import annotations

from collections.abc import Sequence

import attrs

from aslkit.check import typed
from aslkit.check import types as asl
from aslkit.ir import nodes as ir
from aslkit.ir.types import NOTHING, Int, Type
from aslkit.lower import assignments, expressions, probes, types
from aslkit.lower.context import Lowering
from aslkit.lower.statements import reassigned, statements
from aslkit.options import Options

_DEPTH = Int(0, 1 << 32)


def begin(symbol: str, options: Options) -> Lowering:
    return Lowering(options.optimise, options.tracks_definedness, symbol, options)


def subprogram(
    out: Lowering, node: typed.Subprogram, known: Sequence[Int], is_recursive: bool
) -> ir.Function:
    """`known` has the ranges of the parameters, for a version that serves only those."""
    signature, out.span = node.signature, node.span
    function = interface(out, signature, known)
    out.reassigned = reassigned(node.body)
    probes.call(out, is_recursive=is_recursive)
    probes.tap(out, function.parameters)
    with (
        probes.subprogram(out, signature.node.name.span, out.temporary(function.result)),
        probes.recording(out, signature),
    ):
        if node.recursion_limit is None:
            statements(out, node.body)
        else:
            _limited(out, node, types.size(out, node.recursion_limit))
    return attrs.evolve(function, body=tuple(out.statements), sites=tuple(out.sites))


def interface(out: Lowering, signature: typed.Signature, known: Sequence[Int] = ()) -> ir.Function:
    """The function without its body. Declares its parameters and arguments."""
    variables, ranges = [], iter(known)
    for name, declared in signature.parameters + signature.arguments:
        type_ = types.type_of(out, declared)
        if narrower := next(ranges, None):
            assert isinstance(type_, Int)
            type_ = narrower.meet(type_)
        variables.append(ir.Local(type_, name))
        is_constant = out.folds and isinstance(type_, Int) and type_.low == type_.high
        out.scope[name] = ir.integer(ir.bounds(variables[-1]).low) if is_constant else variables[-1]
    result, is_readonly = (
        types.type_of(out, signature.result),
        signature.qualifier in ("pure", "readonly"),
    )
    return ir.Function(out.span, out.symbol, tuple(variables), result, (), is_readonly)


def expression(out: Lowering, node: typed.Expr) -> ir.Function:
    """It takes the locals that the expression mentions."""
    out.span = node.span
    value = expressions.read(out, node)
    out.emit(ir.Return(node.span, value))
    return _finished(out, value.type)


def forms(out: Lowering, described: Sequence[asl.Type]) -> ir.Function:
    """It takes the locals that the types mention, and answers with their forms."""
    _answer(out, *[types.form_of(out, type_) for type_ in described])
    return _finished(out, NOTHING)


def piece_of_input(out: Lowering, given: typed.Input) -> ir.Function:
    """It takes the known locals that it needs, and answers with those that it sets.

    After them comes the last expression, if there is one, and its form.
    """
    known, body, last = given.known, given.body, given.last
    out.reassigned = reassigned(body)
    written = {
        variable.name
        for node in typed.walk(body)
        if isinstance(node, typed.Assign)
        for variable in assignments.written(node.target)
    }
    for name in sorted(written & known.keys()):
        expressions.variable(out, typed.Variable(known[name], typed.NOWHERE, name))
    statements(out, body)
    changed = [(n, v) for n, v in (out.free | out.scope).items() if n in written]
    if last:
        out.span = last.span
        _answer(out, tuple(changed), expressions.read(out, last), types.form_of(out, last.type))
    else:
        _answer(out, tuple(changed))
    return _finished(out, NOTHING)


def _answer(out: Lowering, *data: object) -> None:
    out.evaluate(ir.Service(NOTHING, "answer", data))


def _limited(out: Lowering, node: typed.Subprogram, limit: ir.Expr) -> None:
    depth = ir.Global(_DEPTH, f"0{out.symbol}")

    def moved(by: int) -> ir.Assign:
        return ir.Assign(node.span, depth, out.narrow(out.op("add", depth, by), _DEPTH))

    out.require(out.op("lt", depth, limit), "recursion_limit", node.signature.name)
    out.emit(moved(1))
    with out.block() as body:
        statements(out, node.body)
    out.emit(ir.Finally(node.span, tuple(body), (moved(-1),)))


def _finished(out: Lowering, result: Type) -> ir.Function:
    return ir.Function(out.span, out.symbol, (*out.free.values(),), result, (*out.statements,))
