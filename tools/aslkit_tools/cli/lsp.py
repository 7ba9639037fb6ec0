"""Serve an editor, by the Language Server Protocol on stdin and stdout.

A unit or a test is checked with the specification around it. Any other file is a whole program,
unless it is among the FILEs, which make one together, or --spec puts a model under it.
"""

from __future__ import annotations

import os
from argparse import SUPPRESS, ArgumentParser, Namespace
from importlib.util import find_spec
from pathlib import Path

from aslkit_tools import project
from aslkit_tools.console.errors import Exit
from aslkit_tools.errors import CommandError, MissingExtraError

EXAMPLES = """
aslkit lsp
aslkit lsp model.asl main.asl
"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("files", type=Path, nargs="*", metavar="FILE")
    parser.add_argument(
        "--spec", type=Path, metavar="DIR", help="the model that loose files extend"
    )
    parser.add_argument("--stdio", action="store_true", help=SUPPRESS)  # Some editors insist.


def run(args: Namespace) -> int:
    if args.files and args.spec:
        raise CommandError("with --spec each loose file extends the model on its own: give no FILE")
    if find_spec("pygls") is None:
        raise MissingExtraError("the language server needs pygls", "editor")
    from aslkit_tools.editor.server import serve

    base = project.find(args.spec).root if args.spec else None
    serve([Path(os.path.abspath(path)) for path in args.files], base)
    return Exit.OK
