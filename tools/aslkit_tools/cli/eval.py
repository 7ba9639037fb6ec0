"""Run an ASL expression or statements against a specification, from its initial state.

Only what the code prints, and the value of a last expression, go to stdout.
"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from aslkit_tools.cli import options
from aslkit_tools.console import evaluations
from aslkit_tools.evaluation.evaluate import Observation, evaluate

EXAMPLES = """
aslkit eval '2 ^ 10'
aslkit eval 'TileAllocate(0, TileDataType_S8, TileLayout_RowMajor, 2, 2); TileText(0)'
aslkit eval --spec ~/pto-spec --trace reset.jsonl 'ResetProfileState();'
"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("code", metavar="CODE", help="declarations, statements, then an expression")
    options.add(parser, *options.EVALUATION, "error-format", "json")


def run(args: Namespace) -> int:
    workspace = options.open_workspace(args, stdout_is_data=True)
    wanted = Observation(args.trace, changes=bool(args.json))
    result = evaluate(workspace, args.code, wanted)
    return evaluations.report(result, workspace, args.json)
