"""Show a unit, clause, state, test, decision or page: its text, hash and links both ways."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path

from aslkit_tools.cli import options
from aslkit_tools.console import output
from aslkit_tools.console.errors import Exit
from aslkit_tools.errors import UnknownNameError
from aslkit_tools.project import Record
from aslkit_tools.trace import Graph, describe

EXAMPLES = """
aslkit show PTO-TILE-MODEL-EXECUTION-CUBE
aslkit show ADR-0001 --json adr.json
aslkit show asl/tile/model/execution/cube.asl
aslkit show PTO-TILE-MODEL-EXECUTION-CUBE --coverage coverage.json
"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("id", metavar="ID", help="an id or former id, a file's path, or a mnemonic")
    options.add(parser, *options.RESULTS, "json")


def run(args: Namespace) -> int:
    workspace = options.open_workspace(args)
    spec = workspace.spec
    if args.results or args.coverage or args.mutation:
        analysed = options.analyse(workspace, args)
        graph, grades = analysed.graph, analysed.grades
    else:
        graph, grades = Graph(spec), None
    records = _records(graph, args.id)
    described = [describe.as_json(graph, record, grades) for record in records if args.json]
    output.write_document(args.json, "show", 1, records=described)
    for record in records:
        output.say("\n" + describe.as_text(graph, record, grades))
    return Exit.OK


def _records(graph: Graph, name: str) -> tuple[Record, ...]:
    from_here = graph.spec.path_of(Path(name)) or name
    if records := describe.lookup(graph, name) or describe.lookup(graph, from_here):
        return records
    known = (record.id for record in graph.records)
    raise UnknownNameError(f"nothing in the specification is called `{name}`", name, known)
