"""Start a specification: two units, their clauses and tests, and a decision.

Its tests pass and its trace is clean. No existing file is ever replaced.
"""

from __future__ import annotations

import shlex
from argparse import ArgumentParser, Namespace
from pathlib import Path

from aslkit.inspection import printable
from aslkit_tools.cli import options
from aslkit_tools.console import output
from aslkit_tools.console.errors import Exit
from aslkit_tools.project import scaffold

EXAMPLES = """
aslkit init my-isa
aslkit init .
aslkit init --machine my-cpu
"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="it is made if need be")
    parser.add_argument(
        "--machine", action="store_true", help="start a small processor instead, for `aslkit sim`"
    )
    options.add(parser, "json")


def run(args: Namespace) -> int:
    paths = scaffold.create(args.folder, is_machine=args.machine)
    output.say(printable(f"Started a specification in {args.folder}:"))
    for path in paths:
        output.say(f"  {path}")
    output.say(printable(f"Next: aslkit test --spec {shlex.quote(str(args.folder))}"))
    output.write_document(args.json, "init", 1, root=str(args.folder.resolve()), files=paths)
    return Exit.OK
