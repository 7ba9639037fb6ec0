"""Write a specification's machine as a C library, with a header and a DPI-C package.

It builds with `make`, a C compiler and GMP, and runs without Python.
"""

from __future__ import annotations

import shlex
from argparse import ArgumentParser, Namespace
from pathlib import Path

from aslkit_tools.cli import options
from aslkit_tools.console import output
from aslkit_tools.console.errors import Exit
from aslkit_tools.export import export

EXAMPLES = """
aslkit export --spec aslkit:riscv --out model
"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, metavar="DIR", required=True, help="where to write")
    options.add(parser, *options.MODEL, "patch", "config", "error-format")


def run(args: Namespace) -> int:
    for note in export(options.open_workspace(args), args.out).notes:
        output.say(f"note: {note}")
    folder = shlex.quote(str(args.out))
    output.say(f"Wrote {args.out / 'aslkit.h'} and the rest. Build it with: make -C {folder}")
    return Exit.OK
