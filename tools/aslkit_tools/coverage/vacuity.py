"""Finds the tests that would pass whatever the model said."""

from __future__ import annotations

from collections.abc import Iterator

from aslkit import Program, Source, inspection
from aslkit.inspection import ast, building
from aslkit_tools.coverage.names import Names, subprograms_mentioned, values_mentioned
from aslkit_tools.project import Test

_COMPUTING = ast.Arbitrary | ast.Assign | ast.For | ast.While | ast.Repeat | ast.Variables


def is_vacuous(test: Test, names: Names, model: Program) -> bool:
    """It names nothing of the model, and every value in it is made of literals."""
    summaries = names.of_test(test)
    own = {summary.name for summary in summaries if summary.kind == "subprogram"}
    uses_model = own & names.subprograms or values_mentioned(summaries) & names.values
    if not summaries or uses_model or subprograms_mentioned(summaries) - own:
        return False
    nodes = (node for source in names.sources_of(test) for node in _nodes(source, model))
    return not any(map(_computes, nodes))


def _computes(node: ast.Node) -> bool:
    is_uninitialised = isinstance(node, ast.Local | ast.Global) and node.value is None
    return is_uninitialised or isinstance(node, _COMPUTING)


def _nodes(source: Source, model: Program) -> Iterator[ast.Node]:
    with building():
        parsed = list(inspection.context(model).parser.declarations(source.text))
    pending: list[ast.Node] = [each.declaration for each in parsed]
    while pending:
        yield (node := pending.pop())
        pending += children(node)


def children(node: ast.Node) -> Iterator[ast.Node]:
    for field in map(node.__getattribute__, node.__match_args__[1:]):
        for item in field if isinstance(field, tuple) else (field,):
            if isinstance(item, ast.Node):
                yield item
