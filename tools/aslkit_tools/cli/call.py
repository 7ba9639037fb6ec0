"""Call one subprogram of a specification, and print its result.

An argument is an ASL literal or expression, or a .npy or .csv file for an array. An integer also
serves for a bitvector or a real. Only what the call prints, and its result, go to stdout.
"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path

from aslkit_tools.cli import options
from aslkit_tools.console import evaluations
from aslkit_tools.evaluation.evaluate import Observation, call

EXAMPLES = """
aslkit call CountLeadingZeroBits "'0010'"
aslkit call 'Ones{12}'
aslkit call TMATMUL 2 0 1 --setup tiles.asl --json result.json
aslkit call --spec ~/my-spec DotProduct left.npy right.csv
"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("function", metavar="FUNCTION", help="a name, or 'Name{PARAMETER, ...}'")
    parser.add_argument("arguments", nargs="*", metavar="ARG")
    parser.add_argument(
        "--setup", type=Path, metavar="FILE", help="first run these declarations and statements"
    )
    options.add(parser, *options.EVALUATION, "error-format", "json")


def run(args: Namespace) -> int:
    workspace = options.open_workspace(args, stdout_is_data=True)
    wanted = Observation(args.trace, changes=bool(args.json))
    result = call(workspace, args.function, args.arguments, args.setup, wanted)
    return evaluations.report(result, workspace, args.json)
