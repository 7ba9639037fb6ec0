"""Run an ASL expression or statements against a specification, from its initial state.

Only what the code prints, and the value of a last expression, go to stdout.
"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from aslkit import Source
from aslkit.run.session import Session
from aslkit.run.values import Value
from aslkit_tools.cli import options
from aslkit_tools.evaluation import evaluate, running
from aslkit_tools.evaluation.model import Model

EXAMPLES = """
aslkit eval '2 ^ 10'
aslkit eval 'TileAllocate(0, TileDataType_S8, TileLayout_RowMajor, 2, 2); TileText(0)'
aslkit eval --spec ~/pto-spec --trace reset.jsonl 'ResetProfileState();'
"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("code", metavar="CODE", help="declarations, statements, then an expression")
    running.add_options(parser)
    options.add_error_format(parser)
    options.add_json(parser)


def run(args: Namespace) -> int:
    def execute(model: Model, session: Session) -> Value | None:
        source = Source("<code>", args.code)
        model.provide_validators(session, source)
        return session.execute(source)

    return evaluate.run(args, args.code, execute)
