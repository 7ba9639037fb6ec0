"""Call one subprogram of a specification, and print its result.

An argument is an ASL literal or expression, or a .npy or .csv file for an array. An integer also
serves for a bitvector or a real. Only what the call prints, and its result, go to stdout.
"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path

from aslkit import Source
from aslkit.run.session import Session
from aslkit.run.values import Value
from aslkit_tools.cli import loading, options
from aslkit_tools.evaluation import arguments, evaluate, running
from aslkit_tools.evaluation.model import Model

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
    running.add_options(parser)
    options.add_error_format(parser)
    options.add_json(parser)


def run(args: Namespace) -> int:
    def set_up(model: Model, session: Session) -> None:
        model.provide_validators(session, Source("<function>", args.function))
        for source in loading.read_loose([args.setup] if args.setup else [], model.spec):
            model.provide_validators(session, source)
            session.execute(source)

    def call(_: Model, session: Session) -> Value | None:
        return arguments.call(session, args.function, args.arguments)

    return evaluate.run(args, args.function, call, set_up)
